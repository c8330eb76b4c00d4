import { LEVELS } from '../../src/core/names.ts';
import { analyzeCells, outcomesOfSteps, verdictsOf } from '../../src/core/quarto/analysis/judge.ts';
import { explain } from '../../src/core/quarto/analysis/proof.ts';
import { chooseMove, choosePiece } from '../../src/core/quarto/engine/opponent.ts';
import { Solver, solver } from '../../src/core/quarto/engine/solver.ts';
import { PIECE_LESSONS } from '../../src/core/quarto/method/lessons.ts';
import { piecesDown } from '../../src/core/quarto/rules/board.ts';
import { SQUARES, STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { pieceNudge } from '../../src/core/quarto/teaching/nudge.ts';
import { createPuzzle } from '../../src/core/quarto/teaching/puzzle.ts';
import { dealPieceTask } from '../../src/core/quarto/teaching/tasks.ts';
import { seededRandom } from '../../src/core/random.ts';
import { finish } from '../../src/core/work.ts';
import { kernelSearch, minimaxSearch } from '../core/quarto/engine/agreement.ts';
import { careful, level, match } from '../support/matches.ts';
import { knownPositions, randomPosition } from '../support/positions.ts';
import { alphaBetaValue } from '../support/reference.ts';
import { median, ms, report, spread } from './measure.ts';

const BOTH_RULES = [STANDARD, SQUARES];
const FILES = { standard: ['positions.tsv', 'positions-decisive.tsv'], squares: ['positions-squares.tsv'] };
/** How many times as fast as the TypeScript search the kernel must be, with up to so many pieces down. */
const KERNEL_TARGET = { times: 2.8, down: 5 };
/** In ms, the slowest that a reply or a word of help may be, and the slowest analysis or review. */
const SHORT_WAIT = 60;
const LONG_WAIT = 150;
/** With fewer pieces down, a plain alpha-beta takes minutes. */
const PLAIN_FROM = 7;
/** How soon the opponent turns exact, the number of games, and the percentage that perfect must win. */
const OPPONENTS = {
  standard: [
    [16, 600, 95],
    [9, 600, 87],
    [8, 600, 72],
  ],
  squares: [[16, 600, 95]],
};
const LADDER_GAMES = 200;

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function timed(work) {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, value };
}

const waitFigures = (times, limit) => [spread(times), `slowest ${limit} ms`, Math.max(...times) < limit];

/** Runs a part under each rules, with their name before each line. */
const underBothRules = (part) => async () => {
  for (const rules of BOTH_RULES) {
    await part(rules, (what, ...rest) => report(`${rules.name}: ${what}`, ...rest));
  }
};

export const benchSearch = underBothRules((rules, report) => {
  const [usual, ...more] = FILES[rules.name].map((name) => knownPositions(name, rules));
  const all = [usual, ...more].flat();
  const isRight = ({ position, value, placements }) => {
    const solution = solver.solve(position);
    return solution.value === value && (!placements || solution.placements === placements);
  };
  const right = all.filter(isRight).length;
  report('known values', `${right} of ${all.length}`, 'all', right === all.length);

  const totalOf = (set, valueFor) => {
    const run = timed(() => set.every(({ position, value }) => valueFor(position) === value));
    if (!run.value) throw new Error('a value is wrong');
    return run.ms;
  };
  const solvers = [kernelSearch, minimaxSearch].map((search) => new Solver(() => new Map(), search));
  for (const down of [4, 5, 6, 7, 8, 9]) {
    const set = usual.filter(({ position }) => piecesDown(position.board) === down);
    // The two take turns, so that a slow minute slows both.
    const runs = Array.from({ length: 5 }, () =>
      solvers.map((one) => totalOf(set, (position) => one.solve(position).value)),
    );
    const [kernel, minimax] = solvers.map((_, index) => median(runs.map((run) => run[index])));
    const plain = down >= PLAIN_FROM ? `, plain alpha-beta ${ms(totalOf(set, alphaBetaValue))}` : '';
    const figure = `kernel ${ms(kernel)}, TypeScript ${ms(minimax)} (${(minimax / kernel).toFixed(1)}x)${plain}`;
    const target = down <= KERNEL_TARGET.down && `${KERNEL_TARGET.times}x`;
    report(`search, no book: ${set.length} with ${down} down`, figure, target, minimax >= KERNEL_TARGET.times * kernel);
  }
});

