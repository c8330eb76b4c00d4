import {
  chmodSync,
  existsSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  promises,
  renameSync,
  statSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';

import { expect, test, vi } from 'vitest';
import { withLock } from '../../src/storage/lock.ts';
import { converse, count, interact, tempFolder } from '../support/dialogue.ts';
import { openLive } from '../support/live.ts';
import { IS_WINDOWS, posixTest } from '../support/platform.ts';
import { ANY_GAME } from '../support/process.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return {
    ...fs,
    writeFileSync: vi.fn(fs.writeFileSync),
    renameSync: vi.fn(fs.renameSync),
    fsyncSync: vi.fn(fs.fsyncSync),
    fchmodSync: vi.fn(fs.fchmodSync),
    unlinkSync: vi.fn(fs.unlinkSync),
    promises: { ...fs.promises, open: vi.fn(fs.promises.open) },
  };
});

const TYPED = 'my board\r\nbtsh e e e\r\ne wssh e e\r\ne e e e\r\ne e e e\r\n';
const CONTINUE = 'quarto --continue --level easy --seed s';
const typedFolder = () => tempFolder({ 'input.txt': TYPED });

test('playing without saving writes nothing beside the file', async () => {
  const folder = typedFolder();
  await converse(CONTINUE, ['WTRS', 'quit', 'no'], { folder });
  expect([folder.names(), folder.read('input.txt')]).toEqual([['input.txt'], TYPED]);
});

test('a typed board is backed up once, and saves that continue it need no backup', async () => {
  const folder = typedFolder();
  const { out } = await converse(CONTINUE, ['save', 'WTRS', 'save', 'undo', 'save', 'quit'], { folder });
  await converse(CONTINUE, ['WTRH', 'quit', 'yes'], { folder });
  expect(count(out, 'input.txt.bak')).toBe(1);
  expect([folder.names(), folder.read('input.txt.bak')]).toEqual([['input.txt', 'input.txt.bak'], TYPED]);
  expect(folder.read('input.txt')).toMatch(/^(\w+ \w+ \w+ \w+\n){4}turn: you\n.*moves: WTRH.*format: 3\n$/s);
});

test('another game, an edited save and an undone line are each backed up, and no backup is overwritten', async () => {
  const folder = typedFolder();
  const kept = [];
  const saveOver = async (args, lines) => {
    kept.push(folder.read('input.txt'));
    await converse(args, [...lines, 'save'], { folder });
  };
  await saveOver(CONTINUE, ['WTRS']);
  await saveOver(CONTINUE, ['undo']);
  await saveOver('quarto --new', []);
  folder.write('input.txt', `${folder.read('input.txt')}my note\n`);
  await saveOver(CONTINUE, []);
  expect(['', '.2', '.3', '.4'].map((ending) => folder.read(`input.txt.bak${ending}`))).toEqual(kept);
});

test('a board typed while the game runs is backed up too', async () => {
  const folder = tempFolder();
  const game = interact('quarto --new', { folder });
  game.type('save\n');
  await game.until('Saved');
  folder.write('input.txt', TYPED);
  game.type('quit\nyes\n');
  await game.ended;
  expect(folder.read('input.txt.bak')).toBe(TYPED);
});

test('a saved and continued game goes on exactly as it would have', async () => {
  const folder = tempFolder();
  const start = 'quarto --new --level medium --first computer --seed s';
  const opening = ANY_GAME.slice(0, 40);
  const rest = ['undo', 'undo', ...ANY_GAME];
  const unbroken = await converse(start, [...opening, ...rest]);
  await converse(start, [...opening, 'quit', 'yes'], { folder });
  const continued = await converse('quarto --continue', rest, { folder });
  const fromUndo = ({ out }) => out.slice(out.indexOf('Your last move is taken back'));
  expect(fromUndo(continued)).toBe(fromUndo(unbroken));
  expect(continued.out).toMatch(/Level: medium.*Review/s);
  expect((await converse('quarto --continue --level hard', [], { folder })).out).toContain('Level: hard');
});

posixTest('a save keeps permissions and symbolic links, even dangling ones', async () => {
  const folder = tempFolder({ 'real.txt': TYPED });
  chmodSync(folder.at('real.txt'), 0o640);
  for (const [link, target] of [
    ['input.txt', 'real.txt'],
    ['dangling.txt', 'new.txt'],
  ]) {
    symlinkSync(target, folder.at(link));
    await converse(`quarto --new --file ${link}`, ['save'], { folder });
    expect(lstatSync(folder.at(link)).isSymbolicLink()).toBe(true);
    expect(folder.read(target)).toContain('format: 3');
  }
  expect(statSync(folder.at('real.txt')).mode & 0o777).toBe(0o640);
  expect(folder.read('input.txt.bak')).toBe(TYPED);
});

