import { describe, expect, test } from 'vitest';
import { update } from '../../../src/core/play/update.ts';
import { EMPTY_BOARD, findWins, isOver, withPiece } from '../../../src/core/quarto/rules/board.ts';
import { sideToAct } from '../../../src/core/quarto/rules/game.ts';
import { formatLayout, parseCell, parseLayout, parsePosition } from '../../../src/core/quarto/rules/notation.ts';
import { CELLS, SQUARES, STANDARD } from '../../../src/core/quarto/rules/pieces.ts';
import { applyStep, stateAfter } from '../../../src/core/quarto/rules/state.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { unwrap } from '../../../src/core/result.ts';
import { emptyRound, play, position, randomGame } from '../../support/positions.ts';
import { CODES } from '../../support/reference.ts';

const LINES = {
  'row 0': '00 01 02 03',
  'row 1': '10 11 12 13',
  'row 2': '20 21 22 23',
  'row 3': '30 31 32 33',
  'column 0': '00 10 20 30',
  'column 1': '01 11 21 31',
  'column 2': '02 12 22 32',
  'column 3': '03 13 23 33',
  'the diagonal': '00 11 22 33',
  'the anti-diagonal': '03 12 21 30',
};
/** Four pieces that share this property and no other. */
const SHARING = {
  black: 'BTSH BSRS BTRH BSSS',
  white: 'WTSH WSRS WTRH WSSS',
  tall: 'BTSH WTRS BTRH WTSS',
  short: 'BSSH WSRS BSRH WSSS',
  square: 'BTSH WSSS BSSH WTSS',
  round: 'BTRH WSRS BSRH WTRS',
  hollow: 'BTSH WSRH BSSH WTRH',
  solid: 'BTSS WSRS BSSS WTRS',
};

describe.each(Object.entries(LINES))('%s', (name, text) => {
  const cells = text.split(' ').map((cell) => [...cell].map(Number));
  const filled = (pieces) => ({
    board: pieces.reduce((board, piece, index) => withPiece(board, cells[index], piece), EMPTY_BOARD),
    rules: STANDARD,
  });

  test('is won by each of the 8 properties', () => {
    for (const [property, pieces] of Object.entries(SHARING)) {
      expect(findWins(filled(pieces.split(' ')))).toEqual([{ name, cells, shared: [property] }]);
    }
  });

  test('is won by each of the 16 pieces as the last one', () => {
    for (const piece of CODES) {
      const board = filled(CODES.filter((other) => other !== piece && other[3] === piece[3]).slice(0, 3));
      expect(isOver(board)).toBe(false);
      expect(findWins(stateAfter({ ...board, piece, seat: 'first' }, cells[3]))).toMatchObject([{ name }]);
    }
  });

  test('is not won by the letter S in its three meanings', () => {
    expect(findWins(filled(['BSRH', 'WTSH', 'BTRS', 'WSSS']))).toEqual([]);
  });
});

test('the 16th piece can win, and can draw', () => {
  const finish = (text) => stateAfter({ ...position(text), seat: 'first' }, [3, 3]);
  const won = finish('BSSH WTRH BTSS WSRH/WSRS WSSH BSSS WTRS/WTSS BTRS WSSS WTSH/BTSH BSRS BSRH E BTRH');
  const drawn = finish('WSSH WTSH BTRH BSRS/BSSS BTSH WTRH BSSH/WTRS WSRH WTSS BTRS/BTSS WSSS BSRH E WSRS');
  expect(findWins(won)).toMatchObject([{ name: 'row 3', shared: ['black'] }]);
  expect([isOver(drawn), findWins(drawn)]).toEqual([true, []]);
});

test('the one who placed picks next, and illegal steps are refused', () => {
  const game = ['BTSH', [0, 0], 'WSRS'].reduce(play, emptyRound());
  expect(game.states.map(({ seat }) => seat)).toEqual(['first', 'second', 'second', 'first']);
  expect(() => play(game, [0, 0])).toThrow('0 0 is taken');
  expect(() => play(game, 'WTRS')).toThrow('first place WSRS');
  expect(applyStep(game.states[2], 'BTSH').error).toContain('already on the board');
  expect(applyStep(game.states[2], [1, 1]).error).toContain('your turn to pick');
});

