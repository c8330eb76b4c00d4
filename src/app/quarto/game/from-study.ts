/** The commands that study a game or a position, from which play may go on. */

import type { RulesName, Side } from '../../../core/names.ts';
import { pastRound } from '../../../core/progress/history.ts';
import { reviewedSteps } from '../../../core/quarto/analysis/review.ts';
import { isMatchOutput, parseMatchGame } from '../../../core/quarto/match/output.ts';
import { QUARTO_CODEC } from '../../../core/quarto/rules/codec.ts';
import { against, type QuartoRound, storedSeats } from '../../../core/quarto/rules/game.ts';
import { type Answer, BACK, type Exit, refused } from '../../ui/answers.ts';
import type { Ports } from '../../ui/ports.ts';
import { say } from '../../ui/talk.ts';
import { currentGames } from '../friend/games.ts';
import type { QuartoPorts } from '../round/presenter.ts';
import { SaveFile, withTypedRules } from '../round/save-file.ts';
import { study } from '../study/review.ts';
import { setUpPosition } from '../study/setup.ts';
import { playQuarto, rematch } from './play.ts';

export interface ReviewFlags {
  readonly game?: number;
  readonly json?: boolean;
  readonly rules?: RulesName;
}

/** The output of the longest match is smaller. */
const LARGEST_MATCH_MB = 64;

async function roundToReview(ports: Ports, path: string | undefined, flags: ReviewFlags): Promise<Answer<QuartoRound>> {
  if (path === undefined) {
    await currentGames(ports);
    const entries = await ports.history.read();
    if (ports.history.refusal) return refused(ports.history.refusal);
    const round = pastRound(QUARTO_CODEC, entries, flags.game);
    return round.ok ? withTypedRules(round.value, flags.rules) : refused(round.error);
  }
  const file = new SaveFile(ports, path);
  if (flags.game !== undefined) {
    const text = file.slot.read(LARGEST_MATCH_MB);
    const round = text.ok ? parseMatchGame(text.value, flags.game, flags.rules) : text;
    return round.ok ? withTypedRules(round.value, flags.rules) : refused(`${file.slot.name}: ${round.error}`);
  }
  if (/^\d+$/.test(path) && !file.slot.exists()) {
    return refused(`${path}: there is no such file; for a game of the history, type --game ${path}`);
  }
  const loaded = await file.loadForStudy(flags.rules);
  const text = loaded.kind === 'refused' ? file.slot.read() : undefined;
  if (!text?.ok || !isMatchOutput(text.value)) return loaded;
  return refused(`${file.slot.name}: it is the output of a match, so choose a game, as with --game 1`);
}

export async function reviewCommand(ports: QuartoPorts, path: string | undefined, flags: ReviewFlags): Promise<Exit> {
  const found = await roundToReview(ports, path, flags);
  if (found.kind !== 'answer') return found;
  const round = found.value;
  if (flags.json) {
    const steps = await ports.front.work('Reviewing', reviewedSteps(round));
    const sideOf = (side: Side): string => (round.settings.isMatch ? { you: 'a', computer: 'b' }[side] : side);
    say(ports, ...steps.map((step) => JSON.stringify({ ...step, side: sideOf(step.side) })));
    return BACK;
  }
  // A match's output is no file to save a game to.
  const savePath = flags.game === undefined ? path : undefined;
  const after = await study(ports, round, savePath);
  if (after.kind === 'resume') return playQuarto(ports, { round: after.round }, { path: savePath });
  if (after.kind !== 'answer') return after;
  const last = storedSeats(round.settings.seats).rival || round.settings.isMatch ? against('computer', round) : round;
  return playQuarto(ports, { round: rematch(last, 'next', ports.freshSeed()) }, { path: savePath });
}

export async function setUp(ports: QuartoPorts, typed?: string, rules?: RulesName): Promise<Exit> {
  const game = await setUpPosition(ports, typed, rules);
  return game.kind === 'answer' ? playQuarto(ports, game.value, game.value) : game;
}
