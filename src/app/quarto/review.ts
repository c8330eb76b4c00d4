/** Steps through a game, with the verdict on each step, and lets other moves be tried. */

import { current } from '../../core/play/round.ts';
import { TOPICS } from '../../core/play/update.ts';
import { piecesDown } from '../../core/quarto/board.ts';
import { judge, type Verdict, verdictsOf } from '../../core/quarto/coach/judge.ts';
import {
  decidingMoment,
  forPlayingOn,
  forStudy,
  isTrying,
  stepsAsPlayed,
  stepsThroughMove,
  swingOf,
} from '../../core/quarto/coach/review.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { ownSeat } from '../../core/quarto/seats.ts';
import { moveNumber } from '../../core/quarto/state.ts';
import { listed, sentence } from '../../core/text.ts';
import { answer, BACK, type Exit } from '../answers.ts';
import type { Ports } from '../ports.ts';
import { type Played, playRound } from '../round/loop.ts';
import { type Command, type Commands, leaving, type Presenter, type Reaction, wayOut } from '../round/presenter.ts';
import type { AfterEnding } from '../sitting.ts';
import { say, unavailable } from '../talk.ts';
import { type QuartoBoard, roundBoard } from './board.ts';
import { describeOffer, lessonFor } from './broken-rule.ts';
import { describeComing, describeVerdict, listMistakes } from './coach-words.ts';
import { guided } from './guide.ts';
import { seatName } from './holders.ts';
import { type QuartoPorts, quartoPresenter } from './presenter.ts';
import { SaveFile } from './save-file.ts';
import { describeEnd, WIN_IN_MEANS } from './words.ts';

const HELP = [
  `Go through the game, or make any other move to see where it leads. A move is a placement and the pick after it. The strip under the board has the number of each move, with + where the game was won with best play, = where it was even, and - where it was lost. ${WIN_IN_MEANS}`,
];
const STANDINGS = { win: 'winning (+)', draw: 'even (=)', loss: 'losing (-)' };
const IS_OVER = 'The game is over here, so type back first.';
const LAST_STEP = 'This is the last step.';

function moveAt(round: QuartoRound): number {
  return piecesDown(current(round).board);
}

function reviewBoard(round: QuartoRound, played: QuartoRound, verdicts: readonly Verdict[]): QuartoBoard {
  const place = isTrying(round, played)
    ? 'trying another move'
    : `step ${round.steps.length} of ${played.steps.length}`;
  const last = verdicts[stepsAsPlayed(round, played) - 1];
  const shown = last && moveNumber(last.state);
  const marks = swingOf(played, verdicts).map(({ move, value }) => ({
    value,
    isShown: move === shown,
    move,
  }));
  const label = `For ${seatName(ownSeat(played.settings.seats), played.settings)}:`;
  const swing = marks.length > 0 ? { label, marks } : undefined;
  return {
    ...roundBoard(
      round,
      `Review: ${place}`,
      'Review',
      isTrying(round, played) ? place : `move ${moveAt(round)} of ${moveAt(played)}`,
    ),
    swing,
  };
}

/** The strip in words, as the stretches of moves after which the game stood alike. */
function describeSwing(played: QuartoRound, verdicts: readonly Verdict[]): string[] {
  const stretches = swingOf(played, verdicts).filter(({ value }, index, all) => value !== all[index - 1]?.value);
  const parts = stretches.map(
    ({ move, value }) => `${STANDINGS[value]} ${move === undefined ? 'at first' : `from move ${move}`}`,
  );
  const side = seatName(ownSeat(played.settings.seats), played.settings);
  return parts.length > 0 ? [`For ${side}, the game was ${listed(parts)}.`] : [];
}

function steppingCommands(ports: Ports, played: QuartoRound): Commands<Quarto> {
  const toGame = (count: number): Reaction<Quarto> => ({ kind: 'goto', count, line: played.steps });
  // On the game itself, the way on is what was played, whatever was tried from there before.
  const next = (round: QuartoRound): Reaction<Quarto> => {
    if (isTrying(round, played)) return { kind: 'redo' };
    return round.steps.length < played.steps.length ? toGame(round.steps.length + 1) : say(ports, LAST_STEP);
  };
  const goto = (_: QuartoRound, move: string): Reaction<Quarto> => {
    const count = stepsThroughMove(played, Number(move));
    return count.ok ? toGame(count.value) : say(ports, sentence(count.error));
  };
  return {
    next: { summary: 'go on to the next placement or pick', run: next },
    back: { summary: 'go back by a placement or a pick', run: () => ({ kind: 'undo' }) },
    goto: { summary: 'go to just after move N', takesNumber: true, run: goto },
    game: { summary: 'go back to what was played', run: (round) => toGame(stepsAsPlayed(round, played)) },
    undo: { run: () => ({ kind: 'undo' }) },
    redo: { run: next },
    resign: unavailable(ports, 'This is a review, so there is no game to resign. Type quit to leave it.'),
  };
}

function unlessOver(ports: Ports, command: Command<Quarto>): Command<Quarto> {
  return { ...command, run: (round, option) => (round.ending ? say(ports, IS_OVER) : command.run(round, option)) };
}

