/** The screen's menus before and after a piece game. */

import type { Level } from '../../../core/names.ts';
import {
  DEFAULT_LEVEL,
  easierLevel,
  harderLevel,
  isLevel,
  isRulesName,
  LEVELS,
  RULES_NAMES,
} from '../../../core/names.ts';
import { WINS_FOR_PROMOTION } from '../../../core/progress/defaults.ts';
import { DEFAULT_WIN_IN } from '../../../core/quarto/limits.ts';
import { isSide, SIDES } from '../../../core/quarto/rules/game.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import { type Choice, type Item, notAnItem } from '../../../core/typing/menu.ts';
import { advising } from '../../../core/typing/suggest.ts';
import { WIN_IN_MEANS, winningShapes } from '../../quarto/view/words.ts';
import type { AfterGame, EndedGame, GameOptions, NewGame, Setup, WantedGame } from '../../ui/dialogue.ts';
import { recoveryName } from '../../ui/dialogue.ts';
import type { Answer, Menu, Question } from '../../ui/questions.ts';
import { answer, askAndFollow, choice, menu, option, startingAt, textQuestion } from '../../ui/questions.ts';
import { ask, type DialoguePorts, type FrontPorts, openPage } from '../../ui/talk.ts';
import { lessonChoices, otherRulesName, rulesOption, tagged, unfinishedChoices, whatNext } from './menus.ts';

/** A change to the setup, which either starts the game or leads back to the question. */
interface Change {
  readonly setup: Setup;
  readonly starts: boolean;
}

const OPPONENT_PROMPT = 'Who do you play against?';
const SETUP_WORDS = [...LEVELS, 'two', ...RULES_NAMES, ...SIDES];
const LEVEL_WORDS: Readonly<Record<Level, Pick<Item, 'label' | 'note'>>> = {
  easy: { label: 'Easy', note: 'It often gives you a piece that wins.' },
  medium: { label: 'Medium', note: 'It avoids giving you a piece that wins.' },
  hard: { label: 'Hard', note: 'It is perfect once the board is half full.' },
  perfect: { label: 'Perfect', note: 'It never loses, so a draw is a triumph.' },
};

/** Takes words in any order, such as `hard squares`. */
function readSetup(line: string, before: Setup): Result<Change> {
  let setup = before;
  for (const word of line.toLowerCase().split(' ')) {
    if (isLevel(word)) setup = { ...setup, level: word };
    else if (isRulesName(word)) setup = { ...setup, rules: word };
    else if (isSide(word)) setup = { ...setup, first: word };
    else if (word === 'two') setup = { ...setup, twoPlayer: true };
    else return advising(`${quote(word)} is not a choice`, word, SETUP_WORDS, 'type a number or a level');
  }
  return ok({ setup, starts: true });
}

function levelChoices<T>(valueFor: (level: Level) => T): Choice<T>[] {
  return LEVELS.map((level) => ({ ...LEVEL_WORDS[level], names: [level], value: valueFor(level) }));
}

function setupQuestion(setup: Setup): Menu<Change> {
  const computerPicks = setup.first === 'computer';
  const label = computerPicks ? 'The computer picks first.' : 'You pick first.';
  const first = { label, names: ['first'], note: 'Click here, or type first, to change that.' };
  const readOther = (line: string): Result<Change> => {
    if (line === 'rules') return ok({ setup: { ...setup, rules: otherRulesName(setup.rules) }, starts: false });
    if (line === 'first') return ok({ setup: { ...setup, first: computerPicks ? 'you' : 'computer' }, starts: false });
    return readSetup(line, setup);
  };
  const levels = levelChoices((level) => ({ setup: { ...setup, level }, starts: true }));
  const question = startingAt(menu(OPPONENT_PROMPT, levels, readOther), setup.level ?? DEFAULT_LEVEL);
  return { ...question, options: [rulesOption(setup.rules), first] };
}

export async function whichLevel(ports: DialoguePorts): Promise<Answer<Level>> {
  const { level } = await ports.preferences.quartoDefaults();
  const levels = levelChoices((one) => one);
  return ask(ports, startingAt(menu(OPPONENT_PROMPT, levels), level));
}

/** One question for all the settings. After a run of wins, the next level is marked. */
async function askSetup(ports: DialoguePorts, typed: Setup): Promise<Answer<WantedGame>> {
  const { level, rules, promotion } = await ports.preferences.quartoDefaults();
  const praise = `You have won ${WINS_FOR_PROMOTION} games in a row against ${level}. Is it time for ${promotion}?`;
  let change: Change = { setup: { level: promotion ?? level, rules, ...typed }, starts: false };
  while (!change.starts) {
    openPage(ports, 'New piece game', promotion && !typed.level ? praise : 'Choose an opponent to start the game.');
    const chosen = await ask(ports, setupQuestion(change.setup));
    if (chosen.kind !== 'answer') return chosen;
    change = chosen.value;
  }
  return answer({ kind: 'new', setup: change.setup });
}

