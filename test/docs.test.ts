/** Runs the examples in the docs, so that they stay true. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { drawPicture } from '../scripts/picture/capture.ts';
import { PIECE_LESSON_WORDS } from '../src/app/quarto/course/words.ts';
import { SHIFT_LESSON_WORDS } from '../src/app/shift/lesson-words.ts';
import * as library from '../src/index.ts';
import { converse, tempFolder } from './support/dialogue.ts';
import { ROOT } from './support/process.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync(`${ROOT}docs`).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

function blocks(language) {
  const pattern = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms');
  const found = PAGES.flatMap((page) => [...read(page).matchAll(pattern)].map((match) => match[1]));
  if (found.length === 0) throw new Error(`the docs have no ${language} example, so none would be tested`);
  return found;
}

const COMMANDS = blocks('console').flatMap((block) =>
  block
    .split(/^\$ /m)
    .slice(1)
    .map((example) => example.split(/\n(.*)/s, 2)),
);

test.each(COMMANDS)('%s', async (command, shown) => {
  const [, input = '', args] = /^(?:(?:echo|printf) '?(.*?)'? \| )?gridgames ?(.*)$/.exec(command);
  const folder = tempFolder({ 'input.txt': read('input.txt') });
  const { out } = await converse(args, input.split('\\n').filter(Boolean), { folder });
  // A line of three dots stands for any lines.
  const parts = shown.split(/^\.\.\.\n/m).map((part) => part.replace(/[^\w\s]/g, '\\$&'));
  expect(out.replace(/ +$/gm, '')).toMatch(new RegExp(`^${parts.join('(?:.*\n)*')}$`));
});

test.each(blocks('ts'))('library example %#', (code) => {
  const checked = code
    .replace(/^import (.*) from 'gridgames';/, 'const $1 = library;')
    .replace(/^(.*); \/\/ => (.*)$/gm, 'expect($1).toEqual($2);');
  expect.hasAssertions();
  new Function('library', 'expect', checked)(library, expect);
});

test.each(blocks('board'))('board file %# opens without a warning', (text) => {
  expect(library.parseBoardFile(text)).toMatchObject({ ok: true, value: { warnings: [] } });
});

test('the recovery example is the fixture', () => {
  expect(blocks('json').map(JSON.parse)).toEqual([JSON.parse(read('test/fixtures/recovery-format-2-shift.json'))]);
});

test('the history example is from the fixture', () => {
  expect(read('test/fixtures/history-format-1.jsonl')).toContain(blocks('jsonl')[0]);
});

test("the picture is today's output", async () => {
  const picture = await drawPicture();
  expect(picture.replace(/<.*?>/g, '')).toMatch(/Shiftpuzzle.*Piecegame.*Youwin/s);
  expect(picture).toContain('<animate');
  expect(picture).toBe(read('docs/picture.svg'));
});

describe('the docs name', () => {
  test('every export', () => {
    for (const name of Object.keys(library)) expect(read('docs/library.md')).toContain(`${name}(`);
  });

  test.each([
    'shift',
    'quarto',
    'quarto analyze',
    'quarto puzzle',
    'quarto bot',
    'quarto solve',
    'quarto review',
    'quarto match',
    'stats',
  ])('every flag of %s', async (command) => {
    for (const flag of (await converse(`${command} --help`)).out.match(/--[a-z-]+/g)) {
      expect(read('docs/commands.md') + read('docs/bots.md')).toContain(flag);
    }
  });

  test.each([
    ['shift', SHIFT_LESSON_WORDS],
    ['quarto', PIECE_LESSON_WORDS],
  ])('every lesson of the %s method, with its number and the boards of its example', async (game, words) => {
    for (const { title } of Object.values(words)) {
      const [, number, text] = new RegExp(`^### ${title}\n\n\\*Lesson (\\d+)([^#]+)`, 'm').exec(
        read('docs/methods.md'),
      );
      const { out } = await converse(`${game} train --lesson ${number} --seed b`);
      expect(out).toContain(title);
      for (const board of text.match(/(?<=```text\n)[^`]+/g) ?? []) expect(out).toContain(board);
    }
  });

  test("this version's package", () => {
    expect(read('README.md')).toContain(`gridgames-${JSON.parse(read('package.json')).version}.tgz`);
  });

  test('only pages and headings that exist', () => {
    const anchorOf = (heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-');
    for (const page of PAGES) {
      for (const [link, file, anchor] of read(page).matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)) {
        const target = file ? join(dirname(page), file) : page;
        expect(existsSync(join(ROOT, target)), link).toBe(true);
        const headings = anchor ? read(target).match(/(?<=^#+ ).*/gm) : [];
        if (anchor) expect(headings.map(anchorOf), link).toContain(anchor);
      }
    }
  });
});
