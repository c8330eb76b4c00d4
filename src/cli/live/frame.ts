/** Lays out one screen of live play. Everything here is a pure function of what there is to show, and the size. */
import type { Look } from '../terminal/appearance.ts';
import type { Scene, Steering } from '../terminal/screen.ts';
import { fitting, widthOf, wrap } from '../terminal/text-layout.ts';

export interface Note {
  readonly text: string;
  /** A command to copy, which the terminal wraps by itself. */
  readonly isUnbroken?: boolean;
}

export interface Content {
  readonly scene: Scene;
  readonly result: string | undefined;
  readonly notes: readonly Note[];
  /** How many of them were said before the result. */
  readonly earlierNotes: number;
  /** Which page of long notes. */
  readonly page: number;
  readonly prompt: string;
  readonly line: string;
  readonly cursor: number;
  readonly steering: Steering | undefined;
  readonly keys: readonly string[];
}

export interface Frame {
  readonly lines: readonly string[];
  readonly cursor?: { readonly row: number; readonly column: number };
  readonly pages: number;
}

const LEAST_WIDTH = 40;
/** On a taller window, the prompt stays as close to the board as on this one. */
export const USUAL_HEIGHT = 24;
const PROMPT_AND_KEYS = 2;
/** Text that needs more pages than this gets the room of a smaller board. */
const MOST_PAGES = 2;
/** Fewer rows than this are not worth paging through. */
const LEAST_PAGE = 4;

export function rowsTaken(line: string, width: number): number {
  return Math.max(1, Math.ceil(widthOf(line) / width));
}

function heightOf(lines: readonly string[], width: number): number {
  return lines.reduce((sum, line) => sum + rowsTaken(line, width), 0);
}

export function noteLines(notes: readonly Note[], width: number): string[] {
  return notes.flatMap(({ text, isUnbroken }) => (isUnbroken ? text : wrap(text, width)));
}

export function resultLines(result: string | undefined, { width, paint }: Look): string[] {
  return result ? wrap(result, width).map((line) => paint.bold(line)) : [];
}

function paged(lines: readonly string[], rows: number, width: number): string[][] {
  const pages: string[][] = [[]];
  for (const whole of lines) {
    const line = rowsTaken(whole, width) > rows ? whole.slice(0, rows * width) : whole;
    if (heightOf([...pages[pages.length - 1], line], width) > rows) pages.push([]);
    pages[pages.length - 1].push(line);
  }
  return pages;
}

/** A line that is too long slides along under the cursor. */
function promptRow({ prompt, line, cursor }: Content, width: number): { text: string; column: number } {
  const hidden = Math.max(0, prompt.length + cursor - width + 1);
  return {
    text: (prompt + line).slice(hidden, hidden + width).replace(/[^ -~\u00a1-\u024f]/g, '?'),
    column: prompt.length + cursor - hidden,
  };
}

/** Undefined if it does not fit. */
function layOut(content: Content, look: Look, height: number, isTight: boolean): Frame | undefined {
  const { scene, steering, line } = content;
  const { width } = look;
  const stage = scene.live(look, line, isTight);
  const result = resultLines(content.result, look);
  const notes = noteLines(content.notes, width);
  const room = height - stage.length - result.length - PROMPT_AND_KEYS;
  const panel = steering?.panel?.(line, look, Math.max(1, room >> 1, room - heightOf(notes, width))) ?? [];
  const rows = room - panel.length;
  if (rows < Math.min(1, notes.length)) return undefined;
  const pages = paged(notes, rows, width);
  if (!isTight && pages.length > (rows < LEAST_PAGE ? 1 : MOST_PAGES)) return undefined;

  const page = Math.min(content.page, pages.length - 1);
  const spare = pages.length > 1 ? rows : Math.max(0, rows - Math.max(0, height - USUAL_HEIGHT));
  const gap = Array<string>(Math.max(0, spare - heightOf(pages[page], width))).fill('');
  const more = pages.length > 1 ? [`${line === '' ? 'Enter' : 'PgDn'} more (${page + 1}/${pages.length})`] : [];
  const keys = look.paint.dim(fitting([...more, ...content.keys], ' | ', width));
  const prompt = promptRow(content, width);
  const isFirst = scene.promptFollows && steering && panel.length === 0 && result.length === 0;
  const earlier = pages.length > 1 ? 0 : noteLines(content.notes.slice(0, content.earlierNotes), width).length;
  const text = pages[page].toSpliced(earlier, 0, ...result);
  const above = isFirst ? stage : [...stage, ...text, ...(scene.isBoard ? gap : []), ...panel];
  const below = isFirst ? [...pages[page], ...gap] : [];
  return {
    lines: [...above, prompt.text, ...below, keys],
    cursor: { row: heightOf(above, width), column: prompt.column },
    pages: pages.length,
  };
}

export function frameOf(content: Content, look: Look, height: number): Frame {
  const frame =
    look.width < LEAST_WIDTH
      ? undefined
      : (layOut(content, look, height, false) ?? layOut(content, look, height, true));
  return (
    frame ?? { lines: [`Window too small: it needs ${LEAST_WIDTH}x${USUAL_HEIGHT}.`.slice(0, look.width)], pages: 1 }
  );
}
