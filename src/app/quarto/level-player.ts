import { current } from '../../core/play/round.ts';
import { chooseSteps } from '../../core/quarto/engine/opponent.ts';
import type { Quarto } from '../../core/quarto/game.ts';
import type { Ports } from '../ports.ts';
import type { RivalPlayer } from '../round/presenter.ts';

/** The computer at the level of the round's settings. */
export function levelPlayer({ front }: Ports): RivalPlayer<Quarto> {
  return {
    kind: 'instant',
    async next(round) {
      await front.breathe();
      const steps = chooseSteps(current(round), round.settings);
      // A Ctrl-C that came during the search takes effect here.
      await front.breathe();
      return { kind: 'play', steps };
    },
  };
}
