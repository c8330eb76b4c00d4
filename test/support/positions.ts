import { readFileSync } from 'node:fs';
import { current } from '../../src/core/history.ts';
import { emptyCells, isOver } from '../../src/core/quarto/board.ts';
import { randomPlayout } from '../../src/core/quarto/coach/puzzle.ts';
import { newQuartoGame, play } from '../../src/core/quarto/game.ts';
import { parsePosition } from '../../src/core/quarto/notation.ts';
import { piecesLeft } from '../../src/core/quarto/turn.ts';
import { pickOne } from '../../src/core/random.ts';

export function unwrap(result) {
  if (!result.ok) throw new Error(result.error);
  return result.value;
}

export const position = (text) => unwrap(parsePosition(text));

export const fixturePath = (name) => new URL(`../fixtures/${name}`, import.meta.url);

export function knownPositions(name) {
  const lines = readFileSync(fixturePath(name), 'utf8').trim().split('\n');
  return lines.map((line) => line.split('\t')).map(([text, value]) => ({ position: position(text), value }));
}

/** Reached by random safe moves, so its piece does not win at once. */
export function randomPosition(down, random) {
  return randomPlayout(down, random) ?? randomPosition(down, random);
}

export const legalSteps = (turn) => (turn.piece ? emptyCells(turn.board) : piecesLeft(turn));

/** Random legal steps, up to so many or until the game ends. */
export function randomGame(steps, random, settings = {}) {
  let game = newQuartoGame(pickOne(['you', 'computer'], random), { level: 'easy', seed: 's', players: 1, ...settings });
  while (game.steps.length < steps && !isOver(current(game).board)) {
    game = play(game, pickOne(legalSteps(current(game)), random));
  }
  return game;
}
