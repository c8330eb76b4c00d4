/** Turns the events of a round into views. */

import { current, type GameTypes, type Round } from '../../core/play/round.ts';
import { sentence } from '../../core/text.ts';
import type { Ports } from '../ui/ports.ts';
import { narrate, say } from '../ui/talk.ts';
import { advise, boardIn, type Listener, type Mode, showRound } from './mode.ts';

const NUDGE_ENDINGS = [' Type nudge again for the move.', ' Type nudge again to see where.'];

export function tellerOf<G extends GameTypes, Board>(ports: Ports<Board>, mode: Mode<G, Board, unknown>): Listener<G> {
  const advisor = mode.task ?? mode.presenter;
  let lastNudge: { readonly state: G['state']; readonly stage: number } | undefined;

  /** Every position starts from the first stage. */
  const nudge = (round: Round<G>): void => {
    const stages = advisor.nudge(round);
    const stage =
      lastNudge && lastNudge.state === current(round) ? Math.min(stages.length - 1, lastNudge.stage + 1) : 0;
    lastNudge = { state: current(round), stage };
    const { text, marks } = stages[stage];
    advise(ports, mode, round, { text: `Nudge: ${text}${NUDGE_ENDINGS[stages.length - stage - 2] ?? ''}`, marks });
  };

  return async (event, round) => {
    switch (event.kind) {
      case 'opened':
        showRound(ports, mode, round, { kind: 'opened' });
        return narrate(ports, ...(mode.intro ?? []));
      case 'played':
      case 'jumped':
      case 'configured':
        return showRound(ports, mode, round, event);
      case 'rejected': {
        if (event.wrongTry) return mode.wrongTry?.(round, event.wrongTry, event.isPartial);
        const reason = (ports.policy.advisesOnRefusal ? undefined : event.cause) ?? event.reason;
        return say(ports, sentence(event.isPartial ? `the placement stands, but ${reason}` : reason));
      }
      case 'stuck':
        return say(ports, `There is no move to ${event.by}.`);
      case 'consulted':
        if (event.topic === 'nudge') return nudge(round);
        if (event.topic === 'hint') return advise(ports, mode, round, advisor.hint(round));
        return mode.presenter.topics?.[event.topic]?.show(ports, round, boardIn(ports, mode, round));
    }
  };
}
