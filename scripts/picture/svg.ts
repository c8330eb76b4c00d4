/**
 * Turns a terminal's cells into an SVG picture. Blocks are rectangles, and each other character is
 * an element of its own, because librsvg ignores a list of positions for one text.
 */
import type { IBufferCell, IBufferLine } from '@xterm/headless';

const CELL = { width: 8, height: 18 };
const MARGIN = 14;
const [BACKGROUND, TEXT, DIM] = ['#1d2027', '#dcdfe4', '#8b919c'];
/** Which quarters a block fills: top left, top right, bottom left, bottom right. */
const QUARTERS: Readonly<Record<string, string>> = {
  '█': '1111',
  '▒': '1111',
  '▀': '1100',
  '▄': '0011',
};

/** From 16 up, the 256-colour palette is a 6x6x6 cube. */
function paletteColor(index: number): string {
  const levels = [36, 6, 1].map((weight) => Math.floor((index - 16) / weight) % 6);
  return `#${levels.map((level) => (level === 0 ? 0 : 55 + 40 * level).toString(16).padStart(2, '0')).join('')}`;
}

function colorsOf(cell: IBufferCell): [ink: string, paper: string] {
  const plain = cell.isDim() ? DIM : TEXT;
  const ink = cell.isFgDefault() ? plain : paletteColor(cell.getFgColor());
  const paper = cell.isBgDefault() ? BACKGROUND : paletteColor(cell.getBgColor());
  return cell.isInverse() ? [paper, ink] : [ink, paper];
}

/** One path and one group of text for each colour. */
export function drawPane(rows: readonly IBufferLine[], firstColumn: number): string {
  const [papers, blocks, texts] = [0, 1, 2].map(() => new Map<string, string>());
  const add = (layer: Map<string, string>, color: string, part: string): void =>
    void layer.set(color, (layer.get(color) ?? '') + part);
  const box = (x: number, y: number, share: number): string =>
    `M${x} ${y}h${CELL.width * share}v${CELL.height * share}h-${CELL.width * share}z`;
  for (const [row, line] of rows.entries()) {
    for (let column = 0; column < line.length; column++) {
      const cell = line.getCell(column) as IBufferCell;
      const [x, y] = [MARGIN + (firstColumn + column) * CELL.width, MARGIN + row * CELL.height];
      const [[ink, paper], character] = [colorsOf(cell), cell.getChars().trim()];
      if (paper !== BACKGROUND) add(papers, paper, box(x, y, 1));
      for (const [quarter, isFilled] of [...(QUARTERS[character] ?? '')].entries()) {
        if (isFilled === '1')
          add(blocks, ink, box(x + ((quarter % 2) * CELL.width) / 2, y + ((quarter >> 1) * CELL.height) / 2, 0.5));
      }
      const escaped = character.replace(/[<>&]/, (special) => `&#${special.charCodeAt(0)};`);
      if (character && !QUARTERS[character]) add(texts, ink, `<text x="${x}" y="${y + 13}">${escaped}</text>`);
    }
  }
  return [
    ...[...papers, ...blocks].map(([color, path]) => `<path fill="${color}" d="${path}"/>`),
    ...[...texts].map(([color, elements]) => `<g fill="${color}">${elements}</g>`),
  ].join('\n');
}

export function drawSvg(panes: readonly string[], columns: number, rows: number): string {
  const [width, height] = [2 * MARGIN + columns * CELL.width, 2 * MARGIN + rows * CELL.height];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" shape-rendering="crispEdges" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="13.3">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${BACKGROUND}"/>`,
    ...panes,
    '</svg>\n',
  ].join('\n');
}
