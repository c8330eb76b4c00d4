/** Games against the computer, a bot or someone at the same keyboard: one after another, each with the offer to save it. */

import { easierLevel, harderLevel, LEVELS, type Level } from '../../../core/names.ts';
import { current, otherSeat } from '../../../core/play/round.ts';
import type { RoundEvent } from '../../../core/play/update.ts';
import { ownMistakes, verdictsOf } from '../../../core/quarto/analysis/judge.ts';
import { decidingMoment } from '../../../core/quarto/analysis/review.ts';
import { emptyLayout, piecesDown } from '../../../core/quarto/rules/board.ts';
import type { Quarto, QuartoRound, Settings } from '../../../core/quarto/rules/game.ts';
import { against, newQuartoRound, ownSeat, rivalIn } from '../../../core/quarto/rules/game.ts';
import { moveNumber } from '../../../core/quarto/rules/state.ts';
import { listed } from '../../../core/text.ts';
import { ALL_HELP, type Command, leaveCommand, leaving, type RivalPlayer, type Start } from '../../round/mode.ts';
import { type AfterEnding, playRecorded } from '../../round/recorded.ts';
import { playSeries } from '../../round/series.ts';
import type { NewGame, Retry } from '../../ui/dialogue.ts';
import type { Ports } from '../../ui/ports.ts';
import { answer, type Exit, mapAnswer } from '../../ui/questions.ts';
import { narrate, openPage, unavailable } from '../../ui/talk.ts';
import { lessonFor } from '../course/course.ts';
import { describeCredit, describeTurningPoint, listMistakes } from '../help/verdicts.ts';
import { type QuartoMode, type QuartoPorts, showResult, wholeGame } from '../round/presenter.ts';
import { SaveFile, saveCommand } from '../round/save-file.ts';
import { study } from '../study/review.ts';
import { levelIn } from '../view/words.ts';

export interface GameSettings {
  /** The file that was chosen for the game. */
  readonly path: string | undefined;
  readonly seed?: string;
  readonly bot?: { readonly player: RivalPlayer<Quarto>; readonly command: string };
}

function levelCommand(ports: Ports, { seats }: Settings): Command<Quarto> {
  const rival = rivalIn(seats);
  const players = rival === 'bot' ? 'Your bot is' : 'Two people are';
  if (rival !== 'computer') return unavailable(ports, `${players} playing, so there is no level to change.`);
  return {
    summary: `change to ${listed(LEVELS, 'or')}`,
    options: LEVELS,
    run: ({ settings }, level) => ({ kind: 'configure', settings: { ...settings, level: level as Level } }),
  };
}

/** The level and rules of a new game against the computer are remembered, and so is a change of level. */
async function rememberChoice({ preferences }: Ports, event: RoundEvent<Quarto>, round: QuartoRound): Promise<void> {
  const { board, rules } = current(round);
  const level = levelIn(round.settings);
  const isChoice = event.kind === 'configured' || (event.kind === 'opened' && piecesDown(board) === 0);
  if (!level || !isChoice) return;
  const last = (await preferences.recall()).findLast((entry) => entry.kind === 'quarto-chosen');
  if (last?.level !== level || last.rules !== rules.name)
    preferences.remember({ kind: 'quarto-chosen', level, rules: rules.name });
}

type After = AfterEnding<Quarto, NewGame>;

/** Says where the game turned, and offers the ways on. */
async function afterGame(ports: QuartoPorts, file: SaveFile, round: QuartoRound): Promise<After> {
  const { settings, ending } = round;
  const verdicts = await ports.front.work('Reviewing', verdictsOf(round));
  const moment = decidingMoment(verdicts);
  const lesson = lessonFor(ports, round, moment);
  const credit = describeCredit(round);
  const remarks = moment && credit.length === 0 ? [describeTurningPoint(moment, settings)] : credit;
  const retries = ownMistakes(round, verdicts).map((mistake): Retry => {
    const { state } = mistake;
    return { kind: 'retry', count: verdicts.indexOf(mistake), move: moveNumber(state), isPick: !state.piece };
  });
  const hasLost = ending?.winner === otherSeat(ownSeat(settings.seats));
  const ended = { level: levelIn(settings), hasLost, retries, lesson: lesson?.title };
  narrate(ports, ...listMistakes(verdicts, settings));
  for (;;) {
    showResult(ports, round, remarks);
    const chosen = await ports.dialogue.afterGame(ended);
    if (chosen.kind !== 'answer') return chosen;
    const after = chosen.value;
    if (after.kind === 'retry') return { kind: 'resume', round, action: { kind: 'goto', count: after.count } };
    if (after.kind === 'save') file.save(round);
    else if (after.kind !== 'lesson' && after.kind !== 'review') return answer(after.kind);
    else {
      const next = await (after.kind === 'review' ? study(ports, round, file.typed) : lesson?.take());
      if (next && next.kind !== 'back') return next;
    }
  }
}

function gameMode(ports: QuartoPorts, settings: Settings, { path, bot }: GameSettings): QuartoMode<NewGame> {
  const file = new SaveFile(ports, path);
  return {
    ...wholeGame(ports),
    ...(bot && { rival: bot.player, wayBack: () => ['quarto', '--recover', '--bot', bot.command] }),
    help: ALL_HELP,
    file: path === undefined ? undefined : file.slot.path,
    commands: { save: saveCommand(file), level: levelCommand(ports, settings) },
    waysOut: { new: leaveCommand(answer('next'), 'leave this game for a new one', 'New game') },
    // Live play keeps the game in its recovery copy without asking.
    onPasted: (_, pasted) =>
      ports.policy.findsGameOfCode
        ? leaving({ kind: 'pasted', pasted })
        : { kind: 'offer to save and leave', to: { kind: 'pasted', pasted } },
    listener: (event, round) => rememberChoice(ports, event, round),
    offerToSave: (round, verb) => file.offerToSave(round, verb),
    async afterwards(round) {
      const after = await afterGame(ports, file, round);
      return bot && after.kind === 'resume' ? { ...after, round: against('bot', after.round) } : after;
    },
  };
}

/** A rematch swaps who starts. */
export function rematch(last: QuartoRound, wanted: NewGame, seed: string): QuartoRound {
  const { level, seats } = last.settings;
  const levels = { next: level, harder: harderLevel(level), easier: easierLevel(level) };
  const swapped = { first: seats.second, second: seats.first };
  return newQuartoRound(emptyLayout(current(last).rules), { level: levels[wanted] ?? level, seed, seats: swapped });
}

export function playQuarto(ports: QuartoPorts, first: Start<Quarto>, settings: GameSettings): Promise<Exit> {
  type Rematch = { readonly last: QuartoRound; readonly wanted: NewGame };
  return playSeries<Rematch | undefined>(ports, undefined, settings.seed, async (plan, seed) => {
    if (plan) openPage(ports, 'Piece game');
    const start = plan ? { round: rematch(plan.last, plan.wanted, seed) } : first;
    const { round, next } = await playRecorded(ports, gameMode(ports, start.round.settings, settings), start);
    return mapAnswer(next, (wanted) => ({ last: round, wanted }));
  });
}
