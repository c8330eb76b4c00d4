/** Sorts the lines of a board file into `key: value` lines, lines that may hold cells, and prose, and quotes them as typed. */

import { fail, ok, type Result } from '../../result.ts';
import { normalized, squeezed } from '../../text.ts';
import { LOST_MARKS, quoteWords, wordsOf } from '../rules/notation.ts';

export interface FileLine {
  /** From 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
  /** The whole line before it was tidied, for messages. */
  readonly typed: string;
}

const GAME_KEYS = ['turn', 'piece', 'level', 'players', 'seed', 'start-turn', 'start', 'moves', 'rules'] as const;
const KEYS = [...GAME_KEYS, 'helped', 'weakest', 'id', 'format'] as const;

export type Key = (typeof KEYS)[number];

export interface KeyLine extends FileLine {
  readonly key: Key;
  /** In lower case, without the quotes and commas that a spreadsheet puts around it. */
  readonly value: string;
}

export interface SortedLines {
  readonly keyLines: KeyLine[];
  /** With their comments, which only the reader of rows can tell from pictures and numbering. */
  readonly withCells: FileLine[];
  /** Only the first lines of it, since a warning names few, and a game has few steps. */
  readonly prose: FileLine[];
  /** The numbers of its other lines. */
  readonly moreProse: number[];
  /** The first lines as they stand, with their tabs, since a spreadsheet's row may be nothing else. */
  readonly untidied: FileLine[];
}

/** Far more than any board with its keys. The limit keeps the cost of a file in step with its size. */
const MOST_CHARACTERS = 100_000;
const COST_OF_A_LINE = 40;
const MOST_PROSE = 1000;
const LONGEST_PROSE = 500;
const LONGEST_ROW = 20_000;

