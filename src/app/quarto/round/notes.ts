/** The notes of a board for trying, on the board and in words. A game's `try` and a review share them. */

import { current } from '../../../core/play/round.ts';
import type { GuideUse } from '../../../core/play/update.ts';
import type { ForcingSearch, LeftToTry } from '../../../core/quarto/method/left-to-try.ts';
import { leftToTry } from '../../../core/quarto/method/left-to-try.ts';
import type { Note, NotedPosition, Notes } from '../../../core/quarto/method/notes.ts';
import type { Layout, Step } from '../../../core/quarto/rules/board.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { legalSteps, sameStep } from '../../../core/quarto/rules/state.ts';
import { listed } from '../../../core/text.ts';
import type { StepQuestion } from '../../round/presenter.ts';
import type { QuartoBoard } from '../view/board.ts';
import { movesOfLine } from '../view/board.ts';
import { nameOf, seatName } from '../view/words.ts';

/** A longer list says less than its first few. */
const MOST_NAMED = 6;
const LEFT = {
  first: 'Left to try',
  moves: 'Left to try',
  forcing: 'Forcing moves left to try',
  answers: 'Answers left to try',
};

export function notesOn(notes: Notes, layout: Layout, guide: GuideUse): Pick<QuartoBoard, 'notes'> {
  const position = notes.at(layout);
  const tried = legalSteps(layout).filter((step) => position.after(step));
  return {
    notes: Object.fromEntries(tried.map((step) => [nameOf(step), position.noteOn(step, guide !== 'off') as Note])),
  };
}

function describeNote(name: string, { result, soFar }: Note): string {
  return `${name} ${result === 'open' ? 'is open' : result}${soFar ? ' so far' : ''}`;
}

export function describeNotes(round: QuartoRound, { notes = {} }: Pick<QuartoBoard, 'notes'>): string[] {
  const all = Object.entries(notes).map(([name, note]) => describeNote(name, note));
  return all.length > 0 ? [`For ${seatName(current(round).seat, round.settings)}, ${listed(all)}.`] : [];
}

/** The steps of a round from index `first` on, which are tried, and all that follows from the notes on them. */
export class Trial {
  readonly steps: readonly Step[];
  private readonly round: QuartoRound;
  private readonly first: number;
  private readonly hasGuide: boolean;
  private readonly positions: readonly NotedPosition[];
  private readonly left: LeftToTry;

  constructor(notes: Notes, round: QuartoRound, first: number, guide: GuideUse, search?: ForcingSearch) {
    this.round = round;
    this.first = first;
    this.hasGuide = guide !== 'off';
    this.steps = round.steps.slice(first);
    this.positions = notes.add(round.states.slice(first), this.steps);
    this.left = leftToTry({ steps: this.steps, positions: this.positions }, guide, search);
  }

  /** The steps of the first side that stand on the board. */
  get firstMove(): readonly Step[] {
    return this.steps.slice(0, this.round.states[this.first].piece ? 2 : 1);
  }

  /** What Enter does. */
  get enter(): StepQuestion<Quarto>['enter'] {
    const { onward } = this.left;
    if (!onward) return undefined;
    const line = [...this.round.steps.slice(0, this.first), ...onward];
    const turn = onward.findIndex((step, index) => !sameStep(step, this.steps[index]));
    const verb = turn < this.steps.length ? 'goes back to try' : 'tries';
    const does = turn < 0 ? 'goes back' : `${verb} ${onward.slice(turn).slice(-2).map(nameOf).join(' ')}`;
    return { does, action: { kind: 'goto', count: line.length, line } };
  }

  /** The earliest step of the line whose result follows from where the line has ended. */
  describeResult(): string[] {
    const notes = this.steps.map((step, index) => this.positions[index].noteOn(step, this.hasGuide) as Note);
    const index = notes.findLastIndex(({ result }) => result === 'open') + 1;
    if (index === notes.length) return [];
    const side = seatName(this.round.states[this.first + index].seat, this.round.settings);
    return [`So for ${side}, ${describeNote(nameOf(this.steps[index]), notes[index])}.`];
  }

  /** If it `isBrief`, no step is named that the guide or Enter names anyway. */
  describeLeft(isBrief: boolean): string[] {
    const { here, firstMove } = this.left;
    const move = movesOfLine(this.firstMove).join();
    const lines: string[] = [];
    if (firstMove === 'holds') lines.push(`${move} holds against the forcing moves.`);
    if (firstMove === 'is too slow') lines.push(`${move} does not win soon enough.`);
    const position = this.positions[this.steps.length];
    const hasBegun = legalSteps(position.layout).some((step) => position.after(step));
    if (!here || (isBrief && (here.steps.length === 1 || !hasBegun))) return lines;
    const names = here.steps.map(nameOf);
    const named = names.length > MOST_NAMED ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
    return here.kind === 'first' && names.length > MOST_NAMED
      ? lines
      : [...lines, `${LEFT[here.kind]}: ${listed(named)}.`];
  }
}
