import type { Codec } from '../../play/record.ts';
import { ok } from '../../result.ts';
import { QUARTO_CODEC } from '../codec.ts';
import type { Quarto } from '../game.ts';
import { ONE_TURN_GAME, PUZZLE_GAME } from './puzzle.ts';

/** Its copies have a name of their own, because version 1.1 would take them for ordinary games. */
export const PUZZLE_CODEC: Codec<Quarto> = {
  name: 'puzzle',
  writeStart: QUARTO_CODEC.writeStart,
  readStart(fields) {
    const start = QUARTO_CODEC.readStart(fields);
    return start.ok ? ok({ ...start.value, game: fields.exercise ? ONE_TURN_GAME : PUZZLE_GAME }) : start;
  },
  formatStep: QUARTO_CODEC.formatStep,
  parseStep: QUARTO_CODEC.parseStep,
};
