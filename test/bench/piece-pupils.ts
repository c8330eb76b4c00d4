/** What the piece game's method is worth, and each of its lessons. The seeds of `match` were not used to tune it. */

import { PIECE_LESSONS } from '../../src/core/quarto/method/lessons.ts';
import { CRITERIA, SHORT_CRITERIA } from '../../src/core/quarto/method/method.ts';
import { formatLayout } from '../../src/core/quarto/rules/notation.ts';
import { SQUARES, STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { tempFolder } from '../support/dialogue.ts';
import { level, match } from '../support/matches.ts';
import { piecePupil, tryingPupil } from '../support/piece-pupil.ts';
import { playByScreen } from '../support/screen-pupil.ts';
import { median, report } from './measure.ts';

const GAMES = 1000;
const OPPONENTS = ['easy', 'medium', 'hard', 'perfect'];
/** The percentage of games that must not be lost under the standard rules. */
const TARGETS = { hard: 75, perfect: 45 };

const [BEST_LINE, SUM, CROSSING] = CRITERIA.filter(({ rule }) => rule === 'spoil');
const LINES_OF_ONE = CRITERIA.at(-1);
const without = (criterion) => ({ criteria: CRITERIA.filter((one) => one !== criterion) });

const SHORT = { criteria: SHORT_CRITERIA };

const PUPILS = {
  'overlooking a rule on one turn in ten': { overlooks: 0.1 },
  'with only the first four lessons': { lessons: [] },
};

/** These are played only against the levels that have a target. */
const VARIANTS = {
  ...Object.fromEntries(
    PIECE_LESSONS.filter((lesson) => lesson !== 'follow').map((lesson) => [
      `without ${lesson}`,
      { lessons: PIECE_LESSONS.filter((one) => one !== lesson) },
    ]),
  ),
  'without spoil and give': { lessons: PIECE_LESSONS.filter((one) => one !== 'spoil' && one !== 'give') },
  'spoiling by a sum for every cell': without(BEST_LINE),
  'spoiling on the best line, with no sum': without(SUM),
  'spoiling with no regard to how many lines cross': without(CROSSING),
  'giving by the lines of two alone': without(LINES_OF_ONE),
};

/** A level's reply depends on the seed and the position alone, and pupils that differ in one lesson share many. */
function remembering(player) {
  const replies = new Map();
  return (state, seed) => {
    const key = `${seed} ${formatLayout(state)}`;
    if (!replies.has(key)) replies.set(key, player(state, seed));
    return replies.get(key);
  };
}

function scoreOf(skill, opponent, rules, seeds, games = GAMES) {
  const { wins, draws } = match(piecePupil(skill), opponent, games, rules, seeds);
  const notLost = (100 * (wins + draws)) / games;
  return { notLost, text: `${notLost.toFixed(1)}% not lost, ${((100 * wins) / games).toFixed(1)}% won` };
}

function benchWholeMethod(name, opponent, rules) {
  const turns = [];
  const { notLost, text } = scoreOf(
    { onTurn: ({ looks, comparisons }) => turns.push({ looks, comparisons }) },
    opponent,
    rules,
  );
  const target = rules === STANDARD && TARGETS[name];
  report(`${rules.name}: pupil against ${name}`, text, target && `${target}% not lost`, notLost >= target);
  for (const effort of ['looks', 'comparisons']) {
    const counts = turns.map((turn) => turn[effort]);
    report(`  ${effort} a turn`, `median ${median(counts)}, most ${Math.max(...counts)}`);
  }
}

/** Both pupils are close to their target here, and 1,000 games are good only to about 3 points. */
function benchAgainstHard() {
  for (const [name, skill] of Object.entries({ whole: {}, short: SHORT })) {
    const { notLost, text } = scoreOf(skill, level('hard'), STANDARD, 'short method', 10 * GAMES);
    report(`  the ${name} method, over 10,000 games`, text, `${TARGETS.hard}% not lost`, notLost >= TARGETS.hard);
  }
}

function benchTrying(name, rules, games) {
  const turns = [];
  const { wins, draws } = match(
    tryingPupil(({ tries }) => turns.push(tries)),
    level(name),
    games,
    rules,
    'with tries',
  );
  const notLost = (100 * (wins + draws)) / games;
  const target = rules === STANDARD && name === 'perfect' && '75% not lost';
  report(
    `${rules.name}: with tries, ${games} games against ${name}`,
    `${notLost.toFixed(1)}% not lost`,
    target,
    notLost >= 75,
  );
  const sorted = turns.toSorted((one, other) => one - other);
  const perGame = Math.round(turns.reduce((sum, tries) => sum + tries) / games);
  const tenth = sorted[Math.floor(0.9 * sorted.length)];
  report(
    '  tries',
    `${perGame} a game; a turn: median ${median(turns)}, slowest tenth from ${tenth}, most ${sorted.at(-1)}`,
  );
}

/** The pupil with the guide and the board for trying. Its seeds were used for nothing else. */
export function benchTryingPupil() {
  for (const rules of [STANDARD, SQUARES]) {
    for (const name of OPPONENTS)
      benchTrying(name, rules, rules === STANDARD && name === 'perfect' ? 2 * GAMES : GAMES);
  }
}

/** The pupil that knows only what the screen shows. Its seeds were used for nothing else. */
export async function benchScreenPupil() {
  const games = [];
  for (let number = 0; number < GAMES / 2; number++) {
    const cleanUps = [];
    const first = number % 2 ? 'you' : 'computer';
    const args = `quarto --new --level perfect --first ${first} --seed by-the-screen-${number}`;
    games.push(
      await playByScreen(
        args,
        tempFolder({}, (cleanUp) => cleanUps.push(cleanUp)),
      ),
    );
    cleanUps[0]();
  }
  const held = (100 * games.filter(({ isHeld }) => isHeld).length) / games.length;
  report(`by the screen, ${games.length} games against perfect`, `${held.toFixed(1)}% not lost`, '73%', held >= 73);
  for (const unit of ['lines', 'keys']) {
    const counts = games.flatMap(({ turns }) => turns.map((turn) => turn[unit])).sort((one, other) => one - other);
    const perGame = Math.round(counts.reduce((sum, count) => sum + count) / games.length);
    const tenth = counts[Math.floor(0.9 * counts.length)];
    report(
      `  ${unit}`,
      `${perGame} a game; a turn: median ${median(counts)}, slowest tenth from ${tenth}, most ${counts.at(-1)}`,
    );
  }
}

export async function benchPiecePupils() {
  for (const name of OPPONENTS) {
    const opponent = remembering(level(name));
    benchWholeMethod(name, opponent, STANDARD);
    report('  with the short method, on other seeds', scoreOf(SHORT, opponent, STANDARD, 'short method').text);
    if (name === 'hard') benchAgainstHard();
    for (const [what, skill] of Object.entries({ ...PUPILS, ...(TARGETS[name] && VARIANTS) })) {
      report(`  ${what}`, scoreOf(skill, opponent, STANDARD).text);
    }
  }
  for (const name of OPPONENTS) {
    benchWholeMethod(name, level(name), SQUARES);
    report('  with the short method, on other seeds', scoreOf(SHORT, level(name), SQUARES, 'short method').text);
  }
}