test('a full disk leaves the old file whole, and the game goes on', async () => {
  const folder = typedFolder();
  const write = vi.mocked(writeFileSync).getMockImplementation();
  // The first line goes to the history.
  vi.mocked(writeFileSync)
    .mockImplementationOnce(write)
    .mockImplementationOnce(() => {
      throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
    });
  const { out } = await converse(CONTINUE, ['quit', 'yes', 'WTRS'], { folder });
  expect(out).toMatch(/Could not save to input.txt: the disk is full.*The computer places WTRS/s);
  expect([folder.names(), folder.read('input.txt')]).toEqual([['input.txt'], TYPED]);
});

test.each([
  ['missing/game.txt', 'its folder does not exist'],
  ['.', 'it is a folder'],
])('saving to %s says why it cannot', async (path, cause) => {
  const folder = tempFolder();
  expect((await converse(`quarto --new --file ${path}`, ['save'], { folder })).out).toContain(cause);
  expect(existsSync(folder.at('missing'))).toBe(false);
});

test.each([
  ['missing.txt', 'no such file'],
  ['folder', 'a folder'],
  ...(IS_WINDOWS ? [] : [['/dev/zero', 'a device']]),
  ['large.txt', 'over 1 MB'],
  ['binary.txt', 'binary'],
  ['short.txt', 'line 2 has 3 cells'],
])('%s is refused: with status 1 by --continue, and with the question again from the menu', async (name, cause) => {
  const folder = tempFolder({
    'large.txt': 'E'.repeat(1_100_000),
    'binary.txt': Buffer.alloc(64),
    'short.txt': 'EEEE\nEEE\nEEEE\nEEEE',
  });
  mkdirSync(folder.at('folder'));
  const direct = await converse(`quarto --continue --file ${name}`, [], { folder });
  expect(direct).toMatchObject({ status: 1, out: '', err: expect.stringMatching(`^Error: ${name}: .*${cause}.*\n$`) });
  const asked = await converse(`quarto --file ${name}`, ['continue', 'new'], { folder });
  expect(asked).toMatchObject({ status: 0, err: direct.err, out: expect.stringContaining('Pick a piece') });
});

posixTest.each([
  ['input.txt', 'deep/../mine'],
  ['deep/../mine', null],
  ['deep/../hop', null],
])('the file that is read is the one that is backed up and replaced: %s', async (path, link) => {
  const folder = tempFolder({ mine: 'unrelated' });
  mkdirSync(folder.at('a/b/c'), { recursive: true });
  folder.write('a/b/mine', TYPED);
  symlinkSync('a/b/c', folder.at('deep'));
  symlinkSync('c/../mine', folder.at('a/b/hop'));
  if (link) symlinkSync(link, folder.at(path));
  await converse(`${CONTINUE} --file ${path}`, ['save'], { folder });
  expect([folder.read('mine'), folder.read(`${path.replace('deep/..', 'a/b')}.bak`)]).toEqual(['unrelated', TYPED]);
  expect(folder.read('a/b/mine')).toContain('format: 3');
});

test.each([
  ['a file that is locked for a moment', renameSync, 'EPERM'],
  ['a file system without permissions', fchmodSync, 'ENOTSUP'],
])('%s still takes the save', async (_, call, code) => {
  const folder = typedFolder();
  const refuse = () => {
    throw Object.assign(new Error(code), { code });
  };
  vi.mocked(call).mockImplementationOnce(refuse).mockImplementationOnce(refuse);
  await converse(CONTINUE, ['save'], { folder });
  expect([folder.read('input.txt').endsWith('format: 3\n'), folder.read('input.txt.bak')]).toEqual([true, TYPED]);
});

test("a killed save's temporary file is cleared away, and a running one's is not", async () => {
  const [dead, running] = [99_999_999, process.pid].map((pid) => `.gridgames-${pid}-abc.tmp`);
  const folder = tempFolder({ 'input.txt': TYPED, [dead]: '', [running]: '', 'mine.tmp': '' });
  await converse(CONTINUE, [], { folder });
  expect(folder.names().sort()).toEqual([running, 'input.txt', 'mine.tmp']);
});

