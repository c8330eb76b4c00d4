/** A position that a command is given: a file, or the position itself. */

import { DEFAULT_LEVEL, type Level, type RulesName } from '../../core/names.ts';
import { isOver, type Layout } from '../../core/quarto/board.ts';
import { newQuartoRound, type QuartoRound } from '../../core/quarto/game.ts';
import { cellTokens, faultOf, isCellToken, parseLayout } from '../../core/quarto/notation.ts';
import { RULES } from '../../core/quarto/rules.ts';
import { seatsAgainst } from '../../core/quarto/seats.ts';
import { type Answer, answer, refused } from '../answers.ts';
import type { Ports } from '../ports.ts';
import { SaveFile } from './save-file.ts';

export interface OpenedPosition {
  readonly round: QuartoRound;
  /** What a message calls it. */
  readonly name: string;
  /** The file that it came from, if one was named. */
  readonly path: string | undefined;
}

/** A misspelt position is still one, and a path with three slashes is not. */
function isLikePosition(text: string): boolean {
  const rows = text.split('/');
  return (
    rows.filter((row) => row !== '' && cellTokens(row).length > 2 && cellTokens(row).every(isCellToken)).length >= 2
  );
}

export function openPosition(
  ports: Ports,
  typed: string | undefined,
  rules: RulesName | undefined,
): Answer<OpenedPosition> {
  const file = new SaveFile(ports, typed);
  if (typed === undefined || !isLikePosition(typed) || file.slot.exists()) {
    const round = file.load(rules);
    return round.kind === 'answer' ? answer({ round: round.value, name: file.slot.name, path: typed }) : round;
  }
  const layout = parseLayout(typed, RULES[rules ?? 'standard']);
  if (!layout.ok) return refused(layout.error);
  const fault = isOver(layout.value) ? undefined : faultOf(layout.value);
  return fault
    ? refused(fault)
    : answer({
        round: roundFrom(layout.value, DEFAULT_LEVEL, ports.freshSeed()),
        name: 'the position',
        path: undefined,
      });
}

/** The player is to act. A finished board leaves nothing to place. */
export function roundFrom(layout: Layout, level: Level, seed: string): QuartoRound {
  const start = isOver(layout) ? { ...layout, piece: null } : layout;
  return newQuartoRound(start, { level, seed, seats: seatsAgainst('computer', 'you') });
}
