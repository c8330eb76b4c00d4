/** Sorts the lines of a board file into `key: value` fields and the rest. */

import { tidy } from '../../text.ts';
import { wordsOf } from '../notation.ts';

export interface FileLine {
  /** From 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

const KEYS = ['turn', 'piece', 'level', 'players', 'seed', 'start-turn', 'start', 'moves', 'rules', 'format'] as const;

export type Key = (typeof KEYS)[number];

export interface Field extends FileLine {
  readonly key: Key;
  /** In lower case, without the quotes and commas that a spreadsheet puts around it. */
  readonly value: string;
}

const LINE_END = /\r{0,2}\n|[\r\v\x85\u2028\u2029]/;
const PADDING = `[\\s"'\`\u2018-\u201f\u00ab\u00bb,;|]`;
const FIELD = new RegExp(`^${PADDING}*(${KEYS.join('|')})${PADDING}*[:=](.*)$`, 'i');
/** The two keys that people type are also known without their colon, if the value leaves no doubt. */
const BARE_FIELD = /^(turn(?= (?:you|computer)$)|piece(?= [bw][ts][sr][hs]$)) (.*)$/i;
const IS_PADDING = new RegExp(PADDING);
const DOS_END_OF_FILE = '\x1a';

function unpadded(text: string): string {
  const characters = [...text];
  const isText = (character: string): boolean => !IS_PADDING.test(character);
  return characters.slice(characters.findIndex(isText), characters.findLastIndex(isText) + 1).join('');
}

/** Lines that say nothing, being blank or only the rule of a table, are left out. */
export function splitLines(file: string): { fields: Field[]; others: FileLine[] } {
  const fields: Field[] = [];
  const others: FileLine[] = [];
  file.split(LINE_END).forEach((raw, index) => {
    const line = { number: index + 1, text: tidy(raw.replaceAll(DOS_END_OF_FILE, '')) };
    const words = wordsOf(line.text);
    const match = FIELD.exec(line.text) ?? BARE_FIELD.exec(words.join(' '));
    if (match) fields.push({ ...line, key: match[1].toLowerCase() as Key, value: unpadded(match[2]).toLowerCase() });
    else if (words.length > 0) others.push(line);
  });
  return { fields, others };
}
