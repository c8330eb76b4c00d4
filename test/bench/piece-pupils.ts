/** What the piece game's method is worth, and each of its lessons. */
import { PIECE_LESSONS } from '../../src/core/quarto/method/course.ts';
import { formatLayout } from '../../src/core/quarto/notation.ts';
import { SQUARES, STANDARD } from '../../src/core/quarto/rules.ts';
import { level, match } from '../support/matches.ts';
import { piecePupil } from '../support/piece-pupil.ts';
import { report } from './measure.ts';

const GAMES = 400;
const OPPONENTS = ['easy', 'medium', 'hard', 'perfect'];
/** The percentage of games that must not be lost under the standard rules. */
const TARGETS = { hard: 70, perfect: 14 };

/** A level's reply depends on the seed and the position alone, and pupils that differ in one lesson share many. */
function remembering(player) {
  const replies = new Map();
  return (state, seed) => {
    const key = `${seed} ${formatLayout(state)}`;
    if (!replies.has(key)) replies.set(key, player(state, seed));
    return replies.get(key);
  };
}

function scoreOf(lessons, opponent, rules) {
  const { wins, draws } = match(piecePupil(lessons), opponent, GAMES, rules);
  return { notLost: (100 * (wins + draws)) / GAMES, won: (100 * wins) / GAMES };
}

const percentages = ({ notLost, won }) => `${notLost.toFixed(1)}% not lost, ${won.toFixed(1)}% won`;
const signed = (points) => `${points < 0 ? '' : '+'}${points.toFixed(1)}`;

function benchAgainst(name) {
  const opponent = remembering(level(name));
  const whole = scoreOf(PIECE_LESSONS, opponent, STANDARD);
  const target = TARGETS[name];
  report(
    `standard: pupil against ${name}`,
    percentages(whole),
    target && `${target}% not lost`,
    whole.notLost >= target,
  );
  report('  without the course', percentages(scoreOf([], opponent, STANDARD)));
  for (const lesson of PIECE_LESSONS) {
    const others = PIECE_LESSONS.filter((one) => one !== lesson);
    const without = scoreOf(others, opponent, STANDARD);
    const worth = `${signed(whole.notLost - without.notLost)} not lost, ${signed(whole.won - without.won)} won`;
    report(`  worth of ${lesson}, in points`, worth);
  }
}

export async function benchPiecePupils() {
  for (const name of OPPONENTS) benchAgainst(name);
  for (const name of OPPONENTS) {
    report(`squares: pupil against ${name}`, percentages(scoreOf(PIECE_LESSONS, level(name), SQUARES)));
  }
}
