import { current, isOwnTurn } from '../../../core/play/round.ts';
import { forStudy, isTrying } from '../../../core/quarto/analysis/review.ts';
import { StepFacts, sharesOf } from '../../../core/quarto/method/facts.ts';
import type { Step } from '../../../core/quarto/rules/board.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { isPick, placementsIn } from '../../../core/quarto/rules/state.ts';
import { fail } from '../../../core/result.ts';
import { listed, sentence } from '../../../core/text.ts';
import { type CommandResult, type Commands, leaveCommand, leaving } from '../../round/actions.ts';
import { playRound } from '../../round/loop.ts';
import type { Mode } from '../../round/mode.ts';
import type { Presenter, StepQuestion, TrySetting } from '../../round/presenter.ts';
import { type Answer, answer } from '../../ui/answers.ts';
import type { Ports } from '../../ui/ports.ts';
import { say, unavailable } from '../../ui/talk.ts';
import { guideFor } from '../help/guide.ts';
import { namesOf } from '../help/phrases.ts';
import { type QuartoBoard, roundBoard } from '../view/board.ts';
import { conjugated, describeEnd, isYou, nameOf, seatName } from '../view/words.ts';

/** Moves that are only tried. A game's `try` and a review share these words, keys and boards. */

const TRYING_TITLE = 'Trying moves: nothing is played';

const IN_GAME_ONLY = 'That is for the game itself, so type game first.';
const LAST_STEP = 'This is the last step.';

const HELP = [
  'This board is for trying moves, as you would on paper. You move for both sides, and nothing here is played, saved or sent. Make another move at any point to branch off. It counts as no help, and a clock runs on.',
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
    escapeWord: isAway ? { word: 'game', does: 'returns to the game' } : { word: 'leave', does: 'leaves' },
    ...(round.ending && { read: () => fail('no move can follow here, so type back') }),
  };
}

/** The steps from index `first` on are tried. */
export function asTried(board: QuartoBoard, round: QuartoRound, first: number): QuartoBoard {
  const tried = placementsIn(round.steps.slice(first));
  return { ...board, title: TRYING_TITLE, tried, lastPlaced: undefined };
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

/** Remembers each step that was tried, so that nobody needs paper for it. Says those that were tried from the round's position. */
function branchesTried(): (round: QuartoRound) => string[] {
  const branches = new Map<string, Set<string>>();
  return ({ steps }) => {
    const names = steps.map(nameOf);
    for (const [index, name] of names.entries()) {
      const before = names.slice(0, index).join();
      branches.set(before, (branches.get(before) ?? new Set()).add(name));
    }
    const tried = [...(branches.get(names.join()) ?? [])];
    return tried.length > 0 ? [`From here you have tried ${listed(tried)}.`] : [];
  };
}

function promptOf(round: QuartoRound): string {
  const { piece, seat } = current(round);
  if (round.ending) return 'Try: ';
  const side = isYou(seat, round.settings) ? '' : ` as ${seatName(seat, round.settings)}`;
  return piece ? `Try ${piece}${side ? `${side} at` : ' (row column)'}: ` : `Try a piece${side || ' to give'}: `;
}

/** The steps of one side, from the game's position. They may have been stepped back over. */
function firstMoveTried(round: QuartoRound, game: QuartoRound): readonly Step[] {
  const tried = [...round.steps, ...round.undone].slice(game.steps.length);
  return tried.slice(0, current(game).piece ? 2 : 1);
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
  game: QuartoRound,
  setting: TrySetting<Quarto, QuartoBoard>,
): Promise<Answer<readonly Step[]>> {
  const first = game.steps.length;
  const openedAt = ports.clock.ticks();
  const { clock, facts, shares, isTimed } = setting.board;

  const board = (round: QuartoRound): QuartoBoard => {
    const layout = current(round);
    const hasGuide = setting.guide === 'on' || (setting.guide === 'after a step' && round.steps.length > first);
    return {
      ...asTried(roundBoard(round, `${TRYING_TITLE}.`, '', ...facts), round, first),
      isTimed,
      shares: shares && sharesOf(layout),
      ...(hasGuide && guideFor(layout, ports.preferences.taught)),
      clock: clock && { ...clock, ms: clock.ms + ports.clock.ticks() - openedAt },
    };
  };
  const play = (round: QuartoRound): CommandResult<Quarto, readonly Step[]> => {
    const steps = firstMoveTried(round, game);
    return steps.length > 0
      ? leaving(answer(steps))
      : say(ports, 'Try a move first, and play then makes it in the game.');
  };
  const describeBranches = branchesTried();
  const inGameOnly = unavailable(ports, IN_GAME_ONLY);

  const mode: TryMode = {
    ...listeningFor(setting.news),
    presenter,
    help: [],
    helpRefusal: IN_GAME_ONLY,
    rules: HELP,
    navigation: stepCommands(ports, game, first),
    commands: {
      save: inGameOnly,
      level: inGameOnly,
      resign: inGameOnly,
      pause: inGameOnly,
      try: unavailable(ports, 'You are trying moves already.'),
    },
    waysOut: {
      game: leaveCommand(answer([]), 'go back to the game as it stands'),
      play: isOwnTurn(game)
        ? { summary: 'make the first move that you tried', run: play }
        : unavailable(ports, 'It is not your turn in the game.'),
    },
    board,
    question(round) {
      const canPlay = firstMoveTried(round, game).length > 0;
      const commands = ['back', 'next', ...(canPlay ? ['play'] : []), 'help'];
      return { ...steppingQuestion(round, true), prompt: promptOf(round), commands };
    },
    commentary: (round) => [
      ...(round.steps.length > first
        ? [describeTried(round, first), ...describeConsequence(round)]
        : ['Move for both sides. Type game to go back, or play to make the first move that you tried.']),
      ...describeBranches(round),
    ],
  };
  const { stop } = await playRound(ports, mode, forStudy(game, first));
  return stop.kind === 'ended' ? answer([]) : stop;
}
