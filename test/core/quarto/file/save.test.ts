import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEVELS, OPPONENTS } from '../../../../src/core/names.ts';
import { current, roundAt } from '../../../../src/core/play/round.ts';
import { chooseSteps } from '../../../../src/core/quarto/engine/opponent.ts';
import { formatSave } from '../../../../src/core/quarto/file/format.ts';
import { parseSave } from '../../../../src/core/quarto/file/parse.ts';
import { isOver } from '../../../../src/core/quarto/rules/board.ts';
import { sideToAct } from '../../../../src/core/quarto/rules/game.ts';
import { faultOf, formatLayout } from '../../../../src/core/quarto/rules/notation.ts';
import { SQUARES, STANDARD } from '../../../../src/core/quarto/rules/pieces.ts';
import { idFrom, seededRandom } from '../../../../src/core/random.ts';
import { unwrap } from '../../../../src/core/result.ts';
import { tidy } from '../../../../src/core/text.ts';
import { mutatedFile } from '../../../support/mutations.ts';
import { emptyRound, fixturePath, play, randomGame } from '../../../support/positions.ts';

const ROWS = ['BTSH E E WSRS', 'E WSSH E E', 'E E E BSRH', 'WTRS E E E'];
const CLEAN = `${ROWS.join('\n')}\n`;
const SAVED = readFileSync(fixturePath('save-format-1.txt'), 'utf8');
const eachRow = (change) => ROWS.map(change).join('\n');
const sheet = (rows, mark = ',') => rows.replaceAll(' ', mark).replaceAll('E', '');
const latin1 = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');

function load(content) {
  return parseSave(legacyHookDecode(Buffer.from(content)), 'seed');
}

