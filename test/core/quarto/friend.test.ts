import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { current, roundAt } from '../../../src/core/play/round.ts';
import { update } from '../../../src/core/play/update.ts';
import { formatCode, friendRound, parseCode, parseCodes, seatedAt } from '../../../src/core/quarto/friend/code.ts';
import { follow, formatNote, friendRematch, parseNote } from '../../../src/core/quarto/friend/protocol.ts';
import { SQUARES, STANDARD } from '../../../src/core/quarto/rules/pieces.ts';
import { unwrap } from '../../../src/core/result.ts';
import { parseInvitation } from '../../../src/core/typing/address.ts';
import { readPasted } from '../../../src/core/typing/pasted.ts';
import { drawnGame, friendGame } from '../../support/friend.ts';
import { play } from '../../support/positions.ts';

const SECRET = '0123456789abcdef01234567';
const resigned = (round, seat) => (seat ? update(round, { kind: 'resign', seat }).round : round);
const games = fc
  .tuple(
    fc.nat(40),
    fc.nat(),
    fc.constantFrom(STANDARD, SQUARES),
    fc.constantFrom(undefined, undefined, 'first', 'second'),
  )
  .map(([count, seed, rules, seat]) => resigned(friendGame(count, seed, rules), seat));
const holds = (property, numRuns = 200) => fc.assert(property, { seed: 1, numRuns });

