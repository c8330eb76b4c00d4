/** Tables and charts as rows of styled text, for both front ends. */

import type { CalendarDay, ReportPart, ShareMark } from '../app/ui/views.ts';
import type { DayMark } from '../core/progress/daily.ts';
import type { Display } from './display.ts';
import { LEAST_WIDTH } from './display.ts';
import { BOLD, COLORS, type Color, FAINT, inkOn, type Style, styled } from './palette.ts';
import { blank, widthOf, wrap } from './text-layout.ts';

export interface Span {
  readonly text: string;
  readonly style?: Style;
  /** What a click on it types. */
  readonly word?: string;
}

const LABEL_WIDTH = 14;
const MOST_BAR = 62;
const CHART_ROWS = 3;
const EIGHTHS = ' ▁▂▃▄▅▆▇█';
/** A win, a win with help, a draw and a loss. */
const SHARES = [
  { paper: COLORS.winning, fill: '#' },
  { paper: COLORS.helped, fill: '+' },
  { paper: COLORS.pale, fill: '=' },
  { paper: COLORS.matched, fill: '.' },
];

type Part<Kind> = Extract<ReportPart, { kind: Kind }>;

function isRich({ colors, unicode }: Display): boolean {
  return unicode && colors !== 0 && colors !== 16;
}

/** All bars have one scale. In colour each share has its number inside, and otherwise the numbers follow in words. */
function drawBars({ key, rows }: Part<'bars'>, display: Display): Span[][] {
  const totals = rows.map(({ counts }) => counts.reduce((sum, count) => sum + count));
  const room = Math.min(MOST_BAR, display.width - LABEL_WIDTH - 2);
  const lengthOf = (count: number, most: number): number => Math.round((most * count) / Math.max(...totals, 12));
  const bars = rows.map(({ label, counts }): Span[] => {
    const all = SHARES.map((share, index) => ({ ...share, count: counts[index], name: key[index] }));
    const shares = all.filter(({ count }) => count > 0);
    if (isRich(display)) {
      const spans = shares.map(({ paper, count }) => ({
        text: ` ${count}`.padEnd(Math.max(String(count).length + 2, lengthOf(count, room - 9))),
        style: { paper, ink: inkOn(paper) },
      }));
      return [{ text: label.padEnd(LABEL_WIDTH) }, ...spans];
    }
    const fills = shares.map(({ fill, count }) => fill.repeat(Math.max(1, lengthOf(count, 14))));
    const bar = display.width < 70 ? '' : fills.join('').padEnd(18);
    return [{ text: label.padEnd(LABEL_WIDTH) + bar + shares.map(({ count, name }) => `${count} ${name}`).join(', ') }];
  });
  const legend = SHARES.flatMap(({ paper, fill }, index): Span[] => {
    if (!key[index]) return [];
    if (!isRich(display)) return [{ text: `${fill} ${key[index]}   ` }];
    return [{ text: '  ', style: { paper } }, { text: ` ${key[index]}  ` }];
  });
  const narrowKey = isRich(display) ? [legend.slice(0, 4), legend.slice(4)] : [];
  const keyRows = display.width < 70 ? narrowKey : [[{ text: blank(LABEL_WIDTH) }, ...legend]];
  return [...bars, [{ text: '' }], ...keyRows, [{ text: '' }]];
}

/** One block for each lesson. */
function drawCourses({ rows }: Part<'courses'>, display: Display): Span[][] {
  const size = display.width < 70 ? 1 : 3;
  const most = Math.max(...rows.map(({ all }) => all));
  return rows.map(({ label, done, all }) => {
    const blocks = (count: number, fill: string, paper: Color): Span =>
      isRich(display)
        ? { text: (fill === '#' ? '▄' : '·').repeat(size * count), style: { ink: paper } }
        : { text: fill.repeat(size * count) };
    const count = `${blank(size * (most - all))} ${done} of ${all}${size > 1 ? ' lessons' : ''}`;
    return [
      { text: label.padEnd(LABEL_WIDTH) },
      blocks(done, '#', COLORS.winning),
      blocks(all - done, '.', COLORS.faint),
      { text: count },
    ];
  });
}

/** Columns from the oldest value to the latest, between the two ends of the scale. */
function drawChart({ title, values, low, high }: Part<'chart'>, display: Display): Span[][] {
  const labelWidth = Math.max(low.label.length, high.label.length) + 1;
  const shown = values.slice(-Math.floor((display.width - labelWidth) / 3));
  const rows = Array.from({ length: CHART_ROWS }, (_, row): Span[] => {
    const columns = shown.map((value) => {
      const height = 1 + Math.round(((8 * CHART_ROWS - 1) * (value - low.value)) / Math.max(1, high.value - low.value));
      const eighths = Math.max(0, Math.min(8, height - 8 * (CHART_ROWS - 1 - row)));
      return `${(display.hasFineBlocks ? EIGHTHS : ' __--==##')[eighths].repeat(2)} `;
    });
    const label = { 0: high.label, [CHART_ROWS - 1]: low.label }[row] ?? '';
    return [
      { text: label.padEnd(labelWidth), style: FAINT },
      { text: columns.join('').trimEnd(), style: { ink: COLORS.last } },
    ];
  });
  return [[{ text: title }], ...rows, [{ text: '' }]];
}

const SHARE_MARKS: Readonly<Record<ShareMark, { glyph: string; ascii: string; means: string; ink: Color }>> = {
  good: { glyph: '■', ascii: '+', means: 'nearer', ink: COLORS.winning },
  idle: { glyph: '□', ascii: '-', means: 'no nearer', ink: COLORS.star },
  wrong: { glyph: '×', ascii: 'x', means: 'wrong', ink: COLORS.matched },
};

