import type { GameName } from '../../core/names.ts';
import { roundOf } from '../../core/play/record.ts';
import { roundAt } from '../../core/play/round.ts';
import { type DailyResult, dailyResults, dailyStreak } from '../../core/progress/daily.ts';
import type { Entry, RoundEntry } from '../../core/progress/entry.ts';
import { attemptOf } from '../../core/progress/times.ts';
import { SHIFT_CODEC } from '../../core/shift/game.ts';
import { wastedMoves } from '../../core/shift/review.ts';
import { counted, minutesAndSeconds } from '../../core/text.ts';
import type { Ports } from '../ui/ports.ts';
import { today } from '../ui/talk.ts';
import type { ReportPart, ShareMark } from '../ui/views.ts';

/** A day's result to share. Its marks tell how it went, and give no move away. */

const NAMES: Readonly<Record<GameName, string>> = { shift: 'Shift', quarto: 'Piece' };

/** More would not fit a chat's message. */
const MOST_MARKS = 36;

/** A chat draws these alike in width, and they differ in shape as well as in colour. */
const IN_A_CHAT: Readonly<Record<ShareMark, string>> = { good: '🟩', idle: '🔶', wrong: '❌' };

const IN_WORDS: Readonly<Record<GameName, Readonly<Record<ShareMark, string>>>> = {
  shift: { good: 'nearer', idle: 'not nearer', wrong: 'lost' },
  quarto: { good: 'solved', idle: 'given up', wrong: 'wrong' },
};

function describeWin(entry: RoundEntry): string {
  if (entry.kind === 'shift') return entry.length === entry.par ? 'at par' : `${entry.length - entry.par} over par`;
  return entry.mistakes === 0 ? 'with no wrong try' : `after ${entry.mistakes} wrong`;
}

function describeTry({ firstTry, isSolved }: DailyResult): string {
  if (firstTry.kind === 'none') return 'not played';
  if (firstTry.kind === 'left') return 'left unfinished';
  const { entry, standing } = firstTry;
  if (entry.result !== 'win') return isSolved ? 'missed, solved later' : 'missed';
  const { restarts, help, isInTime } = standing;
  const notes = [
    restarts > 0 && `after ${counted(restarts, 'restart')}`,
    help && 'with help',
    !isInTime && 'on a later day',
  ];
  const time = entry.timed ? attemptOf(entry) : null;
  const taken = time === null ? '' : ` in ${minutesAndSeconds(time)}`;
  return [`solved ${describeWin(entry)}${taken}`, ...notes.filter(Boolean)].join(', ');
}

/** One for each shift move, and one for each try at the piece puzzle. */
async function marksOfTry({ front }: Ports, { firstTry }: DailyResult): Promise<ShareMark[]> {
  if (firstTry.kind !== 'finished') return [];
  const { entry } = firstTry;
  if (entry.kind !== 'shift') {
    return [
      ...Array<ShareMark>(Math.min(MOST_MARKS - 1, entry.mistakes)).fill('wrong'),
      entry.result === 'win' ? 'good' : 'idle',
    ];
  }
  const played = roundOf(SHIFT_CODEC, { ...entry });
  if (!played.ok) return [];
  const round = roundAt(played.value, MOST_MARKS);
  const wasted = (await front.work('Reviewing', wastedMoves(round))).map(({ number }) => number);
  const marks = round.steps.map((_, index): ShareMark => (wasted.includes(index + 1) ? 'idle' : 'good'));
  return round.ending?.winner === 'second' ? marks.with(-1, 'wrong') : marks;
}

export interface SharedResult {
  readonly part: Extract<ReportPart, { kind: 'share' }>;
  readonly forChat: string;
}

export async function resultToShare(ports: Ports, entries: readonly Entry[], day: string): Promise<SharedResult> {
  const rows: (string | ShareMark[])[] = [`gridgames daily ${day}`];
  const inWords = [`gridgames daily ${day}`];
  for (const result of dailyResults(entries, day)) {
    const line = `${NAMES[result.game]}: ${describeTry(result)}`;
    const marks = await marksOfTry(ports, result);
    const said = `${result.game === 'shift' ? 'Moves' : 'Tries'}: ${marks.map((mark) => IN_WORDS[result.game][mark]).join(', ')}.`;
    rows.push(line, ...(marks.length > 0 ? [marks] : []));
    inWords.push(line, ...(marks.length > 0 ? [said] : []));
  }
  const streak = `Streak: ${counted(dailyStreak(entries, today(ports)).current, 'day')}`;
  const forChat = [...rows, streak].map((row) =>
    typeof row === 'string' ? row : row.map((mark) => IN_A_CHAT[mark]).join(''),
  );
  return {
    part: { kind: 'share', rows: [...rows, streak], inWords: [...inWords, streak] },
    forChat: forChat.join('\n'),
  };
}
