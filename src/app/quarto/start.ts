/** From flags or the first question to a game. */
import { current } from '../../core/play/round.ts';
import { piecesDown } from '../../core/quarto/board.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { RULES } from '../../core/quarto/rules.ts';
import { fail, ok } from '../../core/result.ts';
import { type Answer, answer, BACK, type Exit, refused } from '../answers.ts';
import type { Ports } from '../ports.ts';
import { textQuestion } from '../questions.ts';
import { NOTHING_TO_RECOVER } from '../recovery.ts';
import type { Begun } from '../sitting.ts';
import { announce, ask, complain, narrate, openPage, pause, say, warn } from '../talk.ts';
import { bareBoard, gameBoard } from './board.ts';
import { firstQuestion, type QuartoStart, type Recovery, recoveries } from './first-question.ts';
import { askOptions, askSetup, newGame, type Setup } from './new-game.ts';
import { playQuarto } from './play.ts';
import type { QuartoPorts } from './presenter.ts';
import { playSeries } from './puzzle.ts';
import { SaveFile, withTypedRules } from './save-file.ts';
import { describeAlreadyOver, introduction, shortGoal } from './words.ts';

export interface QuartoFlags extends Setup {
  readonly new?: boolean;
  readonly continue?: boolean;
  readonly recover?: boolean;
  readonly file?: string;
}

/** A round, and the file that was chosen for it. */
interface Opened extends Begun<Quarto> {
  readonly path: string | undefined;
  readonly kind: 'game' | 'puzzle';
}

const WHICH_FILE = textQuestion('Which file?', (line) => (line === '' ? fail('type the name of a file') : ok(line)));

/** A stored game keeps its level and seed, unless others were typed. */
function resumed(ports: Ports, round: QuartoRound, flags: QuartoFlags): QuartoRound {
  if (flags.first || flags.twoPlayer) warn(ports, '--first and --two-player go with new games only, and are ignored');
  const { level = round.settings.level, seed = round.settings.seed } = flags;
  return { ...round, settings: { ...round.settings, level, seed } };
}

function openFile(ports: Ports, path: string | undefined, flags: QuartoFlags): Answer<Opened> {
  const loaded = new SaveFile(ports, path).load(flags.rules);
  return loaded.kind === 'answer' ? answer({ kind: 'game', round: resumed(ports, loaded.value, flags), path }) : loaded;
}

function openCopy(ports: Ports, { kind, copy }: Recovery, flags: QuartoFlags): Answer<Opened> {
  const checked = withTypedRules(copy.round, flags.rules);
  if (checked.kind !== 'answer') return checked;
  if (kind === 'recover puzzle') return answer({ kind: 'puzzle', round: copy.round, copy, path: undefined });
  return answer({
    kind: 'game',
    round: resumed(ports, copy.round, flags),
    copy,
    path: flags.file ?? copy.file ?? undefined,
  });
}

async function open(ports: Ports, start: QuartoStart, flags: QuartoFlags): Promise<Answer<Opened>> {
  // What is remembered goes to new games only. A stored one keeps its own.
  const { level, rules, promotion } = await ports.habits.quartoDefaults();
  const usual = { level, rules, ...flags };
  const starting = (setup: Answer<Setup>): Answer<Opened> =>
    setup.kind === 'answer' ? answer({ kind: 'game', round: newGame(ports, setup.value), path: flags.file }) : setup;
  switch (start.kind) {
    case 'new':
      return starting(answer(usual));
    case 'setup':
      return starting(await askSetup(ports, usual, flags.level ? undefined : promotion));
    case 'options':
      return starting(await askOptions(ports, usual));
    case 'continue':
      return openFile(ports, flags.file, flags);
    case 'other file': {
      const path = await ask(ports, WHICH_FILE);
      return path.kind === 'answer' ? openFile(ports, path.value, flags) : path;
    }
    default:
      return openCopy(ports, start, flags);
  }
}

function startByFlags(ports: Ports, flags: QuartoFlags): Answer<QuartoStart> | undefined {
  if (flags.new) return answer({ kind: 'new' });
  if (flags.continue) return answer({ kind: 'continue' });
  if (!flags.recover) return undefined;
  const [latest] = recoveries(ports);
  return latest ? answer(latest) : refused(NOTHING_TO_RECOVER);
}

async function askAndOpen(ports: Ports, flags: QuartoFlags): Promise<Answer<Opened>> {
  const rules = RULES[flags.rules ?? 'standard'];
  const slot = ports.saveSlot(flags.file);
  const howTo = `There is no ${slot.name} here to continue from. To make one, type save in a game, or write four rows such as "BTSH E E E" in it.`;
  const implied = flags.twoPlayer ? answer<QuartoStart>({ kind: 'new' }) : undefined;
  narrate(ports, introduction(rules));
  for (;;) {
    openPage(ports, 'Piece game', shortGoal(rules), ...(slot.exists() ? [] : ['', howTo]));
    const start = await ask(ports, { ...firstQuestion(ports, slot), implied });
    if (start.kind !== 'answer') return start;
    const opened = await open(ports, start.value, flags);
    if (opened.kind === 'refused') complain(ports, opened.reason);
    else if (opened.kind !== 'back') return opened;
  }
}

async function chooseGame(ports: Ports, flags: QuartoFlags): Promise<Answer<Opened>> {
  const start = startByFlags(ports, flags);
  if (!start) return askAndOpen(ports, flags);
  if (start.kind !== 'answer') return start;
  const opened = await open(ports, start.value, flags);
  if (opened.kind === 'answer') narrate(ports, introduction(current(opened.value.round).rules));
  return opened;
}

export async function startQuarto(ports: QuartoPorts, flags: QuartoFlags): Promise<Exit> {
  const opened = await chooseGame(ports, flags);
  if (opened.kind !== 'answer') return opened;
  const { kind, round, path } = opened.value;
  if (kind === 'puzzle') return playSeries(ports, opened.value, undefined);
  const layout = current(round);
  if (round.ending) {
    const { heading } = bareBoard(layout, '');
    ports.front.show({ kind: 'board', board: { ...gameBoard(round), heading }, news: [] });
    announce(ports, describeAlreadyOver(layout));
    return flags.continue ? BACK : pause(ports);
  }
  const { level, players } = round.settings;
  const isUnwarned = level === 'perfect' && !flags.level && players === 1 && piecesDown(layout.board) === 0;
  if (isUnwarned) say(ports, 'At this level the computer never loses. For a gentler game, type level easy.');
  return playQuarto(ports, opened.value, path, flags.seed);
}
