/** The method. A rule gives its ways to close one gap in exactly so many moves. */
import { type Grid, oppositeMove, SHIFT_MOVES, shifted, slideOf } from '../grid.ts';
import { SHIFT_LESSONS, type ShiftLesson } from './lessons.ts';
import { after, CENTRE, eachOf, gainOf, gapsOf, gridsAlong, INSIDE, isSideSlide, straysOf, type Way } from './ring.ts';

/** `fresh` finds no way of its own: it strikes out those of the other rules. */
export type ShiftRule = Exclude<ShiftLesson, 'fresh'>;

export interface Plan {
  readonly rule: ShiftRule;
  readonly moves: Way;
}

type Rule = (grid: Grid, length: number) => Way[];

const SIDE_SLIDES = SHIFT_MOVES.filter(isSideSlide);
const MIDDLE_SLIDES = SHIFT_MOVES.filter((move) => !isSideSlide(move));

/** What the rules take for a gap in a corner and a star in the centre, their worst case. */
const LONGEST_PLAN = 7;

/** Follows one gap, alone on a grid, along the ring. The last move pulls it inside from the back end of a middle line. */
function routes(gap: Grid, length: number, passed: Grid = gap): Way[] {
  if (length === 1) return MIDDLE_SLIDES.filter((move) => shifted(gap, move) & INSIDE).map((move) => [move]);
  return SIDE_SLIDES.flatMap((move) => {
    const next = shifted(gap, move);
    return next & passed ? [] : routes(next, length - 1, passed | next).map((rest) => [move, ...rest]);
  });
}

const pulls: Rule = (grid, length) => eachOf(gapsOf(grid)).flatMap((gap) => routes(gap, length));
const closingPulls: Rule = (grid, length) => pulls(grid, length).filter((way) => gainOf(grid, way) > 0);

/** A way of the first rule, and then one of the second. */
function joined(grid: Grid, length: number, first: Rule, second: Rule): Way[] {
  const startLengths = Array.from({ length: length - 1 }, (_, index) => index + 1);
  const starts = startLengths.flatMap((startLength) => first(grid, startLength));
  return starts.flatMap((start) => second(after(grid, start), length - start.length).map((end) => [...start, ...end]));
}

/** A stray star steps onto the ring at the front of a line that has a gap at its back end. */
const close: Rule = (grid, length) => (length === 1 ? closingPulls(grid, length) : []);

/** The sides carry a gap to the back end of such a line. */
const carry: Rule = (grid, length) => (length > 1 ? closingPulls(grid, length) : []);

/** A star comes off the ring, a crossing line closes a gap with it, and the first line goes back. */
const open: Rule = (grid, length) => {
  if (length !== 3) return [];
  return MIDDLE_SLIDES.filter((move) => gainOf(grid, [move]) < 0).flatMap((opening) => {
    const crossings = close(shifted(grid, opening), 1).filter(([move]) => slideOf(move).line !== slideOf(opening).line);
    const ways = crossings.map((crossing) => [opening, ...crossing, oppositeMove(opening)]);
    return ways.filter((way) => gainOf(grid, way) > 0);
  });
};

const throughEmptyLine: Rule = (grid, length) =>
  pulls(grid, length).filter((way) => straysOf(after(grid, way)) === straysOf(grid));

/** A middle line without a stray star sends a gap to the opposite side, from where it is carried on. */
const across: Rule = (grid, length) => joined(grid, length, throughEmptyLine, carry);

const offCentre: Rule = (grid, length) => pulls(grid, length).filter((way) => after(CENTRE, way) !== CENTRE);
const carryOrAcross: Rule = (grid, length) => [...carry(grid, length), ...across(grid, length)];

/** The last stray star leaves the centre by sliding away from the gap. */
const centre: Rule = (grid, length) =>
  straysOf(grid) === CENTRE ? joined(grid, length, offCentre, carryOrAcross) : [];

const RULES: Readonly<Record<ShiftRule, Rule>> = { close, carry, open, across, centre };

/** Whether no position comes back along the way. */
export function isFresh(states: readonly Grid[], way: Way): boolean {
  const grids = gridsAlong(states[states.length - 1], way);
  return grids.every((grid, index) => grids.indexOf(grid) === index && !states.includes(grid));
}

/** The shortest ways that these lessons give, those of earlier lessons first. */
export function shortestPlans(states: readonly Grid[], lessons: readonly ShiftLesson[] = SHIFT_LESSONS): Plan[] {
  const grid = states[states.length - 1];
  const remembered = lessons.includes('fresh') ? states : [grid];
  const rules = lessons.filter((lesson) => lesson !== 'fresh');
  for (let length = 1; length <= LONGEST_PLAN; length++) {
    const plans = rules.flatMap((rule) => RULES[rule](grid, length).map((moves) => ({ rule, moves })));
    const fresh = plans.filter(({ moves }) => isFresh(remembered, moves));
    if (fresh.length > 0) return fresh;
  }
  return [];
}
