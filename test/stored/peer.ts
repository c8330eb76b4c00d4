/** The code and the protocol, written from the manual alone. It shares no code with the program. */
import { createInterface } from 'node:readline';
import { connect } from 'node:tls';

/** What the guest says in a live game that the host starts, and the line that the host types after each. */
const GUEST_TURNS = [
  ['', 'BTSH'],
  ['12 WTRS', '0 0 BSRS'],
  ['33 WSSS', 'resign'],
];

const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const PIECES = [...'BW'].flatMap((a) =>
  [...'TS'].flatMap((b) => [...'SR'].flatMap((c) => [`${a}${b}${c}H`, `${a}${b}${c}S`])),
);
const CELLS = PIECES.map((_, index) => `${index >> 2}${index & 3}`);

const inDigits = (number) => (number < 32n ? '' : inDigits(number / 32n)) + DIGITS[Number(number % 32n)];

export function codeOf(rules, game, moves, resigner) {
  const steps = moves.split(' ').filter(Boolean);
  const places = steps.map((step, index) => {
    const open = (index % 2 ? CELLS : PIECES).filter((one) => !steps.slice(0, index).includes(one));
    return [open.indexOf(step), open.length];
  });
  const parts = [
    [game, 32_768],
    [['standard', 'squares'].indexOf(rules), 2],
    [[undefined, 'first', 'second'].indexOf(resigner), 3],
    [steps.length, 33],
    ...places,
  ];
  const number = parts.reduceRight((sum, [value, range]) => sum * BigInt(range) + BigInt(value), 0n);
  return `Q1${inDigits(number)}${inDigits((number * 31n + 1n) % 1_073_741_789n).padStart(6, '0')}`;
}

/** The lowest part of the number, which is three digits. */
const gameOf = (code) => [...code.slice(2, -6).slice(-3)].reduce((sum, digit) => 32 * sum + DIGITS.indexOf(digit), 0);

/** Plays the guest, and gives the host's note after each of its turns. The game's number is random, so it is left out. */
export async function notesOfHost(hostOutput, typeAtHost) {
  const [, port, secret] = /Invitation: 127\.0\.0\.1:(\d+)\/(\w+)/.exec(hostOutput);
  const socket = connect({
    host: '127.0.0.1',
    port: Number(port),
    minVersion: 'TLSv1.3',
    ciphers: 'TLS_AES_128_GCM_SHA256',
    pskCallback: () => ({ psk: Buffer.from(secret), identity: 'gridgames' }),
    checkServerIdentity: () => undefined,
  });
  const lines = createInterface({ input: socket })[Symbol.asyncIterator]();
  const nextNote = async () => JSON.parse((await lines.next()).value);
  const game = gameOf((await nextNote()).code);
  const notes = [];
  let moves = '';
  for (const [steps, line] of GUEST_TURNS) {
    moves += ` ${steps}`;
    const code = codeOf('standard', game, moves);
    socket.write(`${JSON.stringify({ protocol: 1, state: 'playing', code, seat: 'second' })}\n`);
    while (steps && (await nextNote()).code !== code);
    typeAtHost(`${line}\n`);
    if (line !== 'resign') moves += ` ${line.replace(/(\d) (\d)/, '$1$2')}`;
    const wanted = codeOf('standard', game, moves, line === 'resign' ? 'first' : undefined);
    let note = await nextNote();
    while (note.code !== wanted) note = await nextNote();
    notes.push({ ...note, code: undefined, moves: moves.trim() });
  }
  socket.destroy();
  return notes;
}
