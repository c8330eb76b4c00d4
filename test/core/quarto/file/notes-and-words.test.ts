/** Brackets, the words of the wooden game, and ruled tables. */

import { describe, expect, test } from 'vitest';
import { emptyBoard, parseBoardFile, parseGame, solve } from '../../../../src/index.ts';
import { converse } from '../../../support/dialogue.ts';

const STEPS = ['BTSH', [0, 0], 'WSRS', [1, 2], 'BTRH', [2, 2], 'BSSS'];
const gameWith = (second) => `1. BTSH 0 0\n2. ${second}\n3. BTRH 2 2\n4. BSSS`;

describe('in brackets', () => {
  test.each([
    '(WTSS 3 0)',
    '[WTRH at 1 1 was sharper]',
    '{wtss 30}',
    '<WTSS 3 0>',
    '（WTSS 3 0）',
    '【WTSS 3 0】',
    '(WTSS (3, 0) BSSH (1, 1))',
    '(or [WTSS 3 0] BSSH 1 1)',
    '(white tall square solid 3 0)',
    '(WTSS)',
    '(3 0 WTSS)',
    '(WTSS 3 0',
    '(WTSS 3 0\n   3. BSSH 1 1\n   WSSS)',
  ])('%j is a note, with a warning', (note) => {
    const { value } = parseGame(gameWith(`WSRS 1 2 ${note}`));
    expect([value.steps, value.warnings[0]]).toEqual([STEPS, expect.stringMatching(/^line 2: /)]);
  });

  test.each([
    'WSRS (1, 2)',
    'WSRS [1][2]',
    'WSRS {row 1 column 2}',
    'WSRS <1 2>',
    'WSRS -> 1 2',
    'WSRS 1 2 :(',
    'WSRS (WTSS was safer) 1 2',
  ])('%j keeps its cell', (move) => {
    expect(parseGame(gameWith(move)).value.steps).toEqual(STEPS);
  });

  test('the number of the next move closes nothing', () => {
    expect(parseGame('1) BTSH 0 0 (good\n2) WSRS 1 2\n3) BTRH 2 2\n4) BSSS').value.steps).toEqual(STEPS);
  });

  test.each(['(BTSH 0 0)\n(WSRS 1 2)', 'moves: [BTSH 00 WSRS 12]'])('a whole game such as %j is refused', (text) => {
    expect(parseGame(text).error).toMatch(/^line 1: every move is in brackets/);
  });
});

describe('the words of the wooden game', () => {
  test('are read in a game, a board and a key', () => {
    const game =
      'dark large square hollow at 0 0\nlight small circular solid at 1 2\nDark, big, circle, hollow at 2 2\ndark small square solid';
    expect(parseGame(game).value).toMatchObject({ steps: STEPS, warnings: [] });
    const { board, piece } = parseBoardFile(
      'light big circular hollow, E, E, E\nEEEE\nEEEE\nEEEE\npiece: dark small square solid',
    ).value;
    expect([board[0][0], piece]).toEqual(['WTRH', 'BSSS']);
  });

  test('are read at a prompt', async () => {
    const { out } = await converse('quarto --new --two-player', [
      'light round tall hollow',
      '0 0 dark small circular solid',
      '1 1 dark light big circle',
    ]);
    expect(out).toMatch(/place WTRH.*place BSRS.*either black or white/s);
  });

  test.each([
    ['brown tall round hollow 2 2', 'brown'],
    ['pale tiny round hollow at 2 2', 'pale'],
    ['3. brown high ball holey 2 2', 'brown'],
    ['dark tall round holey', 'holey'],
    ['Ann: dark tall rund hollow at (2, 2)', 'rund'],
  ])('with one that is not known, as in %j, refuse the game', (line, word) => {
    expect(parseGame(`1. BTSH 0 0\n2. WSRS 1 2\n${line}`).error).toMatch(
      new RegExp(`^line 3: .*"${word}" is not a property`),
    );
  });

  test.each([
    'a light game',
    'Light vs dark 12',
    'black wins this round 1-0',
    'all black and tall',
    'the big black one at 1 2 was a slip',
  ])('leave %j a note', (note) => {
    expect(parseGame(`BTSH 0 0\nWSRS 1 2\n${note}`).value.steps).toHaveLength(4);
  });
});

describe('a ruled table with blank cells', () => {
  const ROWS = [
    '| BTSH |      |      | WTRS |',
    '|      | WSSH |      |      |',
    '|      |      | BSRS |      |',
    '|      |      |      |      |',
  ];
  const RULE = '+------+------+------+------+';

  test.each([
    ['bare', ROWS],
    ['with rules', [RULE, ...ROWS.flatMap((row) => [row, RULE])]],
    ['in Markdown', ['| | | | |', '|---|---|---|---|', ...ROWS]],
    [
      'with a heading',
      ['|   | 0 | 1 | 2 | 3 |', '|---|---|---|---|---|', ...ROWS.map((row, index) => `| ${index} ${row}`)],
    ],
    ['with numbers outside', ROWS.map((row, index) => `${index} ${row}`)],
    ['of box lines', ['┌──┬──┬──┬──┐', ...ROWS.map((row) => row.replaceAll('|', '│')), '└──┴──┴──┴──┘']],
    ['without outer bars', ROWS.map((row) => row.slice(1, -1))],
  ])('%s is read', (_, lines) => {
    expect(parseBoardFile(lines.join('\n')).value?.board).toEqual(
      parseBoardFile('BTSH E E WTRS/E WSSH E E/E E BSRS E/EEEE').value.board,
    );
  });

  test('keeps a blank first column where it is', () => {
    expect(parseBoardFile(['| | BTSH | | |', ...Array(3).fill('| | | | |')].join('\n')).value.board[0]).toEqual([
      null,
      'BTSH',
      null,
      null,
    ]);
  });
});

describe('a refusal names the true cause', () => {
  test.each([
    ['BSSH a2', '"a2" is not a cell'],
    ['black short square hollow at b1', '"b1" is not a cell'],
    ['a2', '"a2" is not a cell'],
    ['BSSX 1 2', 'is not a piece'],
    ['BSSH 1 4', 'off the board'],
    ['1 2 BSSH', '1 |  E   |  E   | BSSH |'],
    ['BSSH12', '1 |  E   |  E   | BSSH |'],
  ])('of %j in setup', async (line, said) => {
    expect((await converse('quarto setup', [line])).out).toContain(said);
  });

  test('in the library', () => {
    expect(() => solve({ board: emptyBoard(), piece: null })).toThrow(/no piece in hand.*choosePiece/);
  });
});