describe('the same game as the clean file', () => {
  const clean = unwrap(load(CLEAN)).round;

  test('which is its board, with the player to pick', () => {
    expect(formatLayout(current(clean))).toBe(ROWS.join('/'));
    expect(sideToAct(clean)).toBe('you');
  });

  test.each(
    Object.entries({
      glued: CLEAN.replaceAll(' ', '').trim(),
      'lower case with commas': CLEAN.toLowerCase().replaceAll(' ', ', '),
      semicolons: CLEAN.replaceAll(' ', ';'),
      tabs: CLEAN.replaceAll(' ', '\t'),
      quoted: eachRow((row) => `"${row.replaceAll(' ', '","')}",,`),
      'curly quotes in Windows-1252': latin1(eachRow((row) => `\x93${row.replaceAll(' ', '\x94\xa0\x93')}\x94`)),
      'a table': eachRow((row, index) => `+---+\n${index} | ${row.replaceAll(' ', ' | ')} |`),
      'numbered from 1': eachRow((row, index) => `${index + 1}. ${row}`),
      JSON: JSON.stringify(ROWS.map((row) => row.split(' '))),
      'one line': ROWS.join('/'),
      Notepad: `\ufeff${CLEAN.replaceAll('\n', ' \r\n')}`,
      'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
      'a DOS end mark': `${CLEAN}\x1a`,
      'blank lines': `\n\n${CLEAN.replaceAll('\n', '\n \n,,,\n')}`,
      'odd spaces': CLEAN.replaceAll(' ', '\u00a0\u2009').replaceAll('S', 'S\u200b'),
      'wide letters': CLEAN.replaceAll('E', 'Ｅ'),
      'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'UTF-16 big-endian': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
      'UTF-16 without a mark': Buffer.from(CLEAN, 'utf16le'),
      'bullets in Windows-1252': latin1(CLEAN.replaceAll(' ', ' \x95 ')),
      'dashes in Windows-1252': latin1(CLEAN.replaceAll(' ', '\x96')),
      'keys in Windows-1252': latin1(`${CLEAN}\x93turn\x94\xa0:\xa0\x93you\x94`),
      ...Object.fromEntries(
        [...'│┃║•–—“’·\xa0'].flatMap((mark) => [
          [`${mark} in UTF-16 without a mark`, utf16(CLEAN.replaceAll(' ', mark))],
          [`${mark} in big-endian UTF-16 without a mark`, utf16(CLEAN.replaceAll(' ', mark)).swap16()],
        ]),
      ),
      'a # inside a row': CLEAN.replace('E BSRH', 'E #BSRH'),
      'a // inside a row': CLEAN.replace('WSSH E', 'WSSH // E'),
      comments: `# E E E E\n${eachRow((row) => `${row} # E\n// E E E E`)}\n# turn: computer\n  // piece: WTRH\nturn: you # me`,
      'rows numbered #1': eachRow((row, index) => `#${index + 1} ${row}`),
      'rows joined by //': ROWS.join(' // '),
      'padded cells': CLEAN.replaceAll('E', 'EEEE'),
      ...Object.fromEntries(['.', '-', '_', '....', '--', '____'].map((mark) => [mark, CLEAN.replaceAll('E', mark)])),
      'glued dots': CLEAN.replaceAll('E', '.').replaceAll(' ', ''),
      'numbered dots': eachRow((row, index) => `${index + 1}. ${row.replaceAll('E', '.')} // a note`),
      'dots on one line': ROWS.join('/').replaceAll('E', '.'),
      'dashes in a table': eachRow(
        (row) => `| ${row.replaceAll('E', '-').replaceAll(' ', ' | ')} |\n|---|---|---|---|`,
      ),
      'dashes between cells': eachRow((row) => `- ${row.replaceAll(' ', ' - ')}\n----`),
      'one cell a line': CLEAN.replaceAll(' ', '\n'),
      'one cell a line, with dots': CLEAN.replaceAll(' ', '\n').replaceAll('E', '.'),
      ...Object.fromEntries(
        [',', ';', '\t', ', '].map((mark) => [`blank fields between ${JSON.stringify(mark)}`, sheet(CLEAN, mark)]),
      ),
      'quoted blank fields': eachRow((row) => `"${sheet(row, '","')}"`),
      'numbered rows with blank fields': eachRow((row, index) => `${index},${sheet(row)}`),
      'blank rows around blank fields': `,,,\n${sheet(CLEAN)},,,\n,,,`,
      'empty cells in words': eachRow((row, index) => `Row ${index + 1}: ${row.replaceAll('E', 'empty')}`),
      'named rows of dots': eachRow((row, index) => `row ${index} ${row.replaceAll('E', '.')}`),
      'pieces in words': CLEAN.replace('BTSH', 'Black, tall, square, hollow;').replaceAll('E', 'Blank'),
      'colour codes': CLEAN.replace(/\w{4}/g, '\x1b[1;32m$&\x1b[m'),
      'keys as sentences': `${CLEAN}Turn: you.\npiece: "none".`,
      'keys that change nothing': `${CLEAN}"Turn: YOU",,\npiece: none\n`,
    }),
  )('%s', (_, content) => expect(unwrap(load(content))).toEqual({ round: clean, warnings: [] }));

  test.each([
    ['a title', `Example 3 :\n\n${CLEAN}`, [1]],
    ['a title that looks like cells', `Eerste\nSheet1\n${CLEAN}`, [1, 2]],
    ['a title that looks like a key', `Level: beginner\n${CLEAN}`, [1]],
    ['a Latin-1 title', latin1(`Partie gagn\xe9e\n${CLEAN}`), [1]],
    ['a Shift JIS title', latin1(`\x83\x51\x81\x5b\x83\x80\x85\x40\n${CLEAN}`), [1]],
    ['another position in a note', `${CLEAN}was: ${ROWS.join('/')}`, [5]],
    ['a title above blank fields', `Sunday,,,\n5,,,\n${sheet(CLEAN)}`, [1, 2]],
    ['a row in words beside four others', `${CLEAN}Row 1: empty empty empty empty`, [5]],
    ['a title above empty cells in words', `Empty corner\n${CLEAN.replaceAll('E', 'empty')}`, [1]],
    ['a note that begins as a colour code does', `${CLEAN}[move 6]`, [5]],
    ['a piece count above', `5\n${CLEAN}`, [1]],
    ['a turn number and a piece below', `${CLEAN}6\nBTRH\nturn: 6\n`, [5, 6, 7]],
  ])('with a warning for %s', (_, content, lines) => {
    const { round: game, warnings } = unwrap(load(content));
    expect(game).toEqual(clean);
    expect(warnings.map((warning) => Number(/^line (\d+)/.exec(warning)[1]))).toEqual(lines);
  });
});

