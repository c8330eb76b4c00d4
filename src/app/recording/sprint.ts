/** Five boards in a row against the clock, for either game. */

import type { GameName, RulesName } from '../../core/names.ts';
import type { Codec } from '../../core/play/record.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import { type Entry, type RoundEntry, roundsIn } from '../../core/progress/entry.ts';
import type { OpenSprint } from '../../core/progress/in-progress.ts';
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
import { offerCommand, offerWayBack, openPage, showReport } from '../ui/talk.ts';
import type { Start } from './facts.ts';
import type { Recorded } from './recorded.ts';
import { GO_ON, playSeries, type Series } from './series.ts';
import { describeSize } from './timing.ts';
import { latestCopy } from './unfinished.ts';

export interface SprintGame<G extends GameTypes> {
  readonly game: GameName;
  /** A par, or the N of a win in N. */
  readonly size: number;
  readonly rules: RulesName;
  readonly codec: Codec<G>;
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

/** Plays the boards that the sprint still lacks. One that was interrupted goes on with its time. */
async function sprint<G extends GameTypes>(
  ports: Ports,
  kind: SprintGame<G>,
  open: Omit<OpenSprint, 'at'>,
): Promise<Answer<'again'>> {
  const { game, size, codec } = kind;
  const { id, seed } = open.begun;
  const at = describeSize(game, size);
  const done = [...open.done];
  const times = (): string => done.map(describeAttempt).join('  ');
  const soFar = done.length > 0 ? [`Your sprint goes on. Its times so far: ${times()}`] : [];
  openPage(ports, 'Sprint', `Solve five boards at ${at} as fast as you can. ${SCORING}`, ...soFar);
  // All are dealt first, so that no board keeps the player waiting.
  const dealing = mapInPieces(NUMBERS.slice(done.length), (number) => kind.deal(`${seed} ${number}`));
  for (const [index, dealt] of (await ports.front.work('Dealing', dealing)).entries()) {
    const place = `board ${done.length + 1} of ${SPRINT_LENGTH}`;
    const ready = await whenReady(ports, place, index === 0);
    if (ready.kind !== 'answer' && done.length > 0) offerWayBack(ports, [game, '--recover']);
    if (ready.kind !== 'answer') return ready;
    const isNoted = (await ports.history.read()).some((entry) => entry.kind === 'sprint-begun' && entry.id === id);
    if (!isNoted) ports.history.add(open.begun);
    openPage(ports, 'Sprint');
    const copy = index === 0 ? latestCopy(ports, codec, (listed) => listed.sprint === id) : undefined;
    const round = copy?.round ?? { ...dealt, purpose: { ...dealt.purpose, sprint: id } };
    const series = { choices: [GO_ON], waysOut: {}, sprint: { place, times: times() } };
    const { entry, next } = await kind.play({ round, copy, seed: `${seed} ${done.length + 1}` }, series);
    if (next.kind !== 'answer') return next;
    if (entry) done.push(entry);
  }
  const entries = await ports.history.read();
  const attemptsIn = (some: readonly Entry[]): Attempt[] => attemptsBySize(some, game).get(size) ?? [];
  const before = attemptsIn(roundsIn(entries).filter((entry) => entry.sprint !== id));
  const lines = [
    ...describeResults(done, ports.clock.isWatched),
    ...describeBests(before, attemptsIn(entries), at),
    '',
  ];
  showReport(ports, { title: `Sprint at ${at}`, parts: [{ kind: 'text', lines }] });
  offerCommand(
    ports,
    'The same five boards for a friend',
    [game, 'sprint', ...kind.flags, '--seed', seed],
    'for a friend',
  );
  return ask(ports, AFTER_SPRINT);
}

/** `first` is a sprint that goes on, or else the seed that was typed, if any. */
export function playSprints<G extends GameTypes>(
  ports: Ports,
  kind: SprintGame<G>,
  first?: string | OpenSprint,
): Promise<Exit> {
  const { game, size, rules } = kind;
  const play = (plan: OpenSprint | 'again', seed: string): Promise<Answer<'again'>> => {
    if (plan !== 'again') return sprint(ports, kind, plan);
    const begun = { kind: 'sprint-begun', id: ports.freshId(), game, size, rules, seed } as const;
    return sprint(ports, kind, { begun, done: [] });
  };
  return typeof first === 'object'
    ? playSeries<OpenSprint | 'again'>(ports, first, undefined, play)
    : playSeries<OpenSprint | 'again'>(ports, 'again', first, play);
}