function reviewPresenter(
  ports: QuartoPorts,
  path: string | undefined,
  played: QuartoRound,
  verdicts: readonly Verdict[],
): Presenter<Quarto> {
  const boardOf = (round: QuartoRound): QuartoBoard => guided(ports, reviewBoard(round, played, verdicts));
  const base = quartoPresenter(ports, new SaveFile(ports, path), boardOf);
  const verdictAt = (round: QuartoRound, index: number): Verdict =>
    index < stepsAsPlayed(round, played) ? verdicts[index] : judge(round.states[index], round.steps[index]);
  let lastOffer = lessonFor(ports, played, decidingMoment(verdicts));
  const show = (round: QuartoRound, from: number = round.steps.length - 1): void => {
    ports.front.show({ kind: 'board', board: boardOf(round), news: [] });
    for (let index = Math.max(0, from); index < round.steps.length; index++) {
      const verdict = verdictAt(round, index);
      const offer = lessonFor(ports, played, verdict);
      say(ports, describeVerdict(verdict, round.settings));
      if (offer) say(ports, `${describeOffer(offer)} Type lesson to take it.`);
      lastOffer = offer ?? lastOffer;
    }
    const coming = isTrying(round, played) ? undefined : verdicts[round.steps.length];
    if (round.ending) say(ports, sentence(`the game ends here: ${describeEnd(current(round))}`));
    else if (coming) say(ports, describeComing(coming, round.settings));
  };
  const takeLesson = async (round: QuartoRound): Promise<Reaction<Quarto>> => {
    if (!lastOffer) return say(ports, 'No lesson covers a mistake that you have come to so far.');
    const exit = await lastOffer.take();
    if (exit.kind !== 'back') return leaving(exit);
    show(round);
    return undefined;
  };
  const advice = Object.fromEntries(TOPICS.map((topic) => [topic, unlessOver(ports, base.commands[topic])]));
  // Each save has a file of its own, so that one line of the game never replaces another without a backup.
  const save = (round: QuartoRound): undefined => {
    new SaveFile(ports, path).save(isTrying(round, played) ? round : played);
  };
  return {
    ...base,
    help: () => HELP,
    outlastsEnding: true,
    show: (round) => show(round),
    question(round) {
      const question = base.question(round);
      const commands = ['back', 'next', 'nudge', 'play', 'help'];
      const atOnce = { left: 'back', right: 'next' };
      const shortcuts = { ...question.shortcuts, commands, atOnce, escapeDoes: 'leaves' };
      return { ...question, prompt: 'Review: ', expected: 'next, back or a move to try', escape: 'quit', shortcuts };
    },
    commands: {
      ...steppingCommands(ports, played),
      ...base.commands,
      ...advice,
      lesson: { summary: 'learn the rule that a mistake broke', run: takeLesson },
      save: { summary: 'write the game, or the moves that you are trying, to its file', run: save },
    },
    tell: {
      ...base.tell,
      opened(_, round) {
        ports.dialogue.notice({ kind: 'review opened', swing: describeSwing(played, verdicts) });
        show(round);
        ports.dialogue.notice({ kind: 'game judged', mistakes: listMistakes(verdicts, played.settings) });
      },
      played: ({ from }, round) => show(round, from),
      jumped: (_, round) => show(round),
      stuck: ({ by }) => say(ports, by === 'undo' ? 'This is the start.' : LAST_STEP),
      ended: () => {},
    },
  };
}

function review(
  ports: QuartoPorts,
  path: string | undefined,
  played: QuartoRound,
  verdicts: readonly Verdict[],
  waysOut: Commands<Quarto>,
): Promise<Played<Quarto>> {
  const moment = decidingMoment(verdicts);
  const start = forStudy(played, ports.dialogue.reviewStart(moment ? verdicts.indexOf(moment) + 1 : 0));
  return playRound(ports, { presenter: reviewPresenter(ports, path, played, verdicts), waysOut }, start);
}

/** An answer asks for a new game. */
export async function study(
  ports: QuartoPorts,
  path: string | undefined,
  played: QuartoRound,
  verdicts: readonly Verdict[],
): Promise<AfterEnding<Quarto>> {
  const { round, stop } = await review(ports, path, played, verdicts, {
    play: unlessOver(ports, wayOut(answer('play'), 'play on from here against the computer')),
    new: wayOut(answer('next'), 'leave the review for a new game'),
  });
  if (stop.kind === 'answer' && stop.value === 'play')
    return { kind: 'resume', round: forPlayingOn(round), action: { kind: 'open' } };
  return stop.kind === 'ended' ? BACK : stop;
}

/** A review that leads to no other game, because a friend may be waiting. */
export async function browse(ports: QuartoPorts, played: QuartoRound): Promise<Exit> {
  const play = unavailable(ports, 'To play on against the computer, open this game later from Your progress.');
  const { stop } = await review(ports, undefined, played, await ports.front.work('Reviewing', verdictsOf(played)), {
    play,
  });
  return stop.kind === 'ended' || stop.kind === 'answer' ? BACK : stop;
}
