/** What a round counts for: a row for each rule. */

import { expect, test } from 'vitest';
import { opponentOf, standingOf, withStanding, withStandings } from '../../src/core/progress/standing.ts';

const BOARD = '*.***/*...*/*...*/**..*/*****';
const DAY = '2027-01-31';
const GAME = { kind: 'quarto', id: 'own', helped: false, finished: `${DAY}T12:00:00Z` };
const PUZZLE = { ...GAME, kind: 'shift', start: BOARD, timed: true };
const DAILY = { ...PUZZLE, daily: DAY };

const shown = (id, by = 'deal', seed = id) => ({ kind: 'board-shown', id, start: BOARD, by, seed });
const helped = (id, start = undefined) => ({ kind: 'helped', id, start });
const ended = (id) => ({ ...PUZZLE, id, result: 'loss' });
const wentOn = (from, id = 'own') => ({ kind: 'played-on', id, from });
const begun = (moved) => ({ kind: 'daily-begun', game: 'shift', day: DAY, moved });
const filed = (kind) => ({ kind, id: 'own', file: 'input.txt' });

const CLEAN = { hasResult: false, help: undefined, restarts: 0 };
const KNOWN = { help: 'board known', isTimed: false };
const UNTIMED = { ...CLEAN, isTimed: false };

test.each([
  ['opened, saved and gone on', GAME, [filed('saved'), filed('opened'), wentOn(3), wentOn(7)], CLEAN],
  ['recovered a puzzle', PUZZLE, [shown('own'), shown('own', 'copy')], { ...CLEAN, isTimed: true }],
  ['upgraded with a wrong try', DAILY, [helped(undefined, BOARD), shown('own', 'copy')], { ...CLEAN, isTimed: true }],
  ['made a wrong try', PUZZLE, [shown('own'), helped('own', BOARD)], { ...CLEAN, isTimed: true }],
  ['had help in other rounds', GAME, [helped('other'), helped('other', BOARD), wentOn(3, 'other'), wentOn(3)], CLEAN],
  ['been shown help here', { ...GAME, helped: true }, [], { help: 'its own' }],
  ['been shown help in another window', GAME, [helped('own')], { help: 'shown elsewhere' }],
  ['been shown help on the board meanwhile', PUZZLE, [shown('own'), helped('other', BOARD)], KNOWN],
  ['been shown help on the board of an old copy', PUZZLE, [shown('x'), helped('x'), shown('own', 'copy')], KNOWN],
  ['finished the board meanwhile', PUZZLE, [shown('own'), ended('other')], KNOWN],
  ['moved again from a save', GAME, [wentOn(3), wentOn(3)], { help: 'moved again' }],
  ['moved again from an older save', GAME, [wentOn(7), wentOn(3), wentOn(9)], { help: 'moved again' }],
  ["moved in a puzzle's save", PUZZLE, [shown('own'), shown('game', 'request'), wentOn(0, 'game')], KNOWN],
  ['asked for a board again after its end', PUZZLE, [ended('other'), shown('own', 'request')], KNOWN],
  ['asked for it again after help', PUZZLE, [helped('other', BOARD), shown('own', 'request')], KNOWN],
  ['asked for it again by its seed', PUZZLE, [shown('x', 'deal', 's'), ended('x'), shown('own', 'deal', 's')], KNOWN],
  ['asked for it again after a look', PUZZLE, [shown('other'), shown('own', 'request')], UNTIMED],
  ['been dealt a finished board by chance', PUZZLE, [shown('x'), helped('x'), ended('x'), shown('own')], UNTIMED],
  ['been dealt a board with help and no end', PUZZLE, [ended('x'), helped('y', BOARD), shown('own')], KNOWN],
  ['seen the board in another window', PUZZLE, [shown('own'), shown('other')], UNTIMED],
  ['played it in a pipe', { ...PUZZLE, timed: undefined }, [shown('own')], UNTIMED],
  ['finished it before', GAME, [{ ...GAME, result: 'loss' }], { hasResult: true }],
  ['begun the daily once', DAILY, [begun(false), begun(true)], { restarts: 0, isInTime: true }],
  ['restarted the daily', DAILY, [begun(true), begun(true), begun(true)], { ...CLEAN, restarts: 2 }],
  ['begun it in an older version', DAILY, [begun(undefined), begun(true)], { restarts: 0 }],
  ['finished it after midnight', { ...DAILY, finished: '2027-02-01T23:00:00Z' }, [], { isInTime: true }],
  ['finished it two days later', { ...DAILY, finished: '2027-02-02T00:00:00Z' }, [], { isInTime: false }],
  ['been dealt it after its day', { ...DAILY, late: true }, [], { isInTime: false }],
])('the player has %s', (_, round, entries, standing) => {
  const found = standingOf(entries, round);
  expect(found).toMatchObject(standing);
  expect(withStandings([...entries, round]).at(-1)).toEqual(withStanding(round, found));
});

test.each([
  [{ level: 'hard', weakest: 'easy' }, 'easy'],
  [{ level: 'hard' }, 'hard'],
  [{ level: 'hard', weakest: 'hard', start: 'BTSH E E E/E E E E/E E E E/E E E E' }, 'person'],
])('a game of %j counts against %s', (game, opponent) => {
  expect(opponentOf(game)).toBe(opponent);
});