test("a dead process's ticket does not hold the lock", async () => {
  const folder = typedFolder();
  folder.write('.gridgames-4194305-lock_x.tmp', '');
  const pauses = vi.spyOn(Atomics, 'wait').mockImplementation(() => {
    throw new Error('the lock is held');
  });
  expect(withLock(folder.path, () => 'done')).toBe('done');
  pauses.mockRestore();
});

test('a typed path starts from where it was typed', async () => {
  const [folder, typedIn] = [typedFolder(), tempFolder({ 'mine.txt': TYPED })];
  const host = { typedIn: typedIn.path };
  for (const args of [CONTINUE, `${CONTINUE} --file mine.txt`, 'quarto analyze mine.txt']) {
    expect((await converse(args, [], { folder, host })).status).toBe(0);
  }
});

test('in live play, the next game never replaces the save of the one before without a backup', async () => {
  const folder = tempFolder({ 'input.txt': 'E E E BTSH/E E BSRH E/E BTRS E E/E E E E BSSS' });
  const window = openLive('quarto --continue', { folder });
  await window.press('3 0\rsave\ragain\rsave\r', 'input.txt.bak.2');
  expect(folder.read('input.txt.bak.2')).toContain('moves: 30');
});

posixTest('a save is flushed to the disk, and then so is its folder', async () => {
  const flushed = [];
  const note = (descriptor) => flushed.push(fstatSync(descriptor).isDirectory() ? 'folder' : 'file');
  vi.mocked(fsyncSync).mockImplementationOnce(note).mockImplementationOnce(note);
  await converse('quarto --new', ['save'], { folder: tempFolder() });
  expect(flushed).toEqual(['file', 'folder']);
});

test("a friend's game is on the disk before its code is shown, and a recovery copy soon after a step", async () => {
  const folder = tempFolder();
  const window = interact('quarto message', { folder });
  const shownAtFlush = [];
  vi.mocked(fsyncSync).mockImplementationOnce(() => shownAtFlush.push(window.seen.out.includes('Send:')));
  window.type('BTSH\n');
  expect([(await window.ended).out.includes('Send:'), shownAtFlush]).toEqual([true, [false]]);

  const game = interact('shift --par 3', { folder });
  game.type('b\n');
  await vi.waitFor(
    () =>
      expect(vi.mocked(promises.open).mock.calls.map(([path]) => path)).toContainEqual(
        expect.stringMatching(/shift-.*json$/),
      ),
    10_000,
  );
  game.stdin.end();
  await game.ended;
});

test.each([
  ['a game with a friend', 'quarto message', ['BTSH'], (out) => ['friend', `remove ${/\[game (\w+)/.exec(out)[1]}`]],
  ['an unfinished game', 'quarto --new', ['BTSH'], () => ['quarto', 'unfinished', 'remove 1']],
])('%s that cannot be removed says why', async (_, args, lines, removal) => {
  const folder = tempFolder();
  await converse(args, lines, { folder });
  const answers = removal((await converse('', ['friend'], { folder })).out);
  vi.mocked(unlinkSync).mockImplementationOnce(() => {
    throw Object.assign(new Error('EROFS'), { code: 'EROFS' });
  });
  expect((await converse('', answers, { folder })).err).toMatch(/^Error: could not remove .*read-only/);
});

const failing = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

test.each(['EINVAL', 'EISDIR'])('a drive that answers a flush with %s is saved to all the same', async (code) => {
  const folder = tempFolder();
  vi.mocked(fsyncSync).mockImplementationOnce(failing(code));
  expect((await converse('quarto --new', ['save'], { folder })).out).toContain('Saved to input.txt');
});

test('a process does not wait for its own ticket, and removes it later', async () => {
  const { path, names } = tempFolder();
  vi.mocked(unlinkSync).mockImplementationOnce(failing('EBUSY'));
  const results = [1, 2].map(() =>
    withLock(
      path,
      () => 'done',
      () => 'held',
    ),
  );
  expect([results, names().length]).toEqual([['done', 'done'], 1]);
  await vi.waitFor(() => expect(names()).toEqual([]), { timeout: 60_000 });
});

test('a save gives up on a ticket that stays, says so, and works the next time', async () => {
  const folder = tempFolder({ [`.gridgames-${process.ppid}-lock_stuck.tmp`]: '' });
  const { out } = await converse('quarto --new', ['save', 'save'], { folder });
  expect(out).toMatch(/Could not save to input.txt: another window .*Saved to input.txt/s);
});
