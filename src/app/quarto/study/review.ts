/** Steps through a game, with the verdict on each step, and lets other moves be tried. */

import { current } from '../../../core/play/round.ts';
import { judge, type Verdict, verdictsOf } from '../../../core/quarto/analysis/judge.ts';
import {
  decidingMoment,
  forPlayingOn,
  forStudy,
  type HardestMoment,
  hardestMoment,
  isTrying,
  outcomesByMove,
  stepsAsPlayed,
  stepsThroughMove,
} from '../../../core/quarto/analysis/review.ts';
import { Notes } from '../../../core/quarto/method/notes.ts';
import { piecesDown } from '../../../core/quarto/rules/board.ts';
import { ownSeat, type Quarto, type QuartoRound } from '../../../core/quarto/rules/game.ts';
import { rank } from '../../../core/quarto/rules/outcome.ts';
import { moveNumber } from '../../../core/quarto/rules/state.ts';
import { listed, sentence } from '../../../core/text.ts';
import type { AfterEnding } from '../../recording/recorded.ts';
import { type CommandResult, type Commands, leaveCommand, leaving } from '../../round/actions.ts';
import { IS_OVER } from '../../round/help-commands.ts';
import { type Played, playRound } from '../../round/loop.ts';
import type { Mode } from '../../round/mode.ts';
import { ALL_HELP } from '../../round/presenter.ts';
import { answer, BACK, type Exit } from '../../ui/answers.ts';
import type { Ports } from '../../ui/ports.ts';
import { narrate, say, unavailable } from '../../ui/talk.ts';
import { lessonFor } from '../course/course.ts';
import { guideFor } from '../help/guide.ts';
import { describeComing, describeOtherMistakes, describeVerdict } from '../help/verdicts.ts';
import { describeNotes, notesOn, Trial } from '../round/notes.ts';
import { QUARTO_PRESENTER, type QuartoPorts } from '../round/presenter.ts';
import { SaveFile } from '../round/save-file.ts';
import { asTried, describeConsequence, stepCommands, steppingQuestion, waysOn } from '../round/trying.ts';
import { marksOf, type QuartoBoard, roundBoard } from '../view/board.ts';
import { describeEnd, seatName, WIN_IN_MEANS } from '../view/words.ts';

const HELP = `Go through the game, or make any other move to see where it leads. A move is a placement and the pick after it. ${WIN_IN_MEANS}`;
const BAR_HELP =
  'The bar under the tray has a place for each move: raised or + where you were winning with best play, flat or = where the game was even, and sunk or - where you were losing.';
const STANDINGS = { win: 'winning', draw: 'even', loss: 'losing' };

/** For a review during which a friend is waiting. */
export type ReviewExtras = Pick<Mode<Quarto, QuartoBoard, never>, 'footnote' | 'rival' | 'onPasted'>;

/** The guide is always on, since a game that is looked back on can get no more help. */
function reviewBoard(ports: Ports, round: QuartoRound, played: QuartoRound, verdicts: readonly Verdict[]): QuartoBoard {
  const { length } = round.steps;
  const [move, moves] = [round, played].map((one) => piecesDown(current(one).board));
  const board = isTrying(round, played)
    ? asTried(roundBoard(round, 'Trying another move', '', 'review'), round, stepsAsPlayed(round, played))
    : roundBoard(round, `Move ${move} of ${moves}`, 'Review', `move ${move} of ${moves}`);
  const made = length > 0 ? judge(round.states[length - 1], round.steps[length - 1]) : undefined;
  const better = made && rank(made.best.outcome) > rank(made.played.outcome) ? [made.best.step] : [];
  const coming = isTrying(round, played) ? [] : played.steps.slice(length, length + 1);
  const last = verdicts[stepsAsPlayed(round, played) - 1];
  const label = seatName(ownSeat(played.settings.seats), played.settings).replace('Player ', 'P').replace('you', 'You');
  const bar = { label, marks: outcomesByMove(played, verdicts), shown: last && moveNumber(last.state) };
  const guide = guideFor(current(round), ports.preferences.taught);
  return {
    ...board,
    ...guide,
    ...marksOf([], better, coming),
    outcomeBar: verdicts.length > 0 ? bar : undefined,
    isAdvice: true,
  };
}

