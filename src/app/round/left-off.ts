import type { Exit } from '../ui/answers.ts';

/** Something that "Continue" can open, as its game describes it. */
export interface RoundLeft<Board> {
  readonly note: string;
  /** A lesson and a sprint have none. Nor has a daily, whose clock must run whenever its board is seen. */
  readonly board?: Board;
  open(): Promise<Exit>;
}
