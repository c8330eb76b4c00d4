/** Turns terminal output, with the few colour codes that the games use, into an SVG picture. */

interface Style {
  readonly ink: string;
  readonly paper: string | undefined;
  readonly bold: boolean;
}

export interface Pane {
  readonly column: number;
  readonly lines: readonly string[];
}

const CELL = { width: 8, height: 18 };
const MARGIN = 14;
const BACKGROUND = '#1d2027';
const PLAIN: Style = { ink: '#dcdfe4', paper: undefined, bold: false };
const CODE_START = '\x1b[';

/** From 16 up, the 256-colour palette is a 6x6x6 cube. */
function paletteColor(index: number): string {
  const levels = [36, 6, 1].map((weight) => Math.floor((index - 16) / weight) % 6);
  return `rgb(${levels.map((level) => (level === 0 ? 0 : 55 + 40 * level))})`;
}

function restyled(style: Style, [code, , index]: readonly number[]): Style {
  if (code === 38 || code === 39) return { ...style, ink: code === 38 ? paletteColor(index) : PLAIN.ink };
  if (code === 48 || code === 49) return { ...style, paper: code === 48 ? paletteColor(index) : undefined };
  if (code === 1 || code === 22) return { ...style, bold: code === 1 };
  throw new Error(`colour code ${code} is not drawn`);
}

function drawRun(text: string, style: Style, column: number, row: number): string {
  const [x, y] = [MARGIN + column * CELL.width, MARGIN + row * CELL.height];
  const { ink, paper } = style;
  const box = paper
    ? `<rect x="${x}" y="${y}" width="${text.length * CELL.width}" height="${CELL.height}" fill="${paper}"/>`
    : '';
  // Each character has its own place, so that columns line up in any font.
  const places = [...text].flatMap((character, index) => (character === ' ' ? [] : x + index * CELL.width));
  const content = text.replaceAll(' ', '').replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
  const weight = style.bold ? ' font-weight="bold"' : '';
  return box + (content && `<text x="${places.join(' ')}" y="${y + 13}" fill="${ink}"${weight}>${content}</text>`);
}

function drawLine(line: string, firstColumn: number, row: number): string {
  let [style, column, drawn] = [PLAIN, firstColumn, ''];
  for (const [index, part] of line.split(CODE_START).entries()) {
    const end = index === 0 ? -1 : part.indexOf('m');
    if (end >= 0) style = restyled(style, part.slice(0, end).split(';').map(Number));
    const text = part.slice(end + 1);
    if (text) drawn += drawRun(text, style, column, row);
    column += text.length;
  }
  return drawn;
}

export function drawSvg(panes: readonly Pane[], columns: number): string {
  const width = 2 * MARGIN + columns * CELL.width;
  const height = 2 * MARGIN + Math.max(...panes.map(({ lines }) => lines.length)) * CELL.height;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" shape-rendering="crispEdges" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="13.3">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${BACKGROUND}"/>`,
    ...panes.flatMap(({ column, lines }) => lines.map((line, row) => drawLine(line, column, row))),
    '</svg>\n',
  ].join('\n');
}
