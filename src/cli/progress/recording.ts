/** Listeners that write a round into the history. They go before the one for recovery, so that no ending is lost. */

import type { GameName } from '../../core/names.ts';
import type { Parts } from '../../core/play/game.ts';
import type { Round } from '../../core/play/round.ts';
import { beginsTry } from '../../core/progress/daily.ts';
import type { RoundEntry } from '../../core/progress/entry.ts';
import type { Work } from '../../core/work.ts';
import type { Listener } from '../driver.ts';
import type { Session } from '../session.ts';

export function recording<P extends Parts>(
  session: Session,
  entryOf: (round: Round<P>, now: string) => RoundEntry | Work<RoundEntry>,
): Listener<P> {
  return async (event, round) => {
    if (event.kind !== 'ended') return;
    const entry = entryOf(round, session.host.now().toISOString());
    session.history.add('kind' in entry ? entry : await session.screen.work('Reviewing', entry));
  };
}

/** Notes that a try at a daily has begun, unless the round is one that was recovered. */
export function noticingDaily<P extends Parts>(
  { history }: Session,
  game: GameName,
  day: string | undefined,
): Listener<P> {
  let hasBegun = false;
  return (event, round) => {
    if (event.kind === 'opened') hasBegun ||= round.steps.length > 0 || round.helped;
    if (hasBegun || !day || !beginsTry(event)) return;
    hasBegun = true;
    history.add({ kind: 'daily-begun', game, day });
  };
}
