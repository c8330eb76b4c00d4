/** The loop of a round, with another seat that answers in its own time. */

import { expect, test } from 'vitest';
import { wholeGame } from '../../../src/app/quarto/round/presenter.ts';
import { playRound } from '../../../src/app/round/loop.ts';
import { ALL_HELP } from '../../../src/app/round/presenter.ts';
import { inMemory } from '../../support/app.ts';
import { emptyRound } from '../../support/positions.ts';

const NEVER = new Promise(() => {});

async function against(kind, next, script) {
  const app = inMemory(script);
  const mode = { ...wholeGame(app.ports), help: ALL_HELP, rival: { kind, next } };
  return { ...app, ...(await playRound(app.ports, mode, emptyRound())) };
}

test('while the other seat thinks, steps, undo and help must wait, and the player can leave', async () => {
  const { round, stop, text } = await against('program', () => NEVER, ['BTSH', '0 0', 'undo', 'hint', 'quit']);
  expect([round.steps, round.helped, stop.kind]).toEqual([['BTSH'], false, 'closed']);
  expect(text().match(/It is not your turn/g)).toHaveLength(3);
});

test('whoever resigns out of turn is the one who loses', async () => {
  const { round } = await against('program', () => NEVER, ['BTSH', 'resign', 'yes']);
  expect(round.ending.winner).toBe('second');
});

test("the other seat's steps are checked by the rules, and told as its own", async () => {
  const actions = [
    { kind: 'play', steps: [[1, 2], 'BTSH'] },
    { kind: 'resign', seat: 'second' },
  ];
  const { round, text } = await against('program', async () => actions.shift(), ['BTSH']);
  expect([round.steps, round.ending.winner]).toEqual([['BTSH', [1, 2]], 'first']);
  expect(text()).toMatch(/The computer places BTSH at 1 2.*BTSH is already on the board/s);
});

test('a person is heard during the turn of the keyboard too', async () => {
  const { round } = await against('person', async () => ({ kind: 'resign', seat: 'second' }), []);
  expect([round.steps, round.ending.winner]).toEqual([[], 'first']);
});
