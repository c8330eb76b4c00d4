/** Games between players. A player is a function from a state and a seed to its steps. */
import { current } from '../../src/core/play/round.ts';
import { chooseSteps } from '../../src/core/quarto/engine/opponent.ts';
import { safeMoves } from '../../src/core/quarto/engine/search.ts';
import { solver } from '../../src/core/quarto/engine/solver.ts';
import { emptyCells, piecesDown, piecesLeft, positionAfter, threatsOf } from '../../src/core/quarto/rules/board.ts';
import { sideAt, sideToAct } from '../../src/core/quarto/rules/game.ts';
import { STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { stepsOf } from '../../src/core/quarto/rules/state.ts';
import { pickOne, seededRandom, shuffled } from '../../src/core/random.ts';
import { emptyRound, play } from './positions.ts';

export const level = (name) => (state, seed) => chooseSteps(state, { level: name, seed });

/** Takes wins and gives no winning piece while it has another; otherwise random until it turns exact. */
export const careful =
  (exactFrom = 16) =>
  (state, seed) => {
    const random = seededRandom(`${seed} ${piecesDown(state.board)}`);
    if (!state.piece) return [pickOne(piecesLeft(state), random)];
    const [threat] = threatsOf(state);
    if (threat) return [threat.gap];
    const safe = shuffled(safeMoves(state), random);
    if (safe.length === 0) return stepsOf({ place: emptyCells(state.board)[0], give: piecesLeft(state)[0] });
    if (piecesDown(state.board) < exactFrom) return stepsOf(safe[0]);
    const solution = solver.solve(state);
    if (solution.value !== 'draw') return stepsOf(solution);
    return stepsOf(safe.find(({ place, give }) => !solver.canWin(positionAfter(state, place, give))));
  };

export function playOut(start, players, seed) {
  let game = start;
  while (!game.ending) game = players[sideToAct(game)](current(game), seed).reduce(play, game);
  return { game, winner: game.ending.winner && sideAt(game.settings.seats, game.ending.winner) };
}

/** The results for `one`, who picks first in every other game. */
export function match(one, other, count, rules = STANDARD, seeds = 'game') {
  const result = { wins: 0, draws: 0, losses: 0, games: [] };
  for (let index = 0; index < count; index++) {
    const start = emptyRound({ starter: index % 2 ? 'you' : 'computer' }, rules);
    const { game, winner } = playOut(start, { computer: one, you: other }, `${seeds} ${index}`);
    result[{ computer: 'wins', you: 'losses' }[winner] ?? 'draws']++;
    result.games.push(game);
  }
  return result;
}
