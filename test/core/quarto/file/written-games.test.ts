import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listSteps } from '../../../../src/app/quarto/view/words.ts';
import { formatSave } from '../../../../src/core/quarto/file/format.ts';
import { parseSave } from '../../../../src/core/quarto/file/parse.ts';
import { formatLayout, formatStep } from '../../../../src/core/quarto/rules/notation.ts';
import { isPick } from '../../../../src/core/quarto/rules/state.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { unwrap } from '../../../../src/core/result.ts';
import { mutated } from '../../../support/mutations.ts';
import { randomGame } from '../../../support/positions.ts';

const SEVEN = 'BTSH 00 WSRS 12 BTRH 22 BSSS';
const START = 'start: BTSH E E E/E E E E/E E E E/E E E E WSRS\n';

function read(text) {
  const { round, warnings } = unwrap(parseSave(text, 'seed'));
  const warned = warnings.map((warning) => Number(/^line (\d+)/.exec(warning)[1]));
  return { moves: round.steps.map(formatStep).join(' '), warned, settings: round.settings };
}

test.each([
  [SEVEN, []],
  ['1. BTSH 0 0\n2. WSRS 1 2\n3. BTRH 2 2\n4. BSSS\n', []],
  ['1. BTSH 0 0 2. WSRS 1 2 3. BTRH 2 2 4. BSSS', []],
  ['1) BTSH (0, 0) WSRS (1, 2)\n2) BTRH (2, 2) BSSS', []],
  ['1. BTSH\n0 0\n2. WSRS\n1 2\n3. BTRH\n2 2\n4. BSSS', []],
  ['Move 1: BTSH@00\nMove 2: WSRS -> 12!\nMove 3: BTRH22?\nMove 4: BSSS', []],
  ['move,piece,row,column\n1,BTSH,0,0\n2,WSRS,1,2\n3,BTRH,2,2\n4,BSSS,,', [1]],
  ['- BTSH on row 0, column 0\n- WSRS to 1 2\n----\n- BTRH at 2 2\n- BSSS', []],
  ['moves: BTSH\n0\n0\nWSRS 12. BTRH 2.2 BSSS', []],
  ['Sunday, on the wooden board\nmoves:\nBTSH at 0 0\nWSRS at 1 2  good move\nBTRH at 2 2\nBSSS', [1, 4]],
  ['12/03/26\nGame 12\nBTSH 00\nwish I had seen it\nWSRS 12 better than WSRS 13\nBTRH 22\nBSSS', [1, 2, 4, 5]],
  ['moves: BTSH 00 (a corner) WSRS 12 {why not 1 3?} BTRH 22 BSSS # 33', [1, 1]],
  [`moves: ${SEVEN}\nBTSS would have been safer\n14 moves to go\n2026-12-25`, [2, 3, 4]],
  [`moves: ${SEVEN}\n20 minutes`, [2]],
  [`moves: ${SEVEN}\n1-0`, [2]],
  [`${SEVEN} 0–1`, [1]],
  ['moves: 1. BTSH 00 2. WSRS 12 3. BTRH 22 4. BSSS 1-0', [1]],
  [`moves: ${SEVEN}\n12 people\n1-0`, [2, 2, 3]],
  ['1. BTSH 0 0\n2. WSRS 1 2\n3. BTRH 2 2\n4. BSSS\n13 people', [5, 5]],
  ['BTSH 00\nWeek 12\nWSRS\n12 March\n12 may be best\nBTRH 22\nBSSS', [2, 4, 5]],
  ['1. BTSH 0 0\n2. WSRS 1 2\n3. black tall round hollow 2 2\n4. black short square solid', []],
  ['moves: Hollow, Square, Tall, Black at 0 0 white-short-round-solid 12\nBTRH 22 BSSS', []],
  ['BTSH black tall square hollow 00\nWSRS 12 white short round solid\nBTRH 22\nBSSS white tall round solid', [2, 4]],
  [`${SEVEN}\nblack wins\nblack white tall short`, [2, 3]],
  [`moves: ${SEVEN}\n1-0 (resigned)`, [2, 2]],
  [`moves: ${SEVEN} ½-½`, [1]],
  [`moves: ${SEVEN}\nResult: 1-0`, [2]],
  [
    `BTSH E E E\nE E WSRS E\nE E BTRH E\nE E E E\nmoves:\n1. BTSH 00 fine\n2. WSRS 12\n3. BTRH 22\n4. BSSS\n1-0`,
    [6, 10],
  ],
])('%j is the same seven steps', (text, warned) => {
  expect(read(text)).toMatchObject({ moves: SEVEN, warned, settings: { seats: { first: 'you' } } });
});

