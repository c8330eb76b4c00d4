import { isText, readFields } from '../fields.ts';
import type { Codec } from '../play/record.ts';
import { ok } from '../result.ts';
import { newShiftRound, type Shift } from './game.ts';
import { formatGrid, parseGrid, parseShiftMove } from './notation.ts';

export const SHIFT_CODEC: Codec<Shift> = {
  name: 'shift',
  writeStart: ({ states }) => ({ start: formatGrid(states[0]) }),
  readStart(fields) {
    const record = readFields(fields, { start: isText });
    if (!record.ok) return record;
    const grid = parseGrid(record.value.start);
    return grid.ok ? ok(newShiftRound(grid.value)) : grid;
  },
  formatStep: (move) => move,
  parseStep: parseShiftMove,
  migrate(state) {
    const [start, ...words] = state.split(' ');
    const helped = words.at(-1) === 'helped';
    const moves = helped ? words.slice(0, -1) : words;
    return { start, moves: moves.join(' '), helped };
  },
};
