/** What a player has tried, and how it ended. Results are backed up from those lines alone: no solver is asked. */

import type { Layout, Step } from '../rules/board.ts';
import { findWins, hasPiece, isOver, piecesLeft, safePieces } from '../rules/board.ts';
import { formatLayout } from '../rules/notation.ts';
import { isPick, legalSteps } from '../rules/state.ts';
import type { SafeCount } from './facts.ts';
import { countsOf } from './facts.ts';

/** How a step ends for the side that makes it. With `soFar`, that rests on only some of the answers. */
export interface Note {
  readonly result: 'wins' | 'loses' | 'draws' | 'open';
  readonly soFar: boolean;
}

const OPEN: Note = { result: 'open', soFar: false };
const FOR_THE_OTHER = { wins: 'loses', loses: 'wins', draws: 'draws', open: 'open' } as const;

function certain(result: Note['result']): Note {
  return { result, soFar: false };
}

/** A legal step, and what the guide shows of it: a cell's count, or for a piece 0 if it is not safe. */
export interface MarkedStep {
  readonly step: Step;
  readonly count: SafeCount;
}

function markedSteps(layout: Layout): MarkedStep[] {
  if (hasPiece(layout)) return countsOf(layout).map(({ cell, count }) => ({ step: cell, count }));
  const safe = safePieces(layout);
  return piecesLeft(layout).map((piece) => ({ step: piece, count: safe.includes(piece) ? safe.length : 0 }));
}

function noteOfMark(count: SafeCount): Note | undefined {
  if (count === 'wins') return certain('wins');
  if (count === 'fills') return certain('draws');
  return count === 0 ? certain('loses') : undefined;
}

/** A position, however it was reached, and the steps that were tried from it. */
export class NotedPosition {
  readonly layout: Layout;
  /** For the side that has made the last placement, if the game is over. */
  readonly end: Note | undefined;
  private readonly tried = new Map<string, NotedPosition>();
  private readonly parents: NotedPosition[] = [];
  private knownMarks: readonly MarkedStep[] | undefined;
  /** Without the guide, and with it. A key must not wait for a thousand tries to be backed up again. */
  private values: (Note | undefined)[] = [];

  constructor(layout: Layout) {
    this.layout = layout;
    this.end = isOver(layout) ? certain(findWins(layout).length > 0 ? 'wins' : 'draws') : undefined;
  }

  get marks(): readonly MarkedStep[] {
    this.knownMarks ??= this.end ? [] : markedSteps(this.layout);
    return this.knownMarks;
  }

  /** Undefined unless the step has been tried. */
  after(step: Step): NotedPosition | undefined {
    return this.tried.get(String(step));
  }

  link(step: Step, next: NotedPosition): void {
    if (this.after(step)) return;
    this.tried.set(String(step), next);
    next.parents.push(this);
    this.forgetValues();
  }

  noteOn(step: Step, hasGuide: boolean): Note | undefined {
    const value = this.after(step)?.value(hasGuide);
    return value && isPick(step) ? { ...value, result: FOR_THE_OTHER[value.result] } : value;
  }

  /** For the side that is to act. */
  value(hasGuide: boolean): Note {
    const index = Number(hasGuide);
    this.values[index] ??= this.end ?? (hasGuide ? this.valueWithGuide() : this.valueAsTried());
    return this.values[index];
  }

  /** What the guide's marks show counts as tried. */
  private valueWithGuide(): Note {
    const notes = this.marks.map(({ step, count }) => noteOfMark(count) ?? this.noteOn(step, true) ?? OPEN);
    const best = (['wins', 'open', 'draws'] as const).find((result) => notes.some((note) => note.result === result));
    return certain(best ?? 'loses');
  }

  private valueAsTried(): Note {
    const steps = legalSteps(this.layout);
    const notes = steps.flatMap((step) => this.noteOn(step, false) ?? []);
    const wins = notes.filter(({ result }) => result === 'wins');
    if (wins.length > 0) return { result: 'wins', soFar: wins.every(({ soFar }) => soFar) };
    if (notes.length === 0 || notes.some(({ result }) => result === 'open')) return OPEN;
    return {
      result: notes.some(({ result }) => result === 'draws') ? 'draws' : 'loses',
      soFar: notes.length < steps.length || notes.some(({ soFar }) => soFar),
    };
  }

  private forgetValues(): void {
    if (this.values.length === 0) return;
    this.values = [];
    for (const parent of this.parents) parent.forgetValues();
  }
}

export class Notes {
  private readonly positions = new Map<string, NotedPosition>();

  at(layout: Layout): NotedPosition {
    const key = `${layout.rules.name} ${formatLayout(layout)}`;
    const position = this.positions.get(key) ?? new NotedPosition(layout);
    this.positions.set(key, position);
    return position;
  }

  /** Notes the steps between these positions as tried. Gives the positions. */
  add(layouts: readonly Layout[], steps: readonly Step[]): NotedPosition[] {
    const line = layouts.map((layout) => this.at(layout));
    for (const [index, step] of steps.entries()) line[index].link(step, line[index + 1]);
    return line;
  }
}
