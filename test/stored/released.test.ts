/** What no release may change: the boards that seeds deal, the library's answers, the code and the protocol. */

import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import * as library from '../../src/index.ts';
import { converse, interact } from '../support/dialogue.ts';
import { HOST } from '../support/friend.ts';
import { fixturePath } from '../support/positions.ts';
import { codeOf, notesOfHost } from './peer.ts';

const released = (name) => JSON.parse(readFileSync(fixturePath(`released/${name}.json`), 'utf8'));

test('seeds and dates deal the boards that they dealt', async () => {
  const dealt = {};
  for (const key of Object.keys(released('deals'))) {
    const [args, now = '2027-01-31T12:00Z'] = key.split(' @ ');
    const { out } = await converse(args, [], { now: new Date(now) });
    dealt[key] = out.match(/^(Replay: gridgames shift.*|\d \|.*|Place \w{4})/gm).join('\n');
  }
  expect(dealt).toEqual(released('deals'));
});

test('the library has the exports that it had, and gives the objects that it gave', () => {
  const anti = 'E E E BTSH\nE E BSRH E\nE BTRS E E\nE E E E\n';
  const last = 'WSSH WTSH BTRH BSRS\nBSSS BTSH WTRH BSSH\nWTRS WSRH WTSS BTRS\nBTSS WSSS BSRH E\n';
  const winning = library.parsePosition('E E E BTSH/E E BSRH E/E BTRS E E/E E E E BSSS');
  const late = library.parsePosition('WTSS WSRS WTRS E/WTRH BSRH BSSS E/BSRS E WSRH BSSH/BTSS WTSH E WSSS BTRH');
  const early = library.parsePosition('BTSH E E E/E WSSH E E/E E E E/E E E E WTRS').value;
  const block = library.parsePosition('BTSH BSRS E E/BTRH E E E/E E WSSS E/E E WTRH WSRH BSSS', 'squares');
  const game = library.parseGame('start-turn: computer\nmoves: BTSH 00 BSRS 01 BTRH 02 BSSS 03\n');
  const board = new library.Board(7, () => 0.3);
  board.move('W');
  const won = library.placePiece(winning.value, [3, 0]);
  expect({
    exports: Object.keys(library).sort(),
    grid: [library.formatGrid(board), board.isSolved(), board.isFilled(1, 1), library.solveShift(board)],
    badGrid: library.parseGrid('*****'),
    positions: [winning, late, library.parsePosition('junk'), library.formatPosition(late.value)],
    boards: [library.emptyBoard(), won, library.unusedPieces(won), library.findWins(won)],
    solutions: [library.solve(winning.value), library.solve(late.value), library.solve(early)],
    analysis: library.analyze(late.value),
    forced: [library.chooseMove(winning.value), library.choosePiece(library.parseBoardFile(last).value.board)],
    files: [
      library.parseBoardFile(`Title\n${anti}turn: computer\npiece: WSRS`),
      library.parseBoardFile(''),
      library.formatBoardFile({ ...late.value, turn: 'computer' }),
    ],
    game: [game, library.reviewGame(game.value), library.parseGame('moves: BTSH 00', 'squares')],
    squares: [
      block,
      library.solve(block.value),
      library.findWins(library.placePiece(block.value, [1, 1]), 'squares'),
      library.formatBoardFile({ ...block.value, turn: 'you' }),
    ],
    puzzles: [library.dealPuzzle({ seed: 's' }), library.dealPuzzle({ winIn: 3, seed: 's', rules: 'squares' })],
    match: library.playMatch('medium', 'easy', { games: 2, seed: 's' }),
    openings: library.playMatch('hard', 'perfect', { games: 2, opening: 2, seed: 's' }),
    forfeit: library.playMatch(() => ({ place: [0, 0], give: 'BTSH' }), 'easy', { games: 2, seed: 's' }),
  }).toMatchObject(released('library'));
});

test.each([
  [['standard', 0, ''], 'Pick a piece for your friend: '],
  [['standard', 32_767, 'WSRS'], 'Your friend gives you WSRS'],
  [['squares', 7, 'BTSH 33 WSRS 00', 'first'], 'You win: your friend resigned.'],
  [['squares', 12_345, 'BTSH 00 BTSS 01 BTRH 10 BTRS 11'], 'You lose: the block at 0 0 is all black and tall.'],
  [['standard', 999, 'WTRH 21 BSSS', 'second'], 'You win: your friend resigned.'],
])('the code of %j, made from the manual, opens as that game', async (game, shown) => {
  expect((await converse(`quarto message ${codeOf(...game)}`)).out).toContain(shown);
});

test('a turn by message gives the code that the manual describes', async () => {
  const { out } = await converse(`quarto message ${codeOf('standard', 5, 'BTSH 12 WTRS')}`, ['0 0 BSRS']);
  expect(out).toContain(`Send: ${codeOf('standard', 5, 'BTSH 12 WTRS 00 BSRS')}\n`);
});

test('a host says to a guest of protocol 1 what it said', async () => {
  const host = interact(HOST);
  onTestFinished(() => {
    host.stdin.end('quit\n');
  });
  expect(await notesOfHost(await host.until('Waiting'), host.type)).toMatchObject(released('notes'));
});
