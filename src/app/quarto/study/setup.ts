/** Setting up a position, with its value shown as it changes. */

import { DEFAULT_LEVEL, type Level, RULES_NAMES, type RulesName } from '../../../core/names.ts';
import { current, type Round } from '../../../core/play/round.ts';
import { analyzeMoves, bestStep, outcomeAfter } from '../../../core/quarto/analysis/judge.ts';
import { sharesOf } from '../../../core/quarto/method/facts.ts';
import { emptyLayout, hasPiece, isOver, type Layout, piecesDown } from '../../../core/quarto/rules/board.ts';
import type { QuartoRound } from '../../../core/quarto/rules/game.ts';
import { bestOf, formatOutcome, type Outcome } from '../../../core/quarto/rules/outcome.ts';
import { PIECES, RULES, STANDARD } from '../../../core/quarto/rules/pieces.ts';
import { EDIT_FORMS, type Editing, likelyEdits, newSetup, readEdit } from '../../../core/quarto/rules/setup.ts';
import { isPick, legalSteps } from '../../../core/quarto/rules/state.ts';
import { ok } from '../../../core/result.ts';
import { counted, sentence } from '../../../core/text.ts';
import { inOnePiece, type Work } from '../../../core/work.ts';
import { type CommandResult, leaving } from '../../round/actions.ts';
import { playRound } from '../../round/loop.ts';
import type { Mode } from '../../round/mode.ts';
import type { Presenter } from '../../round/presenter.ts';
import { type Answer, answer, BACK, mapAnswer } from '../../ui/answers.ts';
import { ask } from '../../ui/ask.ts';
import { menu } from '../../ui/menus.ts';
import type { Ports } from '../../ui/ports.ts';
import { openPage, say, showBoard, showList, unavailable } from '../../ui/talk.ts';
import { describeMarks } from '../help/marks-in-words.ts';
import { showWhy } from '../help/why.ts';
import { boardQuestions, QUARTO_PRESENTER, type QuartoPorts } from '../round/presenter.ts';
import { SaveFile } from '../round/save-file.ts';
import { bareBoard, headed, type QuartoBoard } from '../view/board.ts';
import { levelItems, OPPONENT_PROMPT } from '../view/options.ts';
import { spellLayout } from '../view/spoken.ts';
import { describeEnd, nameOf, WIN_IN_MEANS } from '../view/words.ts';
import { listPicks, listPlacements, type OpenedPosition, openPosition, roundFrom } from './analyze.ts';

const CLICKING =
  'Click a piece to take it in hand, and then a cell to put it down. A click on a piece on the board takes it away.';
const HELP = [
  'Put the pieces where they stand on your board. The piece that is left in hand is the one to be placed next.',
  '',
  '  BTSH 1 2      put a piece down, or move it there',
  '  clear 1 2     take a piece away',
  '  hand WTRS     take a piece in hand; hand none puts it back',
  '',
  WIN_IN_MEANS,
];

const SAVE_SUMMARY = 'write the position to its file, or to another';

function describeValue(layout: Layout): string {
  if (isOver(layout)) return sentence(`nobody can move here: ${describeEnd(layout)}`);
  const who = layout.piece ? `whoever places ${layout.piece}` : 'whoever picks next';
  return `With best play, this is a ${formatOutcome(bestStep(layout).outcome)} for ${who}.`;
}

function boardOf(layout: Layout): QuartoBoard {
  const turn = layout.piece ? `In hand: ${layout.piece}.` : 'No piece is in hand.';
  const board = bareBoard(layout, 'Set up a position', counted(piecesDown(layout.board), 'piece'));
  const heading = headed(`Setup. ${turn}`, layout.rules);
  return { ...board, shares: sharesOf(layout), heading, turn, edits: likelyEdits(layout), isAdvice: true };
}

/** Shows the value, and then what each cell or piece leads to. It goes a move at a time, so that a key can come between. */
function* showValues({ front }: QuartoPorts, layout: Layout): Work<void> {
  front.show({ kind: 'result', result: { line: describeValue(layout), remarks: [] } });
  const outcomes: Record<string, Outcome> = {};
  for (const step of isOver(layout) ? [] : legalSteps(layout)) {
    const outcome = isPick(step)
      ? yield* inOnePiece(() => outcomeAfter({ ...layout, seat: 'first' }, step))
      : bestOf(yield* analyzeMoves(layout, [step]));
    outcomes[nameOf(step)] = outcome;
    front.show({ kind: 'board-update', update: { outcomes: { ...outcomes } } });
  }
}

/** The position as a game in which the player is to act, which is what advice needs. */
function asGame(setup: Round<Editing>): QuartoRound {
  return roundFrom(current(setup), DEFAULT_LEVEL, '');
}

