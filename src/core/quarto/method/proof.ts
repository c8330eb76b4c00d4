/** Where the method meets the solver. */

import {
  afterGiving,
  afterPlacing,
  emptyCells,
  hasPiece,
  type Layout,
  liveThreats,
  type Step,
  safePieces,
  type Threat,
} from '../board.ts';
import { type Cell, sameCell } from '../cell.ts';
import { type Beat, beatsOf } from '../coach/forcing.ts';
import { solver } from '../engine/solver.ts';
import type { Outcome } from '../outcome.ts';
import { type PieceState, sameStep } from '../state.ts';
import { passesThrough } from './fit.ts';
import type { Sight } from './look.ts';
import { handedBy } from './turns.ts';

/** Whether a step is proved to keep a win or a draw, with two cells or more empty and no win at once. */
export function keeps(layout: Layout, step: Step, value: Outcome['value']): boolean {
  return handedBy(layout, step).some((next) => (value === 'win' ? !solver.canHold(next) : !solver.canWin(next)));
}

/** The ways in which whoever acts can get to give a safe piece. */
function waysOut(layout: Layout): number {
  if (!hasPiece(layout)) return safePieces(layout).length;
  return emptyCells(layout.board).flatMap((cell) => safePieces(afterPlacing(layout, cell))).length;
}

/** The threats that are left when each is struck out that takes no further way out from whoever acts. */
export function threatsNeeded(
  layout: Layout,
  threats: readonly Threat[],
  isKept: (threat: Threat) => boolean = () => false,
): Threat[] {
  const ways = waysOut(layout);
  let { lines } = layout.rules;
  return threats.filter((threat) => {
    const others = lines.filter(({ name }) => name !== threat.name);
    const isNeeded = isKept(threat) || waysOut({ ...layout, rules: { ...layout.rules, lines: others } }) > ways;
    if (!isNeeded) lines = others;
    return isNeeded;
  });
}

/** The beats of a line that ends in a win, each with only the threats that bind the loser, or are played on next. */
export function provingBeats(start: PieceState, line: readonly Step[]): (Beat & { readonly isLosers: boolean })[] {
  const beats = beatsOf(start, line);
  return beats.map((beat, index) => {
    const place = beats.at(index + 1)?.place;
    const isLosers = (beats.length - index) % 2 === 0;
    const bound = isLosers || !beat.give ? { ...beat.after, piece: null } : afterGiving(beat.after, beat.give);
    return {
      ...beat,
      isLosers,
      threats: threatsNeeded(bound, beat.threats, ({ gap }) => !!place && sameCell(gap, place)),
    };
  });
}

/** The open lines that such a line of play begins by playing on, or relies on later. */
export function threatsUsed(start: PieceState, line: readonly Step[]): Threat[] {
  const used = provingBeats(start, line).flatMap(({ threats }) => threats.map(({ name }) => name));
  return liveThreats(start).filter(({ name, gap }) => used.includes(name) || sameStep(gap, line[0]));
}

/** Why a fork's last safe piece fails in this gap: the lines that `stayed` open, and those that it has `opened`. */
export function failedBlock({ layout, safe }: Sight, gap: Cell): { opened: Threat[]; stayed: Threat[] } {
  const placed = afterPlacing(afterGiving(layout, safe[0]), gap);
  const isNew = (line: Threat): boolean => passesThrough(line, gap);
  const newFirst = liveThreats(placed).sort((one, other) => Number(isNew(other)) - Number(isNew(one)));
  const needed = threatsNeeded(placed, newFirst);
  return { opened: needed.filter(isNew), stayed: needed.filter((line) => !isNew(line)) };
}
