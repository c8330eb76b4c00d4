import { isText, oneOf, optionally, readFields } from '../../fields.ts';
import { isLevel, isRulesName } from '../../names.ts';
import type { Codec } from '../../play/record.ts';
import { shortSeed } from '../../random.ts';
import { ok } from '../../result.ts';
import type { Layout } from './board.ts';
import { isSide, type Quarto, type Settings, storedRound, storedSeats } from './game.ts';
import { formatLayout, formatStep, parsePlayable, parseStep, unescapeSeed } from './notation.ts';
import { RULES } from './pieces.ts';
import { sameStep } from './state.ts';

/** The end of a save as recovery copies of format 1 hold it. The rows above it follow from these lines. */
const FORMAT_1 =
  /\nlevel: (?<level>\w+)\nplayers: (?<players>\d)\nseed: ?(?<seed>.*)\nstart: (?<start>.+)\nstart-turn: (?<starter>\w+)\nmoves: ?(?<moves>.*)\nformat: 1\n$/;

export const QUARTO_CODEC: Codec<Quarto> = {
  name: 'quarto',
  writeStart: ({ states: [start], settings }) => ({
    start: formatLayout(start),
    rules: start.rules.name,
    level: settings.level,
    seed: shortSeed(settings.seed),
    ...storedSeats(settings.seats),
  }),
  readStart(fields) {
    const shape = {
      start: isText,
      rules: isRulesName,
      level: isLevel,
      seed: isText,
      players: oneOf(1, 2),
      starter: isSide,
      rival: optionally(oneOf('friend', 'bot')),
    };
    const record = readFields(fields, shape);
    if (!record.ok) return record;
    const start = parsePlayable(record.value.start, RULES[record.value.rules]);
    return start.ok ? ok(storedRound(start.value, record.value)) : start;
  },
  formatStep,
  parseStep,
  continues({ states, steps, settings }, earlier) {
    const nameOf = (start: Layout, { seed, seats }: Settings): string =>
      [formatLayout(start), start.rules.name, shortSeed(seed), seats.first, seats.second].join();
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

/** Its copies have a name of their own, because version 1.2 would take them for games at one keyboard. */
export const FRIEND_CODEC: Codec<Quarto> = { ...QUARTO_CODEC, name: 'friend', isKeptFromAnyStep: true };
