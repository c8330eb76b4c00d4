/** Tables and charts as lines of text, for both front ends. */
import type { ReportPart } from '../app/ui/views.ts';
import type { Display } from './display.ts';

const BAR_WIDTH = 10;
const LABEL_WIDTH = 15;
const NUMBER_WIDTH = 6;
/** Below this width there is no room for the bars. */
const BARS_FROM = 52;
const SHADES = { unicode: '█▓▒·', ascii: '#+=.' };
const HEIGHTS = { unicode: '▁▂▃▄▅▆▇█', ascii: '_.:-=+*#' };

function barOf(shares: readonly number[], { unicode }: Display): string {
  const shades = unicode ? SHADES.unicode : SHADES.ascii;
  const total = shares.reduce((sum, share) => sum + share, 0);
  let bar = '';
  let reached = 0;
  for (const [index, share] of shares.entries()) {
    reached += share;
    bar = bar.padEnd(Math.round((BAR_WIDTH * reached) / total), shades[index]);
  }
  return bar;
}

function rowOf([label, ...numbers]: readonly string[]): string {
  return label.padEnd(LABEL_WIDTH) + numbers.map((number) => number.padStart(NUMBER_WIDTH)).join('');
}

function chartOf(values: readonly number[], { unicode }: Display): string {
  const heights = unicode ? HEIGHTS.unicode : HEIGHTS.ascii;
  const most = Math.max(1, ...values);
  return values.map((value) => heights[Math.ceil((value / most) * (heights.length - 1))]).join('');
}

function drawPart(part: ReportPart, display: Display): readonly string[] {
  if (part.kind === 'text') return part.lines;
  if (part.kind === 'chart') return [`  ${part.before}  ${chartOf(part.values, display)}  ${part.after}`, ''];
  if (part.kind === 'trends')
    return [...part.rows.map(({ text, values }) => `${text}  ${chartOf(values, display)}`.trimEnd()), ''];
  const hasBars = display.width >= BARS_FROM;
  const rows = part.rows.map(({ cells, shares }) =>
    hasBars ? `${rowOf(cells)}  ${barOf(shares, display)}` : rowOf(cells),
  );
  return [rowOf(part.titles), ...rows, ''];
}

export function drawReport(parts: readonly ReportPart[], display: Display): string[] {
  return parts.flatMap((part) => drawPart(part, display));
}
