import { emptyLayout } from '../../../core/quarto/rules/board.ts';
import { QUARTO_CODEC } from '../../../core/quarto/rules/codec.ts';
import { newQuartoRound, type Quarto, type QuartoRound, seatsAgainst } from '../../../core/quarto/rules/game.ts';
import { RULES } from '../../../core/quarto/rules/pieces.ts';
import { PUZZLE_CODEC } from '../../../core/quarto/teaching/puzzle.ts';
import type { Start } from '../../recording/facts.ts';
import type { Resumable } from '../../recording/unfinished.ts';
import type { Listing } from '../../recording/unfinished-list.ts';
import { type Answer, mapAnswer } from '../../ui/answers.ts';
import type { Ports } from '../../ui/ports.ts';
import { warn } from '../../ui/talk.ts';
import { resumePuzzleSprint } from '../puzzle/start.ts';
import type { QuartoPorts } from '../round/presenter.ts';
import { SaveFile, withTypedRules } from '../round/save-file.ts';
import { gameBoard, type QuartoBoard } from '../view/board.ts';
import { describeRivalry, nameOfMove } from '../view/words.ts';
import type { Setup } from './setup-menu.ts';

/** The three sources of a game: a new one, a file, and an interrupted round. */

export interface QuartoFlags extends Setup {
  readonly new?: boolean;
  readonly continue?: boolean;
  readonly recover?: boolean;
  readonly file?: string;
  readonly seed?: string;
  /** The command of a bot. */
  readonly bot?: string;
}

/** A round, and the file that was chosen for it. */
export interface Opened extends Start<Quarto> {
  readonly kind: 'new' | 'stored' | 'puzzle';
  readonly path: string | undefined;
}

export const QUARTO_LISTING: Listing<Quarto, QuartoBoard> = {
  codecs: [QUARTO_CODEC, PUZZLE_CODEC],
  describe: ({ codec, copy: { round } }) => [
    codec === PUZZLE_CODEC ? 'a puzzle' : describeRivalry(round.settings).short,
    nameOfMove(round),
  ],
  board: gameBoard,
};

/** A stored game keeps its level and seed, unless others were typed. */
function resumed(ports: Ports, round: QuartoRound, flags: QuartoFlags): QuartoRound {
  if (flags.first || flags.twoPlayer) warn(ports, '--first and --two-player go with new games only, and are ignored');
  const { level = round.settings.level, seed = round.settings.seed } = flags;
  return { ...round, settings: { ...round.settings, level, seed } };
}

/** What is remembered goes to new games only. A stored one keeps its own. */
export async function openNew(ports: Ports, flags: QuartoFlags): Promise<Opened> {
  const defaults = await ports.preferences.quartoDefaults();
  const { level, rules, first = 'you', seed = ports.freshSeed() } = { ...defaults, ...flags };
  const seats = seatsAgainst(flags.twoPlayer ? 'player 2' : 'computer', first);
  return { kind: 'new', round: newQuartoRound(emptyLayout(RULES[rules]), { level, seed, seats }), path: flags.file };
}

export function openFile(ports: Ports, flags: QuartoFlags, path: string | undefined = flags.file): Answer<Opened> {
  const file = new SaveFile(ports, path);
  return mapAnswer(file.load(flags.rules), (round) => {
    const { id, ending } = round;
    if (id && !ending) ports.history.add({ kind: 'opened', id, file: file.slot.path });
    // A board that was typed is a new game each time.
    return { kind: 'stored', round: resumed(ports, round, flags), path, asked: id ? 'by name' : undefined };
  });
}

/** A sprint is played from here, so it gives an exit. */
export async function openUnfinished(
  ports: QuartoPorts,
  flags: QuartoFlags,
  found: Resumable<Quarto>,
): Promise<Answer<Opened>> {
  if (found.kind === 'sprint') return resumePuzzleSprint(ports, found.sprint);
  const { codec, copy } = found;
  return mapAnswer(withTypedRules(copy.round, flags.rules), (round): Opened => {
    if (codec === PUZZLE_CODEC) return { kind: 'puzzle', round, copy, path: undefined };
    return { kind: 'stored', round: resumed(ports, round, flags), copy, path: flags.file ?? copy.file ?? undefined };
  });
}