test.each([
  ['', /empty/],
  [' \r\n', /empty/],
  ['BTSH,,,\n,WSSH,\n,,,\n,,,', /line 2 has 3 cells/],
  ['BTSH,,,\n,wxsh,,\n,,,\n,,,', /line 2: "wxsh".*second letter/],
  [',,,\nBTSH,,,\n,,,\n,,,\n,,,', /lines 1, 2, 3, 4, 5 .*unclear/],
  ['BTSH,,,\n,,,\nE,E,E,E\n,,,', /line 1 has blank fields/],
  [`BTSH . .\n${',,,\n'.repeat(4)}`, /line 1 has 1 cell/],
  ['BTSH empty empty empty\nempty emtpy empty empty\nEEEE\nEEEE', /line 2: "emtpy" is not a piece/],
  ['H,,,WTRS\n,WSSH,,\n,,,\n,,,\n,,,', /line 1: "H" is not a piece/],
  ['BTSH,,,\n,x,,\n,,,\n,,,\n,,,', /line 2: "x" is not a piece/],
  [',,,\nH,,,WTRS\n,WSSH,,\n,,,\n,,,', /lines 1, 2, 3, 4, 5 .*unclear/],
  [eachRow((row, index) => `Row ${index}: ${row.replace('E WSSH', 'WSSH')}`), /line 2 has 3 cells/],
  ['hello', /line 1.*no board/],
  ['BTSH E E E\nE WSSH E\nEEEE\nEEEE', /line 2 has 3 cells/],
  ['Title\nBTSH E E E\nE WSSH E E E\nEEEE\nEEEE', /line 3 has 5 cells/],
  ['BTSH E E E\nE WXSH E E\nEEEE\nEEEE', /line 2: "WXSH".*second letter must be T or S/],
  ['BTSHEEE\nEEEE\nEEEE\nEEWTSE', /line 4: "EEWTSE" has a part that is not a piece/],
  ['BTSH . . .\n. . .\n. . . .\n. . . .', /line 2 has 3 cells/],
  ['BTSH . . E\nE E E E\nE E E E\nE E E E', /line 1 has 2 cells/],
  ['BTSH E E E E/WSSH E E/E E E E/E E E E', /line 1: the first row has 5 cells/],
  ['BTSH E E; E WSSH E E E; E E E E; E E E E', /line 1: the first row has 3 cells/],
  ['BTSH E E E/E WXSH E E/E E E E/E E E E', /the second row: "WXSH"/],
  [
    'BTSH WSSH BSRH WTRS\nWTRH BTRS WSSS BSSH\nWSRH BSSS BTRH WTSH\n. . . .\n\nBSRS BTSS WTSS WSRS',
    /lines 1, 2, 3, 4, 6 .*unclear/,
  ],
  ['BTSH E E E\n. . . .\nEEEE\nEEEE\nBSRS BTSS WTSS WSRS', /lines 1, 2, 3, 4, 5 .*unclear/],
  [CLEAN.replace('E WSSH', '# E WSSH'), /ends after 3 rows/],
  [CLEAN.replace(/\n(?!$)/g, '\n// '), /ends after 1 row/],
  [`E\n${CLEAN.replaceAll(' ', '\n')}`, /line 1: 17 lines from here hold one cell each/],
  [eachRow((row, index) => `${index} | ${row.replaceAll(' ', ' | ')} |${index === 2 ? ' E |' : ''}`), /line 3/],
  ['E\n'.repeat(5000), /too many cells/],
  ['moves: BTSH 00 WSRS 00', /line 1: step 4: 0 0 is taken by BTSH/],
  ['moves: BTSH 00\nWTSX 11\nBSRS 22', /step 3: "WTSX" is not a piece/],
  ['moves: BTSH 00\nWTSS 14\nBSRS 22', /step 4: 1 4 is off the board/],
  ['moves: BTSH 00\nWTS 11\nBSRS 22', /line 2: step 3: "WTS"/],
  ['. . . .\nBTSH E E E\nEEEE\nEEEE\nBSRS BTSS WTSS WSRS', /lines 1, 2, 3, 4, 5 .*unclear/],
  ['moves: BTSH 00 WSRX', /line 1: step 3: "WSRX" is not a piece/],
  ['moves: BTSH 00 BSRS 01 BTRH 02 BSSS 03 WSRS', /step 9: the game is already over/],
  ['BTSH E E E\nEEEE\nE E BTSH E\nEEEE', /line 3: BTSH is at 0 0 and at 2 2/],
  ['Title\nEEEE\nEEEE\nEEEE', /line 4: the board ends after 3 rows/],
  [`${CLEAN}E E E E`, /lines 1, 2, 3, 4, 5 .*unclear/],
  [`E WXSH E E\n${CLEAN}`, /unclear/],
  [eachRow((row, index) => `${4 - index} ${row}`), /line 1: numbers before the rows/],
  [`${CLEAN}piece: BTSH`, /line 5: BTSH is already on the board/],
  [`${CLEAN}piece: BTS`, /line 5: "BTS" is not a piece/],
  [`${CLEAN}turn: me`, /line 5: turn must be you or computer/],
  [`${CLEAN}turn: you\nturn: computer`, /line 6: "turn" disagrees with line 5/],
  ['anything\nformat: 4', /line 2: format 4 is newer/],
  [`${CLEAN}rules: squares\nformat: 1`, /line 5: format 1 has the standard rules only/],
  [Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\0\0', 'latin1'), /binary/],
  [Buffer.alloc(64), /binary/],
  [latin1('\x1f\x8b\x08\0E\xe3\xf2\x0eqQ\xc8\n\x91EE\xa7'), /binary/],
  [utf16('BTSH E E E\nE WSSH E\nEEEE\nEEEE'), /line 2 has 3 cells/],
])('%j is refused', (content, cause) => expect(load(content).error).toMatch(cause));

test.each([
  ['EEEE EEEE EEEE EEEE', 'E E E E/E E E E/E E E E/E E E E'],
  ['EEEE EEEE EEEE EEEE\n'.repeat(4), 'E E E E/E E E E/E E E E/E E E E'],
  [`BTSH EEEE EEEE EEEE\n${'EEEE EEEE EEEE EEEE\n'.repeat(3)}`, 'BTSH E E E/E E E E/E E E E/E E E E'],
  ['- - - -\nE E E E\nE E E E\nE E E E\nBTSH WSRS BTRS WSSH', 'E E E E/E E E E/E E E E/BTSH WSRS BTRS WSSH'],
  ['E E E E\n_ _ _ _\nE E E E\nE E E E\nBTSH WSRS BTRS WSSH', 'E E E E/E E E E/E E E E/BTSH WSRS BTRS WSSH'],
  ['BTSH E E E\nE E E #E\nE E E E\nE E E E', 'BTSH E E E/E E E E/E E E E/E E E E'],
  ['BTSH,,,\r\n,WSSH,,\r\n,,,\r\n,,,\r\n,,,\r\n', 'BTSH E E E/E WSSH E E/E E E E/E E E E'],
  ['\t\t\t\n\t\t\t\n\t\t\t\n\t\t\tBTSH', 'E E E E/E E E E/E E E E/E E E BTSH'],
  [`moves: BTSH\n${',,,\n'.repeat(4)}`, 'E E E E/E E E E/E E E E/E E E E BTSH'],
  [`${CLEAN}piece: white tall round hollow.`, `${ROWS.join('/')} WTRH`],
  ['BTSH---\n----\n----\n----', 'BTSH E E E/E E E E/E E E E/E E E E'],
  [`${ROWS.join('/')} WTRH`, `${ROWS.join('/')} WTRH`],
  [`# ${ROWS.join('/')}\nmoves: BTSH`, 'E E E E/E E E E/E E E E/E E E E BTSH'],
  ['moves: BTSH\n00 WSRS\n12\nWTRH', 'BTSH E E E/E E WSRS E/E E E E/E E E E WTRH'],
  ['moves: BTSH 00\nBTSH E E E\nEEEE\nEEEE\nEEEE', 'BTSH E E E/E E E E/E E E E/E E E E'],
  ['moves: BTSH 00 WSRS', 'BTSH E E E/E E E E/E E E E/E E E E WSRS'],
  ['moves:\nbtsh 0 0 # mine\nWSRS (1, 2)', 'BTSH E E E/E E WSRS E/E E E E/E E E E'],
])('%j is %s', (text, layout) => {
  const { round, warnings } = unwrap(load(text));
  expect([formatLayout(current(round)), warnings]).toEqual([layout, []]);
});

test.each(['wide', 'compact', 'ascii'])('the %s screen of version 1.0 is its board, with one warning', (name) => {
  const screen = readFileSync(fixturePath(`screens/screen-${name}.txt`), 'utf8');
  for (const content of [screen, utf16(screen), utf16(screen).swap16()]) {
    const { round, warnings } = unwrap(load(content));
    expect([formatLayout(current(round)), warnings.length]).toEqual([ROWS.join('/'), 1]);
  }
});

test('a very long seed is saved short, and the computer still plays the same', () => {
  const round = play(emptyRound({ seed: '!'.repeat(300_000) }), 'BTSH');
  const saved = formatSave(round);
  expect(saved.length).toBeLessThan(300);
  const reply = (game) => chooseSteps(current(game), game.settings);
  expect(reply(unwrap(load(saved)).round)).toEqual(reply(round));
});

test('a pile of combining marks is cut before it is sorted', () => {
  expect(tidy(`x${'\u0316\u0301\uff9e'.repeat(1000)}y`)).toHaveLength(32);
});

test('a long note below the board is counted line by line', () => {
  const { warnings } = unwrap(load(CLEAN + 'a note\n\u00e9\n'.repeat(5000)));
  expect(warnings.at(-1)).toMatch(/^line 15: .* 9990 more/);
});

test('a finished board may repeat a piece, with a warning', () => {
  const { warnings } = unwrap(load('BTSHEEE\nWTSH WSSH WTSH WSRH\nEEBSSHE\nEEEWTRS'));
  expect(warnings).toEqual(['line 2: WTSH is at 1 0 and at 1 2, so it stands twice']);
});

test('echoed text is cut short, with its control characters made visible', () => {
  const [warning] = unwrap(load(`\x1b[2J${'x'.repeat(5000)}\n${CLEAN}`)).warnings;
  expect(warning).toContain('\\x1b[2J');
  expect(warning).toMatch(/^[ -~]{1,120}$/);
});

describe('format 1', () => {
  test('opens whole, and is written back with the same game', () => {
    const { round: game, warnings } = unwrap(load(SAVED));
    expect(game).toMatchObject({
      settings: { level: 'hard', seats: { first: expect.not.stringMatching('player') }, seed: 'Friday 13' },
      steps: [[2, 2], 'WTRH', [3, 3], 'WTRS'],
    });
    expect([warnings, formatSave(game).split('helped:')[0]]).toEqual([[], SAVED.split('format:')[0]]);
  });

  test('without its turn line, the turn and the piece follow from the history', () => {
    const round = randomGame(3, seededRandom('turn'), { starter: 'you' });
    const saved = formatSave(round);
    expect(saved).toMatch(/^turn: you\npiece/m);
    for (const text of [saved.replace(/^turn.*\n.*\n/m, ''), formatSave(roundAt(round, 2)).replace(/^turn.*\n/m, '')]) {
      const loaded = unwrap(load(text));
      expect([loaded.warnings, loaded.round.steps]).toEqual([
        [],
        round.steps.slice(0, text.match(/moves.*/)[0].split(' ').length - 1),
      ]);
    }
  });

  test('survives a change of case, line ends and encoding', () => {
    const changed = Buffer.from(`\ufeff${SAVED.toUpperCase().replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(load(changed)).toEqual(load(SAVED));
  });

  test.each([
    ['rows', 'BTSH E E E\n', 'BTSH E E WSSS\n', { piece: 'WTRS', side: 'you' }, 1],
    ['turn', '\nturn: you', '\nturn: computer', { piece: 'WTRS', side: 'computer' }, 1],
    ['piece', 'piece: WTRS', 'piece: BTRS', { piece: 'BTRS', side: 'you' }, 1],
    ['piece placed in the rows', 'BTSH E E E\n', 'BTSH E E WTRS\n', { piece: null, side: 'you' }, 2],
  ])('edited %s win over the history', (_, before, after, { piece, side }, warningCount) => {
    const { round: game, warnings } = unwrap(load(SAVED.replace(before, after)));
    expect(game).toMatchObject({ states: [{ piece }], steps: [], settings: { level: 'hard', seats: { first: side } } });
    expect(warnings).toHaveLength(warningCount);
    expect(warnings.at(-1)).toContain('history');
  });
});

test('any reachable game survives save and load', () => {
  const settings = fc.record({
    level: fc.constantFrom(...LEVELS),
    seed: fc.string({ unit: 'binary' }),
    players: fc.constantFrom(1, 2),
    weakest: fc.constantFrom(...OPPONENTS),
  });
  const survives = fc.property(
    fc.nat(32),
    fc.string(),
    settings,
    fc.constantFrom(STANDARD, SQUARES),
    (steps, seed, chosen, rules) => {
      const played = randomGame(steps, seededRandom(seed), chosen, rules);
      const game = { ...played, id: idFrom(seededRandom(seed)), helped: steps % 2 === 0 };
      expect(unwrap(load(formatSave(game)))).toEqual({ round: game, warnings: [] });
    },
  );
  fc.assert(survives, { seed: 1, numRuns: 200 });
});

test('any bytes give a legal game or a short, plain refusal', () => {
  const bytes = fc.oneof(
    fc.uint8Array({ maxLength: 300 }),
    fc.string().map((seed) => mutatedFile(seededRandom(seed))),
  );
  const isHandled = fc.property(bytes, (content) => {
    const loaded = load(content);
    if (!loaded.ok) return /^[ -~\p{L}\p{M}]{1,200}$/u.test(loaded.error);
    const state = current(loaded.value.round);
    return isOver(state) || faultOf(state) === undefined;
  });
  fc.assert(isHandled, { seed: 1, numRuns: 1500 });
});