/** The bar in words, as the stretches of moves after which the game stood alike. */
function describeOutcomes(played: QuartoRound, verdicts: readonly Verdict[]): string[] {
  const stretches = outcomesByMove(played, verdicts).filter(({ value }, index, all) => value !== all[index - 1]?.value);
  const parts = stretches.map(
    ({ move, value }) => `${STANDINGS[value]} ${move === undefined ? 'at first' : `from move ${move}`}`,
  );
  const side = seatName(ownSeat(played.settings.seats), played.settings);
  return parts.length > 0 ? [`For ${side}, the game was ${listed(parts)}.`] : [];
}

function describeHardest({ held, all }: HardestMoment, { state, best }: Verdict): string {
  return `This was your hardest moment: only ${held} of ${all} ${state.piece ? 'cells' : 'pieces'} ${best.outcome.value === 'win' ? 'kept the win' : 'held the draw'}.`;
}

function navigationOf(ports: Ports, played: QuartoRound): Commands<Quarto> {
  const toGame = (count: number): CommandResult<Quarto> => ({ kind: 'goto', count, line: played.steps });
  const goto = (_: QuartoRound, move: string): CommandResult<Quarto> => {
    const count = stepsThroughMove(played, Number(move));
    return count.ok ? toGame(count.value) : say(ports, sentence(count.error));
  };
  return {
    ...stepCommands(ports, played, 0),
    goto: { summary: 'go to just after move N', takesNumber: true, run: goto },
    game: { summary: 'go back to what was played', run: (round) => toGame(stepsAsPlayed(round, played)) },
    try: { run: () => say(ports, 'Make any move to try it, and type game to come back.') },
    resign: unavailable(ports, 'This is a review, so there is no game to resign. Type leave to end it.'),
  };
}

interface Review<Next> extends ReviewExtras {
  /** The file that `save` writes to. */
  readonly path?: string;
  readonly waysOut: Commands<Quarto, Next>;
}

