import type { Result } from '../../core/result.ts';
import type { Keypress } from './input.ts';
import type { Draft } from './state.ts';

/** What takes the answer to one question. It draws nothing itself. */
export interface Editor {
  readonly view: Draft;
  /** A key that is no character. */
  edit(press: Keypress): void | Promise<void>;
  type(text: string): void | Promise<void>;
  clear(): void | Promise<void>;
  select(index: number): void | Promise<void>;
  /** Ends the question. Without a line, the answer is what stands in the editor. */
  submit(line: string | undefined): Result<string> | Promise<Result<string>>;
}
