import { current, isOwnTurn } from '../../../core/play/round.ts';
import { forStudy, isTrying } from '../../../core/quarto/analysis/review.ts';
import { StepFacts, sharesOf } from '../../../core/quarto/method/facts.ts';
import type { Notes } from '../../../core/quarto/method/notes.ts';
import type { Step } from '../../../core/quarto/rules/board.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { isPick, placementsIn } from '../../../core/quarto/rules/state.ts';
import { fail } from '../../../core/result.ts';
import { sentence } from '../../../core/text.ts';
import { type CommandResult, type Commands, leaveCommand, leaving } from '../../round/actions.ts';
import { playRound } from '../../round/loop.ts';
import type { Commentary, Mode } from '../../round/mode.ts';
import type { Presenter, StepQuestion, TrySetting } from '../../round/presenter.ts';
import { type Answer, answer } from '../../ui/answers.ts';
import type { Ports } from '../../ui/ports.ts';
import { say, unavailable } from '../../ui/talk.ts';
import { guideFor } from '../help/guide.ts';
import { namesOf } from '../help/phrases.ts';
import { movesOfLine, type QuartoBoard, roundBoard } from '../view/board.ts';
import { conjugated, describeEnd, isYou, nameOf, seatName } from '../view/words.ts';
import { describeNotes, notesOn, Trial } from './notes.ts';

/** Moves that are only tried. A game's `try` and a review share these words, keys and boards. */

const TRYING_TITLE = 'Trying moves: nothing is played';

const IN_GAME_ONLY = 'That is for the game itself, so type game first.';
const LAST_STEP = 'This is the last step.';

const HELP = [
  'This board is for trying moves, as you would on paper. You move for both sides, and nothing here is played, saved or sent. Each step that you have tried keeps a note on how it ended, and Enter goes to what is left to try. It counts as no help, and a clock runs on.',
];

/** `played` is the game itself. No step before `first` can be taken back. */
export function stepCommands(ports: Ports, played: QuartoRound, first: number): Commands<Quarto> {
  // On the game itself, the way on is what was played, whatever was tried from there before.
  const next = (round: QuartoRound): CommandResult<Quarto> => {
    const count = round.steps.length + 1;
    if (!isTrying(round, played) && count <= played.steps.length) return { kind: 'goto', count, line: played.steps };
    return round.undone.length > 0 ? { kind: 'redo' } : say(ports, LAST_STEP);
  };
  const back = (round: QuartoRound): CommandResult<Quarto> =>
    round.steps.length > first ? { kind: 'undo' } : say(ports, 'This is the start.');
  return {
    next: { summary: 'go on to the next placement or pick', run: next },
    back: { summary: 'go back by a placement or a pick', run: back },
    undo: { run: back },
    redo: { run: next },
  };
}

/** Left and Right step through the moves, until Up or Down has begun to point. */
export function steppingQuestion(round: QuartoRound, isAway: boolean): Partial<StepQuestion<Quarto>> {
  return {
    expected: 'next, back or a move to try',
    atOnce: { left: 'back', right: 'next' },
    onlyMove: undefined,
    escapeWord: isAway ? { word: 'game', does: 'returns' } : { word: 'leave', does: 'leaves' },
    ...(round.ending && { read: () => fail('no move can follow here, so type back') }),
  };
}

/** The steps from index `first` on are tried. */
export function asTried(board: QuartoBoard, round: QuartoRound, first: number): QuartoBoard {
  const line = round.steps.slice(first);
  return { ...board, title: TRYING_TITLE, tried: placementsIn(line), line, lastPlaced: undefined };
}

/** What the last step does, as anybody could see. No phrase here is one that a script takes for a real move. */
export function describeConsequence(round: QuartoRound): string[] {
  const { states, steps, ending, settings } = round;
  const state = current(round);
  if (ending?.winner) return [`That would win for ${seatName(ending.winner, settings)}: ${describeEnd(state)}.`];
  if (ending) return ['That would fill the board, and nobody would win.'];
  const facts = new StepFacts(states[steps.length - 1], steps[steps.length - 1]);
  if (facts.isSafe) return [];
  if (!isPick(facts.step)) return ['That leaves no safe piece to give.'];
  return [`${facts.piece} is not safe: it completes ${namesOf(facts.completes, 'or')}.`];
}

/** The last tried move, with the number that it has on the board. */
function describeTried(round: QuartoRound, first: number): string {
  const { states, steps, settings } = round;
  const last = steps.length - 1;
  const start = isPick(steps[last]) && last > first ? last - 1 : last;
  const { seat, piece } = states[start];
  const deeds = steps
    .slice(start)
    .map((step) =>
      isPick(step)
        ? `${conjugated('hand', seat, settings)} over ${step}`
        : `${conjugated('put', seat, settings)} ${piece} at ${nameOf(step)}`,
    );
  const number = placementsIn(steps.slice(first)).length;
  return (number > 0 ? `${number}. ` : '') + sentence(`${seatName(seat, settings)} ${deeds.join(', and ')}`);
}