test.each([1, 2])('undo and redo restore the very game of each decision, with %i playing', (players) => {
  for (let seed = 0; seed < 30; seed++) {
    const whole = randomGame(20, seededRandom(`${seed}`), { players });
    let game = { ...emptyRound(), settings: whole.settings };
    const decisions = [];
    for (const step of whole.steps) {
      if (players === 2 || sideToAct(game) === 'you') decisions.unshift(game);
      game = play(game, step);
    }
    for (const decision of decisions) {
      game = update(game, { kind: 'undo' }).round;
      expect(game).toEqual({ ...decision, helped: true, undone: whole.steps.slice(decision.steps.length) });
    }
    expect(update(game, { kind: 'undo' }).events).toEqual([{ kind: 'stuck', by: 'undo' }]);
    for (const later of [...decisions.slice(0, -1).reverse(), whole]) {
      game = update(game, { kind: 'redo' }).round;
      expect([game.states, game.ending]).toEqual([later.states, later.ending]);
    }
  }
});

test('coordinates are read in every usual form', () => {
  for (const text of ['1 2', '1,2', '(1, 2)', '12', ' 1   2 ', '[1,2]'])
    expect(unwrap(parseCell(text))).toEqual([1, 2]);
  for (const text of ['', '1', '4 0', '1 2 3', '-1 2', '1.2', 'a b']) expect(parseCell(text).ok).toBe(false);
});

test('a position is read and written, and a bad one names its fault', () => {
  const text = 'BTSH E E E/E WSSH E E/E E E E/E E E E WTRS';
  expect(formatLayout(position(text))).toBe(text);
  expect(unwrap(parseLayout('btsheee/ewsshee/eeee/eeee wtrs', STANDARD))).toEqual(position(text));
  for (const [bad, cause] of [
    ['', 'is empty'],
    ['E E E E/E E E E WTRS', '2 rows'],
    ['E E E/EEEE/EEEE/EEEE WTRS', 'row 0 has 3 cells'],
    ['EEEE/EEEE/EEEE/EEEE', 'piece to place is missing'],
    ['EEEE/EEEE/EEEE/EEEE WTRX', 'fourth letter must be H or S'],
    ['BTSHEEE/EEEE/EEEE/EEEE BTSH', 'already on the board'],
    ['BTSHEEE/BTSHEEE/EEEE/EEEE WTRS', 'at 0 0 and at 1 0'],
    ['BTSH BTSS BTRH BTRS/EEEE/EEEE/EEEE WTRS', 'already over'],
  ]) {
    expect(parsePosition(bad, STANDARD).error).toContain(cause);
  }
});

test('of all 1,820 sets of four cells, squares adds just the nine blocks that do not wrap', () => {
  const pieces = SHARING.round.split(' ');
  const winning = { standard: [], squares: [] };
  for (let set = 0; set < 1 << 16; set++) {
    const cells = CELLS.filter((_, cell) => set & (1 << cell));
    if (cells.length !== 4) continue;
    const board = cells.reduce((partial, cell, index) => withPiece(partial, cell, pieces[index]), EMPTY_BOARD);
    for (const rules of [STANDARD, SQUARES]) {
      winning[rules.name].push(...findWins({ board, rules }).map(({ name }) => `${name}: ${cells.join(' ')}`));
    }
  }
  const blocks = [0, 1, 2].flatMap((row) =>
    [0, 1, 2].map(
      (col) => `the block at ${row} ${col}: ${row},${col} ${row},${col + 1} ${row + 1},${col} ${row + 1},${col + 1}`,
    ),
  );
  expect(winning.standard).toHaveLength(10);
  expect(winning.squares.sort()).toEqual([...winning.standard, ...blocks].sort());
});
