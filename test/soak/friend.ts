/** Fuzzes the code of a game with a friend, and the notes of a live one. */
import assert from 'node:assert/strict';
import { roundAt } from '../../src/core/play/round.ts';
import { update } from '../../src/core/play/update.ts';
import { formatCode, parseCode } from '../../src/core/quarto/friend/code.ts';
import { follow, formatNote, parseNote } from '../../src/core/quarto/friend/protocol.ts';
import { SQUARES, STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { pickOne, seededRandom } from '../../src/core/random.ts';
import { friendGame } from '../support/friend.ts';

const GAMES = 1000;
const TRIES = 50;
const CHARACTERS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ{}[]":,. \\\x1b\u202e';

function damaged(text, random) {
  const at = Math.floor(random() * text.length);
  const changed =
    text.slice(0, at) +
    pickOne(['', pickOne(CHARACTERS, random)], random) +
    text.slice(at + pickOne([0, 1, 1, 5], random));
  return random() < 0.4 ? damaged(changed, random) : changed;
}

export function soakFriend() {
  const random = seededRandom('friend');
  let longest = 0;
  for (let game = 0; game < GAMES; game++) {
    const round = friendGame(game % 40, game, pickOne([STANDARD, SQUARES], random));
    const code = formatCode(round);
    longest = Math.max(longest, code.length);
    for (let tries = 0; tries < TRIES; tries++) {
      const opened = parseCode(damaged(code, random));
      if (opened.ok) assert.equal(formatCode(opened.value), code);
      const note = parseNote(damaged(formatNote({ round, state: 'playing' }), random));
      assert.match(note.error ?? '', /^[a-z ,;]*$/);
      if (!note.value?.round) continue;
      const own = roundAt(round, Math.floor(random() * (round.steps.length + 1)));
      const { intent } = follow(own, note.value.round);
      const after = intent ? update(own, intent).round : own;
      assert.ok(after.states.slice(own.steps.length, -1).every(({ seat }) => seat === 'second'));
    }
  }
  console.log(
    `${GAMES * TRIES} damaged codes and as many notes: none opened another game; the longest code has ${longest} characters`,
  );
}
