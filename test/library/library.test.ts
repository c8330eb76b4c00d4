import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { converse } from '../support/dialogue.ts';
import { boardOn } from '../support/live.ts';
import { ROOT } from '../support/process.ts';

const { analyze, chooseMove, choosePiece, emptyBoard, findWins, formatBoardFile, parseBoardFile, placePiece, solve } =
  library;
const WINNING = library.parsePosition('E E E BTSH/E E BSRH E/E BTRS E E/E E E E BSSS').value;

test('the public names, each of which stays for good', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'Board analyze chooseMove choosePiece dealPuzzle emptyBoard findWins formatBoardFile formatGrid formatPosition ' +
      'parseBoardFile parseGame parseGrid parsePosition placePiece playMatch reviewGame solve solveShift unusedPieces',
  );
});

test('a whole game can be played with it', () => {
  const options = { level: 'medium', seed: 's' };
  let board = emptyBoard();
  for (let piece = choosePiece(board, options); piece; ) {
    const { place, give } = chooseMove({ board, piece }, options);
    board = placePiece({ board, piece }, place);
    piece = give;
  }
  expect(findWins(board).length > 0 || library.unusedPieces(board).length === 0).toBe(true);
});

test('illegal arguments throw, and name the cause', () => {
  const over = placePiece(WINNING, [3, 0]);
  for (const call of [solve, analyze, chooseMove]) {
    expect(() => call({ ...WINNING, piece: 'BTSH' })).toThrow('already on the board');
    expect(() => call({ ...WINNING, piece: 'btsh' })).toThrow('not a piece');
    expect(() => call({ board: over, piece: 'WSRS' })).toThrow('already over');
    expect(() => call({ board: [[]], piece: 'WSRS' })).toThrow('four rows');
  }
  for (const cell of [
    [0, 3],
    [4, 0],
    [0, -1],
  ])
    expect(() => placePiece(WINNING, cell)).toThrow('not an empty cell');
  expect(() => chooseMove(WINNING, { level: 'expert' })).toThrow('level must be');
  expect(() => library.solveShift('*****')).toThrow('needs a Board');
});

test('changing a result does not change the next one', () => {
  solve(WINNING).place[0] = 9;
  emptyBoard()[0][0] = 'BTSH';
  expect(solve(WINNING)).toEqual({ value: 'win', placements: 1, place: [3, 0], give: null });
  expect(emptyBoard().flat()).toEqual(Array(16).fill(null));
});

test('a board file is written and read back', () => {
  const file = { ...WINNING, turn: 'computer' };
  expect(parseBoardFile(formatBoardFile(file))).toEqual({ ok: true, value: { ...file, warnings: [] } });
});

test.each([
  [() => chooseMove(WINNING, 'easy'), 'the options must be an object'],
  [() => choosePiece(emptyBoard(), 0.5), 'the options must be an object'],
  [() => chooseMove(WINNING, { seed: {} }), 'the seed must be'],
  [() => library.dealPuzzle({ winIn: 6 }), 'winIn must be a whole number from 1 to 5'],
  [() => library.playMatch('easy', 'node bot.js'), 'b must be a level or a function'],
  [() => library.reviewGame({ start: { ...WINNING, turn: 'you' }, steps: [[0, 3]] }), 'step 1: 0 3 is taken'],
  [() => findWins(emptyBoard(), 'square'), 'the rules must be standard or squares'],
  [() => solve(null), 'the position must be'],
  [() => solve({ ...WINNING, rules: 'advanced' }), 'the rules must be standard or squares'],
  [() => placePiece(WINNING, '30'), 'the cell must be'],
  [() => formatBoardFile({ ...WINNING, turn: 'me' }), 'the turn must be you or computer'],
  [() => formatBoardFile({ ...WINNING, piece: 'BTSH', turn: 'you' }), 'BTSH is already on the board'],
  [() => formatBoardFile({ ...WINNING, piece: 'tall', turn: 'you' }), '"tall" is not a piece'],
  [() => new library.Board(3, () => 1), 'random must give numbers'],
  [() => new library.Board(3, 'seed'), 'random must be a function'],
  ...[library.parseGrid, library.parsePosition, parseBoardFile].map((parse) => [
    () => parse(null),
    'the text must be a string',
  ]),
])('nonsense is refused by the name of its argument (%#)', (call, cause) => expect(call).toThrow(cause));

