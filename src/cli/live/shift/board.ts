/** The shift puzzle's board in any size: the drawing of a transcript, enlarged. */
import type { ShiftBoard } from '../../../app/shift/board.ts';
import {
  isFilled,
  isShiftMove,
  moveOf,
  SHIFT_MOVES,
  SIZE,
  type Slide,
  SOLVED,
  slideOf,
} from '../../../core/shift/grid.ts';
import { brush, type Look } from '../../look.ts';
import { centered } from '../../text-layout.ts';
import type { Block, Point, Spot } from '../block.ts';
import type { Easel } from '../drawing.ts';

type Brush = (text: string) => string;

/** A character, and how it is painted. */
type Dot = readonly [character: string, brush: Brush];

/** The distance from one cell to the next. A character is about twice as tall as it is wide. */
interface Pitch {
  readonly x: number;
  readonly y: number;
}

/** The top left corner of the grid, which leaves room for the letters. */
const ORIGIN: Point = { x: 3, y: 1 };
const NO_PAINT: Brush = (text) => text;
const INDEXES = [0, 1, 2, 3, 4];

function pitchOf(cellRows: number): Pitch {
  return { x: 2 * (cellRows + 1), y: cellRows + 1 };
}

export function boardSize(cellRows: number): { width: number; height: number } {
  const pitch = pitchOf(cellRows);
  return { width: SIZE * pitch.x + 1 + 2 * ORIGIN.x, height: SIZE * pitch.y + 1 + 2 * ORIGIN.y };
}

function filledCell(symbol: string, filler: string, pitch: Pitch): string[] {
  const middle = Math.floor((pitch.y - 2) / 2);
  const rows = Array<string>(pitch.y - 1).fill('');
  rows[middle] = symbol;
  // In a large cell, a star has rays.
  if (middle > 0 && symbol.includes('*')) rows.splice(middle - 1, 3, '\\ /', `-${symbol}-`, '/ \\');
  return rows.map((row) => centered(row, pitch.x - 1, filler));
}

function letterBox({ direction, index }: Slide, pitch: Pitch): Omit<Spot, 'target'> {
  const beside = { y: ORIGIN.y + index * pitch.y + 1, width: ORIGIN.x, height: pitch.y - 1 };
  const above = { x: ORIGIN.x + index * pitch.x + 1, width: pitch.x - 1, height: 1 };
  if (direction === 'left') return { ...beside, x: 0 };
  if (direction === 'right') return { ...beside, x: ORIGIN.x + SIZE * pitch.x + 1 };
  return { ...above, y: direction === 'up' ? 0 : ORIGIN.y + SIZE * pitch.y + 1 };
}

class Canvas {
  readonly pitch: Pitch;
  private readonly dots: Dot[][];

  constructor(cellRows: number) {
    const { width, height } = boardSize(cellRows);
    this.pitch = pitchOf(cellRows);
    this.dots = Array.from({ length: height }, () => Array<Dot>(width).fill([' ', NO_PAINT]));
  }

  put(x: number, y: number, characters: string, paint: Brush): void {
    for (const [index, character] of [...characters].entries()) this.dots[y][x + index] = [character, paint];
  }

  /** Fills a cell, pushed along by so many characters. What leaves one edge of the grid comes in at the other. */
  fill(row: number, col: number, rows: readonly string[], paint: Brush, push: Point = { x: 0, y: 0 }): void {
    const wrapped = (place: number, pitch: number): number => (place + SIZE * pitch) % (SIZE * pitch);
    for (const [down, characters] of rows.entries()) {
      const y = wrapped(row * this.pitch.y + 1 + down + push.y, this.pitch.y);
      for (const [across, character] of [...characters].entries()) {
        const x = wrapped(col * this.pitch.x + 1 + across + push.x, this.pitch.x);
        this.put(ORIGIN.x + x, ORIGIN.y + y, character, paint);
      }
    }
  }

  /** Each run of one brush is painted at once. */
  lines(): string[] {
    return this.dots.map((dots) => {
      let line = '';
      let run = '';
      for (const [index, [character, paint]] of dots.entries()) {
        run += character;
        if (dots[index + 1]?.[1] === paint) continue;
        line += paint(run);
        run = '';
      }
      return line.trimEnd();
    });
  }
}