/** The opening is where replies are slowest, and a typed file can hold any position. */
export const benchReplies = underBothRules((rules, report) => {
  const random = seededRandom('bench');
  const opponent = { level: 'perfect', seed: 'bench' };
  for (const down of [0, 1, 2, 3, 4, 5, 6, 7]) {
    const positions = Array.from({ length: 50 }, () => randomPosition(down, random, rules));
    const times = positions.flatMap((position) => [
      timed(() => chooseMove(position, opponent)).ms,
      timed(() => choosePiece(position, opponent)).ms,
    ]);
    report(`perfect, 50 moves and 50 picks, ${down} down`, ...waitFigures(times, SHORT_WAIT));
  }
});

export const benchMatches = underBothRules((rules, report) => {
  const times = Object.fromEntries(LEVELS.map((name) => [name, []]));
  const clocked = (name) => (state, seed) => {
    const reply = timed(() => level(name)(state, seed));
    times[name].push(reply.ms);
    return reply.value;
  };
  const score = ({ wins, draws, losses }) => `${wins} won, ${draws} drawn, ${losses} lost`;
  for (const [exactFrom, games, percent] of OPPONENTS[rules.name]) {
    const result = match(clocked('perfect'), careful(exactFrom), games, rules);
    const isMet = result.losses === 0 && result.wins >= (games * percent) / 100;
    const name = exactFrom < 16 ? `exact from ${exactFrom}` : 'careful';
    report(`perfect against ${name}`, score(result), `no loss, ${percent}% won`, isMet);
  }
  for (const [index, lower] of LEVELS.slice(0, -1).entries()) {
    const result = match(clocked(LEVELS[index + 1]), clocked(lower), LADDER_GAMES, rules);
    report(`${LEVELS[index + 1]} against ${lower}`, score(result), '2 wins a loss', result.wins >= 2 * result.losses);
  }
  for (const name of LEVELS)
    report(`${times[name].length} replies of ${name}`, ...waitFigures(times[name], SHORT_WAIT));
});

const SLOWEST_STAGES = [
  [4, 'placing'],
  [5, 'picking'],
  [5, 'placing'],
  [6, 'picking'],
];

function statesAt(down, act, count, rules, random) {
  return Array.from({ length: count }, () => {
    const { piece, ...ruled } = randomPosition(down, random, rules);
    return { ...ruled, piece: act === 'placing' ? piece : null, seat: 'first' };
  });
}

/** Every stage of a game, and the slowest ones ten times as often. */
function benchHelp(rules, report) {
  const random = seededRandom('help');
  const stages = Array.from({ length: 16 }, (_, down) => ['placing', 'picking'].map((act) => [down, act])).flat();
  const samples = [
    ['20 times at each stage', stages.flatMap(([down, act]) => statesAt(down, act, 20, rules, random))],
    ...SLOWEST_STAGES.map(([down, act]) => [
      `200 times ${act} with ${down} down`,
      statesAt(down, act, 200, rules, random),
    ]),
  ];
  for (const [name, help] of Object.entries({ why: (state) => finish(explain(state)), nudge: pieceNudge })) {
    for (const [what, states] of samples) {
      // A copy, because a state that was solved once is remembered.
      const times = states.map((state) => timed(() => help({ ...state })).ms);
      report(`${name}, ${what}`, ...waitFigures(times, SHORT_WAIT));
    }
  }
}

export const benchCoach = underBothRules((rules, report) => {
  const games = [
    ...match(level('perfect'), careful(), 20, rules).games,
    ...match(level('medium'), careful(), 80, rules).games,
  ];
  const reviews = games.map((game) => timed(() => finish(verdictsOf(game))).ms);
  report(`review of ${games.length} games`, ...waitFigures(reviews, LONG_WAIT));
  benchHelp(rules, report);
  const random = seededRandom('bench');
  for (const [down, act] of SLOWEST_STAGES) {
    const times = statesAt(down, act, 20, rules, random).map((state) => timed(() => finish(outcomesOfSteps(state))).ms);
    report(`analyze, 20 times ${act} with ${down} down`, ...waitFigures(times, LONG_WAIT));
  }
  const tables = statesAt(4, 'placing', 20, rules, random).map((state) => timed(() => finish(analyzeCells(state))).ms);
  report('the analyze command, 20 times with 4 down', spread(tables));
  for (const lesson of PIECE_LESSONS) {
    const times = Array.from(
      { length: 200 },
      (_, seed) => timed(() => finish(dealPieceTask(lesson, rules, `${seed}`))).ms,
    );
    report(`200 tasks of the lesson ${lesson}`, ...waitFigures(times, 300));
  }
  for (const winIn of [1, 2, 3, 4, 5]) {
    const deal = (_, seed) => timed(() => createPuzzle(rules, winIn, seededRandom(`${seed}`))).ms;
    const times = Array.from({ length: 200 }, deal);
    report(`200 puzzles of a win in ${winIn}`, spread(times), '1 s', Math.max(...times) < 1000);
  }
});
