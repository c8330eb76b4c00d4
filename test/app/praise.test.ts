/** The end of a game, and its review, give credit where it is due. */
import { expect, test } from 'vitest';
import { showStats } from '../../src/app/progress/stats.ts';
import { isOwnTurn, roundAt } from '../../src/core/play/round.ts';
import { outcomesOfSteps, verdictsOf } from '../../src/core/quarto/analysis/judge.ts';
import { hardestMoment } from '../../src/core/quarto/analysis/review.ts';
import { formatSave } from '../../src/core/quarto/file/format.ts';
import { formatStep } from '../../src/core/quarto/rules/notation.ts';
import { seededRandom } from '../../src/core/random.ts';
import { SOLVED, scrambled, shifted } from '../../src/core/shift/grid.ts';
import { shortestPlans } from '../../src/core/shift/method/rules.ts';
import { formatGrid } from '../../src/core/shift/notation.ts';
import { finish } from '../../src/core/work.ts';
import { inMemory } from '../support/app.ts';
import { converse, tempFolder } from '../support/dialogue.ts';
import { openLive } from '../support/live.ts';
import { level, match } from '../support/matches.ts';

const [FLAWLESS] = match(level('perfect'), level('perfect'), 1).games;
const fileOf = (round, name) => formatSave({ ...round, settings: { ...round.settings, level: name, weakest: name } });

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

test('of several hard moments, that is the one with the smallest share', () => {
  const verdicts = finish(verdictsOf(FLAWLESS));
  const shares = verdicts.slice(0, -2).map(({ state, best }) => {
    if (!isOwnTurn(FLAWLESS, state)) return 1;
    const all = finish(outcomesOfSteps(state));
    return all.filter(({ outcome }) => outcome.value === best.outcome.value).length / all.length;
  });
  const { count, held, all } = finish(hardestMoment(FLAWLESS, verdicts));
  expect([count, held / all]).toEqual([shares.indexOf(Math.min(...shares)), Math.min(...shares)]);
  expect(shares.findLastIndex((share) => share < 1)).toBeGreaterThan(count);
});

test('a game that was given up is not one without a mistake, and one of two players is not counted', async () => {
  const game = {
    kind: 'quarto',
    level: 'hard',
    rules: 'standard',
    players: 1,
    finished: '2027-01-30T12:00:00Z',
    mistakes: 0,
  };
  const games = [{ result: 'draw' }, { result: 'loss' }, { result: 'win', players: 2 }];
  const app = inMemory([], { entries: games.map((fields) => ({ ...game, ...fields })) });
  await showStats(app.ports, false);
  expect(JSON.stringify(app.views)).toContain('drew 1 of 2 against the computer without a mistake');
});

function solvedByMethod() {
  const states = [scrambled(1000, seededRandom('sound'))];
  const moves = [];
  while (states.at(-1) !== SOLVED) {
    moves.push(shortestPlans(states)[0].moves[0]);
    states.push(shifted(states.at(-1), moves.at(-1)));
  }
  return { states, moves };
}

test('the review of a shift round that was lost by a repeat names that move', async () => {
  const folder = tempFolder();
  await converse('shift --board X.XXX/X...X/X...X/XX..X/XXXXX', ['c C'], { folder });
  expect((await converse('shift review', [], { folder })).out).toContain('Move 2 brought a position back');
});

test('a shift review plays the shorter way on the board, and explains only the marks that it shows', async () => {
  const folder = tempFolder();
  await converse('shift --board X.XXX/X...X/X...X/XX..X/XXXXX', ['W W W W'], { folder });
  const { out } = await converse('shift review', [], { folder });
  expect(out).toMatch(/Here \+2 is what a move cost, and \? marks a slip:\nW\+2\? W\+1 W W\n/);
  expect(out).toMatch(
    /was a slip: it .*, although a gap could be closed in 1 move.*b\|\*\| \| \| \|\*\|B.*w slides column w down, and the ring is whole.*but was sound: any shorter way would have repeated/s,
  );
});

test('a long shift review shows the slips, and not the sound moves before them', async () => {
  const { states, moves } = solvedByMethod();
  const folder = tempFolder();
  const lines = [moves.slice(0, -1).join(' '), 'b x d w c y b x d w c y b x d', 'resign'];
  await converse(['shift', '--board', formatGrid(states[0])], lines, { folder });
  const { out } = await converse('shift review', [], { folder });
  expect([/sound moves? had/.test(out), out.match(/was (a slip|sound)/g)]).toEqual([true, Array(3).fill('was a slip')]);
});

test('a shift round that follows the method has no slip, and no mistake in the history', async () => {
  const { states, moves } = solvedByMethod();
  const folder = tempFolder();
  await converse(['shift', '--board', formatGrid(states[0])], [moves.join(' ')], { folder });
  const { out } = await converse('shift review', [], { folder });
  expect(out).toMatch(/no slip, and \d sound moves? had a shorter way.*was sound.*A shortest way from/s);
  expect((await converse('history', [], { folder })).out).toMatch(/[1-9] with a shorter way/);
});