async function review<Next>(ports: QuartoPorts, played: QuartoRound, how: Review<Next>): Promise<Played<Quarto, Next>> {
  const verdicts = await ports.front.work('Reviewing', verdictsOf(played));
  const moment = decidingMoment(verdicts);
  const hardest = moment ? undefined : await ports.front.work('Reviewing', hardestMoment(played, verdicts));
  let lastOffer = lessonFor(ports, played, moment);
  const commentOn = (round: QuartoRound, index: number): string[] => {
    const verdict =
      index < stepsAsPlayed(round, played) ? verdicts[index] : judge(round.states[index], round.steps[index]);
    const offer = lessonFor(ports, played, verdict);
    lastOffer = offer ?? lastOffer;
    return [describeVerdict(verdict, round.settings), ...(offer ? [offer.invitation] : [])];
  };
  const notes = new Notes();
  /** On the game itself, only where something has been tried. */
  const trialOf = (round: QuartoRound): Trial | undefined => {
    const isNoted = isTrying(round, played) || describeNotes(round, notesOn(notes, current(round), 'on')).length > 0;
    return isNoted ? new Trial(notes, round, stepsAsPlayed(round, played), 'on') : undefined;
  };
  const commentsOn = (round: QuartoRound, from: number): string[] => {
    const comments = round.steps.flatMap((_, index) => (index < from ? [] : commentOn(round, index)));
    const coming = verdicts[round.steps.length];
    if (isTrying(round, played)) return [...comments, ...describeConsequence(round)];
    if (round.ending) return [...comments, sentence(`the game ends here: ${describeEnd(current(round))}`)];
    if (coming && round.steps.length === hardest?.count) {
      return [describeHardest(hardest, coming), describeComing(coming, round.settings)];
    }
    return coming ? [...comments, describeComing(coming, round.settings)] : comments;
  };
  const takeLesson = async (): Promise<CommandResult<Quarto>> => {
    if (!lastOffer) return say(ports, 'You have come to no mistake of yours so far.');
    const exit = await lastOffer.take();
    return exit.kind === 'back' ? { kind: 'show again' } : leaving(exit);
  };
  // Each save has a file of its own, so that one line of the game never replaces another without a backup.
  const save = async (round: QuartoRound, name: string): Promise<undefined> => {
    await new SaveFile(ports, how.path).save(isTrying(round, played) ? round : played, name);
  };
  const mode: Mode<Quarto, QuartoBoard, Next> = {
    ...how,
    presenter: QUARTO_PRESENTER,
    help: ALL_HELP.filter((kind) => kind !== 'guide'),
    helpRefusal: 'A review always has the guide.',
    rules: ports.front.redraws ? [HELP, BAR_HELP] : [HELP],
    staysAtEnd: true,
    commands: {
      ...navigationOf(ports, played),
      save: { summary: 'write the game, or the moves that you are trying, to a file', takesName: true, run: save },
      lesson: { summary: 'learn from the last mistake that you have come to', run: takeLesson },
    },
    waysOut: { ...how.waysOut, leave: leaveCommand(BACK, 'leave the review') },
    intro: describeOtherMistakes(verdicts, moment, played.settings),
    board: (round) => ({ ...reviewBoard(ports, round, played, verdicts), ...notesOn(notes, current(round), 'on') }),
    question: (round) => ({
      ...steppingQuestion(round, isTrying(round, played)),
      prompt: 'Review: ',
      enter: trialOf(round)?.enter,
      commands: ['back', 'next', 'nudge', 'play', 'help'],
    }),
    commentary(round, from, isBrief) {
      const trial = trialOf(round);
      if (!trial) return { lines: commentsOn(round, from) };
      const noted = describeNotes(round, notesOn(notes, current(round), 'on'));
      const lines = [
        ...commentsOn(round, from),
        ...trial.describeResult(),
        ...noted,
        ...(isBrief ? [] : trial.describeLeft(false)),
      ];
      return { lines, ...waysOn(trial, isBrief) };
    },
  };
  narrate(ports, ...describeOutcomes(played, verdicts));
  const turningPoint = moment ? verdicts.indexOf(moment) + 1 : (hardest?.count ?? verdicts.length);
  return playRound(ports, mode, forStudy(played, turningPoint));
}

type AfterStudy = AfterEnding<Quarto, 'next'>;

/** A review from which the player can play on, or ask for a new game. */
export async function study(ports: QuartoPorts, game: QuartoRound, path?: string): Promise<AfterStudy> {
  const run = ({ ending }: QuartoRound): CommandResult<Quarto, 'play'> =>
    ending ? say(ports, IS_OVER) : leaving(answer('play'));
  const play = { summary: 'play on from here against the computer', run };
  const waysOut = { play, new: leaveCommand(answer('next'), 'leave the review for a new game') };
  const { round, stop } = await review<'play' | 'next'>(ports, game, { path, waysOut });
  if (stop.kind !== 'answer') return stop.kind === 'ended' ? BACK : stop;
  if (stop.value === 'next') return answer('next');
  return { kind: 'resume', round: forPlayingOn(round), action: { kind: 'open' } };
}

/** A review that leads to no other game, because a friend may be waiting. */
export async function browse(ports: QuartoPorts, played: QuartoRound, extras?: ReviewExtras): Promise<Exit> {
  const play = unavailable(ports, 'To play on against the computer, open this game later from Your progress.');
  const { stop } = await review<never>(ports, played, { ...extras, waysOut: { play } });
  return stop.kind === 'ended' || stop.kind === 'answer' ? BACK : stop;
}
