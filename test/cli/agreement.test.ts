/** Both sides of a live game end with the same game, whatever crosses on the way. */
import { describe, expect, onTestFinished, test } from 'vitest';
import { formatStep } from '../../src/core/quarto/rules/notation.ts';
import { interact, tempFolder } from '../support/dialogue.ts';
import { drawnGame, HOST, invitationIn, relayTo } from '../support/friend.ts';
import { AS_TEXT, openLive } from '../support/live.ts';

const GAME = drawnGame();

function side(args, folder = tempFolder()) {
  const run = interact(args, { folder });
  onTestFinished(async () => {
    run.stdin.end('quit\n');
    await run.ended;
  });
  return { ...run, folder };
}

/** The host picks first. Both sides have seen so many steps of one drawn game. */
async function throughRelay(count) {
  const host = side(HOST);
  const { port, secret } = invitationIn(await host.until('Waiting'));
  const relay = await relayTo(port);
  onTestFinished(relay.close);
  const join = `quarto join 127.0.0.1:${relay.port}/${secret}`;
  const guest = side(join);
  const sidesAt = (index) => (GAME.states[index].seat === 'first' ? [host, guest] : [guest, host]);
  await Promise.all([host.until('Pick a piece'), guest.until('Unused pieces')]);
  for (const [index, step] of GAME.steps.slice(0, count).entries()) {
    const [actor, other] = sidesAt(index);
    actor.type(`${formatStep(step)}\n`);
    await other.until(index % 2 ? `places ${GAME.steps[index - 1]}` : `gives you ${step}`);
  }
  return { host, guest, relay, join, sides: sidesAt(count) };
}

async function leave(...sides) {
  for (const { stdin } of sides) stdin.end('quit\n');
  await Promise.all(sides.map(({ ended }) => ended));
  return sides.map(({ folder }) => folder.historyLines());
}

describe.each(GAME.steps.map((_, count) => count))('after %i steps', (count) => {
  test('two resignations that cross leave one loser, the side that picked first', async () => {
    const { host, guest, relay } = await throughRelay(count);
    relay.hold();
    for (const one of [host, guest]) one.type('resign\n');
    await Promise.all([host.until('You lose'), guest.until('You lose')]);
    relay.release();
    await guest.until('had resigned just before');
    const [hosts, guests] = await leave(host, guest);
    expect([hosts, guests]).toMatchObject([[{ result: 'loss' }], [{ result: 'win', moves: hosts[0].moves }]]);
  });

  test('a resignation that crosses a step stands, and the step is dropped', async () => {
    const { relay, sides } = await throughRelay(count);
    const [actor, other] = sides;
    relay.hold();
    other.type('resign\n');
    actor.type(`${formatStep(GAME.steps[count])}\n`);
    await Promise.all([
      other.until('You lose'),
      actor.until(count === 31 ? 'a draw' : ['Waiting', 'Pick a piece'][count % 2]),
    ]);
    relay.release();
    await actor.until('You win');
    const [actors, others] = await leave(actor, other);
    expect([actors, others]).toMatchObject([[{ result: 'win', moves: others[0].moves }], [{ result: 'loss' }]]);
  });
});

test.each([
  ['resign', 'You lose', 'You win: your friend resigned'],
  [formatStep(GAME.steps[1]), 'Pick a piece', 'Your friend places'],
])(
  'a guest who typed %j while the line was cut has that with them when they join again',
  async (line, shown, heard) => {
    const { host, guest, relay, join } = await throughRelay(1);
    relay.isDeaf = true;
    guest.type(`${line}\n`);
    await guest.until(shown);
    guest.stdin.end('quit\n');
    await guest.ended;
    relay.cut();
    side(join, guest.folder);
    expect(await host.until(heard)).toContain(heard);
  },
);

describe('on the screen', () => {
  async function seated() {
    const host = openLive(HOST, AS_TEXT);
    const { port, secret } = invitationIn(await host.press('', 'Invitation'));
    await host.press('x\r', 'Wait, or type back.');
    const relay = await relayTo(port);
    onTestFinished(relay.close);
    const guest = openLive(`quarto join 127.0.0.1:${relay.port}/${secret}`, AS_TEXT);
    return { host, guest, relay, text: await host.press('', 'Pick a piece') };
  }

  test('the host is told that the friend has joined, and whose piece is in hand', async () => {
    const { host, text } = await seated();
    expect([text.includes('Your friend has joined.'), text.includes('Wait, or')]).toEqual([true, false]);
    expect(await host.press('BTSH\r', 'Waiting for your friend')).toMatch(/Your friend is placing BTSH/);
  });

  test('an offer of a rematch is seen from the review, and goes with a friend whose line is cut', async () => {
    const { host, guest, relay } = await seated();
    await host.press('BTSH\rresign\ryes\rreview\r', 'Review:');
    await guest.press('', 'You win');
    await guest.press('again\r', 'You have offered');
    const text = await host.press('', 'offers a rematch');
    expect(text.match(/giving BTSH/g)).toHaveLength(1);
    relay.close();
    await host.press('', 'is cut');
    expect(await host.press('leave\r', 'What next?')).not.toMatch(/offers a rematch|Accept/);
  });

  test('an offer does not count after the next game', async () => {
    const { host, guest, relay } = await seated();
    await host.press('resign\ryes\r', 'You lose');
    await guest.press('', 'You win');
    await guest.press('again\r', 'You have offered');
    await host.press('', 'offers a rematch');
    relay.hold();
    await host.press('again\r', 'Waiting for your friend');
    expect(await host.press('resign\ryes\r', 'You lose')).not.toMatch(/offers a rematch|Accept/);
    relay.release();
  });

  test('a guest whose friend leaves on their turn is told where the game goes on, and offered nothing unseen to copy', async () => {
    const { host, guest } = await seated();
    await host.press('BTSH\r', 'Waiting for your friend:');
    await guest.press('', 'Place BTSH');
    host.stdin.write('quit\r');
    expect(await guest.press('', /has left.*under "Play a friend"/s)).not.toContain('Ctrl-Y');
  });

  test('a guest who is interrupted is told that the same join resumes', async () => {
    const { guest } = await seated();
    await guest.press('', 'Waiting for your friend:');
    guest.stdin.write('\x03');
    await guest.ended;
    expect(guest.text).toMatch(/the same join command resumes/);
  });
});
