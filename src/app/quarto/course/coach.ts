import type { Level } from '../../../core/names.ts';
import { current } from '../../../core/play/round.ts';
import { verdictsOf } from '../../../core/quarto/analysis/judge.ts';
import { StepFacts } from '../../../core/quarto/method/facts.ts';
import { COACHED_GAMES } from '../../../core/quarto/method/lessons.ts';
import { emptyLayout } from '../../../core/quarto/rules/board.ts';
import { newQuartoRound, type QuartoRound, seatsAgainst } from '../../../core/quarto/rules/game.ts';
import type { Rules } from '../../../core/quarto/rules/pieces.ts';
import { moveNumber } from '../../../core/quarto/rules/state.ts';
import { losingBreach } from '../../../core/quarto/teaching/mistakes.ts';
import { shortSeed } from '../../../core/random.ts';
import {
  type CourseNext,
  finishLesson,
  LESSON_WAYS,
  type Lesson,
  type LessonNext,
  leaveLesson,
} from '../../course/lesson.ts';
import { playRecorded } from '../../recording/recorded.ts';
import { askToGoOn, TRAINING } from '../../recording/series.ts';
import type { Correction } from '../../round/mode.ts';
import { type Answer, answer } from '../../ui/answers.ts';
import { withOwnGuide } from '../../ui/preferences.ts';
import { narrate, unavailable } from '../../ui/talk.ts';
import { LOOK_FOR } from '../help/phrases.ts';
import { listMistakes, remarksOnGame } from '../help/verdicts.ts';
import { type QuartoMode, type QuartoPorts, showResult, wholeGame } from '../round/presenter.ts';
import { SaveFile, saveCommand } from '../round/save-file.ts';
import { gameBoard, type QuartoBoard } from '../view/board.ts';
import { cardsOfFault } from './examples.ts';
import { COACH_TITLE } from './words.ts';

/** The last lesson: whole games, in which a coach stops the moves that break a rule and lose. */

const OPPONENTS: readonly Level[] = ['medium', 'hard'];

/** It stops each move only once. */
function newCoach(): (round: QuartoRound) => Correction<QuartoBoard> | undefined {
  const movesStopped = new Set<number>();
  return (round) => {
    const move = moveNumber(current(round));
    const breach = movesStopped.has(move) ? undefined : losingBreach(round);
    if (!breach) return undefined;
    movesStopped.add(move);
    const { count, rule } = breach;
    const facts = new StepFacts(round.states[count], round.steps[count]);
    const cards = cardsOfFault('Your move', 'The coach stops you.', rule, facts);
    return { count, cards, advice: `Against best play that move loses, so try again. ${LOOK_FOR[rule]}` };
  };
}

export function coachedGames(ports: QuartoPorts, rules: Rules): Lesson {
  const play = async (place: string, seed: string, gamesDone = 0): Promise<Answer<CourseNext>> => {
    for (const [index, level] of [...OPPONENTS.entries()].slice(Math.min(gamesDone, OPPONENTS.length - 1))) {
      const task = `Game ${index + 1} of ${OPPONENTS.length}, against ${level}. If a move breaks a rule and loses, the coach stops you once. Type try to look ahead, or help for the method.`;
      const seats = seatsAgainst('computer', index % 2 === 0 ? 'you' : 'computer');
      const start = newQuartoRound(emptyLayout(rules), { level, seed: shortSeed(`${seed} ${index + 1}`), seats });
      const mode: QuartoMode<LessonNext> = {
        ...wholeGame(ports),
        coach: newCoach(),
        commands: {
          save: saveCommand(new SaveFile(ports)),
          level: unavailable(ports, 'The coach chooses the level of these games.'),
        },
        waysOut: LESSON_WAYS,
        board(round) {
          // Even a coach who says nothing is help.
          const board = { ...gameBoard(round), title: COACH_TITLE, isAdvice: true };
          return { ...board, facts: [place, ...board.facts], task: round.steps.length < 2 ? task : undefined };
        },
        async afterwards(round) {
          const verdicts = await ports.front.work('Reviewing', verdictsOf(round));
          narrate(ports, ...listMistakes(verdicts, round.settings));
          showResult(ports, round, remarksOnGame(round, verdicts), mode.board(round));
          if (index + 1 === OPPONENTS.length) return finishLesson(ports, COACHED_GAMES);
          // However it has ended, Continue goes on with the next game.
          ports.history.add({
            kind: 'task',
            lesson: COACHED_GAMES,
            rules: rules.name,
            seed,
            missed: false,
            solved: true,
          });
          return askToGoOn(ports, TRAINING);
        },
      };
      narrate(ports, `${place}. ${task}`);
      const guided = { ...ports, preferences: withOwnGuide(ports.preferences, true) };
      const { next } = await playRecorded(guided, mode, { round: start });
      if (next.kind !== 'answer' || next.value !== 'next') return leaveLesson(ports, COACHED_GAMES, next);
    }
    return answer('next');
  };
  return { name: COACHED_GAMES, title: COACH_TITLE, play };
}