/** For a transcript, where a screen has them beside the board and in its last row. */
export function waysOn(trial: Trial, isBrief: boolean, play?: string): Pick<Commentary, 'after' | 'marks'> {
  const { steps, enter } = trial;
  const entering = enter ? [`Enter ${enter.does}`] : [];
  const playing = play ? [`${enter && !isBrief ? '' : 'Typing '}play ${play}`] : [];
  if (isBrief) return { marks: [...trial.describeLeft(true), ...playing.map(sentence)], after: entering.map(sentence) };
  const line = steps.length > 0 ? [`The line: ${movesOfLine(steps).join(', ')}.`] : [];
  return { after: enter || play ? [...line, `${[...entering, ...playing].join(', and ')}.`] : line };
}

function promptOf(round: QuartoRound): string {
  const { piece, seat } = current(round);
  if (round.ending) return 'Try: ';
  const side = isYou(seat, round.settings) ? '' : ` as ${seatName(seat, round.settings)}`;
  return piece ? `Try ${piece}${side ? `${side} at` : ' (row column)'}: ` : `Try a piece${side || ' to give'}: `;
}

/** Tells of a friend's news once. The game takes it up when the player is back. */
function listeningFor(news: TrySetting<Quarto, QuartoBoard>['news']): Pick<TryMode, 'rival' | 'footnote'> {
  let hasNews = false;
  const next = async (): Promise<CommandResult<Quarto>> => {
    if (hasNews) await new Promise(() => {});
    hasNews = (await news?.()) !== undefined;
    return hasNews ? { kind: 'show again' } : undefined;
  };
  return {
    rival: news && { kind: 'person', next },
    footnote: () =>
      hasNews ? { line: 'There is news from your friend. Type game to see it.', remarks: [] } : undefined,
  };
}

type TryMode = Mode<Quarto, QuartoBoard, readonly Step[]>;

export async function tryMoves(
  ports: Ports<QuartoBoard>,
  presenter: Presenter<Quarto, QuartoBoard>,
  notes: Notes,
  game: QuartoRound,
  setting: TrySetting<Quarto, QuartoBoard>,
): Promise<Answer<readonly Step[]>> {
  const first = game.steps.length;
  const openedAt = ports.clock.ticks();
  const { clock, facts, shares, isTimed, search } = setting.board;
  const trialOf = (round: QuartoRound): Trial => new Trial(notes, round, first, setting.guide, search);
  const describePlay = ({ firstMove }: Trial): string | undefined =>
    firstMove.length > 0 && isOwnTurn(game) ? `makes ${movesOfLine(firstMove)}` : undefined;
  const board = (round: QuartoRound): QuartoBoard => {
    const layout = current(round);
    const hasGuide = setting.guide === 'on' || (setting.guide === 'after a step' && round.steps.length > first);
    return {
      ...asTried(roundBoard(round, `${TRYING_TITLE}.`, '', ...facts), round, first),
      isTimed,
      shares: shares && sharesOf(layout),
      ...notesOn(notes, layout, setting.guide),
      ...(hasGuide && guideFor(layout, ports.preferences.taught)),
      clock: clock && { ...clock, ms: clock.ms + ports.clock.ticks() - openedAt },
    };
  };
  const play = (round: QuartoRound): CommandResult<Quarto, readonly Step[]> => {
    const steps = trialOf(round).firstMove;
    return steps.length > 0
      ? leaving(answer(steps))
      : say(ports, 'Try a move first, and play then makes it in the game.');
  };

  const inGameOnly = unavailable(ports, IN_GAME_ONLY);

  const mode: TryMode = {
    ...listeningFor(setting.news),
    presenter,
    help: [],
    helpRefusal: IN_GAME_ONLY,
    rules: HELP,
    goesOn: true,
    staysAtEnd: true,
    commands: {
      ...stepCommands(ports, game, first),
      save: inGameOnly,
      level: inGameOnly,
      resign: inGameOnly,
      pause: inGameOnly,
      try: unavailable(ports, 'You are trying moves already.'),
    },
    waysOut: {
      game: leaveCommand(answer([]), 'go back to the game as it stands'),
      play: isOwnTurn(game)
        ? { summary: 'make the first move of the line on the board', run: play }
        : unavailable(ports, 'It is not your turn in the game.'),
    },
    board,
    question(round) {
      const trial = trialOf(round);
      const play = describePlay(trial);
      const commands = [...(play ? ['play'] : []), 'back', 'next', 'help'];
      const keys = { commands, enter: trial.enter, meanings: play ? { play } : undefined };
      return { ...steppingQuestion(round, true), prompt: promptOf(round), ...keys };
    },
    commentary(round, _, isBrief) {
      const trial = trialOf(round);
      const isAtStart = trial.steps.length === 0;
      const noted = describeNotes(round, notesOn(notes, current(round), setting.guide));
      const result = isAtStart ? [] : [...describeConsequence(round), ...trial.describeResult()];
      const lead = isAtStart && noted.length === 0 ? ['Move for both sides, and type game to go back.'] : [];
      return {
        lines: [...lead, ...result, ...noted, ...(isBrief ? [] : trial.describeLeft(false))],
        before: isAtStart || isBrief ? [] : [describeTried(round, first)],
        ...waysOn(trial, isBrief, describePlay(trial)),
      };
    },
  };
  const { stop } = await playRound(ports, mode, forStudy(game, first));
  return stop.kind === 'ended' ? answer([]) : stop;
}
