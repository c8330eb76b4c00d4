import { expect, test } from 'vitest';
import { current } from '../../src/core/play/round.ts';
import { unwrap } from '../../src/core/result.ts';
import { newShiftRound } from '../../src/core/shift/game.ts';
import { SHIFT_MOVES, SOLVED, shifted } from '../../src/core/shift/grid.ts';
import { parseGrid } from '../../src/core/shift/notation.ts';
import { converse, count, interact } from '../support/dialogue.ts';
import { play } from '../support/positions.ts';

const BOARD = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';
const PROMPT = 'Enter a letter for your move: ';
const replayOf = ({ out }) => /Replay: gridgames (.*)/.exec(out)[1];

test('a whole game, character for character', async () => {
  const { out, err, status } = await converse(BOARD, ['w']);
  expect([status, err]).toEqual([0, '']);
  expect(out.slice(out.indexOf('For sentences'))).toBe(`For sentences in place of drawings, type words on.

Par 1. Moves: 0.
  V W X Y Z
 +-+-+-+-+-+
a|*| |*|*|*|A
 +-+-+-+-+-+
b|*| | | |*|B
 +-+-+-+-+-+
c|*| | | |*|C
 +-+-+-+-+-+
d|*|*| | |*|D
 +-+-+-+-+-+
e|*|*|*|*|*|E
 +-+-+-+-+-+
  v w x y z
${PROMPT}

Par 1. Moves: 1. Last: w (column w down).
  V W X Y Z
 +-+-+-+-+-+
a|*|*|*|*|*|A
 +-+-+-+-+-+
b|*| | | |*|B
 +-+-+-+-+-+
c|*| | | |*|C
 +-+-+-+-+-+
d|*| | | |*|D
 +-+-+-+-+-+
e|*|*|*|*|*|E
 +-+-+-+-+-+
  v w x y z
You win in 1 move, matching par 1!
Replay: gridgames ${BOARD}
`);
});

test.each([
  [['e'], 'You lose: the move e changed nothing.\nA shortest solution from the start: w\n'],
  [['b B'], 'You lose: the starting position came back.'],
  [['b', 'c', 'C'], 'You lose: the position after move 1 came back.'],
  [['W W W W'], 'You win in 4 moves, 3 over par 1!'],
  [['w b c'], 'You win in 1 move, matching par 1!'],
  [['HINT', 'w'], 'matching par 1, with help!'],
  [['b', 'undo', 'b', 'undo', 'w'], 'You win in 1 move, matching par 1, with help!'],
  [['b', 'restart', 'w'], 'You win in 1 move'],
  [['undo'], 'There is no move to undo.'],
  [['b c', 'undo', 'undo', 'redo', 'redo', 'C'], 'You lose: the position after move 1 came back.'],
  [['b', 'undo', 'c', 'redo'], 'There is no move to redo.'],
  [['b', 'restart', 'yes', 'redo'], 'There is no move to redo.'],
  [['b X c', 'undo', 'moves'], 'Moves so far: b X\n'],
  [['moves'], 'No move has been made.'],
  [['board'], 'move: \n\nPar 1. Moves: 0.'],
  [['hint'], 'Hint: w '],
])('%j says %j', async (lines, text) => expect((await converse(BOARD, lines)).out).toContain(text));

test.each(['bye', '', 'q', 'b f', 'hint me', '7'])('%j gets one line, and costs no move', async (line) => {
  const { out } = await converse(BOARD, [line, 'w']);
  expect(out.split(PROMPT)[1]).toMatch(/^\n[^\n]+\n$/);
  expect(out).toContain('You win in 1 move');
});

test('solve shows the way board by board, and is no win', async () => {
  const { out } = await converse('shift --par 5 --seed s', ['solve', 'hint']);
  expect(count(out, 'V W X Y Z')).toBe(6);
  expect(out).toMatch(/You gave up.*: \w \w \w \w \w\nReplay: .*\n$/);
  expect(out).not.toContain('You win');
});

test('following the hints wins at par', async () => {
  const game = interact('shift --par 6 --seed s');
  for (let move = 0; move < 6; move++) {
    game.type('hint\n');
    game.type(`${/Hint: (\w)/.exec(await game.until(/Hint: \w/))[1]}\n`);
  }
  expect((await game.ended).out).toContain('You win in 6 moves, matching par 6, with help!');
});

test('a hint says so when every neighbour of the ring has been used', async () => {
  const neighbours = new Set(SHIFT_MOVES.map((move) => shifted(SOLVED, move)).filter((grid) => grid !== SOLVED));
  let game = newShiftRound(unwrap(parseGrid(BOARD.split(' ')[2])));
  const open = (from) => SHIFT_MOVES.map((move) => play(from, move)).filter((next) => !next.ending);
  while (neighbours.delete(current(game)) && neighbours.size > 0) {
    let frontier = [game];
    while (!frontier.some((next) => neighbours.has(current(next)))) frontier = frontier.flatMap(open);
    game = frontier.find((next) => neighbours.has(current(next)));
  }
  const { out } = await converse(BOARD, [open(game)[0].steps.join(' '), 'hint', 'solve']);
  expect([count(out, 'No way to the ring is left'), count(out, 'Hint:')]).toEqual([2, 0]);
  expect(out).toContain('A shortest solution from the start: w');
});

test('the first question takes what the flags take, and asks again after a wrong answer', async () => {
  const dealt = async (args, lines = []) => replayOf(await converse(args, lines));
  expect(await dealt('shift --seed s', ['11', '0', '', 'par 14', 'recover', 'help', '4'])).toBe(
    await dealt('shift --seed s --difficulty 4'),
  );
  expect(await dealt('--seed s', ['shift', 'Par 3'])).toBe(await dealt('shift --seed s --par 3'));
  expect(await dealt('shift', ['daily'])).toBe(await dealt('shift --par 7 --seed 2027-01-31'));
  expect(await dealt('shift', ['*.***/*...*/*...*/**..*/*****'])).toBe(BOARD);
  expect(await dealt('shift --seed t --par 3')).not.toBe(await dealt('shift --seed s --par 3'));
});

test('the daily board follows the UTC date, and its replay line is safe in a shell', async () => {
  const on = async (time) => replayOf(await converse('shift --daily', [], { now: new Date(time) }));
  const replay = await on('2027-03-01T00:00Z');
  expect(await on('2027-03-01T23:59Z')).toBe(replay);
  expect(await on('2027-03-02T00:00Z')).not.toBe(replay);
  expect(replay).toMatch(/^shift --board [X./]+$/);
  expect(replayOf(await converse(replay))).toBe(replay);
});

test('the solved grid is already over, and a bad one is refused', async () => {
  expect((await converse('shift --board xxxxx/x...x/x...x/x...x/xxxxx')).out).toContain('already over');
  expect(await converse('shift --board XXXXX')).toMatchObject({
    status: 1,
    out: '',
    err: expect.stringContaining('1 row'),
  });
});

test('shift solve answers each line, and a bad one spoils only the status', async () => {
  const lines = [
    '*.***/*...*/*...*/**..*/*****',
    'nonsense',
    '*****/*...*/*...*/*...*/*****',
    '.*.../*****/.***./****./.***.',
  ];
  const { out, status } = await converse('shift solve', lines);
  expect(out).toMatch(/^w\nerror: .*\n\n(\w ){12}\w\n$/);
  expect(status).toBe(1);
  expect(await converse(`shift solve ${lines[0]}`)).toMatchObject({ out: 'w\n', status: 0 });
});
