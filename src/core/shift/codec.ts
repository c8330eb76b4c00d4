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
    const grid = record.ok ? parseGrid(record.value.start) : record;
    return grid.ok ? ok(newShiftRound(grid.value)) : grid;
  },
  formatStep: (move) => move,
  parseStep: parseShiftMove,
  migrate(state) {
    const [start, ...words] = state.split(' ');
    const helped = words.at(-1) === 'helped';
    return { start, moves: (helped ? words.slice(0, -1) : words).join(' '), helped };
  },
};
