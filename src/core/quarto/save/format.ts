import { current } from '../../history.ts';
import type { QuartoGame } from '../game.ts';
import { formatLayout, formatRows } from '../notation.ts';
import { isPick, type Step, type Turn } from '../turn.ts';

export const SAVE_FORMAT = 1;

/** A seed is any text. Escaped like this, it survives a change of encoding or of letter case. */
function escapeSeed(seed: string): string {
  return seed.replace(/[^a-z0-9-]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function unescapeSeed(text: string): string {
  return text.replace(/%([0-9a-f]{4})/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

export function formatStep(step: Step): string {
  return isPick(step) ? step : step.join('');
}

/** The part of a file that people may also type. */
export function formatTurn({ board, side, piece }: Turn): string {
  return `${formatRows(board).join('\n')}\nturn: ${side}\n${piece ? `piece: ${piece}\n` : ''}`;
}

export function formatSave(game: QuartoGame): string {
  const [start] = game.states;
  const fields = {
    level: game.level,
    players: game.players,
    seed: escapeSeed(game.seed),
    start: formatLayout(start),
    'start-turn': start.side,
    moves: game.steps.map(formatStep).join(' '),
    format: SAVE_FORMAT,
  };
  const lines = Object.entries(fields).map(([key, value]) => `${`${key}: ${value}`.trimEnd()}\n`);
  return formatTurn(current(game)) + lines.join('');
}
