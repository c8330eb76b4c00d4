/** The end of a game, and its review, give credit where it is due. */
import { expect, test } from 'vitest';
import { roundAt } from '../../src/core/play/round.ts';
import { formatSave } from '../../src/core/quarto/file/format.ts';
import { formatStep } from '../../src/core/quarto/rules/notation.ts';
import { seededRandom } from '../../src/core/random.ts';
import { SOLVED, scrambled, shifted } from '../../src/core/shift/grid.ts';
import { shortestPlans } from '../../src/core/shift/method/rules.ts';
import { formatGrid } from '../../src/core/shift/notation.ts';
import { converse, tempFolder } from '../support/dialogue.ts';
import { openLive } from '../support/live.ts';
import { level, match } from '../support/matches.ts';

const [{ game: FLAWLESS }] = [{ game: match(level('perfect'), level('perfect'), 1).games[0] }];
const fileOf = (round, name) => formatSave({ ...round, settings: { ...round.settings, level: name } });

test.each([
  ['perfect', 'A draw is the best that anyone can do against perfect, and you made no mistake.'],
  ['hard', 'A draw against hard is a success, and you made no mistake.'],
  ['easy', 'You made no mistake.'],
])('a draw without a mistake against %s is told so', async (name, credit) => {
  const folder = tempFolder({ 'input.txt': fileOf(roundAt(FLAWLESS, 31), name) });
  const { out } = await converse('quarto --continue', [formatStep(FLAWLESS.steps[31])], { folder });
  expect(out).toMatch(new RegExp(`It's a draw.*\\n${credit}`));
});

test.each([
  ['a mistake', 'start-turn: computer\nmoves: BTSH 00 BSRS 01 BTRH 02', 'BSSS'],
  ['a resignation', 'moves: BTSH 00 WSRS 11', 'resign'],
])('%s gets no credit', async (_, file, line) => {
  const { out } = await converse('quarto --continue', [line], { folder: tempFolder({ 'input.txt': file }) });
  expect([out.includes('The computer wins'), out.includes('no mistake')]).toEqual([true, false]);
});

test('a review with no turning point opens at the moment where the fewest moves held', async () => {
  const file = 'start-turn: computer\nmoves: BTSH 00 BSRS 01 BTRH 02 WSSS 03 WTRS 22';
  const text = await openLive('quarto review game', { folder: tempFolder({ game: file }) }).press('', 'hardest');
  expect(text).toMatch(/move 3 of 5.*only \d of 13 pieces/s);
});

test('a shift round that follows the method has no slip, and no mistake in the history', async () => {
  const states = [scrambled(1000, seededRandom('sound'))];
  const moves = [];
  while (states.at(-1) !== SOLVED) {
    moves.push(shortestPlans(states)[0].moves[0]);
    states.push(shifted(states.at(-1), moves.at(-1)));
  }
  const folder = tempFolder();
  await converse(['shift', '--board', formatGrid(states[0])], [moves.join(' ')], { folder });
  const { out } = await converse('shift review', [], { folder });
  expect(out).toMatch(/no slip, and \d sound moves? had a shorter way.*was sound.*A shortest way from/s);
  expect((await converse('history', [], { folder })).out).toMatch(/[1-9] with a shorter way/);
});