const ROWS = 'BTSH BSRH BTRS E/E E E E/E E E E/E E E E';
const GAME = 'moves: BTSH 00';

test.each([
  ['parsePosition', `${ROWS} BSSS`],
  ['parseGame', GAME],
  ['findWins', placePiece(WINNING, [3, 0])],
  ['chooseMove', WINNING],
  ['choosePiece', emptyBoard()],
])('%s refuses the index that map would pass it', (name, value) => {
  const { [name]: call } = library;
  expect(() => call(value)).not.toThrow();
  expect(() => [value].map(call)).toThrow(/must be .*, not 0/);
});

test('a number serves as a seed by its text, and nothing else but a string does', () => {
  expect(choosePiece(emptyBoard(), { seed: 7 })).toBe(choosePiece(emptyBoard(), { seed: '7' }));
  for (const seed of [null, true, 7n, new Date(0), [1, 2], Number.NaN]) {
    expect(() => choosePiece(emptyBoard(), { seed })).toThrow('the seed must be a string or a number');
  }
});

test('null stands for any other option that is left out', () => {
  expect(findWins(emptyBoard(), null)).toEqual([]);
  expect(library.parseGame(`${GAME}\nrules: squares`, null).ok).toBe(true);
  expect(solve({ ...WINNING, rules: null })).toEqual(solve(WINNING));
  expect(chooseMove(WINNING, null)).toEqual(chooseMove(WINNING, { level: null }));
  expect(library.dealPuzzle({ winIn: null, rules: null, seed: 's' })).toEqual(library.dealPuzzle({ seed: 's' }));
  expect(library.dealPuzzle(null).board).toHaveLength(4);
});

test('a match between functions forfeits what is illegal or throws, and its games can be reviewed', () => {
  const cheat = (position) => {
    position.board[0][0] = null;
    return { place: [0, 0], give: library.unusedPieces(position.board).findLast((piece) => piece !== position.piece) };
  };
  expect(library.playMatch(cheat, 'medium', { games: 2 }).games.map(({ forfeit }) => forfeit)).toEqual(
    Array(2).fill(expect.stringMatching(/^illegal move: (0 0 is taken|\w+ is already)/)),
  );
  expect(library.playMatch('easy', () => JSON.parse('{'), { games: 1 })).toMatchObject({
    wins: { a: 1, b: 0 },
    games: [{ forfeit: expect.stringContaining('it threw') }],
  });
  const bot = (position) => chooseMove(position, { level: 'easy', seed: 's' });
  for (const { moves, mistakes, first } of library.playMatch(bot, 'hard', { games: 2, seed: 's', rules: 'squares' })
    .games) {
    const steps = library.reviewGame(library.parseGame(`moves: ${moves}`, 'squares').value);
    expect(steps.filter(({ mistake, side }) => mistake && side === 'you')).toHaveLength(mistakes[first]);
    expect(steps.at(-1).outcome).toEqual({ value: 'win', placements: 1 });
  }
});

test('dealPuzzle deals what the command deals', async () => {
  const { out } = await converse('quarto puzzle --win-in 3 --seed s --rules squares');
  const puzzle = library.dealPuzzle({ winIn: 3, seed: 's', rules: 'squares' });
  expect([library.formatPosition(puzzle), puzzle.rules]).toEqual([
    `${boardOn(out)} ${/Place (\w+)/.exec(out)[1]}`,
    'squares',
  ]);
});

test('it bundles for a browser', async () => {
  const options = {
    entryPoints: [`${ROOT}src/index.ts`],
    bundle: true,
    platform: 'browser',
    write: false,
    globalName: 'games',
  };
  const [{ text }] = (await build(options)).outputFiles;
  const solved = runInNewContext(
    `${text}; games.solve({ board: games.emptyBoard(), piece: 'BTSH', rules: 'squares' })`,
    { structuredClone },
  );
  expect(solved.value).toBe('draw');
});
