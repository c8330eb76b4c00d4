import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { afterPlacing, emptyCells, isOver, positionAfter } from '../../../src/core/quarto/rules/board.ts';
import { formatLayout } from '../../../src/core/quarto/rules/notation.ts';
import { beforePlacing, opposite, winIn } from '../../../src/core/quarto/rules/outcome.ts';
import { atKeyboard, converse, count, interact, tempFolder } from '../../support/dialogue.ts';
import { position } from '../../support/positions.ts';
import { ANY_GAME, ROOT } from '../../support/process.ts';
import { bruteForce } from '../../support/reference.ts';

const ANTI_DIAGONAL = 'E E E BTSH\nE E BSRH E\nE BTRS E E\nE E E E\n';
const LAST_PIECE_DRAWS = 'WSSH WTSH BTRH BSRS\nBSSS BTSH WTRH BSSH\nWTRS WSRH WTSS BTRS\nBTSS WSSS BSRH E\n';
const SHIPPED = readFileSync(`${ROOT}input.txt`, 'utf8');
const from = (board, lines, args = 'quarto --continue --seed s') =>
  converse(args, lines, { folder: tempFolder({ 'input.txt': board }) });
const computerMoves = ({ out }) => out.match(/The computer (places|gives).*/g);

async function followHints(game) {
  for (;;) {
    game.type('hint\n');
    const shown = await Promise.race([game.until('Hint: '), game.ended]);
    if (typeof shown !== 'string') return shown.out;
    game.type(`${/Hint: (?:place at|give) (\d \d|\w{4})/.exec(shown)[1]}\n`);
  }
}

test('a whole game, character for character', async () => {
  const { out, status } = await from(ANTI_DIAGONAL, ['2', 'resume', 'bsss'], '');
  expect(status).toBe(0);
  expect(out.slice(out.indexOf('Pick a piece'), out.lastIndexOf('\ngridgames'))).toBe(`Pick a piece for the computer: 

The computer places BSSS at 3 0.
Level: perfect. Moves: 4.
     0      1      2      3
  +------+------+------+------+
0 |  E   |  E   |  E   | BTSH |
  +------+------+------+------+
1 |  E   |  E   | BSRH |  E   |
  +------+------+------+------+
2 |  E   | BTRS |  E   |  E   |
  +------+------+------+------+
3 | BSSS |  E   |  E   |  E   |
  +------+------+------+------+
Unused pieces: BTSS BTRH BSSH BSRS WTSH WTSS WTRH WTRS WSSH WSSS WSRH WSRS
The computer wins: the anti-diagonal is all black.
This game began from a position or from typed moves, so it counts for no level.
Review:
Move 3: giving BSSS turned a draw into a loss in 1; WTSH held the draw. (Played by you.)
`);
});

test('the dialogue goes: board, pick, placement, board, gift, coordinates, board', async () => {
  const { out } = await converse('--seed s', ['2', 'new', 'BTSH', '0 0', '0 1']);
  const events = out.match(/^(Level|Pick|The computer places BTSH|The computer gives you|Place \w{4})/gm).slice(0, 8);
  expect(events.join('|')).toMatch(
    /^Level\|Pick\|The computer places BTSH\|Level\|The computer gives you\|Place \w{4}\|Level\|Pick$/,
  );
});

test('the last piece draws, and nobody is asked for a 17th', async () => {
  const { out } = await from(LAST_PIECE_DRAWS, ['WSRS']);
  expect([count(out, "It's a draw"), count(out, 'Pick a piece'), count(out, 'gives you')]).toEqual([1, 1, 0]);
});

test('a finished file is shown with its result', async () => {
  const { out, err, status } = await from('BTSHEEE\nWTSH WSSH WTSH WSRH\nEEBSSHE\nEEEWTRS\n', []);
  expect(out).toContain('already over: row 1 is all white and hollow');
  expect([status, err]).toEqual([0, 'Warning: input.txt: line 2: WTSH is at 1 0 and at 1 2, so it stands twice.\n']);
});

test.each([
  ['', 'BTSH', 'BTSH is already on the board, at 0 3'],
  ['', 'WTHS', 'did you mean WTSH?'],
  ['', 'XXXX', 'first letter must be B or W'],
  ['', '1 1', 'your turn to pick'],
  ['', '', 'Type a piece'],
  ['', 'stats', 'It is not a command either; help lists those'],
  ['piece: WSRS', 'stats', 'It is not a command either'],
  ['', 'sve', 'did you mean save?'],
  ['', 'level', 'easy, medium, hard or perfect'],
  ['', 'level eazy', 'did you mean easy?'],
  ['piece: WSRS', '0 3', '0 3 is taken by BTSH'],
  ['piece: WSRS', '4 1', 'off the board'],
  ['piece: WSRS', 'WTSH', 'First place WSRS'],
])('with %j, the answer %j gets one helpful line', async (extra, line, help) => {
  const [question, answer, again] = (await from(ANTI_DIAGONAL + extra, [line])).out.trimEnd().split('\n').slice(-3);
  expect(answer).toContain(help);
  expect(again).toBe(question.trimEnd());
});

