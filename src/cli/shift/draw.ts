import type { ShiftRound } from '../../core/shift/game.ts';
import { type Grid, isShiftMove, rowsOf, SHIFT_MOVES, type ShiftMove, slideOf } from '../../core/shift/grid.ts';
import { moveAmong, roundKeys, type Spot } from '../live/steering.ts';
import type { Look } from '../terminal/appearance.ts';
import type { Scene, Steering } from '../terminal/screen.ts';
import { fitting } from '../terminal/text-layout.ts';
import { describeMove, statusLine } from './words.ts';

const RULE = ' +-+-+-+-+-+';

/** The characters are fixed. Colour only adds to them: a band over the line that `last` slid. */
function drawGrid(grid: Grid, last: ShiftMove | undefined, { paint }: Look): string[] {
  const rows = rowsOf(grid).flatMap((cells, row) => [
    `${'abcde'[row]}|${cells.map((filled) => (filled ? '*' : ' ')).join('|')}|${'ABCDE'[row]}`,
    RULE,
  ]);
  const lines = ['  V W X Y Z', RULE, ...rows, '  v w x y z'];
  if (!last) return lines;
  const { line, index } = slideOf(last);
  // Cell 0 stands two characters in and two lines down, and each next one two further.
  const at = 2 + 2 * index;
  const band = paint.bold.bgAnsi256(25).ansi256(231);
  if (line === 'row') return lines.with(at, band(lines[at]));
  return lines.map((text) => text.slice(0, at) + band(text[at]) + text.slice(at + 1));
}

/** Each letter where the drawing has it. */
const SPOTS: readonly Spot[] = SHIFT_MOVES.map((move) => {
  const { index, direction } = slideOf(move);
  const [x, y] = { left: [0, index + 1], right: [6, index + 1], up: [index + 1, 0], down: [index + 1, 6] }[direction];
  return { answer: move, x, y };
});

export const SHIFT_STEERING: Steering = {
  keys: roundKeys('hint', 'undo'),
  move: (answer, direction) => moveAmong(SPOTS, answer, direction),
};

/** The round as it stood after so many moves. The letter at the prompt lights up its line, and is put in words. */
export function shiftScene(round: ShiftRound, count: number): Scene {
  const heading = statusLine(round, count);
  const [grid, last] = [round.states[count], round.steps[count - 1]];
  return {
    isBoard: true,
    promptFollows: true,
    plain: (look) => [heading, ...drawGrid(grid, last, look)],
    live(look, focus) {
      const chosen = isShiftMove(focus) ? focus : undefined;
      const lines = drawGrid(grid, chosen ?? last, look).map((line) =>
        chosen ? line.replace(chosen, look.paint.inverse(chosen)) : line,
      );
      return [
        fitting(heading.split(/(?= \()/), '', look.width),
        chosen ? `${chosen} slides ${describeMove(chosen)}.` : '',
        ...lines,
      ];
    },
  };
}
