import { type Entry, gameOf, type RoundEntry, roundsIn } from '../../core/progress/entry.ts';
import { counted, visible } from '../../core/text.ts';
import { localTime, type Session } from '../session.ts';
import { fitted } from '../terminal/text-layout.ts';

function describeRound(entry: RoundEntry): string {
  const rules = entry.kind !== 'shift' && entry.rules !== 'standard' ? `, ${entry.rules}` : '';
  if (entry.kind === 'shift') return `par ${entry.par}, ${counted(entry.length, 'move')}`;
  if (entry.kind === 'quarto') return (entry.players === 2 ? 'two players' : entry.level) + rules;
  return (entry.winIn ? `win in ${entry.winIn}` : 'exercise') + rules;
}

function lineOf(entry: RoundEntry, id: number): string {
  const notes = [
    describeRound(entry),
    entry.daily && 'daily',
    entry.helped && 'helped',
    counted(entry.mistakes, 'mistake'),
  ];
  return `${String(id).padStart(4)}  ${localTime(entry.finished)}  ${entry.kind.padEnd(6)}  ${entry.result.padEnd(4)}  ${notes.filter(Boolean).join(', ')}`;
}

function jsonOf({ kind, result, helped, finished, mistakes }: RoundEntry, id: number): string {
  return JSON.stringify({ id, game: kind, result, helped, finished, mistakes });
}

/** All entries, with a warning for the lines that are none. */
export async function readEntries({ history, screen }: Session): Promise<readonly Entry[]> {
  const entries = await history.read();
  if (history.skipped > 0)
    screen.warnOnce(`${visible(history.path)} has ${counted(history.skipped, 'line')} that this version cannot read`);
  return entries;
}

export function sayHowToStart({ screen }: Session): void {
  screen.say('No game has been finished yet.');
  screen.offer('Learn the shift puzzle', 'shift train');
  screen.offer('Learn the piece game', 'quarto train');
}

export async function listHistory(session: Session, asJson: boolean | undefined): Promise<void> {
  const { screen } = session;
  const rounds = roundsIn(await readEntries(session));
  for (const [index, entry] of rounds.entries()) {
    screen.say(...(asJson ? [jsonOf(entry, index + 1)] : fitted([lineOf(entry, index + 1)], screen.look)));
    if (index % 1000 === 999) await screen.letEventsIn();
  }
  if (asJson) return;
  const last = rounds.at(-1);
  if (last) screen.offer('To go through one', `${gameOf(last)} review --game ${rounds.length}`);
  else sayHowToStart(session);
}
