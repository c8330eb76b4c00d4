import { piecesDown } from '../../src/core/quarto/board.ts';
import { verdictsOf } from '../../src/core/quarto/coach/judge.ts';
import { createPuzzle } from '../../src/core/quarto/coach/puzzle.ts';
import { chooseMove, choosePiece } from '../../src/core/quarto/engine/opponent.ts';
import { Solver, solver } from '../../src/core/quarto/engine/solver.ts';
import { LEVELS } from '../../src/core/quarto/level.ts';
import { STANDARD } from '../../src/core/quarto/rules.ts';
import { seededRandom } from '../../src/core/random.ts';
import { finish } from '../../src/core/work.ts';
import { careful, level, match } from '../support/matches.ts';
import { knownPositions, randomPosition } from '../support/positions.ts';
import { alphaBetaValue } from '../support/reference.ts';
import { median, ms, report, spread, timed } from './measure.ts';

const GAMES = 200;
const SEARCH_TARGETS = { 4: 3000, 5: 330 };
/** With fewer pieces down, a plain alpha-beta takes minutes. */
const PLAIN_FROM = 7;

export function benchSearch() {
  const usual = knownPositions('positions.tsv');
  const decisive = knownPositions('positions-decisive.tsv');
  const all = [...usual, ...decisive];
  const right = all.filter(({ position, value }) => solver.solve(position).value === value).length;
  report('known values', `${right} of ${all.length}`, 'all', right === all.length);

  const withoutBook = new Solver(() => new Map());
  const totalOf = (set, valueFor) => {
    const run = timed(() => set.every(({ position, value }) => valueFor(position) === value));
    if (!run.value) throw new Error('a value is wrong');
    return run.ms;
  };
  const search = (position) => withoutBook.solve(position).value;
  for (const down of [10, 9, 8, 7, 6, 5, 4]) {
    const set = usual.filter(({ position }) => piecesDown(position.board) === down);
    const ours = median(Array.from({ length: 5 }, () => totalOf(set, search)));
    const plain = down >= PLAIN_FROM ? totalOf(set, alphaBetaValue) : undefined;
    const ratio = plain ? ` (plain alpha-beta ${ms(plain)}, ${Math.round(plain / ours)}x)` : '';
    const target = SEARCH_TARGETS[down];
    report(`search, no book: ${set.length} with ${down} down`, ms(ours) + ratio, target && ms(target), ours <= target);
  }
  report(`search, no book: ${decisive.length} decisive`, ms(totalOf(decisive, search)));
}

function reportReplies(what, times) {
  report(what, spread(times), 'median 150 ms, slowest 1 s', median(times) <= 150 && Math.max(...times) < 1000);
}

/** The opening is where replies are slowest, and a typed file can hold any position. */
export function benchReplies() {
  const random = seededRandom('bench');
  const opponent = { level: 'perfect', seed: 'bench' };
  for (const down of [0, 1, 2, 3, 4, 5, 6, 7]) {
    const positions = Array.from({ length: 50 }, () => randomPosition(down, random));
    const times = positions.flatMap((position) => [
      timed(() => chooseMove(position, opponent)).ms,
      timed(() => choosePiece(position, opponent)).ms,
    ]);
    reportReplies(`perfect: 50 moves and 50 picks, ${down} down`, times);
  }
}

export function benchMatches() {
  const times = Object.fromEntries(LEVELS.map((name) => [name, []]));
  const clocked = (name) => (turn, seed) => {
    const reply = timed(() => level(name)(turn, seed));
    times[name].push(reply.ms);
    return reply.value;
  };
  const score = ({ wins, draws, losses }) => `${wins} won, ${draws} drawn, ${losses} lost`;
  for (const [name, opponent, percent] of [
    ['careful', careful(), 92],
    ['careful, exact from 9 down', careful(9), 80],
  ]) {
    const result = match(clocked('perfect'), opponent, GAMES);
    const isMet = result.losses === 0 && result.wins >= (GAMES * percent) / 100;
    report(`perfect against ${name}`, score(result), `no loss, ${percent}% won`, isMet);
  }
  for (const [index, lower] of LEVELS.slice(0, -1).entries()) {
    const result = match(clocked(LEVELS[index + 1]), clocked(lower), GAMES);
    report(`${LEVELS[index + 1]} against ${lower}`, score(result), '2 wins a loss', result.wins >= 2 * result.losses);
  }
  for (const name of LEVELS) reportReplies(`${name}: ${times[name].length} replies in those games`, times[name]);
}

export function benchCoach() {
  const games = [...match(level('perfect'), careful(), 10).games, ...match(level('medium'), careful(), 90).games];
  const reviews = games.map((game) => timed(() => finish(verdictsOf(game))).ms);
  report(`review: ${games.length} games`, spread(reviews), '2 s', Math.max(...reviews) < 2000);
  for (const winIn of [2, 3, 4]) {
    const times = Array.from(
      { length: 200 },
      (_, seed) => timed(() => createPuzzle(STANDARD, winIn, seededRandom(`${seed}`))).ms,
    );
    report(`puzzle: 200 wins in ${winIn}`, spread(times), '1 s', Math.max(...times) < 1000);
  }
}