test('hints and pieces give their reasons', async () => {
  const { out } = await from(ANTI_DIAGONAL, ['hint', 'guide on', 'pieces']);
  expect(out).toMatch(
    /Hint: give W\w{3} - you can hold a draw.\nThe anti-diagonal has three black pieces, so any black piece wins there/,
  );
  expect(out).toContain('BTSS  black, tall, square, solid - whoever gets it wins in the anti-diagonal\n');
  expect(out).toContain('WTSS  white, tall, square, solid\n');
  expect((await from(`${ANTI_DIAGONAL}piece: BSSS`, ['hint'])).out).toContain(
    'Hint: place at 3 0 - you can force a win in 1.\nIt completes the anti-diagonal, where all four pieces are black.',
  );
});

test('the shipped input.txt is a win for whoever follows the hints', async () => {
  const out = await followHints(interact('quarto --continue', { folder: tempFolder({ 'input.txt': SHIPPED }) }));
  expect(out).toMatch(/You win.*\nYou made no mistake.\n.*\nReview: no move changed the outcome/);
});

test('a person is offered to play on from the mistake', async () => {
  const folder = tempFolder({ 'input.txt': ANTI_DIAGONAL });
  const { out } = await atKeyboard('quarto --continue', ['BSSS', 'retry', 'WTSH'], { folder });
  expect(out.slice(out.indexOf('Retry move 3'))).toMatch(/3 \| {2}E .*Pick a piece.*The computer places WTSH/s);
});

test('hints and undo do not change what the computer does', async () => {
  const plain = computerMoves(await from(SHIPPED, ['WSRS']));
  expect(computerMoves(await from(SHIPPED, ['hint', 'WSRH', 'undo', 'pieces', 'WSRS'])).slice(-2)).toEqual(plain);
  const bot = await converse('quarto bot --seed s', [`${SHIPPED.trim().replaceAll('\n', '/')} WSRS`]);
  const { place, give } = JSON.parse(bot.out);
  expect(plain.join()).toContain(`at ${place.join(' ')}.,The computer gives you ${give}`);
});

test('the options question sets level and first pick, and level changes it in play', async () => {
  const { out } = await atKeyboard('quarto --seed s', ['new', 'first', 'medium', 'LEVEL Easy', '0 0']);
  expect(out).toMatch(/Level: medium.*The computer gives you.*Place .*Level: easy/s);
});

test('two people play to a result and a review', async () => {
  const lines = ['BTSH', '0 0', 'BSRS', '0 1', 'BTRH', '0 2', 'undo', '0 2', 'BSSS', '0 3', 'no'];
  for (const { out } of [
    await converse('quarto --new --two-player', lines),
    await converse('quarto --two-player', ['new', ...lines]),
    await converse('', ['friend', 'keyboard', ...lines]),
  ]) {
    expect(out).toContain('Player 2, place BTSH');
    expect(out).toMatch(/Player 1 wins: row 0 is all black.\nReview:\nMove 3: giving BSSS .*Played by Player 2/);
    expect(out).not.toContain('The computer');
  }
});

test.each([2, 3, 4])('a puzzle of %i is won in exactly so many placements', async (winIn) => {
  const out = await followHints(interact(`quarto puzzle --win-in ${winIn} --seed s`));
  expect(out).toContain('You win');
  expect(count(out, 'Hint: place at')).toBe(winIn);
});

test('wrong tries at a puzzle are explained, and can be tried again until it is won', async () => {
  const { out } = await converse('--seed s', ['puzzle', '2', ...ANY_GAME.slice(0, 200)]);
  expect(out).toMatch(/Not quite: after placing it at \d \d, no piece that you can give forces a win.\nThe defence/);
  expect(out).toMatch(/Not quite: (your opponent puts|\w+ is \w+, so it would complete).*\n.*Try again./);
  expect(out).toContain('You win');
});

test('a slower win is accepted in a puzzle, and the player is told', async () => {
  const { out } = await converse('quarto puzzle --win-in 3 --seed 2026-12-25', ['3 3']);
  expect(out).toMatch(
    /That move still wins, but it is a win in 4. To look for the win in 3.*Puzzle: pick, then win in 3/s,
  );
});

