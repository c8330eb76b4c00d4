/** A position with a forced win. Steps that let it go are explained and taken back. */
import { current, startAt } from '../../core/history.ts';
import { isOver } from '../../core/quarto/board.ts';
import { bestStep, isMistake, judge, refutationOf } from '../../core/quarto/coach/judge.ts';
import { createPuzzle } from '../../core/quarto/coach/puzzle.ts';
import type { QuartoGame } from '../../core/quarto/game.ts';
import { formatOutcome } from '../../core/quarto/outcome.ts';
import { seededRandom } from '../../core/random.ts';
import { dailySeed, freshSeed } from '../seeds.ts';
import type { Session } from '../session.ts';
import { describeSlowerWin, describeWrongTry } from './coach-words.ts';
import { SaveFile } from './save-file.ts';
import { type Mode, Table } from './table.ts';

export interface PuzzleFlags {
  readonly winIn?: number;
  readonly daily?: boolean;
  readonly seed?: string;
}

const DAILY_WIN_IN = 3;

function puzzleMode({ screen }: Session): Mode {
  return {
    heading(game) {
      const turn = current(game);
      if (isOver(turn.board)) return 'Puzzle: solved';
      const goal = formatOutcome(bestStep(turn).outcome);
      return turn.piece ? `Puzzle: ${goal}` : `Puzzle: pick, then ${goal}`;
    },
    accepts(turn, step) {
      const verdict = judge(turn, step);
      const { played, best } = verdict;
      if (isMistake(verdict)) screen.say(...describeWrongTry(verdict, refutationOf(verdict)));
      else if (played.outcome.placements !== best.outcome.placements) screen.say(describeSlowerWin(verdict));
      return !isMistake(verdict);
    },
    levelIsFixed: 'In a puzzle, the computer always defends as long as it can.',
    changed() {},
    mayQuit: async () => true,
  };
}

export async function playPuzzle(session: Session, flags: PuzzleFlags): Promise<void> {
  const winIn = flags.daily ? DAILY_WIN_IN : (flags.winIn ?? 2);
  const seed = flags.daily ? dailySeed(session.host.now()) : (flags.seed ?? freshSeed());
  const position = createPuzzle(winIn, seededRandom(seed));
  const game: QuartoGame = { ...startAt({ ...position, side: 'you' }), level: 'perfect', seed, players: 1 };
  session.screen.say(
    `Piece puzzle: force a win in ${winIn} of your placements, by completing a line of four pieces that share a property. After you place, you pick the computer's piece. Wrong moves can be tried again. Type help for the rules, or hint.`,
  );
  // A seed that a shell could misread was typed by the player, who has it already.
  if (/^\w[\w-]*$/.test(seed)) session.screen.say(`Replay: gridgames quarto puzzle --win-in ${winIn} --seed ${seed}`);
  await new Table(session, new SaveFile(session), puzzleMode(session), game).playToEnd();
}

export async function choosePuzzle(session: Session, seed: string | undefined): Promise<void> {
  const flags = await session.dialogue.choose<PuzzleFlags>('Which puzzle?', [
    { label: "Today's win in 3", names: ['daily'], value: { daily: true } },
    // In this order, the digit that picks an item is also its length.
    ...[2, 3, 4].map((winIn) => ({ label: `Win in ${winIn}`, names: [`win in ${winIn}`], value: { winIn, seed } })),
  ]);
  if (flags) await playPuzzle(session, flags);
}
