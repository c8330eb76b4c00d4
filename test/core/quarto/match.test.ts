import { expect, test } from 'vitest';
import { isMistake, verdictsOf } from '../../../src/core/quarto/analysis/judge.ts';
import { parseSave } from '../../../src/core/quarto/file/parse.ts';
import { kindOfMistake } from '../../../src/core/quarto/match/referee.ts';
import { scoreOf, shareOf } from '../../../src/core/quarto/match/score.ts';
import { finish } from '../../../src/core/work.ts';
import { parseGame, playMatch, reviewGame } from '../../../src/index.ts';

/** One game for each letter: its winner, or `-` for a draw. With a period, the games repeat after so many. */
const gamesOf = (winners, period = winners.length) =>
  [...winners].map((winner, index) => ({
    first: index % 2 ? 'b' : 'a',
    winner: winner === '-' ? null : winner,
    forfeit: null,
    moves: `${index % period}`,
  }));

const resigning = () => null;

test.each(['standard', 'squares'])('under %s rules, openings are draws, and are played from both sides', (rules) => {
  const { games } = playMatch(resigning, resigning, { games: 7, opening: 4, seed: 's', rules });
  const openings = games.map(({ moves }) => moves);
  expect(games.map(({ first }) => first).join('')).toBe('abababa');
  expect(openings).toEqual(openings.map((_, index) => openings[index - (index % 2)]));
  expect(new Set(openings).size).toBe(4);
  for (const moves of new Set(openings)) {
    const steps = reviewGame(parseGame(`moves: ${moves}`, rules).value);
    expect(steps.map(({ outcome }) => outcome.value)).toEqual(Array(9).fill('draw'));
  }
});

test('playMatch counts forfeits and distinct games, and checks its opening', () => {
  expect(playMatch(resigning, 'easy', { games: 2, seed: 's' })).toMatchObject({
    forfeits: { a: 2, b: 0 },
    distinct: 2,
  });
  for (const opening of [-1, 1.5, 6, '2']) expect(() => playMatch('easy', 'easy', { opening })).toThrow('0 to 5');
});

test('the same moves are another game if the other side began', () => {
  expect(scoreOf(gamesOf('abab', 1)).distinct).toBe(2);
});

test('the margin narrows with distinct games, and not with repeats of games or pairs', () => {
  expect(shareOf(gamesOf('ab'.repeat(48)), 0)).toEqual({ share: 0.5, margin: expect.closeTo(0.098, 3) });
  for (const opening of [0, 3]) {
    expect(shareOf(gamesOf('aab-'.repeat(50), 4), opening)).toEqual(shareOf(gamesOf('aab-'), opening));
  }
});

test('a win is one point, a draw a half, and a loss none', () => {
  expect(['a', '-', 'b', 'a--b-'].map((winners) => shareOf(gamesOf(winners), 0).share)).toEqual([1, 0.5, 0, 0.5]);
});

test('with openings, a pair is one result', () => {
  const marginOf = (winners, opening) => shareOf(gamesOf(winners.repeat(24)), opening).margin;
  expect(marginOf('aabb', 3)).toBeGreaterThan(marginOf('aabb', 0));
  expect(marginOf('abab', 3)).toBeLessThan(marginOf('abab', 0));
});

test.each([1, 2, 3, 4])('%i distinct wins prove nothing, however often they repeat', (distinct) => {
  const { share, margin } = shareOf(
    gamesOf('a'.repeat(100), distinct).map((game) => ({ ...game, first: 'a' })),
    0,
  );
  expect(share - margin).toBeLessThan(0.5);
});

test.each([
  ['BTSH 00 BSRS 01 BTRH 02 BSSS 33', ['gave-win', 'missed-win']],
  [
    'BSSH 31 BSSS 33 BTSS 22 WSRH 20 BTRH 03 WTRS 02 WTRH 21 WSRS 13 WTSS 01 WSSS 10 WTSH 00\nrules: squares',
    ['deeper', 'lost-in-two', 'lost-in-two'],
  ],
])('the mistakes of %j are %j', (moves, kinds) => {
  const verdicts = finish(verdictsOf(parseSave(`moves: ${moves}`, '').value.round));
  expect(verdicts.filter(isMistake).map(kindOfMistake)).toEqual(kinds);
});
