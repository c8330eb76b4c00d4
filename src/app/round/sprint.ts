/** Five boards in a row against the clock, for either game. */

import type { GameName } from '../../core/names.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import type { RoundEntry } from '../../core/progress/entry.ts';
import {
  type Attempt,
  attemptOf,
  attemptsBySize,
  averageOf,
  bestAverageOf,
  bestOfAttempts,
  SPRINT_LENGTH,
} from '../../core/progress/times.ts';
import { counted, toTenths } from '../../core/text.ts';
import { mapInPieces } from '../../core/work.ts';
import { type Answer, answer, type Exit } from '../ui/answers.ts';
import { ask } from '../ui/ask.ts';
import { choice, whatNext } from '../ui/menus.ts';
import type { Ports } from '../ui/ports.ts';
import { pause } from '../ui/questions.ts';
import { offerCommand, openPage } from '../ui/talk.ts';
import type { Start } from './mode.ts';
import type { Recorded } from './recorded.ts';
import { GO_ON, playSeries, type Series } from './series.ts';
import { describeSize } from './timing.ts';

export interface SprintGame<G extends GameTypes> {
  readonly game: GameName;
  /** A par, or the N of a win in N. */
  readonly size: number;
  /** The flags that deal these boards, beside the seed. */
  readonly flags: readonly string[];
  deal(seed: string): Round<G>;
  play(start: Start<G>, series: Series<'next'>): Promise<Recorded<G, 'next'>>;
}

const SCORING =
  'The best and the worst time are dropped. A board that is lost, helped or given up counts as the worst.';
const NUMBERS = Array.from({ length: SPRINT_LENGTH }, (_, index) => index + 1);

/** A hand that has just solved a board is still moving. */
const AFTER_SOLVE_MS = 500;

const AFTER_SPRINT = whatNext([choice('Another sprint', 'again', 'next')], {
  toCopy: '',
  ignoresKeysMs: AFTER_SOLVE_MS,
});

function whenReady(ports: Ports, place: string, isFirst: boolean): Promise<Answer<'ready'>> {
  const question = pause(`Press ${ports.front.redraws ? 'any key' : 'Enter'} for ${place}.`, answer('ready'));
  return ask(ports, { ...question, takesAnyKey: true, ignoresKeysMs: isFirst ? 0 : AFTER_SOLVE_MS });
}

function describeAttempt(entry: RoundEntry): string {
  const time = attemptOf(entry);
  if (time !== null) return toTenths(time);
  if (entry.result !== 'win') return 'lost';
  return entry.helped ? 'helped' : 'missed';
}

function describeBoard(entry: RoundEntry, index: number, isRepeat: boolean): string {
  const moves =
    entry.kind === 'shift' ? `${counted(entry.length, 'move')}, par ${entry.par}` : `${entry.mistakes} wrong`;
  return `Board ${index + 1}: ${describeAttempt(entry).padEnd(8)}${moves}${isRepeat ? ' (a repeat)' : ''}`;
}

/** `stats` leaves out a board that was met before, and so must this. A pipe remembers only the sprint's own boards. */
function describeResults(done: readonly RoundEntry[], isWatched: boolean): string[] {
  const repeats = done.map(({ timed, start }, index) =>
    isWatched ? !timed : done.findIndex((one) => one.start === start) < index,
  );
  const average = averageOf(done.filter((_, index) => !repeats[index]).map(attemptOf), SPRINT_LENGTH);
  return [
    ...done.map((entry, index) => describeBoard(entry, index, repeats[index])),
    '',
    `Average of 5: ${average === null ? 'none' : toTenths(average)}`,
    ...(repeats.includes(true) ? ['A time counts only on a board that is new to you, and an average needs five.'] : []),
  ];
}

/** The best time has been announced with its board, so only the best average can be news here. */
function describeBests(before: readonly Attempt[], now: readonly Attempt[], at: string): string[] {
  const best = bestOfAttempts(now);
  const average = bestAverageOf(now);
  if (best === null) return [];
  const single = `Your best time at ${at} is ${toTenths(best)}.`;
  if (average === null) return [single];
  const isNew = average !== bestAverageOf(before);
  const lead = isNew ? 'You have a new best average of five:' : 'Your best average of five is';
  return [single, `${lead} ${toTenths(average)}.`];
}

async function sprint<G extends GameTypes>(ports: Ports, kind: SprintGame<G>, seed: string): Promise<Answer<'again'>> {
  const { game, size } = kind;
  const attempts = async (): Promise<Attempt[]> => attemptsBySize(await ports.history.read(), game).get(size) ?? [];
  const before = await attempts();
  const at = describeSize(game, size);
  openPage(ports, 'Sprint', `Solve five boards at ${at} as fast as you can. ${SCORING}`);
  // All are dealt first, so that no board keeps the player waiting.
  const dealing = mapInPieces(NUMBERS, (number) => kind.deal(`${seed} ${number}`));
  const rounds = await ports.front.work('Dealing', dealing);
  const done: RoundEntry[] = [];
  for (const round of rounds) {
    const place = `board ${done.length + 1} of ${SPRINT_LENGTH}`;
    const ready = await whenReady(ports, place, done.length === 0);
    if (ready.kind !== 'answer') return ready;
    openPage(ports, 'Sprint');
    const soFar = { place, times: done.map(describeAttempt).join('  ') };
    const { entry, next } = await kind.play({ round }, { choices: [GO_ON], waysOut: {}, sprint: soFar });
    if (next.kind !== 'answer') return next;
    if (entry) done.push(entry);
  }
  const lines = [...describeResults(done, ports.clock.isWatched), ...describeBests(before, await attempts(), at), ''];
  ports.front.show({ kind: 'report', title: `Sprint at ${at}`, parts: [{ kind: 'text', lines }] });
  offerCommand(ports, 'The same five boards for a friend', [game, 'sprint', ...kind.flags, '--seed', seed]);
  return ask(ports, AFTER_SPRINT);
}

export function playSprints<G extends GameTypes>(ports: Ports, kind: SprintGame<G>, typedSeed?: string): Promise<Exit> {
  return playSeries<'again'>(ports, 'again', typedSeed, (_, seed) => sprint(ports, kind, seed));
}