test.each([
  ['moves: BTSH 0-0 WSRS 1-0', 'BTSH 00 WSRS 10'],
  ['moves: BTSH 00 WSRS 1-0', 'BTSH 00 WSRS 10'],
  ['moves: BTSH 00 WSRS 0–1\n1-0\n12 March', 'BTSH 00 WSRS 01'],
  ['moves: BTSH 00 WSRS 12 1-0', 'BTSH 00 WSRS 12'],
  ['moves: BTSH 10 WSRS 1-0', 'BTSH 10 WSRS'],
  ['start: E BTSH E E/EEEE/EEEE/EEEE WSRS\nmoves: 22 BTRH 0-1', '22 BTRH'],
  ['moves: BTSH 0-1', 'BTSH 01'],
  ['moves: BTSH 0-0 WSRS 1-0\n0-1', 'BTSH 00 WSRS 10'],
  ['moves: BTSH 1-0 WSRS 22', 'BTSH 10 WSRS 22'],
  [`${START}moves: 12. BTRH`, '12 BTRH'],
  [`${START}moves: 1 2 BTRH`, '12 BTRH'],
  [`${START} 2: the computer put WSRS at 1 2, gave BTRH`, '12 BTRH'],
  [`${'.\n'.repeat(15)}BTSH\n12`, ''],
])('%j is %s', (text, moves) => expect(read(text).moves).toBe(moves));

const NOTES = ['Week 12', 'Wk 12', 'No. 21', 'May 13', '12 March', 'on 13 Dec 2026', '12/03/26', '13:30', '20 minutes'];

test.each(NOTES)('%j below the moves is a note, whether or not a piece waits', (note) => {
  const games = [
    ['moves: BTSH', 'BTSH'],
    ['moves: BTSH 00', 'BTSH 00'],
    ['moves: BTSH 00 WSRS', 'BTSH 00 WSRS'],
    ['BTSH\n00\nWSRS', 'BTSH 00 WSRS'],
    ['1. BTSH 0 0\n2. WSRS', 'BTSH 00 WSRS'],
    ['1. BTSH 0 0\n2. WSRS 3 3', 'BTSH 00 WSRS 33'],
    ['BTSH E E E\nEEEE\nEEEE\nEEEE\nmoves: BTSH 00 WSRS', 'BTSH 00 WSRS'],
  ];
  for (const [text, moves] of games) {
    const line = text.split('\n').length + 1;
    expect(read(`${text}\n${note}\n${note}`), text).toMatchObject({ moves, warned: [line, line + 1] });
  }
});

test('a listing names who began, unless a key does', () => {
  expect(read(`${START} 2: the computer put WSRS at 1 2`).settings.seats.first).toBe('computer');
  expect(read('1: you put BTSH at 0 0, gave WSRS').settings.seats.first).toBe('computer');
  expect(read('0: Player 2 gave BTSH\nstart-turn: you\nplayers: 1').settings.seats.first).toBe('you');
});

test.each([
  ['moves: BTSH 00\nWSR 12\nBTRH 22', /^line 2: step 3: "WSR" is not a piece/],
  ['XTSH 00\nWSRS 12', /^line 1: step 1: "XTSH" is not a piece/],
  ['BTSH 00\nxyz 12\nBTRH 22', /^line 2: step 3: "xyz" is not a piece/],
  ['moves: BTSH 00\nWSRS 12\nBTRH 12', /^line 3: step 6: 1 2 is taken/],
  ['Title\n\n1. BTSH 0 0\n2. BTSH 1 2', /^line 4: step 3: BTSH is already on the board/],
  ['1. BTSH 0 0\n2. WSRS 1\n3. BTRH 2 2', /^line 2: step 4: "1" is not a cell/],
  ['BTSH 00\nWSRS 123\nBTRH 22', /^line 2: step 4: "123" is not a cell/],
  ['moves: BTSH a1 WSRS c2', /^line 1: step 2: "a1" does not say which is the row; write two digits/],
  ['1. BTSH 0 0\n2. WSRS C2', /^line 2: step 4: "C2" does not say which is the row/],
  ['1. BTSH 0 0\n3. BTRH 2 2', /^line 2: .*number 2 is missing/],
  [' 3: you put BTRH at 2 2, gave BSSS', /^line 1: .*number 1 is missing/],
  ['moves: BTSH 00 good WSRS 12\nBTRH 22', /^line 1: .*"good WSRS 12" may be a note or a move/],
  ['BTSH 00\nws 12', /^line 2: step 3: "ws" is not a piece/],
  ['BTSH 00\nBTO 12', /^line 2: step 3: "BTO" is not a piece/],
  ['BTSH 00\nwsra 12', /^line 2: step 3: "wsra" is not a piece/],
  ['1. BTSH 00\n2. Week 12', /^line 2: step 3: "Week" is not a piece/],
  ['BTSH 00\nblack tall square hollow 1 2', /^line 2: step 3: BTSH is already on the board/],
  ['BTSH 00\nblack tall rond hollow 1 2', /^line 2: "rond" is not a property/],
  ['1. BTSH 00\n2. black tall hollow at 1 2', /^line 2: .* may be a note or a move/],
  ['BTSH 00\nAnn: black tall round hollow 1 2', /^line 2: .* may be a note or a move/],
  ['BTSH E\nE E', /^line 1 has 2 cells/],
  ['moves: BTSH 00\nBTSH E E\nE E E E\nE E E E\nE E E E', /^line 2 has 3 cells/],
])('%j is refused', (text, cause) => expect(parseSave(text, 'seed').error).toMatch(cause));