const LINE = /([^\n\r\v\x85\u2028\u2029]*)(?:\r{0,2}\n|.|$)/gs;
/** Invisible marks that may split a line's end. Without them, normalizing a text leaves it the same lines. */
const SPLIT_LINE_END = /\r\p{Cf}+/gu;
const PADDING = `[\\s"'\`\u2018-\u201f\u00ab\u00bb,;|]`;
const KEY = new RegExp(`^${PADDING}*(${KEYS.join('|')})${PADDING}*[:=]`, 'i');
/** The two keys that people type are also known without their colon, if the value leaves no doubt. */
const BARE_KEY = /^(turn(?= (?:you|computer)$)|piece(?= [bw][ts][sr][hs]$)) (.*)$/i;
const MAY_BE_BARE_KEY = /^[^a-z]*(turn|piece)\b/i;
const UNPADDED = new RegExp(`(?!${PADDING}).(?:.*(?!${PADDING}).)?`, 's');
/** Every key, cell and step has one of these. */
const MAY_MATTER = /[bwtsrhe\d._-]/i;
const MAY_HOLD_CELLS = /(?<![a-z])e(?![a-z])|eee|^[bwtsrhe]+$|[bw][ts][sr][hs]|^[^a-z._-]*[._-][^a-z]*(?:$|#|\/\/)/i;
const SAYS_SOMETHING = /[^\s\p{P}|+=`\u2500-\u259f]|\?/u;
/** The NUL beside each letter of UTF-16 that has no byte order mark, and the end mark of DOS. */
const NOTHING = ['\0', '\x1a'];
/** What is left of the bars of a table in such UTF-16. */
const BROKEN_BAR = /[\cB\cCQ]%|%[\cB\cCQ]/g;
const ESCAPE = '\x1b';
/** What a terminal's output keeps when it is sent to a file. */
const COLOUR_CODE = new RegExp(`${ESCAPE}\\[[\\d;]*m`, 'g');
/** The keys whose value may end as a sentence does. After any other, a full stop is left to mark a title. */
const SENTENCE_KEYS: readonly Key[] = ['turn', 'start-turn', 'piece'];

function readable(file: string): string {
  const text = NOTHING.reduce((rest, mark) => rest.split(mark).join(''), file).replace(COLOUR_CODE, '');
  return file.includes('\0') ? text.replace(BROKEN_BAR, '│') : text;
}

/** Text has no NUL, or else one beside most of its letters. */
export function isBinary(file: string): boolean {
  const count = file.split('\0').length - 1;
  return count > 0 && (count < file.length / 8 || file.includes('\0\0\0'));
}

export function byNumber(...groups: (readonly FileLine[])[]): FileLine[] {
  return groups.flat().sort((one, other) => one.number - other.number);
}

export function withoutComment(text: string): string {
  const start = text.search(/#|\/\//);
  return start < 0 ? text : text.slice(0, start);
}

/** False for a blank line, a comment and the rule of a table. */
export function saysSomething(text: string): boolean {
  return SAYS_SOMETHING.test(withoutComment(text));
}

function keyIn(text: string): Pick<KeyLine, 'key' | 'value'> | undefined {
  const match = KEY.exec(text);
  if (!match) {
    const mayBe = text.length < LONGEST_ROW && MAY_BE_BARE_KEY.test(text);
    const bare = mayBe && BARE_KEY.exec(wordsOf(withoutComment(text)).join(' '));
    return bare ? { key: bare[1].toLowerCase() as Key, value: bare[2].toLowerCase() } : undefined;
  }
  const key = match[1].toLowerCase() as Key;
  const rest = text.slice(match[0].length);
  // A seed is any text, and a `//` may join the rows of a start.
  const value = key === 'seed' || key === 'start' ? rest.split(/(?<=\S) #/, 1)[0] : withoutComment(rest);
  const said = SENTENCE_KEYS.includes(key) ? value.replace(/(?<=[a-z]\W?)[.!](?=\W*$)/i, '') : value;
  return { key, value: (UNPADDED.exec(said)?.[0] ?? '').toLowerCase() };
}

/** Gives the lines as they were typed, by rising number. A large file keeps few, so the rest are never cut out. */
function typedLines(text: string): (number: number) => string {
  const matches = text.matchAll(LINE);
  let reached = 0;
  let line = '';
  return (number) => {
    for (; reached < number; reached++) line = matches.next().value?.[1] ?? '';
    return line.slice(0, LONGEST_ROW);
  };
}

export function sortLines(file: string): Result<SortedLines> {
  const lines: SortedLines = { keyLines: [], withCells: [], prose: [], moreProse: [], untidied: [] };
  const written = readable(file).replace(SPLIT_LINE_END, '\r');
  const typedAt = typedLines(written);
  let number = 0;
  let spent = 0;
  const lineOf = (text: string): FileLine => ({ number, text, typed: typedAt(number) });
  const noteProse = (text: string): void => {
    if (!saysSomething(text)) return;
    if (lines.prose.length < MOST_PROSE) lines.prose.push(lineOf(squeezed(text).slice(0, LONGEST_PROSE)));
    else lines.moreProse.push(number);
  };
  for (const [, raw] of normalized(written).matchAll(LINE)) {
    number++;
    if (number <= MOST_PROSE && raw.length < LONGEST_PROSE) lines.untidied.push(lineOf(raw));
    if (!MAY_MATTER.test(raw)) {
      noteProse(raw);
      continue;
    }
    const text = squeezed(raw.replace(LOST_MARKS, ' '));
    const keyed = keyIn(text);
    if (keyed) lines.keyLines.push({ ...lineOf(text), ...keyed });
    else if (text.length < LONGEST_ROW && MAY_HOLD_CELLS.test(text)) lines.withCells.push(lineOf(text));
    else {
      noteProse(raw);
      continue;
    }
    spent += COST_OF_A_LINE + (keyed?.key === 'seed' ? 0 : text.length);
    if (spent > MOST_CHARACTERS) {
      return fail(`line ${number}: the file has too many cells and keys to be one game; keep just its four rows`);
    }
  }
  return ok(lines);
}

const WORD_OR_MARK = /[\p{L}\p{N}\p{M}\p{Cf}\ufffd]+|./gsu;

function bare(text: string): string {
  return normalized(text).replace(LOST_MARKS, '').replaceAll(' ', '').toUpperCase();
}

/** The whole words of a line that a part of it was read from. */
export function asTyped({ text, typed }: FileLine, part: string = text): string {
  const words: string[] = typed.match(WORD_OR_MARK) ?? [];
  const all = words.map(bare);
  const wanted = bare(part);
  if (wanted && all.includes(wanted)) return words[all.indexOf(wanted)];
  const from = all.join('').lastIndexOf(wanted);
  let end = 0;
  const within = words.filter((_, index) => {
    end += all[index].length;
    const to = from + wanted.length;
    return all[index] ? end > from && end - all[index].length < to : end >= from && end <= to;
  });
  return squeezed(from < 0 ? typed : within.join(''));
}

export function quoteTyped(line: FileLine, part?: string): string {
  return quoteWords(asTyped(line, part));
}
