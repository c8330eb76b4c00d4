/** The course's last lesson: whole games, in which a coach takes back a move that breaks a rule and loses. */

import type { Level } from '../../core/names.ts';
import { current } from '../../core/play/round.ts';
import { emptyLayout } from '../../core/quarto/board.ts';
import { quartoEntry } from '../../core/quarto/coach/entry.ts';
import { QUARTO_CODEC } from '../../core/quarto/codec.ts';
import { newQuartoRound, type Quarto, type QuartoRound } from '../../core/quarto/game.ts';
import { losingBreach } from '../../core/quarto/method/broken.ts';
import { COACHED_GAMES } from '../../core/quarto/method/course.ts';
import type { Rules } from '../../core/quarto/rules.ts';
import { seatsAgainst } from '../../core/quarto/seats.ts';
import { moveNumber } from '../../core/quarto/state.ts';
import { shortSeed } from '../../core/random.ts';
import { type Answer, answer } from '../answers.ts';
import type { Onward } from '../dialogue/dialogue.ts';
import type { Presenter, RivalPlayer } from '../round/presenter.ts';
import { type Sitting, sit } from '../sitting.ts';
import { say, unavailable } from '../talk.ts';
import { finishLesson, LESSON_WAYS, type Lesson, leaveLesson, TRAINING } from '../training/lesson.ts';
import { gameBoard, type QuartoBoard } from './board.ts';
import { pagesOfFault } from './examples.ts';
import { guided } from './guide.ts';
import { levelPlayer } from './level-player.ts';
import { type QuartoPorts, quartoPresenter } from './presenter.ts';
import { LOOK_FOR } from './rule-words.ts';
import { SaveFile } from './save-file.ts';

const TITLE = 'Play with a coach';
const OPPONENTS: readonly Level[] = ['medium', 'hard'];

function coachedPresenter(ports: QuartoPorts, place: string, task: string): Presenter<Quarto> {
  const boardOf = (round: QuartoRound): QuartoBoard => {
    const board = gameBoard(round);
    const isNew = round.steps.length < 2;
    return guided(ports, { ...board, title: TITLE, facts: [place, ...board.facts], task: isNew ? task : undefined });
  };
  const base = quartoPresenter(ports, new SaveFile(ports), boardOf);
  const level = levelPlayer(ports);
  const movesStopped = new Set<number>();
  let advice: string | undefined;
  // The coach speaks in the computer's turn, so that it has seen both the placement and the pick.
  const rival: RivalPlayer<Quarto> = {
    ...level,
    async next(round) {
      const move = moveNumber(current(round));
      const breach = movesStopped.has(move) ? undefined : losingBreach(round);
      if (!breach) return level.next(round);
      const { count, rule } = breach;
      movesStopped.add(move);
      advice = `Against best play that move loses, so try again. ${LOOK_FOR[rule]}`;
      const exhibits = pagesOfFault('Your move', 'The coach stops you.', rule, round.states[count], round.steps[count]);
      ports.front.show({ kind: 'exhibits', exhibits });
      return { kind: 'goto', count };
    },
  };
  return {
    ...base,
    rival,
    commands: { ...base.commands, level: unavailable(ports, 'The coach chooses the level of these games.') },
    tell: {
      ...base.tell,
      opened(_, round) {
        ports.dialogue.notice({ kind: 'task set', task: `${place}. ${task}` });
        base.show(round);
      },
      async jumped(event, round) {
        await base.tell.jumped?.(event, round);
        if (advice) say(ports, advice);
        advice = undefined;
      },
    },
  };
}

export function coachedGames(ports: QuartoPorts, rules: Rules): Lesson {
  const play = async (place: string, seed: string): Promise<Answer<Onward>> => {
    for (const [index, level] of OPPONENTS.entries()) {
      const task = `Game ${index + 1} of ${OPPONENTS.length}, against ${level}. If a move breaks a rule and loses, the coach stops you once and lets you try again. Type help to see the whole method.`;
      const seats = seatsAgainst('computer', index % 2 === 0 ? 'you' : 'computer');
      const start = newQuartoRound(emptyLayout(rules), { level, seed: shortSeed(`${seed} ${index + 1}`), seats });
      const sitting: Sitting<Quarto> = {
        game: 'quarto',
        codec: QUARTO_CODEC,
        presenter: coachedPresenter(ports, place, task),
        waysOut: LESSON_WAYS,
        wayBack: () => ['quarto', '--recover'],
        entryOf: (round, now) => ports.front.work('Reviewing', quartoEntry(round, now)),
        afterwards: () =>
          index + 1 < OPPONENTS.length ? ports.dialogue.afterTask(TRAINING) : finishLesson(ports, COACHED_GAMES),
      };
      // Even a coach who says nothing is help.
      const stop = await sit(ports, sitting, { round: { ...start, helped: true } });
      if (stop.kind !== 'answer' || stop.value !== 'next') return leaveLesson(ports, COACHED_GAMES, stop);
    }
    return answer('next');
  };
  return { name: COACHED_GAMES, title: TITLE, play };
}
