/** A game that the program has never heard of gets play, undo, redo and recovery from the shared loop. */
import { expect, test } from 'vitest';
import { drive } from '../../src/cli/driver.ts';
import { describe } from '../../src/cli/help.ts';
import { run } from '../../src/cli/run.ts';
import { Recovery } from '../../src/cli/storage/recovery.ts';
import { otherSeat } from '../../src/core/play/game.ts';
import { current, newRound } from '../../src/core/play/round.ts';
import { fail, ok } from '../../src/core/result.ts';
import { converse, tempFolder } from '../support/dialogue.ts';

/** Take one to three sticks. Whoever takes the last has won. */
const NIM = {
  apply: ({ sticks, seat }, taken) =>
    taken <= Math.min(3, sticks) ? ok({ sticks: sticks - taken, seat: otherSeat(seat) }) : fail('that is too many'),
  toAct: ({ seat }) => seat,
  ending: (states) => (states.at(-1).sticks ? undefined : { winner: states.at(-2).seat, after: states.length - 1 }),
  computer: { holds: (_, seat) => seat === 'second', reply: ({ sticks }) => [sticks % 4 || 1] },
};
const newNim = (sticks) => newRound(NIM, { sticks, seat: 'first' }, {});
const parseStep = (word) => (/^[1-9]$/.test(word) ? ok(Number(word)) : fail('type a digit'));

const CODEC = {
  name: 'nim',
  writeStart: ({ states }) => ({ sticks: states[0].sticks }),
  readStart: ({ sticks }) => ok(newNim(sticks)),
  formatStep: String,
  parseStep,
};

const readSteps = (line) => (parseStep(line).ok ? ok({ steps: [Number(line)] }) : parseStep(line));

const presenterFor = ({ screen }) => ({
  help: () => ['Take the last stick.'],
  question: () => ({ prompt: 'Take: ', expected: '1 to 3', read: readSteps }),
  show: (round) => screen.say(`[${'|'.repeat(current(round).sticks)}]`),
  listSteps: ({ steps }) => [`Taken: ${steps}`],
  tell: { ended: (_, { ending, helped }) => screen.say(`${ending.winner} wins${helped ? ' with help' : ''}`) },
});

async function playNim(session, { recover }) {
  const recovery = new Recovery(session, CODEC);
  const round = recover ? recovery.adopt() : newNim(10);
  await recovery.during((listener) => drive(session, presenterFor(session), round, [listener]));
}

const MODULE = {
  addCommands: (program, bind) => bind(describe(program.command('nim'), 'Nim.', []).option('--recover'), playNim),
  play: { label: 'Nim', names: ['nim'], value: (session) => playNim(session, {}) },
  extras: [],
};

const program = (host) => run(host, [MODULE]);
const heaps = ({ out }) => out.match(/^\[\|*\]/gm).map((heap) => heap.length - 2);

test('it is played to its end from the menu, and wrong steps cost nothing', async () => {
  const played = await converse('', ['nim', '4', 'x', '2', '3', '3'], { program });
  expect(heaps(played)).toEqual([10, 8, 7, 4, 3, 0]);
  expect(played.out).toMatch(/That is too many.*Type a digit.*first wins\n/s);
});

test('undo and redo pass over the computer, and a new step ends the redo line', async () => {
  const played = await converse('nim', ['1', 'undo', 'redo', 'undo', '2', 'redo', 'moves', '3', '3'], { program });
  expect(heaps(played)).toEqual([10, 9, 8, 10, 8, 10, 8, 7, 4, 3, 0]);
  expect(played.out).toMatch(/no move to redo.*Taken: 2,1\n.*first wins with help/s);
});

test('it is recovered, and its copy goes when it ends', async () => {
  const folder = tempFolder();
  await converse('nim', ['2', '1', 'undo'], { program, folder });
  const recovered = await converse('nim --recover', ['redo', '1', '1'], { program, folder });
  expect(heaps(recovered)).toEqual([7, 4, 3, 0]);
  expect([recovered.out.includes('second wins'), folder.copies()]).toEqual([true, []]);
});
