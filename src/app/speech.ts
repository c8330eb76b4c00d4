/** With words on: says only what is new, and pauses before it has said too much. */

import { tidy } from '../core/text.ts';
import { type BoardView, describeLineOf, type SaidBoard, sayBoard } from './board-view.ts';
import type { Card } from './ui/views.ts';

/** With the prompt that follows, this stays within 150. */
const MOST_WORDS = 135;

type Passage = { readonly startsCard?: boolean; readonly isSkippable?: boolean } & (
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'marks'; readonly lines: readonly string[] }
  | ({ readonly kind: 'board' } & SaidBoard)
);

function countWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

/** Boards and marks are put into words only as they are said, since what was skipped is not known. */
export class Speech {
  private passages: Passage[] = [];
  private known: BoardView | undefined;
  private marks: readonly string[] = [];
  private wordsSinceAnswer = 0;
  private hasCardBegun = false;

  /** It has stopped for a pause. */
  get hasMore(): boolean {
    return this.passages.length > 0;
  }

  /** A menu or a page `isSkippable` by whoever answers before its end. */
  addLines(lines: readonly string[], isSkippable: boolean = false): void {
    const last = this.passages.at(-1);
    if (last?.kind === 'board' && !last.startsCard && !isSkippable) {
      this.passages.splice(-1, 1, { ...last, after: [...last.after, ...lines] });
    } else for (const text of lines) this.passages.push({ kind: 'text', text, isSkippable });
  }

  addMarks(lines: readonly string[]): void {
    this.passages.push({ kind: 'marks', lines });
  }

  /** Boards that follow each other without a question are one change. */
  addBoard(board: BoardView, news: readonly string[]): void {
    const last = this.passages.at(-1);
    const goesOn = last?.kind === 'board' && !last.startsCard;
    const { boards, before, after } = goesOn ? last : { boards: [], before: [], after: [] };
    if (goesOn) this.passages.pop();
    this.passages.push({
      kind: 'board',
      boards: [...boards, board],
      before: [...before, ...after, ...news],
      after: [],
    });
  }

  /** A card without a board, such as a page of help, is said in one piece. */
  addCards(cards: readonly Card<BoardView>[]): void {
    for (const [index, { board, lines }] of cards.entries()) {
      const card = { startsCard: true, isSkippable: true };
      if (!board || board === cards[index - 1]?.board)
        this.passages.push({ ...card, kind: 'text', text: lines.join('\n') });
      else this.passages.push({ ...card, kind: 'board', boards: [board], before: [], after: lines });
    }
  }

  /** The lines up to the next pause, or all of them. */
  say(hasPauses: boolean): string[] {
    const lines: string[] = [];
    while (this.hasMore) {
      const [next] = this.passages;
      const count = next.kind === 'text' ? countWords(next.text) : 0;
      const isTooLong = this.wordsSinceAnswer > 0 && count > 0 && this.wordsSinceAnswer + count > MOST_WORDS;
      if (hasPauses && (isTooLong || (next.startsCard && this.hasCardBegun))) break;
      this.hasCardBegun ||= Boolean(next.startsCard);
      this.passages.shift();
      this.wordsSinceAnswer += count;
      if (next.kind === 'text') lines.push(...next.text.split('\n'));
      else
        this.passages.unshift(
          ...this.linesOf(next).map((text): Passage => ({ kind: 'text', text, isSkippable: next.isSkippable })),
        );
    }
    return lines;
  }

  noteAnswer(): void {
    this.wordsSinceAnswer = 0;
    this.hasCardBegun = false;
  }

  /**
   * Takes the line that is typed at a pause: Enter goes on, and the board can be asked about.
   * Gives the lines to say in reply, or undefined for a line that is meant for the question after the pause.
   */
  answerPause(typed: string): readonly string[] | undefined {
    const line = tidy(typed).toLowerCase();
    if (line === '') return [];
    const { known } = this;
    const whole =
      known && line === 'board' ? sayBoard(undefined, { boards: [known], before: [], after: [] }).lines : undefined;
    const one = known && describeLineOf(known, line);
    return one ? [one] : whole;
  }

  skip(): void {
    this.passages = this.passages.filter(({ isSkippable }) => !isSkippable);
  }

  private linesOf(passage: Exclude<Passage, { kind: 'text' }>): readonly string[] {
    if (passage.kind === 'marks') {
      const fresh = passage.lines.filter((line) => !this.marks.includes(line));
      this.marks = passage.lines;
      return fresh;
    }
    const { lines, isWhole } = sayBoard(this.known, passage);
    this.known = passage.boards.at(-1);
    if (isWhole) this.marks = [];
    return lines;
  }
}
