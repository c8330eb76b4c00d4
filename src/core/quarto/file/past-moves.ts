/** The steps that a file tells, with or without a `moves:` key, played from its start. */

import { extended, GAME_OVER } from '../../play/round.ts';
import { fail, ok, type Result } from '../../result.ts';
import { emptyLayout, type Layout } from '../rules/board.ts';
import { type QuartoRound, type StoredSettings, storedRound } from '../rules/game.ts';
import { type Rules, STANDARD } from '../rules/lines.ts';
import { LOST_MARKS, parsePlayable } from '../rules/notation.ts';
import { asTyped } from './as-typed.ts';
import { type Keys, readSide } from './keys.ts';
import type { FileLine, KeyLine } from './lines.ts';
import { isLikeCell, parseStepWord } from './step-words.ts';
import { WrittenGame } from './written-game.ts';

export interface PastMoves {
  readonly round: Result<QuartoRound>;
  readonly notes: readonly FileLine[];
  readonly doubt?: string;
}

const DEED = /\b(you|computer|player [12]) (?:(gave|give|pick)|put|place)/i;

/** Whether lines without a `moves:` key begin as a game does: with a piece and its cell, or one numbered pick. */
export function beginsAsGame(lines: readonly FileLine[]): boolean {
  const { steps, notes, numberMark } = new WrittenGame(lines, emptyLayout(STANDARD), true);
  if (steps.length === 1) return numberMark !== undefined && notes.length === 0;
  return steps.slice(0, 2).some(({ text }) => isLikeCell(text));
}

/** The program's own list of moves names the players in its first line. */
function playersNamed(line: FileLine | undefined, start: Layout): Partial<StoredSettings> {
  const [, name, giving] = DEED.exec(line?.text ?? '') ?? [];
  if (!name) return {};
  // Whoever places first was given that piece by the other side.
  const hasBegun = Boolean(giving || start.piece);
  return { starter: /you|1/i.test(name) === hasBegun ? 'you' : 'computer', players: /\d/.test(name) ? 2 : 1 };
}

function played(start: QuartoRound, written: readonly FileLine[]): Result<QuartoRound> {
  let round = start;
  for (const [index, line] of written.entries()) {
    const where = `line ${line.number}: step ${index + 1}`;
    const step = parseStepWord(line);
    if (!step.ok) return fail(`${where}: ${step.error}`);
    const next = extended(round, [step.value]);
    if (next.round.steps.length === index) return fail(`${where}: ${next.rejected?.error ?? GAME_OVER}`);
    round = next.round;
  }
  return ok(round);
}

/** A start that is refused is read again as it was typed, for the sake of the message. */
function readStart(keyLine: KeyLine, rules: Rules): Result<Layout> {
  const start = parsePlayable(keyLine.value, rules);
  return start.ok ? start : parsePlayable(asTyped(keyLine, keyLine.value).replace(LOST_MARKS, ' '), rules);
}

/** Unless the keys or the lines say otherwise, you pick first on the empty board. */
export function readPastMoves(
  lines: readonly FileLine[],
  keys: Keys,
  rules: Rules,
  settings: Omit<StoredSettings, 'starter'>,
): PastMoves {
  const start = keys.start ? readStart(keys.start, rules) : ok(emptyLayout(rules));
  if (!start.ok) return { round: fail(`line ${keys.start?.number}: ${start.error}`), notes: [] };
  const { steps, notes, doubt } = new WrittenGame(lines, start.value, !keys.moves);
  const firstLine = lines.find(({ number }) => number === steps[0]?.number);
  const named = playersNamed(firstLine, start.value);
  const starter = keys['start-turn'] ? readSide(keys['start-turn']) : ok(named.starter ?? 'you');
  if (!starter.ok) return { round: starter, notes };
  const players = keys.players ? settings.players : (named.players ?? 1);
  const empty = storedRound(start.value, { ...settings, players, starter: starter.value });
  return { round: played(empty, steps), notes, doubt };
}
