import type { GameName } from '../../core/names.ts';
import { dailyResults, dailyStreak } from '../../core/progress/daily.ts';
import { addDays, endOfDay } from '../../core/progress/days.ts';
import { DAILY_WIN_IN } from '../../core/quarto/limits.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { DAILY_PAR } from '../../core/shift/limits.ts';
import { counted, quote } from '../../core/text.ts';
import { readDay } from '../../core/typing/day.ts';
import type { Choice } from '../../core/typing/menu.ts';
import type { BoardView } from '../board-view.ts';
import { playDailyPuzzle, playPuzzles } from '../quarto/puzzle/start.ts';
import { playDailyShift, startShift } from '../shift/start.ts';
import { type Answer, answer, BACK, type Exit } from '../ui/answers.ts';
import { askUntil } from '../ui/ask.ts';
import { GO_BACK, menu } from '../ui/menus.ts';
import type { Ports } from '../ui/ports.ts';
import type { Menu } from '../ui/questions.ts';
import { narrate, openPage, showReport, today } from '../ui/talk.ts';
import type { ReportPart } from '../ui/views.ts';
import { resultToShare } from './daily-result.ts';
import { monthAround, nameOfDay } from './month.ts';

/** The two daily puzzles. A person gets a page from which to start each, and a pipe goes straight through both. */

const GAMES = {
  shift: {
    name: 'shift',
    label: `Shift puzzle, par ${DAILY_PAR}`,
    playDailyOf: playDailyShift,
    playAnother: startShift,
  },
  quarto: {
    name: 'piece',
    label: `Piece puzzle, win in ${DAILY_WIN_IN}`,
    playDailyOf: playDailyPuzzle,
    playAnother: playPuzzles,
  },
};

const TITLE = "Today's two puzzles";

const RULES =
  'The clock starts when you choose a puzzle, and only your first try counts. An earlier day can be played, but keeps no streak.';
const OTHER_DAY = { label: 'Another day:', names: ['earlier'], note: 'earlier, later, a date' };

function describeNext(ports: Ports, day: string): string {
  if (day !== today(ports)) return 'A newer daily is waiting.';
  return `The next daily comes at ${ports.clock.local(endOfDay(day))}, your time.`;
}

async function showResult(ports: Ports, day: string): Promise<void> {
  const { part } = await resultToShare(ports, await ports.history.read(), day);
  showReport(ports, {
    title: 'A result to share',
    parts: [part, { kind: 'text', lines: ['', describeNext(ports, day)] }],
  });
}

/** Gives an answer if the daily goes on, whether the puzzle was finished or not. */
async function playOne(ports: Ports<BoardView>, game: GameName, day: string): Promise<Answer<'next'>> {
  const { name, playDailyOf, playAnother } = GAMES[game];
  openPage(ports, TITLE);
  narrate(ports, `This is the daily ${name} puzzle of ${day} (UTC). Only your first try counts.`);
  const { next } = await playDailyOf(ports, day);
  if (next.kind !== 'answer') return next;
  return next.value === 'new' ? playAnother(ports, {}) : answer('next');
}

async function playStraightOn(ports: Ports<BoardView>, day: string): Promise<Exit> {
  let exit = BACK;
  for (const { game } of dailyResults(await ports.history.read(), day).filter(({ isSolved }) => !isSolved)) {
    const played = await playOne(ports, game, day);
    if (played.kind === 'answer') continue;
    // Whoever quits still gets the result so far.
    if (played.kind !== 'closed') return played;
    exit = played;
    break;
  }
  await showResult(ports, day);
  return exit;
}

function readOtherDay(line: string, shown: string, now: string): Result<string> {
  const step = ['earlier', '', 'later'].indexOf(line.toLowerCase()) - 1;
  if (step === -1 || step === 1) {
    const next = readDay(addDays(shown, step), now);
    return next?.ok ? next : ok(shown);
  }
  const advice = 'type 1, 2, earlier, later, or a date such as 14 or 3 Feb';
  return readDay(line, now, shown) ?? fail(line === '' ? advice : `${quote(line)} is not a choice; ${advice}`);
}

type DayChoice = { readonly kind: 'play'; readonly game: GameName } | { readonly kind: 'day'; readonly day: string };

async function openDay(ports: Ports<BoardView>, day: string): Promise<Menu<DayChoice>> {
  const entries = await ports.history.read();
  const now = today(ports);
  const results = dailyResults(entries, day);
  const { current: run, best } = dailyStreak(entries, now);
  const shared = results.some(({ firstTry }) => firstTry.kind !== 'none')
    ? await resultToShare(ports, entries, day)
    : undefined;
  const next: ReportPart = {
    kind: 'text',
    lines: day === now ? [...(shared ? [''] : []), describeNext(ports, day)] : [],
  };
  ports.front.show({
    kind: 'page',
    title: day === now ? TITLE : 'An earlier day',
    fact: `${counted(run, 'day')} in a row, best ${best}`,
    lines: [RULES],
    aside: [monthAround(entries, day, now)],
    below: [...(shared ? [{ ...shared.part, hasKey: true }] : []), next],
  });
  const items = results.map((result): Choice<DayChoice> => {
    const { game } = result;
    const { label, name } = GAMES[game];
    return { label: result.isSolved ? `${label} (solved)` : label, names: [game, name], value: { kind: 'play', game } };
  });
  const readTyped = (line: string): Result<DayChoice> => {
    const other = readOtherDay(line, day, now);
    return other.ok ? ok({ kind: 'day', day: other.value }) : other;
  };
  return menu(`${nameOfDay(day)}:`, [...items, GO_BACK], {
    readTyped,
    startAt: results.find(({ isSolved }) => !isSolved)?.game ?? 'back',
    options: [OTHER_DAY],
    help: [RULES, 'For another day, type earlier, later, or a date such as yesterday, 14 or 3 Feb.'],
    keepsMouse: true,
    sideways: { left: 'earlier', right: 'later', does: 'choose a day' },
    toCopy: shared?.forChat,
  });
}

/** Opens the page of a day. Its puzzle that was `left` goes on at once, and the page follows. */
export async function playDaily(ports: Ports<BoardView>, first: string = today(ports), left?: GameName): Promise<Exit> {
  const resumed = left && (await playOne(ports, left, first));
  if (resumed && resumed.kind !== 'answer' && resumed.kind !== 'back') return resumed;
  if (!ports.front.hasPerson) return left ? BACK : playStraightOn(ports, first);
  let hasPlayed = left !== undefined;
  for (let day = first; ; ) {
    const wasToday = day === today(ports);
    const chosen = await askUntil(ports, await openDay(ports, day), wasToday ? ports.clock.midnight() : undefined);
    // Today's page is that of the new day from midnight on, even if the machine has slept until this key.
    if (wasToday && (!chosen || chosen.kind === 'answer')) day = today(ports);
    if (!chosen) continue;
    if (chosen.kind !== 'answer') {
      // A screen's page leaves nothing in the terminal, and a result is worth keeping there.
      if (hasPlayed && ports.front.redraws) await showResult(ports, day);
      return chosen;
    }
    if (chosen.value.kind === 'day') {
      day = chosen.value.day;
      continue;
    }
    const played = await playOne(ports, chosen.value.game, day);
    if (played.kind !== 'answer' && played.kind !== 'back') return played;
    hasPlayed = true;
  }
}