const SETUP_PRESENTER: Presenter<Editing, QuartoBoard> = {
  rules: ({ front }) => (front.redraws ? [...HELP, CLICKING] : HELP),
  questions: boardQuestions,
  explain: describeMarks,
  listSteps: () => [],
  question(_, setup) {
    const layout = current(setup);
    const edits = Object.entries(likelyEdits(layout));
    return {
      prompt: 'Setup: ',
      expected: EDIT_FORMS,
      words: [...PIECES, 'clear ', 'hand '],
      read(line) {
        const edit = readEdit(layout, line);
        return edit.ok ? ok({ steps: [edit.value] }) : edit;
      },
      commands: ['play', 'why', 'save', `rules ${layout.rules === STANDARD ? 'squares' : 'standard'}`, 'help'],
      atOnce: {},
      pointedBy: (line) => edits.find(([, edit]) => edit === line)?.[0],
    };
  },
  commands(ports) {
    const analyze = async (setup: Round<Editing>): Promise<undefined> => {
      const layout = current(setup);
      if (isOver(layout)) return say(ports, describeValue(layout));
      showList(ports, 'Analysis', await (hasPiece(layout) ? listPlacements(ports, layout) : listPicks(ports, layout)));
    };
    const notAGame = unavailable(ports, 'This is not a game yet. Type play to start one from here.');
    return {
      analyze: { summary: 'list where each cell or piece leads', run: analyze },
      rules: {
        summary: 'choose whether 2x2 blocks win too',
        options: RULES_NAMES,
        run: (_, name) => ({ kind: 'play', steps: [{ kind: 'rules', rules: RULES[name as RulesName] }] }),
      },
      moves: notAGame,
      resign: notAGame,
    };
  },
  show(ports, setup, board) {
    showBoard(ports, board);

    // A screen works the value out while the player thinks.
    if (!ports.front.redraws) say(ports, describeValue(current(setup)));
  },
  describe: (setup) => spellLayout(current(setup)),
  hintSummary: QUARTO_PRESENTER.hintSummary,
  hint: (setup) =>
    isOver(current(setup)) ? { text: describeValue(current(setup)) } : QUARTO_PRESENTER.hint(asGame(setup)),
  nudge: (setup) =>
    isOver(current(setup)) ? [{ text: describeValue(current(setup)) }] : QUARTO_PRESENTER.nudge(asGame(setup)),
  topics: {
    why: {
      summary: 'show move by move what best play leads to',
      show: async (ports, setup, board) =>
        isOver(current(setup)) ? say(ports, describeValue(current(setup))) : showWhy(ports, asGame(setup), board),
    },
  },
};

async function chooseLevel(ports: Ports): Promise<Answer<Level>> {
  const { level } = await ports.preferences.quartoDefaults();
  const levels = levelItems((one) => one);
  return ask(ports, menu(OPPONENT_PROMPT, levels, { startAt: level, unattended: answer(level) }));
}

type SetUp = Omit<OpenedPosition, 'name'>;

/** Gives the game that is to be played on, and its file. `typed` is a file or a position. Without one, the board starts empty. */
export async function setUpPosition(ports: QuartoPorts, typed?: string, rules?: RulesName): Promise<Answer<SetUp>> {
  const opened = typed === undefined ? undefined : openPosition(ports, typed, rules);
  if (opened && opened.kind !== 'answer') return opened;
  const path = opened?.value.path;
  const file = new SaveFile(ports, path);
  const seed = ports.freshSeed();
  const gameOf = (setup: Round<Editing>, level: Level = DEFAULT_LEVEL): QuartoRound => ({
    ...roundFrom(current(setup), level, seed),
    helped: setup.helped,
  });
  const play = (setup: Round<Editing>): CommandResult<Editing, 'play'> =>
    isOver(current(setup)) ? say(ports, 'To play on, first take a piece away.') : leaving(answer('play'));
  const save = async (setup: Round<Editing>, name: string): Promise<undefined> => {
    await file.save(gameOf(setup), name);
  };
  const mode: Mode<Editing, QuartoBoard, 'play'> = {
    presenter: SETUP_PRESENTER,
    help: ['nudge', 'hint', 'why', 'undo'],
    commands: { save: { summary: SAVE_SUMMARY, label: 'Save', takesName: true, run: save } },
    waysOut: { play: { summary: 'play on from here against the computer', label: 'Play from here', run: play } },
    board: (setup) => boardOf(current(setup)),
    question(setup) {
      ports.front.whenIdle((pace) => pace(showValues(ports, current(setup))));
      return {};
    },
    offerToSave: async (setup, verb) =>
      setup.steps.length > 0 ? file.offerToSave(gameOf(setup), verb, true) : answer('unsaved'),
  };
  let setup = newSetup(opened ? current(opened.value.round) : emptyLayout(RULES[rules ?? 'standard']));
  openPage(ports, 'Set up a position');
  say(ports, `Type ${EDIT_FORMS}.`);
  for (;;) {
    const { round, stop } = await playRound(ports, mode, setup);
    if (stop.kind !== 'answer') return stop.kind === 'ended' ? BACK : stop;
    setup = round;
    const level = await chooseLevel(ports);
    if (level.kind === 'back') continue;

    return mapAnswer(level, (chosen) => ({ round: gameOf(round, chosen), path }));
  }
}
