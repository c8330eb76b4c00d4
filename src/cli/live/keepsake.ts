import type { Look } from '../terminal/appearance.ts';
import type { Scene } from '../terminal/screen.ts';
import { type Note, noteLines, resultLines } from './frame.ts';

const MOST_LAST_WORDS = 3;

/** What stays in the terminal after the program has ended: the last board, with what was said under it. */
export class Keepsake {
  scene: Scene | undefined;
  result: string | undefined;
  notes: Note[] = [];
  /** Commands to copy, by their label. */
  readonly offers = new Map<string, string>();

  /** Long text that could be paged through is left out, because it would push the board out of sight. */
  lines(look: Look, wasPaged: boolean): string[] {
    const said = noteLines(this.notes, look.width);
    return [
      ...(this.scene?.live(look, '', false) ?? []),
      ...resultLines(this.result, look),
      ...(wasPaged && said.length > MOST_LAST_WORDS ? [] : said),
      ...this.offers.values(),
    ];
  }
}
