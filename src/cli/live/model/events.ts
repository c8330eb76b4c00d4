/** What a terminal's keys and mouse become. */

import type { Key } from 'node:readline';
import type { Point } from './canvas.ts';

export interface Keypress {
  readonly kind: 'key';
  readonly name: string;
  readonly text: string;
  /** As readline and `prompts` take it. */
  readonly key: Key;
  /** It is text, and does nothing that its key would. */
  readonly isPasted?: boolean;
}

export interface MouseReport {
  readonly kind: 'mouse';
  readonly action: 'press' | 'release' | 'drag' | 'hover' | 'wheel up' | 'wheel down';
  readonly at: Point;
  /** It is the second press of a double click. */
  readonly isRepeat: boolean;
}

export type Input = Keypress | MouseReport;

export function namedKey(name: string, ctrl: boolean = false): Keypress {
  return { kind: 'key', name, text: '', key: { name, ctrl } };
}

export function isCharacter(input: Input): input is Keypress {
  return input.kind === 'key' && /^[ -~\xa0-\u{10ffff}]$/u.test(input.text);
}
