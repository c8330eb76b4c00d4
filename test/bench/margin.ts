/** Whether a match's margin is true: a bot and its turned copy are equally strong, so it should cover 50%. */

import { shareOf } from '../../src/core/quarto/match/score.ts';
import { emptyCells, piecesLeft, positionAfter, threatsOf } from '../../src/core/quarto/rules/board.ts';
import { STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { playMatch } from '../../src/index.ts';
import { report } from './measure.ts';

const MATCHES = 100;
const GAMES = 40;
const OPENING = 5;
const MUST_COVER = 90;

/** Plays as the docs' bot does, without chance: a win or the first empty cell, and then the first safe piece. */
function plainBot({ board, piece }) {
  const position = { board, piece, rules: STANDARD };
  const place = threatsOf(position)[0]?.gap ?? emptyCells(board)[0];
  const left = piecesLeft(position);
  const safe = left.find((give) => threatsOf(positionAfter(position, place, give)).length === 0);
  return { place, give: safe ?? left[0] ?? null };
}

/** The same bot, which sees the board after a quarter turn. */
function turnedBot({ board, piece }) {
  const turned = board.map((cells, row) => cells.map((_, col) => board[3 - col][row]));
  const { place, give } = plainBot({ board: turned, piece });
  const [row, col] = place;
  return { place: [3 - col, row], give };
}

export function benchMargin() {
  const shares = Array.from({ length: MATCHES }, (_, index) => {
    const { games, forfeits } = playMatch(plainBot, turnedBot, {
      games: GAMES,
      opening: OPENING,
      seed: `margin ${index}`,
    });
    if (forfeits.a + forfeits.b > 0) throw new Error('a bot has forfeited');
    return shareOf(games, OPENING);
  });
  // Rounded as the summary states them.
  const stated = shares.map(({ share, margin }) => ({
    share: Math.round(100 * share),
    margin: Math.round(100 * margin),
  }));
  const covering = stated.filter(({ share, margin }) => Math.abs(share - 50) <= margin).length;
  const mean = (key) => (stated.reduce((sum, match) => sum + match[key], 0) / MATCHES).toFixed(1);
  report(
    `margins that cover 50%, ${GAMES} games, opening ${OPENING}`,
    `${covering} of ${MATCHES}`,
    `${MUST_COVER}`,
    covering >= MUST_COVER,
  );
  report('their mean score and margin', `${mean('share')}%, ${mean('margin')}`);
}
