import type { Result } from '../../core/result.ts';

export interface LineRequest {
  readonly prompt: string;
  /** The whole lines that Tab can complete to. */
  readonly completions?: readonly string[];
  /** Whether Esc leaves the question. */
  readonly escapable?: boolean;
}

/** A menu item's index; `back` for Esc; `typed` when the answer is coming as a line instead. */
export type MenuAnswer = number | 'back' | 'typed';

/** Where answers come from. Both methods throw InputEnded when no more can. */
export interface Input {
  /** Undefined for Esc. */
  readLine(request: LineRequest): Promise<Result<string> | undefined>;
  pickFromMenu(question: string, labels: readonly string[]): Promise<MenuAnswer>;
  close(): void;
}
