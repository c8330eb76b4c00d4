import type { Side } from '../../names.ts';
import { current } from '../../play/round.ts';
import { shortSeed } from '../../random.ts';
import { isOver, type Layout } from '../rules/board.ts';
import { type QuartoRound, sideToAct, storedSeats } from '../rules/game.ts';
import { escapeSeed, formatLayout, formatRows, formatStep } from '../rules/notation.ts';
import { type Rules, STANDARD } from '../rules/pieces.ts';

export const NEWEST_FORMAT = 3;

function formatLines(rules: Rules): string {
  return `rules: ${rules.name}\nformat: ${NEWEST_FORMAT}\n`;
}

/** The part of a file that people may also type. */
function formatShown({ board, piece }: Layout, turn: Side): string {
  return `${formatRows(board).join('\n')}\nturn: ${turn}\n${piece ? `piece: ${piece}\n` : ''}`;
}

/** A board without its past moves. */
export function formatBare(layout: Layout, turn: Side): string {
  return formatShown(layout, turn) + (layout.rules === STANDARD ? '' : formatLines(layout.rules));
}

export function formatSave(round: QuartoRound): string {
  // A finished board that was set up has no game that leads to it.
  if (isOver(round.states[0])) return formatBare(round.states[0], 'you');
  const { level, seed, seats, weakest } = round.settings;
  const { players, starter } = storedSeats(seats);
  const keys = {
    level,
    players,
    seed: escapeSeed(shortSeed(seed)),
    start: formatLayout(round.states[0]),
    'start-turn': starter,
    moves: round.steps.map(formatStep).join(' '),
    helped: round.helped ? 'yes' : 'no',
    weakest: weakest ?? 'none',
    ...(round.id && { id: round.id }),
  };
  const lines = Object.entries(keys).map(([key, value]) => `${`${key}: ${value}`.trimEnd()}\n`);
  return formatShown(current(round), sideToAct(round)) + lines.join('') + formatLines(current(round).rules);
}
