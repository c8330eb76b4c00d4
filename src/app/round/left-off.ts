import type { Exit } from '../ui/answers.ts';

/** Something that "Continue" can open, as its game describes it. */
export interface RoundLeft<Board> {
  readonly note: string;
  /** A lesson, a sprint and a timed board have none. */
  readonly board?: Board;
  open(): Promise<Exit>;
}
