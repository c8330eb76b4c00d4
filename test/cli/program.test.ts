import { resolve } from 'node:path';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canReadMouse, endOfInputKeys, forShell, launchOf } from '../../src/cli/launch.ts';
import { converse, count, interact, tempFolder } from '../support/dialogue.ts';
import { CODES } from '../support/reference.ts';

const COMMANDS = [
  '',
  'shift',
  'shift solve',
  'quarto',
  'quarto analyze',
  'quarto puzzle',
  'quarto solve',
  'quarto bot',
  'quarto review',
  'quarto train',
  'shift review',
  'shift train',
  'quarto match',
  'daily',
  'stats',
  'history',
];
const FIXED_PHRASES =
  /You win|You lose|The computer (wins|places|gives)|It's a draw|Player \d wins|already over|Hint:/i;
const BOARD = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';

test.each(COMMANDS)(
  '"%s" takes --help, which opens with examples and fits a screen, and --no-color',
  async (command) => {
    const { out, status } = await converse(`${command} --no-color --help`, [], {
      host: { command: 'npx tsx src/main.ts' },
    });
    expect(out).toMatch(/^(.{0,80}\n)+$/);
    // The piece game has a line for each of its twelve commands as well.
    expect(out.split('\n').length).toBeLessThanOrEqual(command === 'quarto' ? 24 + 12 : 24);
    expect([status, out.startsWith('Examples:')]).toEqual([0, true]);
    expect(out).not.toMatch(FIXED_PHRASES);
  },
);

test('quarto --help says in a line what each of its commands does', async () => {
  const { out } = await converse('quarto --help');
  const names = [...out.matchAll(/^ {2}([a-z]+) {2,}[A-Z].*\.$/gm)].map(([, name]) => name);
  expect(names.join(' ')).toBe('analyze setup puzzle sprint review train solve bot match message host join');
});

test('--version', async () => expect((await converse('--version')).out).toMatch(/^\d+\.\d+\.\d+\n$/));

test('the rules avoid the phrases that scripts look for', async () => {
  for (const args of [BOARD, 'quarto --new']) expect((await converse(args, ['help'])).out).not.toMatch(FIXED_PHRASES);
});

test.each([
  ['--nonsense', 'unknown option'],
  ['shfit', 'did you mean shift?'],
  ['analyze', 'did you mean quarto analyze?'],
  ['shift 3', 'such as --difficulty'],
  ['shift --difficulty 11', '1 to 10'],
  ['shift --par 2.5', '1 to 13'],
  ['shift --par 3 --daily', 'cannot be used with'],
  ['shift --daily solve', 'does not go with'],
  ['shift solve a b', 'unexpected argument'],
  ['quarto --level expert', 'easy, medium, hard or perfect'],
  ['quarto --new --continue', 'cannot be used with'],
  ['quarto --continue --first computer', 'cannot be used with'],
  ['quarto --recover --two-player', 'cannot be used with'],
  ['quarto puzzle --win-in 6', '1 to 5'],
  ['quarto match easy', 'missing required argument'],
  ['quarto match easy hard --time-limit 0', 'seconds above 0'],
  ['quarto match easy meduim', 'did you mean medium?'],
  ['quarto analyze --piece BTSX', 'fourth letter'],
  [`quarto --level \x1b[2J${'x'.repeat(9000)}`, '\\x1b[2J'],
])('wrong arguments give status 2 (%#)', async (args, cause) => {
  const { out, err, status } = await converse(args);
  expect([status, out]).toEqual([2, '']);
  expect(err).toContain(cause);
  expect(err).toMatch(/^[ -~\n]{1,400}$/);
});

test('the menu takes numbers and names, and returns after each game', async () => {
  const lines = ['10', 'SHIFT', '1', 'menu', '2', 'back', 'Piece game', 'new', 'quit', 'no', 'never read'];
  const { out, status } = await converse('', lines);
  expect([status, count(out, '1. Shift puzzle'), count(out, 'is not a choice')]).toEqual([0, 3, 1]);
});

test('a menu left open past midnight deals the new day', async () => {
  const now = new Date('2027-03-01T23:59Z');
  const menu = interact('', { now });
  await menu.until('like to play');
  now.setUTCDate(2);
  menu.stdin.end('shift\ndaily\nmenu\npuzzle\ndaily\n');
  expect((await menu.ended).out).toMatch(/daily board of 2027-03-02.*--seed 2027-03-02/s);
});

test('input may end at any question', async () => {
  const lines = ['1', '2', 'restart', 'yes', 'quit', '2', '3', 'easy', 'you', 'BTSH', 'quit', 'no', '3', '2', 'quit'];
  for (let length = 0; length <= lines.length; length++) {
    expect(await converse('', lines.slice(0, length))).toMatchObject({ status: 0, err: '' });
  }
});

test('lines may end in any way, and be cut anywhere', async () => {
  const text = '\ufeffb\r\nundo\rc\nundo\r\nw';
  const expected = (await converse(BOARD, ['b', 'undo', 'c', 'undo', 'w'])).out;
  for (const chunks of [[Buffer.from(text)], [...Buffer.from(text)].map((byte) => Buffer.of(byte))]) {
    expect((await converse(BOARD, Readable.from(chunks))).out).toBe(expected);
  }
});

