/** Compares a piped run with what a release printed and stored. Only the wording of explanations is free. */
import { existsSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { converse } from '../support/dialogue.ts';
import { fixturePath } from '../support/positions.ts';

export const recorded = (version, name) =>
  JSON.parse(readFileSync(fixturePath(`release-${version}/${name}.json`), 'utf8'));

const FIXED =
  /You win|You lose|The computer (wins|places|gives)|It's a draw|Player \d wins|already over|Hint:|Your friend (places|gives)|^Send:|^Average of 5/;
const isFixed = (line) => /[:?] $/.test(line) || FIXED.test(line);
const isJson = (line) => line.startsWith('{');
/** Menu items, boards and the lines above them. More may come between them, but none may go or move. */
const KEPT =
  /^( {2}\d+\. |With a friend|Setup\. |\w ?\||Par |Level|Two |Puzzle|Unused|Replay|Move \d+: \w+ing|\d \d |\w+ in \d|Review: (step|trying)|Tutorial|gridgames daily|Shift: |Piece: |Streak| \d: )/;
const isKept = (line) => isFixed(line) || KEPT.test(line);
/** A menu names an older copy by the time of its file. */
const withoutTime = (line) => line.replace(/\d{4}-\d\d-\d\d \d\d:\d\d/, 'TIME');

function firstMissing(wanted, lines) {
  let at = 0;
  return wanted.find((line) => {
    at = lines.indexOf(line, at) + 1;
    return at === 0;
  });
}

export async function expectAsReleased(folder, [args, answers], then) {
  const { out, status } = await converse(args, answers ? answers.split(';') : [], { folder });
  const [lines, released] = [out.split('\n'), then.out].map((all) => all.map(withoutTime));
  expect(lines.filter(isFixed)).toEqual(released.filter(isFixed));
  expect(firstMissing(released.filter(isKept), lines)).toBeUndefined();
  // Later versions may add keys.
  const [objects, releasedObjects] = [lines, released].map((all) => all.filter(isJson).map((line) => JSON.parse(line)));
  expect(objects).toMatchObject(releasedObjects);
  expect(status).toBe(then.status);
  expect(existsSync(folder.at('input.txt')) ? folder.read('input.txt') : null).toBe(then.file);
  // Before 1.2.0, puzzles kept no copies.
  const copies = folder.copies().filter((name) => then.kindsOfCopies || !name.startsWith('puzzle-'));
  expect(copies).toHaveLength(then.copies.length);
}
