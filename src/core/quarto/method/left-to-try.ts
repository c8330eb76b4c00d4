/** Following the forcing moves, one step at a time: what the notes leave to try, and the way to the nearest of it. */

import type { GuideUse } from '../../play/update.ts';
import type { Step } from '../rules/board.ts';
import { safePieces } from '../rules/board.ts';
import { isPick, legalSteps, sameStep } from '../rules/state.ts';
import { isForcing } from './facts.ts';
import { FORCING_IN_A_ROW } from './follow.ts';
import type { NotedPosition } from './notes.ts';

/**
 * Whose forcing moves are followed, and how many in a row. Yours are followed where a win of that length is known to be
 * there, and since it may need a quiet move, every safe one then gets its turn.
 */
export interface ForcingSearch {
  readonly forcer: 'you' | 'opponent';
  readonly inARow: number;
}

/** In a game, a move is checked against the opponent's forcing moves. */
const CHECK: ForcingSearch = { forcer: 'opponent', inARow: FORCING_IN_A_ROW };

/** The tried steps on the board, and the position before each and after the last. */
export interface TriedLine {
  readonly steps: readonly Step[];
  readonly positions: readonly NotedPosition[];
}

export interface LeftToTry {
  /** At the end of the line. `moves` are those on the way to a known win, whether they force or not. */
  readonly here?: { readonly kind: 'first' | 'forcing' | 'moves' | 'answers'; readonly steps: readonly Step[] };
  /** The line that goes on to the nearest thing that is left. */
  readonly onward?: readonly Step[];
  /** Set once the search has nothing more on the line's first move, and its note is still open. */
  readonly firstMove?: 'holds' | 'is too slow';
}

/** Whether the side to act is the one that forces, and how many forcing moves it may still make. */
interface Role {
  readonly forces: boolean;
  readonly left: number;
  /** The side that forces tries its quiet moves too. */
  readonly isWhole?: boolean;
}

/** The `left` of a line that has gone on beyond the search. */
const OUTSIDE = -1;

function isOpen(position: NotedPosition): boolean {
  return position.value(true).result === 'open';
}

/** The fewest safe pieces first. */
function safeSteps({ marks }: NotedPosition, most: number = Infinity): Step[] {
  const safe = marks.filter(({ count }) => Number(count) > 0 && Number(count) <= most);
  return safe.sort((one, other) => Number(one.count) - Number(other.count)).map(({ step }) => step);
}

/** The last forcing move of a row must leave just one piece. */
function stepsFor(position: NotedPosition, { forces, left, isWhole }: Role): Step[] {
  if (left <= OUTSIDE) return [];
  if (!position.layout.piece) return safeSteps(position);
  if (left === 0) return [];
  return safeSteps(position, forces && !isWhole ? Math.min(2, left) : Infinity);
}

function roleAfter(role: Role, step: Step): Role {
  const { forces, left } = role;
  return isPick(step) ? { ...role, forces: !forces } : { ...role, left: forces ? left - 1 : left };
}

/** For each step that is worth trying here, the way to the first step that has not been tried. Begun ones come first. */
function waysOn(position: NotedPosition, role: Role, wanted: number = Infinity): Step[][] {
  if (!isOpen(position)) return [];
  const begun: Step[][] = [];
  const untried: Step[][] = [];
  for (const step of stepsFor(position, role)) {
    const next = position.after(step);
    const [way] = next ? waysOn(next, roleAfter(role, step), 1) : [];
    if (!next) untried.push([step]);
    else if (way) begun.push([step, ...way]);
    // One answer that holds is enough.
    else if (!role.forces && position.noteOn(step, true)?.result !== 'loses') return [];
    if (role.forces && begun.length >= wanted) break;
  }
  return [...begun, ...untried];
}

/** The role of the side that meets a first move, which leads from `start` to `met`. */
function roleAgainst(start: NotedPosition, met: NotedPosition, search: ForcingSearch): Role {
  const { forcer, inARow } = search;
  if (forcer === 'you')
    return { forces: false, left: Math.max(0, inARow - (start.layout.piece ? 1 : 0)), isWhole: true };
  const checking = { forces: true, left: inARow };
  // A move that has held may yet win, if it is forcing itself.
  const isForced = isForcing(safePieces(met.layout).length);
  return isForced && waysOn(met, checking, 1).length === 0 ? { forces: false, left: inARow - 1 } : checking;
}

/** As `waysOn`, while the first move is being chosen. Any safe one may be tried, and none ends the choice. */
function firstWays(start: NotedPosition, position: NotedPosition, search: ForcingSearch): Step[][] {
  if (!isOpen(position)) return [];
  const ways = safeSteps(position).flatMap((step): Step[][] => {
    const next = position.after(step);
    if (!next) return [[step]];
    const [way] = isPick(step) ? waysOn(next, roleAgainst(start, next, search), 1) : firstWays(start, next, search);
    return way ? [[step, ...way]] : [];
  });
  return ways.sort((one, other) => Number(other.length > 1) - Number(one.length > 1));
}

