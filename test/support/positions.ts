import { readFileSync } from 'node:fs';
import { current, replayed } from '../../src/core/play/round.ts';
import { EMPTY_BOARD } from '../../src/core/quarto/rules/board.ts';
import { storedRound } from '../../src/core/quarto/rules/game.ts';
import { parsePosition } from '../../src/core/quarto/rules/notation.ts';
import { STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { legalSteps } from '../../src/core/quarto/rules/state.ts';
import { randomPlayout } from '../../src/core/quarto/teaching/puzzle.ts';
import { pickOne } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';

export const position = (text, rules = STANDARD) => unwrap(parsePosition(text, rules));

export const SETTINGS = { level: 'easy', seed: 's', players: 1, starter: 'you' };

export const emptyRound = (settings = {}, rules = STANDARD) =>
  storedRound({ board: EMPTY_BOARD, rules, piece: null }, { ...SETTINGS, ...settings });

/** The round after a step of any game. Throws if the step does not stand. */
export const play = (round, step) => unwrap(replayed(round, [step]));

export const fixturePath = (name) => new URL(`../fixtures/${name}`, import.meta.url);

export function knownPositions(name, rules = STANDARD) {
  const lines = readFileSync(fixturePath(name), 'utf8').trim().split('\n');
  return lines
    .map((line) => line.split('\t'))
    .map(([text, value, length]) => ({
      position: position(text, rules),
      value,
      placements: Number(length) || undefined,
    }));
}

/** Reached by random safe moves, so its piece does not win at once. */
export function randomPosition(down, random, rules = STANDARD) {
  return randomPlayout(rules, down, random) ?? randomPosition(down, random, rules);
}

/** Random legal steps, up to so many or until the game ends. */
export function randomGame(steps, random, settings = {}, rules = STANDARD) {
  let game = emptyRound({ starter: pickOne(['you', 'computer'], random), ...settings }, rules);
  while (game.steps.length < steps && !game.ending) {
    game = play(game, pickOne(legalSteps(current(game)), random));
  }
  return game;
}

/** A game of `easy` from the empty board, which `3 0` wins. Without an id or a seed, each opening of it is a new game. */
export const ALMOST_WON = 'moves: BTSH 03 BSRH 12 BTRS 21 BSSS\nlevel: easy\nhelped: no\nweakest: easy\n';