function drawGrid(canvas: Canvas, look: Look): void {
  const { x, y } = canvas.pitch;
  const faint = brush(look, 'faint');
  const rule = `${`+${'-'.repeat(x - 1)}`.repeat(SIZE)}+`;
  const walls = `${`|${' '.repeat(x - 1)}`.repeat(SIZE)}|`;
  for (let row = 0; row <= SIZE * y; row++) canvas.put(ORIGIN.x, ORIGIN.y + row, row % y === 0 ? rule : walls, faint);
}

/** How far the stars of a cell stand from their place, while its line is on its way. */
function pushOf({ motion }: Easel, row: number, col: number, pitch: Pitch): Point {
  if (!motion || !isShiftMove(motion.move)) return { x: 0, y: 0 };
  const { line, index, direction } = slideOf(motion.move);
  const offset = direction === 'right' || direction === 'down' ? motion.offset : -motion.offset;
  return {
    x: line === 'row' && index === row ? Math.round(offset * pitch.x) : 0,
    y: line === 'column' && index === col ? Math.round(offset * pitch.y) : 0,
  };
}

/** A star on the ring is bare, or hatched where there is no colour, and any other stands in brackets. */
function drawCells(canvas: Canvas, { grid, marked = [] }: ShiftBoard, easel: Easel): void {
  const { look } = easel;
  const { pitch } = canvas;
  const cells = INDEXES.flatMap((row) => INDEXES.map((col) => ({ row, col, isRing: isFilled(SOLVED, row, col) })));
  const isMarked = (row: number, col: number): boolean => marked.some((cell) => cell[0] === row && cell[1] === col);
  for (const { row, col } of cells.filter(({ isRing }) => isRing)) {
    if (isMarked(row, col)) canvas.fill(row, col, filledCell('> <', ' ', pitch), brush(look, 'black', 'marked'));
    else canvas.fill(row, col, filledCell('', look.unicode ? '·' : '.', pitch), brush(look, 'home'));
  }
  for (const { row, col, isRing } of cells.filter((cell) => isFilled(grid, cell.row, cell.col))) {
    const push = pushOf(easel, row, col, pitch);
    if (isMarked(row, col)) {
      canvas.fill(row, col, filledCell('>*<', ' ', pitch), brush(look, 'black', 'marked'), push);
    } else if (isRing) {
      canvas.fill(
        row,
        col,
        filledCell(' * ', look.color ? ' ' : '#', pitch),
        brush(look, 'white', grid === SOLVED ? 'winning' : 'home').bold,
        push,
      );
    } else {
      canvas.fill(row, col, filledCell('(*)', ' ', pitch), brush(look, 'black', 'stray'), push);
    }
  }
}

/** The letter at the prompt stands in brackets, and that of the last move is bold. */
function drawLetters(canvas: Canvas, { last }: ShiftBoard, { look, focus }: Easel): Spot[] {
  return SHIFT_MOVES.map((move) => {
    const box = letterBox(slideOf(move), canvas.pitch);
    const x = box.x + Math.floor((box.width - 3) / 2);
    const y = box.y + Math.floor((box.height - 1) / 2);
    if (move === focus) canvas.put(x, y, `[${move}]`, brush(look, 'black', 'cursor'));
    else canvas.put(x, y, ` ${move} `, move === last ? brush(look, 'accent').bold : NO_PAINT);
    return { ...box, target: { kind: 'move', line: move } };
  });
}

function handlesOf(pitch: Pitch): Spot[] {
  return INDEXES.flatMap((row) =>
    INDEXES.map((col): Spot => {
      const lines = {
        left: moveOf('left', row),
        right: moveOf('right', row),
        down: moveOf('down', col),
        up: moveOf('up', col),
      };
      const corner = { x: ORIGIN.x + col * pitch.x + 1, y: ORIGIN.y + row * pitch.y + 1 };
      return { ...corner, width: pitch.x, height: pitch.y, target: { kind: 'handle', lines } };
    }),
  );
}

export function drawShiftBoard(board: ShiftBoard, cellRows: number, easel: Easel): Block {
  const canvas = new Canvas(cellRows);
  drawGrid(canvas, easel.look);
  drawCells(canvas, board, easel);
  const letters = drawLetters(canvas, board, easel);
  return { lines: canvas.lines(), spots: easel.isOpen ? [...letters, ...handlesOf(canvas.pitch)] : [] };
}