const SHARE_WIDTH = 38;
const MARKS_IN_A_ROW = 18;

function drawShare({ rows }: Part<'share'>, display: Display): Span[][] {
  const paper = isRich(display) ? COLORS.bar : undefined;
  const lines = rows.flatMap((row): Span[][] => {
    if (typeof row === 'string') {
      const texts = paper ? wrap(row, SHARE_WIDTH - 2) : [row];
      return texts.map((text) => [{ text, style: paper && { ink: COLORS.white, paper } }]);
    }
    const marks = row.map((mark): Span => {
      const { glyph, ascii, ink } = SHARE_MARKS[mark];
      return { text: `${display.unicode ? glyph : ascii} `, style: paper && { ink, paper } };
    });
    return Array.from({ length: Math.ceil(marks.length / MARKS_IN_A_ROW) }, (_, index) =>
      marks.slice(MARKS_IN_A_ROW * index, MARKS_IN_A_ROW * (index + 1)),
    );
  });
  if (!paper)
    return lines.map((spans) => [
      {
        text: spans
          .map(({ text }) => text)
          .join('')
          .trimEnd(),
      },
    ]);
  return lines.map((spans) => {
    const width = spans.reduce((sum, { text }) => sum + widthOf(text), 1);
    return [{ text: ' ', style: { paper } }, ...spans, { text: blank(SHARE_WIDTH - width), style: { paper } }];
  });
}

const DAY_MARKS: Readonly<Record<DayMark, { sign: string; means: string; paper: Color }>> = {
  both: { sign: '*', means: 'both', paper: COLORS.winning },
  one: { sign: '+', means: 'one', paper: COLORS.star },
  late: { sign: '~', means: 'solved late', paper: COLORS.pale },
};

function drawDay({ name, mark, isChosen }: CalendarDay, number: number, display: Display): Span[] {
  const { sign = ' ', paper = undefined } = mark ? DAY_MARKS[mark] : {};
  const text = String(number).padStart(2) + sign;
  if (!isRich(display)) return [{ text: isChosen ? `[${text}]` : ` ${text} `, word: name }];
  const unmarked = name ? {} : FAINT;
  const usual = paper ? { ink: COLORS.black, paper } : unmarked;
  const style = isChosen ? { ink: COLORS.white, paper: COLORS.hand, isBold: true } : usual;
  return [{ text: ` ${text}`, style, word: name }, { text: ' ' }];
}

function drawMonth({ title, weekday, days }: Part<'month'>, display: Display): Span[][] {
  const cells = [
    ...Array(weekday).fill([{ text: blank(5) }]),
    ...days.map((day, index) => drawDay(day, index + 1, display)),
  ];
  const weeks = Array.from({ length: Math.ceil(cells.length / 7) }, (_, week): Span[] =>
    cells.slice(7 * week, 7 * week + 7).flat(),
  );
  // Coloured days would run together without a row between them.
  const spaced = isRich(display) && display.width >= 70 ? weeks.flatMap((week) => [week, [{ text: '' }]]) : weeks;
  const key = Object.entries(DAY_MARKS).flatMap(([name, { sign, means }]) =>
    days.some(({ mark }) => mark === name) ? `${sign} ${means}` : [],
  );
  const heading = { text: ' Mo   Tu   We   Th   Fr   Sa   Su', style: FAINT };
  return [[{ text: title, style: BOLD }], [heading], ...spaced, [{ text: ` ${key.join('   ')}`, style: FAINT }]];
}

function drawShareKey({ rows, hasKey }: Part<'share'>, { unicode }: Display): Span[][] {
  const shown = Object.entries(SHARE_MARKS).filter(([mark]) => rows.flat().includes(mark));
  const key = shown.map(([, { glyph, ascii, means }]) => `${unicode ? glyph : ascii} ${means}`);
  return hasKey && key.length > 0 ? [[{ text: ` ${key.join('   ')}`, style: FAINT }]] : [];
}

function drawPart(part: ReportPart, display: Display): Span[][] {
  if (display.inWords && part.inWords) return part.inWords.map((text) => [{ text }]);
  if (part.kind === 'share') return [...drawShare(part, display), ...drawShareKey(part, display)];
  if (part.kind === 'month') return drawMonth(part, display);
  if (part.kind === 'text') return part.lines.map((text) => [{ text }]);
  if (part.kind === 'courses') return drawCourses(part, display);
  if (part.kind === 'bars') return drawBars(part, display);
  if (part.kind === 'chart') return drawChart(part, display);
  const chosen = { ink: COLORS.white, paper: COLORS.hand, isBold: true };
  const tabs = part.names.map((name, index): Span => {
    if (index !== part.shown) return { text: ` ${name} `, style: FAINT };
    return { text: display.colors ? ` ${name} ` : `[${name}]`, style: chosen };
  });
  const place = { text: ` ${part.shown + 1} of ${tabs.length}, Left/Right`, style: FAINT };
  return [display.width < 70 ? [tabs[part.shown], place] : tabs.flatMap((tab) => [tab, { text: ' ' }]), [{ text: '' }]];
}

export function drawReport(parts: readonly ReportPart[], display: Display): Span[][] {
  return parts.flatMap((part) => drawPart(part, display));
}

/** The report as lines to print. Only plain text is wrapped, and only on a terminal. */
export function reportLines(parts: readonly ReportPart[], given: Display): string[] {
  const display = { ...given, width: Math.max(LEAST_WIDTH, given.width) };
  return drawReport(parts, display).flatMap((row) => {
    if (row.length === 1 && !row[0].style) return display.isTerminal ? wrap(row[0].text, display.width) : row[0].text;
    const texts = row.map(({ text, style }) => (style ? styled(display, style, text) : text));
    return texts.join('').trimEnd();
  });
}
