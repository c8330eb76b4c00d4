/** Turns stills of a terminal into one moving SVG picture. A viewer that cannot move shows the first still. */
import type { IBufferCell, IBufferLine } from '@xterm/headless';

export interface Still {
  /** Each as `drawRow` gives it. */
  readonly rows: readonly string[];
  /** How long it stays in sight. */
  readonly ms: number;
}

/** Neighbouring cells that are drawn alike. */
interface Run {
  readonly column: number;
  readonly style: string;
  text: string;
}

const CELL = { width: 8, height: 18 };
const MARGIN = 14;
const BACKGROUND = '#1d2027';
const TEXT = '#dcdfe4';
type Part = readonly [left: number, top: number, width: number, height: number];

/** Blocks are rectangles, because fonts leave gaps between them. */
const BLOCKS: Readonly<Record<string, Part>> = Object.fromEntries([
  ...[...'▁▂▃▄▅▆▇█'].map((glyph, index) => [glyph, [0, (7 - index) / 8, 1, (index + 1) / 8]]),
  ...[...'▏▎▍▌▋▊▉'].map((glyph, index) => [glyph, [0, 0, (index + 1) / 8, 1]]),
  ...[...'▘▝▖▗'].map((glyph, index) => [glyph, [(index % 2) / 2, (index >> 1) / 2, 0.5, 0.5]]),
]);

function hexOf(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

function inkOf(cell: IBufferCell): string {
  if (cell.isInverse()) return BACKGROUND;
  return cell.isFgDefault() ? TEXT : hexOf(cell.getFgColor());
}

function paperOf(cell: IBufferCell): string | undefined {
  if (cell.isInverse()) return hexOf(cell.getFgColor());
  return cell.isBgDefault() ? undefined : hexOf(cell.getBgColor());
}

/** Cells without a style are left out. */
function runsOf(cells: readonly IBufferCell[], styleOf: (cell: IBufferCell) => string | undefined): Run[] {
  const runs: Run[] = [];
  for (const [column, cell] of cells.entries()) {
    const style = styleOf(cell);
    if (style === undefined) continue;
    const last = runs.at(-1);
    const character = cell.getChars() || ' ';
    if (last?.style === style && last.column + last.text.length === column) last.text += character;
    else runs.push({ column, style, text: character });
  }
  return runs;
}

function rectangle({ column, text }: Run, color: string, [left, top, width, height]: Part): string {
  if (width < 1 && text.length > 1)
    return [...text]
      .map((one, index) =>
        rectangle({ column: column + index, text: one, style: '' }, color, [left, top, width, height]),
      )
      .join('');
  const size = `width="${text.length * width * CELL.width}" height="${height * CELL.height}"`;
  return `<rect x="${(column + left) * CELL.width}" y="${top * CELL.height}" ${size} fill="${color}"/>`;
}

function textStyleOf(cell: IBufferCell): string | undefined {
  const character = cell.getChars().trim();
  if (character === '' || character in BLOCKS || cell.isInvisible() || inkOf(cell) === paperOf(cell)) return undefined;
  return `fill="${inkOf(cell)}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
}

export function drawRow(line: IBufferLine): string {
  const cells = Array.from({ length: line.length }, (_, column) => line.getCell(column) as IBufferCell);
  const papers = runsOf(cells, paperOf).map((run) => rectangle(run, run.style, [0, 0, 1, 1]));
  const blockStyleOf = (cell: IBufferCell): string | undefined =>
    cell.getChars() in BLOCKS ? inkOf(cell) + cell.getChars() : undefined;
  const blocks = runsOf(cells, blockStyleOf).map((run) => rectangle(run, run.style.slice(0, -1), BLOCKS[run.text[0]]));
  const words = runsOf(cells, textStyleOf).map(({ column, style, text }) => {
    const escaped = text.replace(/[<>&]/g, (special) => `&#${special.charCodeAt(0)};`);
    return `<text x="${column * CELL.width}" y="13" textLength="${text.length * CELL.width}" ${style}>${escaped}</text>`;
  });
  return [...papers, ...blocks, ...words].join('');
}

/** A row that several stills share is drawn once, and is visible during each of them. */
function drawMovingRow(stills: readonly Still[], row: number, drawn: string): string {
  const total = stills.reduce((sum, { ms }) => sum + ms, 0);
  const values: string[] = [];
  const times: string[] = [];
  let elapsed = 0;
  for (const { rows, ms } of stills) {
    const value = rows[row] === drawn ? 'visible' : 'hidden';
    if (value !== values.at(-1)) {
      values.push(value);
      times.push((elapsed / total).toFixed(4));
    }
    elapsed += ms;
  }
  const timing = `calcMode="discrete" dur="${total}ms" repeatCount="indefinite" keyTimes="${times.join(';')}"`;
  const animation = `<animate attributeName="visibility" values="${values.join(';')}" ${timing}/>`;
  return `<g transform="translate(${MARGIN} ${MARGIN + row * CELL.height})" visibility="${values[0]}">${animation}${drawn}</g>`;
}

export function drawMovie(stills: readonly Still[], columns: number, rows: number): string {
  const width = 2 * MARGIN + columns * CELL.width;
  const height = 2 * MARGIN + rows * CELL.height;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" shape-rendering="crispEdges" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="13.3">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${BACKGROUND}"/>`,
  ];
  for (let row = 0; row < rows; row++) {
    const versions = new Set(stills.map((still) => still.rows[row]).filter(Boolean));
    for (const drawn of versions) lines.push(drawMovingRow(stills, row, drawn));
  }
  return `${lines.join('\n')}\n</svg>\n`;
}