describe('a code', () => {
  test('holds the rules, every step and a resignation, in at most 40 characters', () => {
    holds(
      fc.property(games, (round) => {
        const { states, ending, settings } = unwrap(parseCode(formatCode(round)));
        expect([states, ending, settings.seed]).toEqual([round.states, round.ending, round.settings.seed]);
      }),
    );
    expect(formatCode(drawnGame())).toMatch(/^Q1[0-9A-Z]{20,38}$/);
  });

  test('of this version opens in every later one', () => {
    const { steps, settings } = unwrap(parseCode('Q1G1JJMR9H02MGB'));
    expect([steps, settings.seats]).toEqual([['BTSH', [1, 2], 'WTRS'], { first: 'you', second: 'friend' }]);
  });

  test('seats its reader where the next step is due, or opposite whoever ended the game', () => {
    const readerOf = (round) =>
      unwrap(parseCode(formatCode(round))).settings.seats.first === 'you' ? 'first' : 'second';
    const whole = drawnGame();
    const rounds = [
      roundAt(whole, 1),
      roundAt(whole, 2),
      roundAt(whole, 3),
      whole,
      resigned(roundAt(whole, 1), 'second'),
    ];
    expect([current(whole).seat, ...rounds.map(readerOf)]).toEqual([
      'first',
      'second',
      'second',
      'first',
      'second',
      'first',
    ]);
  });

  test.each([
    (code) => code.toLowerCase(),
    (code) => `Send: ${code}.`,
    (code) => `[12:05] Sam: send: "${code}"!\r\n`,
    (code) => `${code.slice(0, 9)}\n${code.slice(9)}`,
    (code) => `\`${code}\`\u200b`,
    (code) => `your move: ${code} thanks`,
    (code) => `[21:04] ${code}`,
    (code) => `${code}😀 Q1 is over`,
    (code) => `“*(${code})*” and again: _${code.toLowerCase()}_`,
    (code) => `http://${code}`,
    (code) => code.replaceAll('0', 'O').replaceAll('1', 'l'),
    (code) => code.replaceAll('1', 'I'),
    (code) => `npx tsx src/main.ts quarto message ${code}`,
  ])('survives a chat (%#)', (mangle) => {
    const round = friendGame(9, 1);
    expect(unwrap(parseCode(mangle(formatCode(round)))).steps).toEqual(round.steps);
  });

  test('is read beside another, and refused beside an invitation', () => {
    const [one, other] = [1, 2].map((seed) => formatCode(friendGame(3, seed)));
    expect(unwrap(parseCodes(`${one} or ${other}`)).map(formatCode)).toEqual([one, other]);
    expect(readPasted(`${one} or 10.0.0.2:4000/${SECRET}`).error).toContain('a code and an invitation');
    expect(['quit', 'quick on', 'quilting', '1 2 BTSH'].map((line) => readPasted(line))).toEqual(
      Array(4).fill(undefined),
    );
  });

  test('is refused after any one change, swap, loss or addition of a character', () => {
    for (const code of [1, 7].map((count) => formatCode(friendGame(count, 2)))) {
      const damaged = [...code].flatMap((own, at) => {
        const [before, after] = [code.slice(0, at), code.slice(at + 1)];
        const others = [...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ'].flatMap((one) => [one, one + own]);
        return [
          before,
          before + after.slice(0, 1) + own + after.slice(1),
          ...['', ...others].map((part) => before + part + after),
        ];
      });
      expect(damaged.filter((text) => text !== code && parseCode(text).ok)).toEqual([]);
    }
    expect(parseCode('Q2ABCDEFGH').error).toContain('newer');
  });
});

describe("a friend's game", () => {
  const whole = drawnGame();
  const at = (count) => roundAt(whole, count);
  const changed = play(at(1), whole.steps[3]);

  test.each([
    ['their placement', at(1), at(2), { action: { kind: 'play', steps: whole.steps.slice(1, 2) } }],
    ['their whole turn', at(1), at(3), { action: { kind: 'play', steps: whole.steps.slice(1, 3) } }],
    ['a step of ours too', at(1), at(4), { kind: 'beyond their turn' }],
    ['our own resignation', at(1), resigned(at(1), 'first'), { kind: 'beyond their turn' }],
    ['their steps before their resignation', at(1), resigned(at(3), 'second'), { action: { kind: 'play' } }],
    [
      'a resignation that crossed our step',
      at(4),
      resigned(at(3), 'second'),
      { action: { kind: 'resign', seat: 'second' } },
    ],
    ['nothing new', at(3), at(3), { kind: 'same' }],
    ['less', at(5), at(3), { kind: 'older' }],
    ['another earlier move', at(5), changed, { kind: 'changed' }],
    ['other rules', friendRound(STANDARD, 5, 'you'), friendRound(SQUARES, 5, 'you'), { kind: 'other game' }],
    ['another number', at(0), friendRematch(whole), { kind: 'other game' }],
  ])('with %s is told apart', (_, own, theirs, found) => {
    expect(follow(own, theirs)).toMatchObject(found);
  });

  test('has a rematch that the other side starts, and that both sides number alike', () => {
    const [one, other] = [whole, seatedAt('second', whole)].map(friendRematch);
    expect([one.settings.seats.first, other.settings.seats.first, follow(one, other).kind]).toEqual([
      'friend',
      'you',
      'same',
    ]);
  });
});

describe('a note', () => {
  test('gives its reader the same game from the other seat', () => {
    holds(
      fc.property(games, fc.constantFrom('playing', 'rematch', 'left'), (round, state) => {
        const note = unwrap(parseNote(formatNote({ round, state })));
        expect([note.state, note.round.states, note.round.settings.seats.second]).toEqual([state, round.states, 'you']);
      }),
    );
  });

  test('is read whatever it holds, and no error quotes it', () => {
    const fields = fc.record(
      {
        protocol: fc.constantFrom(1, 1, 2, '1'),
        state: fc.constantFrom('playing', 'evil'),
        seat: fc.jsonValue(),
        code: fc.oneof(fc.constant('evil'), fc.jsonValue()),
      },
      { requiredKeys: [] },
    );
    holds(
      fc.property(
        fc.oneof(fc.string(), fc.json(), fields.map(JSON.stringify)),
        (text) => !/evil|"/.test(parseNote(text).error ?? ''),
      ),
      1000,
    );
    expect(parseNote('{"protocol":2}').error).toContain('newer protocol');
    expect(parseNote('{"protocol":1,"state":"playing","later":true}').ok).toBe(true);
  });
});

test.each([
  ['10.0.0.2:4000/ab12', '10.0.0.2'],
  ['Invitation: my-pc.local:4000/AB12.', 'my-pc.local'],
  ['gridgames quarto join "[::1]:4000/ab\n12"', '::1'],
])('%j is an invitation', (text, host) => {
  expect(unwrap(parseInvitation(text))).toEqual({ address: { host, port: 4000 }, secret: 'ab12' });
});

test.each(['', '10.0.0.2:4000', '10.0.0.2/ab12', '10.0.0.2:70000/ab12', '\x1b[2J:1/'])(
  '%j is no invitation',
  (text) => {
    expect(parseInvitation(text).error).toMatch(/^[ -~]*(not an invitation|not an address)[ -~]*$/);
  },
);

test.each([
  [`127.0.0.1:4000/${SECRET} good luck`, '127.0.0.1'],
  [`127.0.0.1:4000/${SECRET} a bad idea`, '127.0.0.1'],
  [`join me at 127.0.0.1:4000/${SECRET}`, '127.0.0.1'],
  [`[21:04/05] “http://my-pc:4000/${SECRET}”🎲`, 'my-pc'],
  [`**10.0.0.2:4000/${SECRET}** (10.0.0.2:4000/${SECRET.toUpperCase()})`, '10.0.0.2'],
  [`at 5. 10.0.\n0.2:4000/${SECRET.slice(0, 9)}\n${SECRET.slice(9)} ok`, '10.0.0.2'],
  [`([fe80::1%eth0]:4000/${SECRET})`, 'fe80::1%eth0'],
])('the invitation is found in %j', (text, host) => {
  expect(unwrap(parseInvitation(text))).toEqual({ address: { host, port: 4000 }, secret: SECRET });
});

test('two different invitations in a line are refused', () => {
  expect(parseInvitation(`10.0.0.2:4000/${SECRET} 10.0.0.3:4000/${SECRET}`).error).toContain('two different');
});
