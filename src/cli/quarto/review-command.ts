import { existsSync } from 'node:fs';
import type { RulesName } from '../../core/names.ts';
import { pastRound } from '../../core/progress/history.ts';
import { verdictsOf } from '../../core/quarto/coach/judge.ts';
import { reviewedSteps } from '../../core/quarto/coach/review.ts';
import { QUARTO_CODEC } from '../../core/quarto/codec.ts';
import { orRefuse, Refusal } from '../exit.ts';
import type { Session } from '../session.ts';
import { Recovery } from '../storage/recovery.ts';
import { playQuarto } from './play.ts';
import { study } from './review.ts';
import { requireRules, SaveFile } from './save-file.ts';

export interface ReviewFlags {
  readonly game?: number;
  readonly json?: boolean;
  readonly rules?: RulesName;
}

export async function reviewCommand(session: Session, path: string | undefined, flags: ReviewFlags): Promise<void> {
  const { screen } = session;
  const file = new SaveFile(session, path);
  if (path && /^\d+$/.test(path) && !existsSync(file.path)) {
    throw new Refusal(`${file.name}: there is no such file; for a game of the history, type --game ${file.name}`);
  }
  const round =
    path === undefined
      ? orRefuse(pastRound(QUARTO_CODEC, await session.history.read(), flags.game))
      : file.load(flags.rules);
  requireRules(round, flags.rules);
  if (flags.json)
    return screen.say(...(await screen.work('Reviewing', reviewedSteps(round))).map((step) => JSON.stringify(step)));
  const playOn = await study(session, path, round, await screen.work('Reviewing', verdictsOf(round)), 0);
  if (playOn) await playQuarto(session, new Recovery(session, QUARTO_CODEC), playOn, path);
}
