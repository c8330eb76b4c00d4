/** A sitting at the piece game: one game after another, each with the offer to save it. */

import { easierLevel, harderLevel, LEVELS, type Level } from '../../core/names.ts';
import { current } from '../../core/play/round.ts';
import { emptyLayout, piecesDown } from '../../core/quarto/board.ts';
import { quartoEntry } from '../../core/quarto/coach/entry.ts';
import { QUARTO_CODEC } from '../../core/quarto/codec.ts';
import { against, newQuartoRound, type Quarto, type QuartoRound, type Settings } from '../../core/quarto/game.ts';
import { rivalIn } from '../../core/quarto/seats.ts';
import { nextSeed } from '../../core/random.ts';
import { listed } from '../../core/text.ts';
import { type Answer, answer, type Exit } from '../answers.ts';
import type { Ports } from '../ports.ts';
import type { Listener } from '../round/loop.ts';
import { type Command, type Parting, type Presenter, type RivalPlayer, wayOut } from '../round/presenter.ts';
import { type Begun, type Sitting, sit } from '../sitting.ts';
import { openPage, say, unavailable } from '../talk.ts';
import { afterGame } from './after-game.ts';
import { gameBoard, type QuartoBoard } from './board.ts';
import { codeReader, playByMessage } from './friend/by-message.ts';
import { guided } from './guide.ts';
import { levelIn } from './holders.ts';
import { type QuartoPorts, quartoPresenter } from './presenter.ts';
import { SaveFile } from './save-file.ts';

const CHANGE_LEVEL: Command<Quarto> = {
  summary: `change to ${listed(LEVELS, 'or')}`,
  options: LEVELS,
  run: ({ settings }, level) => ({ kind: 'configure', settings: { ...settings, level: level as Level } }),
};

export async function offerToSave(
  { dialogue }: Ports,
  file: SaveFile,
  round: QuartoRound,
  verb: 'quit' | 'leave',
): Promise<Answer<Parting>> {
  if (file.holds(round)) return answer('saved');
  // Programs expect the question after quit, even where there is nothing to lose.
  if (verb !== 'quit' && round.steps.length === 0) return answer('unsaved');
  const saves = await dialogue.savesFirst(file.slot.name, verb);
  if (saves.kind !== 'answer') return saves.kind === 'back' ? answer('stay') : saves;
  if (!saves.value) return answer('unsaved');
  return answer(file.save(round) ? 'saved' : 'stay');
}

/** `onCode` hears of a friend's code, for which the game is left. */
function gamePresenter(
  ports: QuartoPorts,
  file: SaveFile,
  settings: Settings,
  onCode: (round: QuartoRound) => void,
): Presenter<Quarto> {
  const boardOf = (round: QuartoRound): QuartoBoard => guided(ports, gameBoard(round));
  const base = quartoPresenter(ports, file, boardOf);
  const level = levelIn(settings)
    ? CHANGE_LEVEL
    : unavailable(
        ports,
        `${rivalIn(settings.seats) === 'bot' ? 'Your bot is' : 'Two people are'} playing, so there is no level to change.`,
      );
  const readOther = codeReader(ports, (theirs) => {
    onCode(theirs);
    return { kind: 'part', to: answer('friend') };
  });
  return {
    ...base,
    commands: { ...base.commands, level },
    question: (round) => ({ ...base.question(round), readOther }),
    tell: {
      ...base.tell,
      configured(_, round) {
        ports.front.show({ kind: 'board-again', board: boardOf(round) });
        say(ports, `The level is now ${round.settings.level}.`);
      },
    },
    beforeLeaving: (round, verb) => offerToSave(ports, file, round, verb),
  };
}

/** The level and rules of a new game against the computer are remembered, and so is a change of level. */
function remembering({ habits }: Ports): Listener<Quarto> {
  return async (event, round) => {
    const { board, rules } = current(round);
    const level = levelIn(round.settings);
    const isChoice = event.kind === 'configured' || (event.kind === 'opened' && piecesDown(board) === 0);
    if (!level || !isChoice) return;
    const last = (await habits.recall()).findLast((entry) => entry.kind === 'quarto-chosen');
    if (last?.level !== level || last.rules !== rules.name) {
      habits.remember({ kind: 'quarto-chosen', level, rules: rules.name });
    }
  };
}

/** A rematch swaps who starts. */
export function rematch(last: QuartoRound, level: Level, seed: string): QuartoRound {
  const { first, second } = last.settings.seats;
  return newQuartoRound(emptyLayout(current(last).rules), { level, seed, seats: { first: second, second: first } });
}

/** `path` is the file that was chosen for the game, and `typedSeed` the seed that was typed. */
export async function playQuarto(
  ports: QuartoPorts,
  first: Begun<Quarto>,
  path: string | undefined,
  { seed: typedSeed, bot }: { seed?: string; bot?: { player: RivalPlayer<Quarto>; command: string } } = {},
): Promise<Exit> {
  let begun = first;
  let latest = first.round;
  let pasted = first.round;
  for (let seed = nextSeed(typedSeed); ; seed = nextSeed(seed)) {
    const file = new SaveFile(ports, path);
    const noteLatest: Listener<Quarto> = (_, round) => {
      latest = round;
    };
    const presenter = gamePresenter(ports, file, begun.round.settings, (round) => {
      pasted = round;
    });
    const sitting: Sitting<Quarto> = {
      game: 'quarto',
      codec: QUARTO_CODEC,
      file: path === undefined ? undefined : file.slot.path,
      presenter: bot ? { ...presenter, rival: bot.player } : presenter,
      waysOut: { new: wayOut(answer('next'), 'leave this game for a new one', 'New game') },
      listeners: [remembering(ports), noteLatest],
      wayBack: () => ['quarto', '--recover', ...(bot ? ['--bot', bot.command] : [])],
      entryOf: (round, now) => ports.front.work('Reviewing', quartoEntry(round, now)),
      afterwards: async (round) => {
        const after = await afterGame(ports, file, path, round);
        return bot && after.kind === 'resume' ? { ...after, round: against('bot', after.round) } : after;
      },
    };
    const next = await sit(ports, sitting, begun);
    if (next.kind !== 'answer') return next;
    if (next.value === 'friend') return playByMessage(ports, pasted);
    openPage(ports, 'Piece game');
    const { level } = latest.settings;
    const other = next.value === 'harder' ? harderLevel(level) : next.value === 'easier' && easierLevel(level);
    begun = { round: rematch(latest, other || level, seed ?? ports.freshSeed()) };
  }
}
