/** Pastes, which a terminal marks, and the clipboard, of which it says nothing. */

import { expect, test } from 'vitest';
import { sentIn } from '../../../src/core/typing/pasted.ts';
import { codeOf } from '../../stored/peer.ts';
import { AS_TEXT, boardOn, continued, openLive } from '../../support/live.ts';
import { ALMOST_WON } from '../../support/positions.ts';

const CODE = codeOf('standard', 9, 'BTSH');
const INVITATION = `192.168.1.20:4000/${'ab12'.repeat(6)}`;
const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

test('the terminal is asked to mark pastes, until the program ends', async () => {
  const window = openLive('');
  await window.press('', 'like to play');
  expect(window.terminal.modes.bracketedPasteMode).toBe(true);
  window.stdin.end();
  await window.ended;
  expect(window.terminal.modes.bracketedPasteMode).toBe(false);
});

test.each([1000, 7, 1])('a chat with a code opens its game and plays nothing, in pieces of %i bytes', async (size) => {
  const window = openLive('', AS_TEXT);
  await window.press('', 'like to play');
  const bytes = Buffer.from(pasted(`quit\r[12:01] Zoë: ${CODE}\r0 0\rBSRS\rhave fun`));
  for (let at = 0; at < bytes.length; at += size) window.stdin.write(bytes.subarray(at, at + size));
  await window.press('', 'Place BTSH');
  const text = await window.press('moves\r', 'gave');
  expect([boardOn(text), /fun/.test(text)]).toEqual(['E E E E/E E E E/E E E E/E E E E', false]);
});

test.each([
  [`hi\n${INVITATION}\n0 0\nBSRS`, INVITATION],
  [`${CODE.slice(0, 6)}\n${CODE.slice(6)}\n0 0`, CODE],
  [`${CODE.slice(0, -1)}\nhave fun`, CODE.slice(0, -1)],
  [`${CODE}\n${CODE.toLowerCase()}`, CODE],
  ['at 12:30 / maybe\n0 0\nBSRS', undefined],
])('of %j, a paste gives %j', (text, sent) => expect(sentIn(text)).toBe(sent));

test('pasted moves are played, and no other key in a paste is pressed', async () => {
  const window = continued(`${ALMOST_WON}\nplayers: 2`, AS_TEXT);
  await window.press('', 'BSSS');
  const text = await window.press(pasted('0\t0\r\x03\x1b[A\x1bWTSS\r\x1a'), 'place WTSS');
  expect([boardOn(text).slice(0, 4), window.suspensions]).toEqual(['BSSS', []]);
});

test('a chat without a code stops at its first line that is refused', async () => {
  const window = openLive('quarto --new');
  await window.press('', 'Pick');
  await window.press(pasted('Hi there\rBTSH\rquit\ryes\r'), 'Hi there');
  await window.press('moves\r', 'No move has been made');
});

test('a paste that never ends does not swallow the keys', async () => {
  await openLive('').press('\x1b[200~settings\r', 'Which setting?');
});

test('Ctrl-Y claims no copy, and says how else to make one', async () => {
  const window = openLive(`quarto message ${CODE}`);
  await window.press('0 0 BSRS\r', 'Send: ');
  const text = await window.press('\x19\x19', 'asked to copy');
  expect(text).toMatch(/Send: Q1.*select it with\s+the\s+mouse/s);
  expect([/copied/.test(text), window.terminal.modes.mouseTrackingMode]).toEqual([false, 'none']);
});
