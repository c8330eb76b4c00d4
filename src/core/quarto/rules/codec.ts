import type { OpponentName } from '../../names.ts';
import type { Codec } from '../../play/record.ts';
import { PIECE_START } from '../../play/shapes.ts';
import { shortSeed } from '../../random.ts';
import { ok } from '../../result.ts';
import { readShape } from '../../stored.ts';
import type { Layout } from './board.ts';
import { ownSeat, type Quarto, type Settings, type StoredSettings, storedRound, storedSeats } from './game.ts';
import { formatLayout, formatStep, parsePlayable, parseStep, unescapeSeed } from './notation.ts';
import { RULES } from './pieces.ts';
import { sameStep } from './state.ts';

/** The end of a save as recovery copies of format 1 hold it. The rows above it follow from these lines. */
const FORMAT_1 =
  /\nlevel: (?<level>\w+)\nplayers: (?<players>\d)\nseed: ?(?<seed>.*)\nstart: (?<start>.+)\nstart-turn: (?<starter>\w+)\nmoves: ?(?<moves>.*)\nformat: 1\n$/;

/** Records had no id before they said who has played. Theirs is the opponent that they name. */
function weakestOfOld({ players, rival, level }: StoredSettings): OpponentName {
  if (players === 2) return 'person';
  return rival === 'bot' ? 'bot' : level;
}

export const QUARTO_CODEC: Codec<Quarto> = {
  name: 'quarto',
  writeStart: ({ states: [start], settings }) => ({
    start: formatLayout(start),
    rules: start.rules.name,
    level: settings.level,
    weakest: settings.weakest,
    seed: shortSeed(settings.seed),
    ...storedSeats(settings.seats),
  }),
  readStart(fields) {
    const record = readShape(PIECE_START, fields);
    if (!record.ok) return record;
    const start = parsePlayable(record.value.start, RULES[record.value.rules]);
    const weakest = fields.id === undefined ? weakestOfOld(record.value) : record.value.weakest;
    return start.ok ? ok(storedRound(start.value, { ...record.value, weakest })) : start;
  },
  formatStep,
  parseStep,
  continues({ states, steps, settings }, earlier) {
    const nameOf = (start: Layout, { seats }: Settings): string =>
      [formatLayout(start), start.rules.name, ownSeat(seats)].join();
    const isPrefix = earlier.steps.every((step, index) => sameStep(step, steps[index]));
    return isPrefix && nameOf(states[0], settings) === nameOf(earlier.states[0], earlier.settings);
  },
  migrate(state) {
    const old = FORMAT_1.exec(state)?.groups;
    return (
      old && { ...old, rules: 'standard', players: Number(old.players), seed: unescapeSeed(old.seed), helped: false }
    );
  },
};
