/** Games between players. A player is a function from a turn and a seed to its steps. */
import { current } from '../../src/core/history.ts';
import { emptyCells, findWins, isOver, piecesDown, positionAfter, threatsOf } from '../../src/core/quarto/board.ts';
import { chooseSteps } from '../../src/core/quarto/engine/opponent.ts';
import { safeMoves } from '../../src/core/quarto/engine/search.ts';
import { Solver } from '../../src/core/quarto/engine/solver.ts';
import { newQuartoGame, play } from '../../src/core/quarto/game.ts';
import { piecesLeft, stepsOf } from '../../src/core/quarto/turn.ts';
import { pickOne, seededRandom, shuffled } from '../../src/core/random.ts';

export const level = (name) => (turn, seed) => chooseSteps(turn, { level: name, seed });

/** Takes wins and gives no winning piece while it has another; otherwise random until it turns exact. */
export const careful =
  (exactFrom = 16) =>
  (turn, seed) => {
    const random = seededRandom(`${seed} ${piecesDown(turn.board)}`);
    if (!turn.piece) return [pickOne(piecesLeft(turn), random)];
    const [threat] = threatsOf(turn);
    if (threat) return [threat.gap];
    const safe = shuffled(safeMoves(turn), random);
    if (safe.length === 0) return stepsOf({ place: emptyCells(turn.board)[0], give: piecesLeft(turn)[0] });
    if (piecesDown(turn.board) < exactFrom) return stepsOf(safe[0]);
    const solver = new Solver();
    const solution = solver.solve(turn);
    if (solution.value !== 'draw') return stepsOf(solution);
    return stepsOf(safe.find(({ place, give }) => !solver.canWin(positionAfter(turn, place, give))));
  };

export function playOut(start, players, seed) {
  let game = start;
  while (!isOver(current(game).board)) game = players[current(game).side](current(game), seed).reduce(play, game);
  const { board, side } = current(game);
  return { game, winner: findWins(board).length > 0 ? side : null };
}

/** The results for `one`, who picks first in every other game. */
export function match(one, other, count) {
  const result = { wins: 0, draws: 0, losses: 0, games: [] };
  for (let index = 0; index < count; index++) {
    const start = newQuartoGame(index % 2 ? 'you' : 'computer', { level: 'perfect', seed: '', players: 1 });
    const { game, winner } = playOut(start, { computer: one, you: other }, `game ${index}`);
    result[winner === null ? 'draws' : winner === 'computer' ? 'wins' : 'losses']++;
    result.games.push(game);
  }
  return result;
}
