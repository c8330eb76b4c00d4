import { isText, readFields } from '../fields.ts';
import type { Codec } from '../play/record.ts';
import { PURPOSE } from '../progress/entry.ts';
import { ok } from '../result.ts';
import { newShiftRound, type Shift } from './game.ts';
import { formatGrid, parseGrid, parseShiftMove } from './notation.ts';

export const SHIFT_CODEC: Codec<Shift> = {
  name: 'shift',
  writeStart: ({ states, settings }) => ({ start: formatGrid(states[0]), ...settings.purpose }),
  readStart(fields) {
    const record = readFields(fields, { start: isText, ...PURPOSE });
    if (!record.ok) return record;
    const { start, daily, ladder, exercise } = record.value;
    const grid = parseGrid(start);
    return grid.ok ? ok(newShiftRound(grid.value, { daily, ladder, exercise })) : grid;
  },
  formatStep: (move) => move,
  parseStep: parseShiftMove,
  migrate(state) {
    const [start, ...words] = state.split(' ');
    const helped = words.at(-1) === 'helped';
    return { start, moves: (helped ? words.slice(0, -1) : words).join(' '), helped };
  },
};
