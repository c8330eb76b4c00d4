/** The list of finished rounds. */

import { gameOf, type RoundEntry, roundsIn, rulesOf } from '../../core/progress/entry.ts';
import { levelOf, opponentOf } from '../../core/progress/standing.ts';
import { counted } from '../../core/text.ts';
import { BACK, type Exit } from '../ui/answers.ts';
import type { Ports } from '../ui/ports.ts';
import { offerCommand, say } from '../ui/talk.ts';
import { readEntries } from './entries.ts';

/** A long list goes out in parts, so that it can be stopped. */
const LINES_AT_ONCE = 1000;

export function describeSetting(entry: RoundEntry): string {
  const rules = rulesOf(entry) === 'standard' ? '' : `, ${rulesOf(entry)}`;
  if (entry.kind === 'shift') return `par ${entry.par}, ${counted(entry.length, 'move')}`;
  if (entry.kind === 'quarto') {
    const apart = opponentOf(entry) === 'unknown' ? 'from an old save' : 'from a position';
    return (entry.players === 2 ? 'two players' : (levelOf(entry) ?? apart)) + rules;
  }
  if (entry.kind !== 'puzzle') return (entry.kind === 'friend' ? 'with a friend' : 'against your bot') + rules;
  return (entry.winIn ? `win in ${entry.winIn}` : 'exercise') + rules;
}

function kindOf(entry: RoundEntry): string {
  return entry.kind === 'puzzle' ? entry.kind : gameOf(entry);
}

function lineOf({ clock }: Ports, entry: RoundEntry, id: number): string {
  const notes = [describeSetting(entry)];
  if (entry.daily) notes.push('daily');
  if (entry.helped) notes.push('helped');
  // A shift move that had a shorter way may be just what the method teaches, and so is no mistake.
  notes.push(entry.kind === 'shift' ? `${entry.mistakes} with a shorter way` : counted(entry.mistakes, 'mistake'));
  const outcome = `${kindOf(entry).padEnd(6)}  ${entry.result.padEnd(4)}`;
  return [String(id).padStart(4), clock.local(entry.finished), outcome, notes.join(', ')].join('  ');
}

function jsonOf(entry: RoundEntry, id: number): string {
  const { kind, result, helped, finished, mistakes } = entry;
  const opponent = kind === kindOf(entry) ? undefined : kind;
  return JSON.stringify({ id, game: kindOf(entry), result, helped, finished, mistakes, opponent });
}

export function sayHowToStart(ports: Ports): void {
  say(ports, 'You have not finished a game yet. The tutorial is a good place to start.');
  offerCommand(ports, 'To learn the shift puzzle', ['shift', 'train']);
  offerCommand(ports, 'To learn the piece game', ['quarto', 'train']);
}

export async function listHistory(ports: Ports, asJson: boolean | undefined): Promise<Exit> {
  const entries = await readEntries(ports);
  if (entries.kind !== 'answer') return entries;
  const rounds = roundsIn(entries.value);
  const format = asJson ? jsonOf : (entry: RoundEntry, id: number) => lineOf(ports, entry, id);
  for (let first = 0; first < rounds.length; first += LINES_AT_ONCE) {
    const lines = rounds.slice(first, first + LINES_AT_ONCE).map((entry, index) => format(entry, first + index + 1));
    if (asJson) say(ports, ...lines);
    else ports.front.show({ kind: 'report', title: 'Your games', parts: [{ kind: 'text', lines }] });
    await ports.front.yieldToInput();
  }
  if (asJson) return BACK;
  const last = rounds.at(-1);
  if (last) offerCommand(ports, 'To review the last one', [gameOf(last), 'review', '--game', String(rounds.length)]);
  else sayHowToStart(ports);
  return BACK;
}
