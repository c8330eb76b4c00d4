import { current } from '../../core/play/round.ts';
import { hasPiece, type Step } from '../../core/quarto/board.ts';
import { chooseSteps } from '../../core/quarto/engine/opponent.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { stepsOfAnswer } from '../../core/quarto/match/referee.ts';
import type { PieceState } from '../../core/quarto/state.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Ports } from '../ports.ts';
import type { RivalPlayer } from '../round/presenter.ts';
import { complain, say } from '../talk.ts';
import type { OutsideBot } from './match-bot.ts';

/** Someone's own bot in the computer's seat, with the limits of a match. A bot that fails costs nobody the game. */
export function botPlayer(ports: Ports, bot: OutsideBot): RivalPlayer<Quarto> {
  // The loop asks again whenever a key came first, and the bot must be asked only once.
  let pending: { readonly state: PieceState; readonly steps: Promise<Result<Step[]>> } | undefined;
  let asked = 0;

  const stepsIn = async (round: QuartoRound): Promise<Result<Step[]>> => {
    const state = current(round);
    // A bot is never asked for a bare pick, so it gets a safe one made for it.
    if (!hasPiece(state)) return ok(chooseSteps(state, { ...round.settings, level: 'medium' }));
    const reply = await bot.answer(state);
    return reply.ok ? stepsOfAnswer(round, reply.value) : reply;
  };

  return {
    kind: 'program',
    async next(round) {
      const turn = ++asked;
      if (pending?.state !== current(round)) pending = { state: current(round), steps: stepsIn(round) };
      const steps = await pending.steps;
      if (steps.ok) return { kind: 'play', steps: steps.value };
      const clues = await bot.cluesToForfeit();
      if (turn !== asked) return undefined;
      complain(ports, `your bot has failed: ${steps.error}`);
      say(ports, ...clues, 'The game is kept. If you stay, the bot is started again.');
      pending = undefined;
      await bot.close();
      return { kind: 'part', to: { kind: 'failed' } };
    },
  };
}
