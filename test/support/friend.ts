/** Games between friends, and the pieces of a network on the loopback address. */
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { connect as connectSecurely } from 'node:tls';
import { current } from '../../src/core/play/round.ts';
import { friendRound } from '../../src/core/quarto/friend/code.ts';
import { STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { legalSteps } from '../../src/core/quarto/rules/state.ts';
import { pickOne, seededRandom } from '../../src/core/random.ts';
import { play } from './positions.ts';

export const HOST = 'quarto host --listen 127.0.0.1:0';

/** Random legal steps from the first seat's side, up to so many. */
export function friendGame(count, seed, rules = STANDARD) {
  const random = seededRandom(String(seed));
  let round = friendRound(rules, Math.floor(random() * 32_768), 'you');
  while (round.steps.length < count && !round.ending) round = play(round, pickOne(legalSteps(current(round)), random));
  return round;
}

export function drawnGame(seed = 0) {
  const round = friendGame(32, seed);
  return round.ending.winner ? drawnGame(seed + 1) : round;
}

export function invitationIn(text) {
  const [, invitation, port, secret] = /^ ?Invitation: (127\.0\.0\.1:(\d+)\/(\w+))$/m.exec(text);
  return { invitation, port: Number(port), secret };
}

export async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

export function callPlainly(port) {
  return connect(port, '127.0.0.1').on('error', () => {});
}

/** Someone who knows the secret, and may say anything. */
export async function callWithSecret({ port, secret }, onceIn = () => {}) {
  const pskCallback = () => ({ psk: Buffer.from(secret), identity: 'gridgames' });
  const socket = connectSecurely({ host: '127.0.0.1', port, pskCallback, checkServerIdentity: () => undefined });
  // The host sends a ticket once it has let the caller in.
  socket.once('session', onceIn);
  const [note] = await once(
    socket.on('error', () => {}),
    'data',
  );
  return { socket, note: JSON.parse(note) };
}

/** Passes connections on to a port. While it is deaf, it swallows all that is sent, and `hold` keeps that for later. */
export async function relayTo(port) {
  const sockets = new Set();
  let held = null;
  const pass = (send) => (held ? held.push(send) : send());
  const server = createServer((near) => {
    const far = callPlainly(port);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay(true).on('error', () => {}));
      from
        .on('data', (bytes) => (relay.isDeaf ? server.emit('swallowed') : pass(() => to.write(bytes))))
        .on('close', () => relay.isDeaf || pass(() => to.end()));
    }
  });
  const relay = {
    port: await listening(server),
    isDeaf: false,
    swallowed: () => once(server, 'swallowed'),
    hold() {
      held = [];
    },
    release() {
      for (const send of held) send();
      held = null;
    },
    cut() {
      for (const socket of sockets) socket.destroy();
      sockets.clear();
      relay.isDeaf = false;
    },
    close() {
      relay.cut();
      server.close();
    },
  };
  return relay;
}
