/** `npm run bench` runs every part; `npm run bench -- search shift` runs those named. */

import { cpus } from 'node:os';
import { benchFriend } from './friend.ts';
import { benchMargin } from './margin.ts';
import { benchPiecePupils, benchScreenPupil, benchTryingPupil } from './piece-pupils.ts';
import { benchKeys, benchProgram } from './program.ts';
import { benchCoach, benchMatches, benchReplies, benchSearch } from './quarto.ts';
import { benchShift } from './shift.ts';
import { benchShiftPupils } from './shift-pupils.ts';
import { benchStart } from './start.ts';
import { benchWaits } from './waits.ts';
import { benchWords } from './words.ts';

const PARTS = {
  search: benchSearch,
  shift: benchShift,
  coach: benchCoach,
  program: benchProgram,
  start: benchStart,
  keys: benchKeys,
  words: benchWords,
  friend: benchFriend,
  replies: benchReplies,
  matches: benchMatches,
  margin: benchMargin,
  waits: benchWaits,
  tries: benchTryingPupil,
  screen: benchScreenPupil,
  async pupils() {
    await benchShiftPupils();
    await benchPiecePupils();
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!names.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const name of names) await PARTS[name]();