test('thousands of lines of numbers are refused at the first that is no step', () => {
  expect(parseSave(`moves: BTSH 00\n${'11\n'.repeat(5000)}`, '').error).toMatch(/^line 2: step 3/);
});

/** The steps in lines of so many, each perhaps with a number and a note. */
function writtenDown(steps, { perLine, cell, at, number, note, between, head, result, isLower }) {
  const words = steps.map((step) => (isPick(step) ? step : at + cell.replace('R', step[0]).replace('C', step[1])));
  const lines = Array.from({ length: Math.ceil(words.length / perLine) }, (_, line) => {
    const said = words.slice(line * perLine, (line + 1) * perLine).join(' ');
    return number.replace('N', line + 1) + said + note;
  });
  // Among cells with dashes, 1-0 would be a cell.
  const text = head + lines.join(between) + (cell === 'R-C' ? '' : result);
  return isLower ? text.toLowerCase() : text;
}

const anyGame = fc
  .tuple(fc.integer({ min: 2, max: 32 }), fc.nat(), fc.constantFrom(1, 2))
  .map(([steps, seed, players]) => randomGame(steps, seededRandom(String(seed)), { players }));

test('any game, written down in any of these forms, reads back the same', () => {
  const anyForm = fc.record({
    perLine: fc.constantFrom(1, 2, 4, 32),
    cell: fc.constantFrom('RC', 'R C', 'R,C', '(R, C)', 'R-C', 'row R col C'),
    at: fc.constantFrom('', 'at '),
    number: fc.constantFrom('', 'N. ', 'N) ', 'N: ', 'N\t', 'Move N: ', '- '),
    note: fc.constantFrom('', '  good move', ' (forced)', '!?', ' # 0 0'),
    between: fc.constantFrom('\n', '\r\n\r\n', '\nwe had tea here\n'),
    head: fc.constantFrom('', 'moves: ', 'Moves:\n', 'Sunday 12 March\n'),
    result: fc.constantFrom('', '\n1-0', '\n0-1', '\n1/2-1/2', '\nA draw.'),
    isLower: fc.boolean(),
  });
  const readsBack = fc.property(anyGame, anyForm, ({ steps }, form) => {
    expect(unwrap(parseSave(writtenDown(steps, form), '')).round.steps).toEqual(steps);
  });
  fc.assert(readsBack, { seed: 1, numRuns: 250 });
});

test('any injured list of moves gives a game or a short, plain refusal', () => {
  const isHandled = fc.property(anyGame, fc.nat(), (game, seed) => {
    const text = mutated(Buffer.from(listSteps(game).join('\n')), seededRandom(String(seed))).toString();
    const loaded = parseSave(text, '');
    expect(loaded.ok ? 'ok' : loaded.error).toMatch(/^\P{C}{1,200}$/u);
  });
  fc.assert(isHandled, { seed: 1, numRuns: 150 });
});

test("the program's own list of any game reads back, with its players and who began", () => {
  const readsBack = fc.property(anyGame, (game) => {
    const { round, warnings } = unwrap(parseSave(listSteps(game).join('\n'), ''));
    const { seats } = game.settings;
    expect({ ...round, warnings }).toMatchObject({ steps: game.steps, settings: { seats }, warnings: [] });
  });
  fc.assert(readsBack, { seed: 1, numRuns: 100 });
});