/** The usual file is an item, and any other is typed. */
function fileQuestion(file: GameOptions['file'], purpose: 'open' | 'study'): Question<WantedGame> {
  const wanted = (typed?: string): WantedGame =>
    purpose === 'open' ? { kind: 'file', path: typed } : { kind: 'study', typed };
  const read = (line: string): Result<WantedGame> => (line === '' ? fail('type the name of a file') : ok(wanted(line)));
  const items: Choice<WantedGame>[] = purpose === 'study' ? [option('An empty board', 'empty', wanted())] : [];
  const usual = wanted(purpose === 'open' ? undefined : file.path);
  if (file.exists()) items.push(option(file.name, file.name.toLowerCase(), usual));
  if (items.length === 0) return textQuestion('Which file?', read);
  const typed = purpose === 'open' ? 'the name of another file' : 'a file or a position';
  return menu(`Choose, or type ${typed}:`, items, read);
}

export async function whichGame(ports: DialoguePorts, options: GameOptions): Promise<Answer<WantedGame>> {
  const { typed, file, unfinished } = options;
  if (typed.twoPlayer) return answer({ kind: 'new', setup: {} });
  const goal = `Complete ${winningShapes(typed.rules)} of four pieces that are alike in some way, such as all tall. Your opponent picks each piece that you place.`;
  const howTo = `There is no ${file.name} here to continue from. To make one, type save in a game, or write four rows such as "BTSH E E E" in it.`;
  const from = file.exists() ? `${file.name}, or from another file` : 'a file';
  const items: Choice<WantedGame | 'new' | 'open' | 'study'>[] = [
    choice('New game', 'new', 'options'),
    { ...choice('Open a game', 'open', 'file'), note: `Continue from ${from}.` },
    { ...choice('Study a position', 'study', 'setup', 'analyze'), note: 'Set one up, and see where each move leads.' },
    ...unfinishedChoices(unfinished),
  ];
  // The names of plain play's items work here too.
  const readOther = (line: string): Result<WantedGame> => {
    if (/^(continue|resume)$/i.test(line)) return ok({ kind: 'file' });
    const number = 1 + unfinished.findIndex((_, index) => recoveryName(index) === line.toLowerCase());
    return number > 0 ? ok({ kind: 'recover', number }) : notAnItem(line, items);
  };
  const askFirst = (): Promise<Answer<WantedGame | 'new' | 'open' | 'study'>> => {
    openPage(ports, 'Piece game', goal, ...(file.exists() ? [] : ['', howTo]));
    return ask(ports, menu('New game, or continue?', items, readOther));
  };
  return askAndFollow(askFirst, async (wanted): Promise<Answer<WantedGame>> => {
    if (wanted === 'new') return typed.bot ? answer({ kind: 'new', setup: {} }) : askSetup(ports, typed);
    return wanted === 'open' || wanted === 'study' ? ask(ports, fileQuestion(file, wanted)) : answer(wanted);
  });
}

export function whichPuzzle(ports: FrontPorts): Promise<Answer<number | 'daily' | 'sprint'>> {
  const lengths = [1, 2, 3, 4, 5].map((value) => option(`Win in ${value}`, `win in ${value}`, value));
  const others = [choice("Today's win in 3", 'daily'), choice('Sprint: five wins in 2', 'sprint')];
  const question = menu<number | 'daily' | 'sprint'>('Which puzzle?', [...lengths, ...others]);
  openPage(ports, 'Piece puzzle', `Find the moves that win whatever the computer does. ${WIN_IN_MEANS}`);
  return ask(ports, { ...question, start: DEFAULT_WIN_IN - 1 });
}

/** A loss leads to an easier level, and any other result to a harder one, which comes first after a run of wins. */
async function newGames({ preferences }: DialoguePorts, { level, hasLost }: EndedGame): Promise<Choice<NewGame>[]> {
  const again = { ...choice('Play again', 'again', 'new', 'rematch'), value: 'next' } as const;
  const other = level && (hasLost ? easierLevel(level) : harderLevel(level));
  if (!other) return [again];
  if (hasLost) return [again, choice(`An easier level: ${other}`, 'easier', other)];
  const harder = choice(`Next level: ${other}`, 'harder', other);
  return (await preferences.quartoDefaults()).promotion === other ? [harder, again] : [again, harder];
}

export async function afterGame(ports: DialoguePorts, ended: EndedGame): Promise<Answer<AfterGame>> {
  const retry = ended.retries
    .slice(-1)
    .map((value) => ({ label: `Retry move ${value.move}`, names: ['retry', 'undo'], value }));
  const before = [...(await newGames(ports, ended)), choice('Review', 'review', 'why')];
  const after = [...lessonChoices(ended.lesson), choice('Save', 'save')];
  return ask(ports, whatNext<AfterGame>([...before.map(tagged), ...retry, ...after.map(tagged)]));
}
