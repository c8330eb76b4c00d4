import { formatSave } from '../../src/core/quarto/file/format.ts';
import { pickOne } from '../../src/core/random.ts';
import { randomGame } from './positions.ts';

const SCRAPS = [
  '\n',
  '\r',
  ' ',
  'E',
  'BTSH',
  'turn: computer\n',
  'piece: WSRS\n',
  'format: 2',
  ':',
  '/',
  '\0',
  'é',
  '33',
];

/** A saved or bare board with a few random injuries. */
export function mutatedFile(random) {
  const below = (limit) => Math.floor(random() * limit);
  const saved = formatSave(randomGame(below(32), random));
  const text = random() < 0.5 ? saved : saved.split('turn')[0];
  return mutated(Buffer.from(text, random() < 0.1 ? 'utf16le' : 'utf8'), random);
}

export function mutated(original, random) {
  const below = (limit) => Math.floor(random() * limit);
  let bytes = original;
  for (let injuries = 1 + below(3); injuries > 0; injuries--) {
    const at = below(bytes.length);
    const from = below(bytes.length);
    const scrap = [
      Buffer.alloc(0),
      Buffer.of(below(256)),
      Buffer.from(pickOne(SCRAPS, random)),
      bytes.subarray(from, from + below(40)),
    ];
    bytes = Buffer.concat([bytes.subarray(0, at), pickOne(scrap, random), bytes.subarray(at + below(2) * below(6))]);
  }
  return bytes;
}
