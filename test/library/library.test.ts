import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';

const { analyze, chooseMove, choosePiece, emptyBoard, findWins, formatBoardFile, parseBoardFile, placePiece, solve } =
  library;
const WINNING = library.parsePosition('E E E BTSH/E E BSRH E/E BTRS E E/E E E E BSSS').value;

test('the public names, each of which stays for good', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'Board analyze chooseMove choosePiece emptyBoard findWins formatBoardFile formatGrid formatPosition ' +
      'parseBoardFile parseGrid parsePosition placePiece solve solveShift unusedPieces',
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
  [() => choosePiece(emptyBoard(), 3), 'the options must be an object'],
  [() => chooseMove(WINNING, { seed: {} }), 'the seed must be'],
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

test('functions still serve as callbacks of map', () => {
  expect([library.formatPosition(WINNING)].map(library.parsePosition)).toEqual([{ ok: true, value: WINNING }]);
  expect([[emptyBoard()].map(findWins), [WINNING].map(chooseMove)]).toEqual([[[]], [{ place: [3, 0], give: null }]]);
});
