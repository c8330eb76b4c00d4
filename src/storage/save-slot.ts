import { existsSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import type { SaveSlot } from '../app/ui/ports.ts';
import { quote, visible } from '../core/text.ts';
import { readTextFile } from './read-file.ts';
import { replaceFile, sweepBeside } from './replace-file.ts';

const LONGEST_NAME = 200;

export function openSaveSlot(folder: string, typed: string): SaveSlot {
  // Joined as text, because folding `..` would go wrong behind a link.
  const path = isAbsolute(typed) ? typed : folder + sep + typed;
  sweepBeside(path);
  return {
    name: typed === '' || typed.length > LONGEST_NAME ? quote(typed) : visible(typed),
    path,
    exists: () => existsSync(path),
    read: () => readTextFile(path),
    replace: (text, isExpendable) => replaceFile(path, text, isExpendable),
  };
}
