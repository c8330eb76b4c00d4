import type { GameName } from '../../core/names.ts';
import { waitsForPlayer } from '../../core/play/round.ts';
import type { Entry } from '../../core/progress/entry.ts';
import { gameOf, roundsIn } from '../../core/progress/entry.ts';
import type { OpenSave } from '../../core/progress/in-progress.ts';
import { lastSeen, type OpenLesson, type OpenSprint, openLesson, openSaves } from '../../core/progress/in-progress.ts';
import type { BoardView } from '../board-view.ts';
import type { FiledGame } from '../quarto/friend/store.ts';
import { describeSize } from '../recording/timing.ts';
import type { Unfinished } from '../recording/unfinished.ts';
import { type Continuation, latestFirst, listUnfinished } from '../recording/unfinished.ts';
import type { Ports } from '../ui/ports.ts';
import { COURSE_NAMES, placeOfLesson, startTraining } from './courses.ts';

/** What "Continue" opens: whatever was left last. Each kind loads its game only if it is the one. */

type Left = Continuation<BoardView>;

export interface LeftOff extends Left {
  /** When it was left. */
  readonly at: string;
}

interface Candidate {
  readonly at: string;
  /** Undefined if it turns out to be gone. */
  load(): Promise<Left | undefined>;
}

type BothPorts = Ports<BoardView>;

function sprintLeft(ports: BothPorts, sprint: OpenSprint): Left {
  const { game, size } = sprint.begun;
  return {
    note: `Your sprint at ${describeSize(game, size)} goes on at board ${sprint.done.length + 1}.`,
    async open() {
      if (game === 'shift') return (await import('../shift/start.ts')).sprintShift(ports, { par: size }, sprint);
      return (await import('../quarto/puzzle/start.ts')).resumePuzzleSprint(ports, sprint);
    },
  };
}

/** It has no picture, because its clock must run whenever its board is seen. */
function dailyLeft(ports: BothPorts, game: GameName, day: string): Left {
  return {
    note: `The daily ${game === 'shift' ? 'shift' : 'piece'} puzzle goes on.`,
    open: async () => (await import('./daily.ts')).playDaily(ports, day, game),
  };
}

/** Another window has finished that daily since this try was left. */
function isOvertaken(entries: readonly Entry[], { at, copy }: Unfinished): boolean {
  return roundsIn(entries).some(
    ({ kind, daily, finished }) => kind === copy?.kind && daily === copy.daily && finished > at,
  );
}

function ofUnfinished(ports: BothPorts, entries: readonly Entry[], listed: Unfinished): Candidate {
  const { at, copy, sprint } = listed;
  const load = async (): Promise<Left | undefined> => {
    if (sprint) return sprintLeft(ports, sprint);
    if (copy?.daily) return isOvertaken(entries, listed) ? undefined : dailyLeft(ports, gameOf(copy), copy.daily);
    if (copy?.kind === 'shift') return (await import('../shift/continue-puzzle.ts')).shiftLeftOff(ports, listed);
    return (await import('../quarto/game/continue-game.ts')).copyLeftOff(ports, listed);
  };
  return { at, load };
}

function ofLesson(ports: BothPorts, { name, at }: OpenLesson): Candidate {
  const place = placeOfLesson(name);
  const left = place && {
    note: `Lesson ${place.lesson} of ${COURSE_NAMES[place.game]} goes on.`,
    open: () => startTraining(ports, place.game, { lesson: place.lesson, goesOn: true }),
  };
  return { at, load: async () => left };
}

/** Without a path it is `input.txt`, which a version before 2.0 may have saved. */
function ofSave(ports: BothPorts, entries: readonly Entry[], save?: OpenSave): Candidate {
  const load = async (): Promise<Left | undefined> => {
    const slot = ports.saveSlot(save?.file);
    const text = slot.exists() ? slot.read() : undefined;
    // Every save names its seed. A board that was typed is none, and is not worth loading the game for.
    if (!text?.ok || !/seed/i.test(text.value)) return undefined;
    return (await import('../quarto/game/continue-game.ts')).saveLeftOff(ports, entries, save);
  };
  return { at: save?.at ?? '', load };
}

function ofFriend(ports: BothPorts, entries: readonly Entry[], game: FiledGame): Candidate {
  return {
    at: lastSeen(entries, game),
    load: async () => (await import('../quarto/game/continue-game.ts')).friendLeftOff(ports, game),
  };
}

export async function lastLeft(
  ports: BothPorts,
  entries: readonly Entry[],
  games: readonly FiledGame[],
): Promise<LeftOff | undefined> {
  const lesson = openLesson(entries);
  const unfinished = await listUnfinished(ports, ['shift', 'quarto', 'puzzle']);
  const candidates: Candidate[] = [
    ...unfinished.map((listed) => ofUnfinished(ports, entries, listed)),
    ...games.filter(({ round }) => waitsForPlayer(round)).map((game) => ofFriend(ports, entries, game)),
    ...openSaves(entries).map((save) => ofSave(ports, entries, save)),
    ...(lesson ? [ofLesson(ports, lesson)] : []),
    ofSave(ports, entries),
  ];
  for (const { at, load } of latestFirst(candidates)) {
    const left = await load();
    if (left) return { ...left, at };
  }
  return undefined;
}