test('a line over 64 KB is refused, and the next one is read', async () => {
  const { out } = await converse(BOARD, ['b '.repeat(40_000), 'w']);
  expect(out).toMatch(/over 64 KB.*You win in 1 move/s);
  expect((await converse('shift solve', ['*'.repeat(70_000), 'X.XXX/X...X/X...X/XX..X/XXXXX'])).out).toMatch(
    /^error: .*64 KB.*\nw\n$/,
  );
});

test('a line without an end is given up', async () => {
  const chunk = Buffer.alloc(1 << 20);
  const endless = new Readable({ read: () => endless.push(chunk) });
  expect(await converse(BOARD, endless)).toMatchObject({ status: 1, err: expect.stringContaining('without an end') });
});

test('any lines at any prompt end calmly, in plain ASCII, with only legal games kept', async () => {
  const words = 'help hint undo save pieces restart solve quit yes no new continue recover daily 1 2 3 4 5 b W x';
  const line = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...words.split(' '), 'level medium', 'par 3', 'constructor') },
    { weight: 3, arbitrary: fc.constantFrom(...CODES) },
    { weight: 3, arbitrary: fc.tuple(fc.nat(4), fc.nat(3)).map((cell) => cell.join(' ')) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
  );
  const start = fc.constantFrom([], ['1', '4'], ['2', '1', 'level easy'], ['3', 'two'], ['4', '2'], ['2', '2']);
  const isCalm = fc.asyncProperty(start, fc.array(line, { minLength: 10, maxLength: 60 }), async (opening, lines) => {
    const folder = tempFolder({ 'input.txt': 'E WTRS BSSS E\nBSSH BSRH BTSS E\nBTSH E E E\nE E E WSSH\n' });
    const { out, err, status } = await converse('--seed s', [...opening, ...lines], { folder });
    // Any text can be taken for the name of a file.
    expect([status, err.replace(/^Error: .*(no such file|system reports).*\n/gm, '')]).toEqual([0, '']);
    expect(out).toMatch(/^[ -~\n]*$/);
    // A file or a recovery copy with an illegal game would be refused or warned of.
    expect((await converse('', ['1', 'back', '2', 'continue'], { folder })).err).toBe('');
  });
  await fc.assert(isCalm, { seed: 1, numRuns: 60 });
});

test.each([
  ['src/main.ts', {}, 'linux', 'npx tsx src/main.ts'],
  ['dist/main.js', {}, 'linux', 'node dist/main.js'],
  ['src/main.ts', { npm_lifecycle_event: 'start', npm_package_name: 'gridgames' }, 'linux', 'npm start -s --'],
  ['src/main.ts', { npm_lifecycle_event: 'start', npm_package_name: 'gridgames' }, 'win32', 'npm.cmd start -s --'],
  ['bin/gridgames', { isOnPath: true }, 'linux', 'gridgames'],
  ['node_modules/gridgames/dist/main.js', { isOnPath: true }, 'win32', 'gridgames'],
  ['bin/gridgames', { isOnPath: true, npm_command: 'exec' }, 'linux', 'npx gridgames'],
  ['my bin/gridgames', {}, 'linux', 'node "my bin/gridgames"'],
])(
  'started as %s with %j on %s, it prints commands as "%s"',
  async (script, { isOnPath, ...env }, platform, command) => {
    const PATH = tempFolder(isOnPath ? { gridgames: '' } : {}).path;
    const host = { command: launchOf(resolve(script), { ...env, PATH }, platform).command };
    const { out } = await converse(BOARD, ['b'], { host });
    expect(out).toContain(`Replay: ${command} ${BOARD}\n`);
    expect(out).toContain(`game: ${command} shift --recover\n`);
    expect((await converse('quarto solve --help', [], { host })).out).toContain(`| ${command} quarto solve\n`);
  },
);

test('under npm start, typed paths start from where npm was run; and Windows has its own end of input', () => {
  const env = { npm_lifecycle_event: 'start', npm_package_name: 'gridgames', INIT_CWD: '/sub' };
  expect(launchOf('src/main.ts', env, 'linux').typedIn).toBe('/sub');
  expect(launchOf('src/main.ts', { INIT_CWD: '/sub' }, 'linux').typedIn).toBe(process.cwd());
  expect(['linux', 'win32'].map(endOfInputKeys)).toEqual(['Ctrl-D', 'Ctrl-C']);
});

test.each([
  ['my game.txt', 'linux', '"my game.txt"'],
  ["Ann's game.txt", 'linux', '"Ann\'s game.txt"'],
  ['C:\\my games\\$1.txt', 'win32', '"C:\\my games\\$1.txt"'],
  ['$HOME.txt', 'linux', "'$HOME.txt'"],
])('%s is quoted on %s so that its shell takes it', (word, platform, quoted) => {
  expect(forShell(word, platform)).toBe(quoted);
});

test('on Windows, only a Node that passes the mouse on is asked for it', () => {
  const versions = ['20.19.5', '22.16.0', '22.17.0', '24.1.0', '24.2.0', '25.0.0'];
  expect(versions.filter((version) => canReadMouse('win32', version))).toEqual(['22.17.0', '24.2.0', '25.0.0']);
  expect(canReadMouse('linux', versions[0])).toBe(true);
});

test('a line separator inside a line parts two words, and gives no second answer', async () => {
  const { out } = await converse('shift --board X.XXX/X...X/X...X/XX..X/XXXXX', ['b\u2028c\u2029d']);
  expect(out.slice(0, out.indexOf('Moves: 3')).match(/your move/g)).toHaveLength(1);
  expect((await converse('shift solve', ['x\u2028y'])).out).toMatch(/^error: [^\n]*\n$/);
});