test('board draws the round again', async () => {
  const { out } = await from(`${ANTI_DIAGONAL}piece: WSRS`, ['board']);
  expect([count(out, 'Unused pieces'), count(out, 'The computer gives you WSRS')]).toEqual([2, 2]);
});

test('the daily puzzle is the win in 3 of the date', async () => {
  expect((await converse('quarto puzzle --daily')).out).toBe(
    (await converse('quarto puzzle --win-in 3 --seed 2027-01-31')).out,
  );
});

test('solve and bot answer each line, and a bad one spoils only the status', async () => {
  const lines = [
    `${ANTI_DIAGONAL.trim().replaceAll('\n', '/')} BSSS`,
    'junk',
    `${LAST_PIECE_DRAWS.trim().replaceAll('\n', '/')} WSRS`,
  ];
  const solved = await converse('quarto solve', lines);
  expect(solved.out).toMatch(
    /^{"value":"win","place":\[3,0\],"give":null}\n{"error":".*"}\n{"value":"draw","place":\[3,3\],"give":null}\n$/,
  );
  const played = await converse('quarto bot --level easy', lines);
  expect(played.out).toMatch(/^{"place":\[3,0\],"give":null}\n{"error":".*"}\n{"place":\[3,3\],"give":null}\n$/);
  expect([solved.status, played.status]).toEqual([1, 1]);
});

test('analyze covers cells or pieces, and refuses a piece that is on the board', async () => {
  const cells = (await from(ANTI_DIAGONAL, [], 'quarto analyze --piece bsss')).out;
  expect(cells.match(/^\d \d (win|draw|loss)/gm)).toHaveLength(13);
  expect(cells).toContain('3 0 win in 1   ends the game');
  expect(count((await from(ANTI_DIAGONAL, [], 'quarto analyze')).out, 'loss in 1  give B')).toBe(5);
  expect(await from(ANTI_DIAGONAL, [], 'quarto analyze input.txt --piece BTSH')).toMatchObject({ status: 1, out: '' });
});

test("redo plays the computer's move as it was, and moves lists the game", async () => {
  const { out } = await from(SHIPPED, ['WSRS', 'undo', 'level easy', 'redo', 'moves', 'redo']);
  const [, cell, gift] = /places WSRS at (\d \d).*?gives you (\w+)/s.exec(out);
  expect(out).toContain(` 7: you gave WSRS\n 8: the computer put WSRS at ${cell}, gave ${gift}\n`);
  expect(out).toContain('There is no move to redo.');
});

test("a retry goes back to the player's own last mistake, and not to the computer's", async () => {
  const history = 'moves: BTSH 00 BSRS 01 BTRH 02 BSSS 33 BTSS 32 BSRH\n';
  // The computer gave BSSS, which the player could have won with, and then missed the same win.
  const folder = tempFolder({ 'input.txt': history });
  const { out } = await atKeyboard('quarto --continue', ['3 1', 'BTRS', 'retry', 'moves'], { folder });
  expect(out.match(/Played by the computer/g).length).toBeGreaterThan(1);
  expect(out).toMatch(/Retry move 6.*gave BSRH\nPlace BSRH/s);
});

test('solve --all gives every legal move as plain minimax finds it', async () => {
  const late = position('WTSS WSRS WTRS E/WTRH BSRH BSSS E/BSRS E WSRH BSSH/BTSS WTSH E WSSS BTRH');
  const { moves, ...best } = JSON.parse((await converse('quarto solve --all', [formatLayout(late)])).out);
  expect(moves).toHaveLength(
    emptyCells(late.board).reduce((sum, cell) => sum + (isOver(afterPlacing(late, cell)) ? 1 : 3), 0),
  );
  expect(moves).toContainEqual(best);
  for (const { place, give, ...outcome } of moves) {
    expect(outcome).toEqual(give ? beforePlacing(opposite(bruteForce(positionAfter(late, place, give)))) : winIn(1));
  }
});

test('solve and bot pick where there is no piece to place', async () => {
  const rows = [SHIPPED.trim().replaceAll('\n', '/')];
  expect((await converse('quarto solve', rows)).out).toBe('{"value":"win","place":null,"give":"WSRS"}\n');
  expect((await converse('quarto bot', rows)).out).toBe('{"place":null,"give":"WSRS"}\n');
  const { moves } = JSON.parse((await converse('quarto solve --all', rows)).out);
  expect([moves.length, moves[0]]).toEqual([9, { place: null, give: 'BTRH', value: 'loss', placements: 1 }]);
});

test('a game that was just saved under a name is not asked about on leaving', async () => {
  const { out } = await converse('quarto --new --level easy', ['BTSH', 'save Mine.txt', 'quit']);
  expect([out.includes('Saved to Mine.txt.'), out.includes('Save it to')]).toEqual([true, false]);
});