describe('a label before a step', () => {
  test.each([
    [
      'P1 gives BTSH\nP2 places at 0 0\nP2 gives WSRS\nP1 places at 1 2\nP1 gives BTRH\nP2 places at 2 2\nP2 gives BSSS',
      [],
    ],
    [
      'select BTSH\nplace BTSH at (0,0)\nselect WSRS\nplace WSRS at (1,2)\nselect BTRH\nplace BTRH at (2,2)\nselect BSSS',
      [],
    ],
    ['Zoë: BTSH\nTom: 0 0, WSRS\nZoë: 1 2, BTRH\nTom: 2 2, BSSS', []],
    ['1. Ann BTSH, Bob 0 0\n2. Bob WSRS, Ann 1 2\n3. Ann BTRH, Bob 2 2\n4. Bob BSSS', []],
    [
      'Anna wählt BTSH\nBen setzt 0 0\nBen wählt WSRS\nAnna setzt 1 2\nAnna wählt BTRH\nBen setzt 2 2\nBen wählt BSSS',
      [],
    ],
    ['Spieler 2: BTSH 00\nSpieler 1: WSRS 12\nSpieler 2: BTRH 22\nSpieler 1: BSSS', []],
    ['[A] BTSH 00\n[B] WSRS 12\n[A] BTRH 22\n[B] BSSS', []],
    [
      'Game 12\nA: BTSH 00\nB: WSRS 12\nA: BTRH 22\nBetter: BTSS\nA missed WTSS\nB: BSSS\nRound: 13\nA won',
      [1, 5, 6, 8, 9],
    ],
  ])('says who made it: %j', (text, warned) => expect(read(text)).toMatchObject({ moves: SEVEN, warned }));

  test.each([
    ['P1 gives BTSH\nP2 places at 0 0', 'you'],
    ['P2 gives BTSH\nP1 places at 0 0', 'computer'],
    ['CPU: BTSH\nMe: 0 0', 'computer'],
    ['Me: BTSH 0 0', 'computer'],
    ['Ann: BTSH\nBob: 0 0', 'you'],
    ['The computer gives you BTSH\nYou place BTSH at 0 0\nYou give WSRS', 'computer'],
    ['Ann gives me BTSH\nI place 0 0\nI give WSRS\nAnn places 1 2', 'computer'],
    ['1. Me BTSH, CPU 0 0\n2. CPU WSRS, Me 1 2', 'you'],
  ])('says who began: %j', (text, starter) => {
    expect(formatSave(unwrap(parseSave(text, '')).round).includes('start-turn: computer')).toBe(starter === 'computer');
  });

  test.each([
    ['P1 gives BTSH\nP2 places at 0 0\nP2 gives WXRS\nP1 places at 1 2', 'line 3: step 3: "WXRS" is not a piece'],
    ['Ann: BTSH 0 0\nBob: Xyzw 1 2\nAnn: BTRH 2 2\nBob: BSSS', 'line 2: step 3: "Xyzw" is not a piece'],
    ['BTSH 0 0\nXXXX 1 2\nXXXX 2 2\nBSSS', 'line 2: step 3: "XXXX" is not a piece'],
    ['Me gives BTSH\nCPU places 0 0\nMe gives WSRS\nCPU places 1 2', 'line 3: its label names the wrong side'],
    ['piece,col,row\nBTSH,0,1\nWSRS,1,2', 'line 1: the column comes before the row'],
  ])('hides no slip: %j', (text, cause) => expect(parseSave(text, '').error).toContain(cause));
});

test.each([
  '[["BTSH", null, null, "WTRS"],\n [null, "WSSH", null, null],\n [null, null, "BSRS", null],\n [null, null, null, null]]',
  JSON.stringify(
    {
      board: [
        ['BTSH', '', '', 'WTRS'],
        ['', 'WSSH', '', ''],
        ['', '', 'BSRS', ''],
        ['', '', '', ''],
      ],
    }.board,
  ),
  JSON.stringify(
    [['BTSH', null, null, 'WTRS'], [null, 'WSSH', null, null], [null, null, 'BSRS', null], Array(4).fill(null)],
    null,
    2,
  ),
  'BTSH,,,WTRS,\n,WSSH,,,\n,,BSRS,,\n,,,,',
  '{"board":[["BTSH",null,null,"WTRS"],[null,"WSSH",null,null],[null,null,"BSRS",null],[null,null,null,null]]}',
  'BTSH;;;WTRS;;\n;WSSH;;;;\n;;BSRS;;;\n;;;;;',
  ',BTSH,,,WTRS\n,,WSSH,,\n,,,BSRS,\n,,,,',
  '1,BTSH,,,WTRS,\n2,,WSSH,,,\n3,,,BSRS,,\n4,,,,,',
])("a program's or a spreadsheet's board is read: %j", (text) => {
  const { round, warnings } = unwrap(parseSave(text, ''));
  expect([formatLayout(round.states[0]), warnings]).toEqual(['BTSH E E WTRS/E WSSH E E/E E BSRS E/E E E E', []]);
});
