/** Games against the computer, a bot or someone at the same keyboard: one after another, each with the offer to save it. */

import { easierLevel, harderLevel, LEVELS, type Level } from '../../../core/names.ts';
import { current } from '../../../core/play/round.ts';
import type { RoundEvent } from '../../../core/play/update.ts';
import { emptyLayout, piecesDown } from '../../../core/quarto/rules/board.ts';
import {
  against,
  newQuartoRound,
  type Quarto,
  type QuartoRound,
  rivalIn,
  type Settings,
} from '../../../core/quarto/rules/game.ts';
import { listed } from '../../../core/text.ts';
import type { Start } from '../../recording/facts.ts';
import { playRecorded } from '../../recording/recorded.ts';
import { playSeries } from '../../recording/series.ts';
import { type Command, leaveCommand } from '../../round/actions.ts';
import type { RivalPlayer } from '../../round/mode.ts';
import { answer, type Exit, mapAnswer } from '../../ui/answers.ts';
import type { Ports } from '../../ui/ports.ts';
import { offerWayBack, openPage, unavailable } from '../../ui/talk.ts';
import { type QuartoMode, type QuartoPorts, wholeGame } from '../round/presenter.ts';
import { SaveFile, saveCommand } from '../round/save-file.ts';
import { levelIn } from '../view/words.ts';
import { afterGame, type NewGame } from './after-game.ts';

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
  const last = (await preferences.remembered()).findLast((entry) => entry.kind === 'quarto-chosen');
  if (last?.level === level && last.rules === rules.name) return;
  preferences.remember({ kind: 'quarto-chosen', level, rules: rules.name });
}

function gameMode(ports: QuartoPorts, settings: Settings, { path, bot }: GameSettings): QuartoMode<NewGame> {
  const file = new SaveFile(ports, path);
  return {
    ...wholeGame(ports),
    ...(bot && { rival: bot.player, wayBack: () => ['quarto', '--recover', '--bot', bot.command] }),
    file: path === undefined ? undefined : file.slot.path,
    commands: { save: saveCommand(file), level: levelCommand(ports, settings) },
    waysOut: { new: leaveCommand(answer('next'), 'leave this game for a new one', 'New game') },
    async listener(event, round) {
      if (event.kind === 'left' && event.isSaved) offerWayBack(ports, file.wayBack(round));
      await rememberChoice(ports, event, round);
    },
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
