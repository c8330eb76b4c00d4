import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSave } from '../../../../src/core/quarto/file/parse.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { mutated } from '../../../support/mutations.ts';

const BELOW = '\nE WSSH E E\nEEEE\nEEEE';

function messagesOf(text) {
  const loaded = parseSave(text, '');
  return loaded.ok ? loaded.value.warnings : [loaded.error];
}

test.each([
  [`Daë E E E${BELOW}`, '"Daë" is not a piece'],
  [`пусто E E E${BELOW}`, '"пусто" is not a piece'],
  [`ВTSH E E E${BELOW}`, String.raw`"\u{412}TSH" is not a piece`],
  [`BTSH,,,WTRS,${BELOW}`, 'line 1 has blank fields that cannot be counted'],
  ['BTSH,,,WTRS\n,,WSSH,,\n,,,\n,,,', 'line 2 has 5 cells'],
  ['BTSH,,,,WTRS\n,WSSH,,,\n,,,,\n,,,,', 'line 1 has 5 cells'],
  [`BTSH vacant E E${BELOW}`, '"vacant" is not a piece'],
  [`btshewxshe${BELOW}`, '"btshewxshe" has a part that is not a piece: the second letter'],
  [`BTSH E E E${BELOW}\npiece: Wxsh`, '"Wxsh" is not a piece'],
  [`BTSH E E E${BELOW}\nturn: Mine`, 'not "Mine"'],
  [`BTSH E E E${BELOW}\nturn: you\nTurn: computer`, '"Turn" disagrees'],
  ['EEEE/EEEE/EEEE/EEEE Wxsh', '"Wxsh" is not a piece'],
  ['start: EEEE/EEEE/EEEE/EEEE Wxsh\nmoves:', '"Wxsh" is not a piece'],
  ['moves: BTSH123', '"BTSH123" is not a cell'],
  ['moves: BTSH 00 ½-½', String.raw`"\xbd-\xbd" is not a move`],
  ['moves: BTSH 00\nWe played this one on the long wooden kitchen table', 'long wooden..." is not a move'],
])('%j gives %s', (text, message) => expect(messagesOf(text)[0]).toContain(message));

test.each([
  ['a mark inside the end of a line', '# one\r\u200b\n# two\r\u200b\r\n', 3],
  ['more lines than are kept', '# note\n'.repeat(1500), 1501],
])('the right line is quoted after %s', (_, above, number) => {
  expect(messagesOf(`${above}BTSH Ｗxsh E E${BELOW}`)[0]).toContain(String.raw`line ${number}: "\u{ff37}xsh"`);
});

const FILES = [
  `Btsh e e WTRS${BELOW}\nTurn: You\nPiece: Wtrh`,
  'btshEEE\nEwsshEE\nEEEE\nEEEE',
  'Btsh,,,Wtrs\n,Wssh,,\n,,,\n,,,',
  'Row 1: Btsh empty empty Wtrs\nRow 2: empty Wssh empty empty\nRow 3: E E E E\nRow 4: E E E E',
  'Btsh E E E/E E E E/E E E E/E E E E Wsrs',
  'Start: Btsh E E E/E E E E/E E E E/E E E E Wsrs\nMoves: 12 Btrh 22 Bsss\n1-0',
  '1. Btsh 0 0 (a corner)\n2. Wsrs at (1, 2) good move\n3. black tall round hollow row 2 col 2\n4. Bsss',
];
const WORDS = [
  'empty',
  'Me:',
  'Week 12',
  'wxsh',
  'é',
  'ß',
  '½',
  'ｗ',
  '\ufffd',
  '\n',
  'a1',
  '(oh no)',
  'long '.repeat(9),
];
/** Examples that follow "such as" or "write" are ours. */
const QUOTED = /^line (\d+).*?(?<!such as |write )"(.*?)(\.{3})?"(?= is | has | may | does | disagrees |$)/;

function unescaped(text) {
  return text.replace(/\\x(\w\w)|\\u\{(\w+)\}/g, (_, short, long) => String.fromCodePoint(parseInt(short ?? long, 16)));
}

function hasWholeWords(line, words) {
  const isInWord = (at) => /^[\p{L}\p{N}]{2}$/u.test(line.slice(Math.max(0, at - 1), at + 1));
  return line.split('').some((_, at) => line.startsWith(words, at) && !isInWord(at) && !isInWord(at + words.length));
}

test('any message quotes whole words of the line that it names, as they were typed', () => {
  let quotes = 0;
  const additions = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...WORDS), fc.constantFrom('', ' ')), { maxLength: 3 });
  const isAsTyped = fc.property(fc.constantFrom(...FILES), additions, fc.nat(), (file, added, seed) => {
    // Line ends and NULs would make this test count lines as the reader does.
    let text = mutated(Buffer.from(file), seededRandom(String(seed)))
      .toString()
      .replace(/[^\n -~]|["\\]/g, '');
    for (const [at, word, gap] of added) {
      text = text.slice(0, at % text.length) + gap + word + gap + text.slice(at % text.length);
    }
    for (const message of messagesOf(text)) {
      const [, number, words, cut] = QUOTED.exec(message) ?? [];
      // One word that is too long for a message has to be cut.
      if (!words || (cut && !words.includes(' '))) continue;
      quotes++;
      const line = text.split('\n')[number - 1].replace(/ +/g, ' ');
      expect(hasWholeWords(line, unescaped(words)), `${message} in ${JSON.stringify(text)}`).toBe(true);
    }
  });
  fc.assert(isAsTyped, { seed: 1, numRuns: 2000 });
  expect(quotes).toBeGreaterThan(1000);
});
