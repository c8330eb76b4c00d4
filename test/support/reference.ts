/** The piece game written again in the plainest way, sharing no code with the engine. */
const LINES = [
  ...[0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((col) => 4 * row + col)),
  ...[0, 1, 2, 3].map((col) => [0, 1, 2, 3].map((row) => 4 * row + col)),
  [0, 5, 10, 15],
  [3, 6, 9, 12],
];
const BLOCKS = [0, 1, 2, 4, 5, 6, 8, 9, 10].map((corner) => [corner, corner + 1, corner + 4, corner + 5]);
const through = (lines) => Array.from({ length: 16 }, (_, cell) => lines.filter((line) => line.includes(cell)));
const THROUGH = { standard: through(LINES), squares: through([...LINES, ...BLOCKS]) };
let linesThrough = THROUGH.standard;
export const CODES = [...'BW'].flatMap((a) =>
  [...'TS'].flatMap((b) => [...'SR'].flatMap((c) => [...'HS'].map((d) => a + b + c + d))),
);

function completes(cells, cell) {
  for (const [a, b, c, d] of linesThrough[cell]) {
    if (cells[a] < 0 || cells[b] < 0 || cells[c] < 0 || cells[d] < 0) continue;
    if (cells[a] & cells[b] & cells[c] & cells[d] || (cells[a] | cells[b] | cells[c] | cells[d]) !== 15) return true;
  }
  return false;
}

/** Scores are 20 minus the ply of a win, its negative for a loss, and 0 for a draw. */
function minimax(cells, hand, ply, lastPly, alpha, beta, prunes) {
  if (ply > lastPly) return 0;
  const empty = [...cells.keys()].filter((cell) => cells[cell] < 0);
  if (empty.some((cell) => completes(cells.with(cell, hand), cell))) return 20 - ply;
  if (empty.length === 1) return 0;
  let best = -20;
  for (const cell of empty) {
    const next = cells.with(cell, hand);
    for (let piece = 0; piece < 16; piece++) {
      if (next.includes(piece)) continue;
      best = Math.max(best, -minimax(next, piece, ply + 1, lastPly, -beta, -Math.max(alpha, best), prunes));
      if (prunes && best >= beta) return best;
    }
  }
  return best;
}

function outcome({ board, rules, piece }, lastPly, window, prunes) {
  linesThrough = THROUGH[rules.name];
  const cells = board.flat().map((code) => CODES.indexOf(code));
  const score = minimax(cells, CODES.indexOf(piece), 0, lastPly, -window, window, prunes);
  if (score === 0) return { value: 'draw' };
  return { value: score > 0 ? 'win' : 'loss', placements: Math.floor((20 - Math.abs(score)) / 2) + 1 };
}

/** Every move, no pruning. */
export const bruteForce = (position) => outcome(position, 16, 20, false);

/** The same outcome with alpha-beta. A game that is undecided after `lastPly` counts as a draw. */
export const alphaBeta = (position, lastPly = 16) => outcome(position, lastPly, 20, true);

/** Only win, draw or loss, which prunes more. */
export const alphaBetaValue = (position) => outcome(position, 16, 1, true).value;