/**
 * The roles along a line. A cell that the search would not have tried is the player's own idea, and is followed as if it
 * began a row. One that was the only safe cell is not, or the search would have no end.
 */
function rolesAlong({ steps, positions }: TriedLine, first: Role, { inARow }: ForcingSearch): Role[] {
  const roles = [first];
  for (const [index, step] of steps.entries()) {
    const role = roles[index];
    const isInSearch = isPick(step) || stepsFor(positions[index], role).some((one) => sameStep(one, step));
    const left = safeSteps(positions[index]).length > 1 ? Math.max(2, inARow) : OUTSIDE;
    roles.push(roleAfter(isInSearch ? role : { ...role, left }, step));
  }
  return roles;
}

/** `hidesStart` keeps the guide's marks of the first position secret, as a lesson does. */
function leftWithGuide(line: TriedLine, search: ForcingSearch, hidesStart: boolean): LeftToTry {
  const { steps, positions } = line;
  const [start] = positions;
  const length = start.layout.piece ? 2 : 1;
  if (steps.length < length) {
    const here = positions[steps.length];
    // A win that is known from earlier tries is brought onto the board, where it can be played.
    const winning = legalSteps(here.layout).find((step) => here.noteOn(step, true)?.result === 'wins');
    if (winning) return { onward: [...steps, winning] };
    const all = firstWays(start, here, search);
    const ways = hidesStart && steps.length === 0 ? all.filter((way) => way.length > 1) : all;
    if (ways.length === 0) return steps.length > 0 && !hasWon(start) ? { onward: [] } : {};
    return { here: { kind: 'first', steps: ways.map(([step]) => step) }, onward: [...steps, ...ways[0]] };
  }

  const met = positions[length];
  const firstRole = roleAgainst(start, met, search);
  const roles = rolesAlong({ steps: steps.slice(length), positions: positions.slice(length) }, firstRole, search);
  const isChecked =
    search.forcer === 'opponent' && isOpen(met) && waysOn(met, { forces: true, left: search.inARow }, 1).length === 0;
  for (let count = steps.length; count >= length; count--) {
    const role = roles[count - length];
    const ways = waysOn(positions[count], role);
    if (ways.length === 0) continue;
    const forcing = role.isWhole ? 'moves' : 'forcing';
    const here = { kind: role.forces ? forcing : 'answers', steps: ways.map(([step]) => step) } as const;
    return {
      here: count === steps.length ? here : undefined,
      onward: [...steps.slice(0, count), ...ways[0]],
      firstMove: isChecked ? 'holds' : undefined,
    };
  }
  if (isChecked) return { firstMove: 'holds' };
  const { result } = met.value(true);
  if (result === 'loses' || (result === 'draws' && search.forcer === 'opponent')) return {};

  // The player chooses the next first move.
  const hasOtherPiece = length === 2 && firstWays(start, positions[1], search).length > 0;
  return { onward: steps.slice(0, Number(hasOtherPiece)), firstMove: isOpen(met) ? 'is too slow' : undefined };
}

function hasWon(position: NotedPosition): boolean {
  return position.value(true).result === 'wins';
}

/** The one step that does not lose at once, unless it is known how that ends. */
function onlyStep(position: NotedPosition): Step | undefined {
  const [only, other] = position.marks.filter(({ count }) => count !== 0);
  if (!only || other) return undefined;
  return (position.noteOn(only.step, true)?.result ?? 'open') === 'open' ? only.step : undefined;
}

/** Without the guide, nothing tells the untried steps apart. So the way leads back to a side that needs another. */
function leftWithoutGuide({ steps, positions }: TriedLine): LeftToTry {
  const needsAnother = (position: NotedPosition): boolean =>
    position.value(false).result !== 'wins' && legalSteps(position.layout).some((step) => !position.after(step));
  const count = positions.slice(0, -1).findLastIndex(needsAnother);
  return count < 0 ? {} : { onward: steps.slice(0, count) };
}

export function leftToTry(line: TriedLine, guide: GuideUse, search: ForcingSearch = CHECK): LeftToTry {
  if (guide === 'off') return leftWithoutGuide(line);
  const { steps, positions } = line;
  const left = leftWithGuide(line, search, guide === 'after a step');
  const only = guide === 'on' || steps.length > 0 ? onlyStep(positions[steps.length]) : undefined;
  return only && !left.here && left.firstMove !== 'is too slow' ? { ...left, onward: [...steps, only] } : left;
}
