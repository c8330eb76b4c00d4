import { describe, expect, test } from 'vitest';
import { classesUpTo, positionOfKey } from '../../../../scripts/book/classes.ts';
import { formatBook } from '../../../../scripts/book/format.ts';
import { createProofs, proveBySearch, proveFromBook } from '../../../../scripts/book/prove.ts';
import { BOOK_DEPTH, lookUp, parseBook, unpackSolution } from '../../../../src/core/quarto/engine/book.ts';
import * as squares from '../../../../src/core/quarto/engine/books/squares.ts';
import * as standard from '../../../../src/core/quarto/engine/books/standard.ts';
import { Solver } from '../../../../src/core/quarto/engine/solver.ts';
import { canonical, cellMapsOf, PIECE_MAPS } from '../../../../src/core/quarto/engine/symmetry.ts';
import { positionAfter } from '../../../../src/core/quarto/rules/board.ts';
import { beforePlacing, opposite, outcomeOf } from '../../../../src/core/quarto/rules/outcome.ts';
import { CELLS, cellIndex, PIECES, RULES } from '../../../../src/core/quarto/rules/pieces.ts';
import { pickOne, seededRandom, shuffled } from '../../../../src/core/random.ts';
import { position, randomPosition } from '../../../support/positions.ts';

const searcher = new Solver(() => new Map());
const ALL_PIECE_MAPS = PIECE_MAPS.flat();

function disguised({ board, rules, piece }, cells, pieces) {
  const rename = (code) => code && PIECES[pieces[PIECES.indexOf(code)]];
  const moved = CELLS.map((_, cell) => rename(board.flat()[cells.indexOf(cell)]));
  return { board: [0, 4, 8, 12].map((start) => moved.slice(start, start + 4)), rules, piece: rename(piece) };
}

describe.each([
  ['standard', standard.BOOK_TEXT, 32, 500_000],
  ['squares', squares.BOOK_TEXT, 8, 1_200_000],
])('the %s book', (name, text, symmetries, largest) => {
  const rules = RULES[name];
  const book = parseBook(text);
  const levels = classesUpTo(BOOK_DEPTH, rules);
  const cellMaps = cellMapsOf(rules);

  test('its symmetries all differ, and keep the lines', () => {
    expect([new Set(cellMaps.map(String)).size, new Set(ALL_PIECE_MAPS.map(String)).size]).toEqual([symmetries, 384]);
    const linesUnder = (map) =>
      rules.lines.map(({ cells }) => String(cells.map((cell) => map[cellIndex(cell)]).sort())).sort();
    for (const map of cellMaps) expect(linesUnder(map)).toEqual(linesUnder([...CELLS.keys()]));
  });

  test('every symmetry keeps the outcome and the key', () => {
    const random = seededRandom('symmetry');
    for (let sample = 0; sample < 6; sample++) {
      const [early, late] = [randomPosition(4, random, rules), randomPosition(9, random, rules)];
      for (const [index, pieces] of ALL_PIECE_MAPS.entries()) {
        const cells = cellMaps[(index + sample) % symmetries];
        expect(outcomeOf(searcher.solve(disguised(late, cells, pieces)))).toEqual(outcomeOf(searcher.solve(late)));
        expect(canonical(disguised(early, cells, pieces)).key).toBe(canonical(early).key);
      }
    }
  });

  test('the book has every class and no other, within its size', () => {
    expect(book.size).toBe(levels.flat().length);
    expect(levels.flat().filter((key) => book.get(key) === undefined)).toEqual([]);
    expect(formatBook(new Map(levels.flat().map((key) => [key, book.get(key)]))) === text).toBe(true);
    expect(text.length).toBeLessThan(largest);
  });

  test('a sample of its last level solves the same again, in disguise, and its moves attain their outcomes', () => {
    const random = seededRandom('sample');
    const keys = shuffled(levels[BOOK_DEPTH], random);
    const decisive = keys.filter((key) => unpackSolution(book.get(key)).value !== 'draw');
    for (const key of [...keys.slice(0, 4), ...decisive.slice(0, 4)]) {
      const early = disguised(positionOfKey(key, rules), pickOne(cellMaps, random), pickOne(ALL_PIECE_MAPS, random));
      const entry = lookUp(book, early);
      expect(outcomeOf(entry)).toEqual(outcomeOf(searcher.solve(early)));
      expect(beforePlacing(opposite(searcher.solve(positionAfter(early, entry.place, entry.give))))).toEqual(
        outcomeOf(entry),
      );
    }
  });

  test('the builder makes the same entries again, down to the draw on the empty board', () => {
    const random = seededRandom('builder');
    const proofs = createProofs(rules);
    for (const [down, keys] of levels.entries()) {
      for (const key of shuffled(keys, random).slice(0, down === BOOK_DEPTH ? 3 : 30)) {
        const proven =
          down === BOOK_DEPTH
            ? proveBySearch(positionOfKey(key, rules), proofs)
            : proveFromBook(positionOfKey(key, rules), book);
        expect(proven).toEqual(unpackSolution(book.get(key)));
      }
    }
    expect(lookUp(book, position('EEEE/EEEE/EEEE/EEEE WSRH', rules)).value).toBe('draw');
  });
});
