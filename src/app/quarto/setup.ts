/** Setting up a position, with its value shown as it changes. */

import { DEFAULT_LEVEL, RULES_NAMES, type RulesName } from '../../core/names.ts';
import { current, type Round } from '../../core/play/round.ts';
import type { TypedSteps } from '../../core/play/update.ts';
import { emptyCells, emptyLayout, hasPiece, isOver, type Layout, piecesDown } from '../../core/quarto/board.ts';
import { analyzeMovesAt } from '../../core/quarto/coach/analysis.ts';
import { bestStep } from '../../core/quarto/coach/judge.ts';
import type { QuartoRound } from '../../core/quarto/game.ts';
import { formatCell } from '../../core/quarto/notation.ts';
import { bestOf, formatOutcome, type Outcome } from '../../core/quarto/outcome.ts';
import { PIECES } from '../../core/quarto/piece.ts';
import { RULES, STANDARD } from '../../core/quarto/rules.ts';
import { EDIT_FORMS, type Edit, type Editing, likelyEdits, newSetup, readEdit } from '../../core/quarto/setup.ts';
import { ok, type Result } from '../../core/result.ts';
import { counted, sentence } from '../../core/text.ts';
import type { Work } from '../../core/work.ts';
import { answer, BACK, type Exit } from '../answers.ts';
import { playRound } from '../round/loop.ts';
import { type Command, leaving, type Presenter, wayOut } from '../round/presenter.ts';
import { openPage, say, unavailable } from '../talk.ts';
import { listPicks, listPlacements } from './analyze.ts';
import { bareBoard, headed, type QuartoBoard } from './board.ts';
import { openPosition, roundFrom } from './open-position.ts';
import { offerToSave, playQuarto } from './play.ts';
import type { QuartoPorts } from './presenter.ts';
import { SaveFile } from './save-file.ts';
import { describeEnd, WIN_IN_MEANS } from './words.ts';

const HELP = [
  'Put the pieces where they stand on your board. Click a piece to take it in hand, and then a cell to put it down. A click on a piece on the board takes it away. The piece that is left in hand is the one to be placed next.',
  '',
  '  BTSH 1 2      put a piece down, or move it there',
  '  clear 1 2     take a piece away',
  '  hand WTRS     take a piece in hand; hand none puts it back',
  '',
  WIN_IN_MEANS,
];

function describeValue(layout: Layout): string {
  if (isOver(layout)) return sentence(`nobody can move here: ${describeEnd(layout)}`);
  const who = layout.piece ? `whoever places ${layout.piece}` : 'whoever picks next';
  return `With best play, this is a ${formatOutcome(bestStep(layout).outcome)} for ${who}.`;
}

function boardOf(layout: Layout): QuartoBoard {
  const turn = layout.piece ? `In hand: ${layout.piece}.` : 'No piece is in hand.';
  const board = bareBoard(layout, 'Set up a position', counted(piecesDown(layout.board), 'piece'));
  return { ...board, heading: headed(`Setup. ${turn}`, layout.rules), turn, edits: likelyEdits(layout) };
}

/** Shows the value, and then what each cell leads to. It goes a move at a time, so that a key can come between. */
function* appraising({ front }: QuartoPorts, layout: Layout): Work<void> {
  const result = { line: describeValue(layout), remarks: [] };
  const outcomes: Record<string, Outcome> = {};
  const show = (): void =>
    front.show({ kind: 'board-again', board: { ...boardOf(layout), outcomes: { ...outcomes } }, result });
  show();
  if (!hasPiece(layout) || isOver(layout)) return;
  for (const cell of emptyCells(layout.board)) {
    outcomes[formatCell(cell)] = bestOf(yield* analyzeMovesAt(layout, cell));
    show();
  }
}

function setupPresenter(ports: QuartoPorts, file: SaveFile): Presenter<Editing> {
  const seed = ports.freshSeed();
  const roundOf = (setup: Round<Editing>): QuartoRound => roundFrom(current(setup), DEFAULT_LEVEL, seed);
  const show = (setup: Round<Editing>): void => {
    ports.front.show({ kind: 'board', board: boardOf(current(setup)), news: [] });
    ports.dialogue.notice({ kind: 'position changed', describe: () => describeValue(current(setup)) });
  };
  const analyze = async (setup: Round<Editing>): Promise<undefined> => {
    const layout = current(setup);
    if (isOver(layout)) return say(ports, describeValue(layout));
    await (hasPiece(layout) ? listPlacements(ports, layout) : listPicks(ports, layout));
  };
  const notAGame = unavailable(ports, 'This is not a game yet. Type play to start one from here.');
  return {
    help: () => HELP,
    show,
    listSteps: () => [],
    tell: { played: (_, setup) => show(setup) },
    beforeLeaving: async (setup) =>
      setup.steps.length > 0 ? offerToSave(ports, file, roundOf(setup), 'quit') : answer('unsaved'),
    commands: {
      analyze: { summary: 'list where each cell or piece leads', run: analyze },
      rules: {
        summary: 'choose whether 2x2 blocks win too',
        options: RULES_NAMES,
        run: (_, name) => ({ kind: 'play', steps: [{ kind: 'rules', rules: RULES[name as RulesName] }] }),
      },
      save: {
        summary: 'write the position to its file',
        label: 'Save',
        run: (setup) => void file.save(roundOf(setup)),
      },
      moves: notAGame,
      resign: notAGame,
    },
    question(setup) {
      const layout = current(setup);
      const read = (line: string): Result<TypedSteps<Edit>> => {
        const edit = readEdit(layout, line);
        return edit.ok ? ok({ steps: [edit.value] }) : edit;
      };
      const edits = Object.entries(likelyEdits(layout));
      const otherRules = `rules ${layout.rules === STANDARD ? 'squares' : 'standard'}`;
      ports.front.whenIdle(async (pace) => pace(appraising(ports, layout)));
      return {
        prompt: 'Setup: ',
        expected: EDIT_FORMS,
        words: [...PIECES, 'clear ', 'hand '],
        read,
        shortcuts: {
          commands: ['play', 'save', otherRules, 'help'],
          escapeDoes: 'menu',
          atOnce: {},
          pointsAt: (line) => edits.find(([, edit]) => edit === line)?.[0],
        },
      };
    },
  };
}

/** `typed` is a file or a position. Without one, the board starts empty. */
export async function setUp(
  ports: QuartoPorts,
  typed: string | undefined,
  rules: RulesName | undefined,
): Promise<Exit> {
  const opened = typed === undefined ? undefined : openPosition(ports, typed, rules);
  if (opened && opened.kind !== 'answer') return opened;
  const path = opened?.value.path;
  const presenter = setupPresenter(ports, new SaveFile(ports, path));
  const way = wayOut(answer('play'), 'play on from here against the computer', 'Play from here');
  const play: Command<Editing> = {
    ...way,
    run: (setup) => (isOver(current(setup)) ? say(ports, describeValue(current(setup))) : leaving(answer('play'))),
  };
  let setup = newSetup(opened ? current(opened.value.round) : emptyLayout(RULES[rules ?? 'standard']));
  openPage(ports, 'Set up a position');
  say(ports, `Type ${EDIT_FORMS}.`);
  for (;;) {
    const { round, stop } = await playRound(ports, { presenter, waysOut: { play } }, setup);
    if (stop.kind !== 'answer') return stop.kind === 'ended' ? BACK : stop;
    setup = round;
    const level = await ports.dialogue.whichLevel();
    // The player has seen where each cell leads, which is help.
    if (level.kind === 'answer')
      return playQuarto(
        ports,
        { round: { ...roundFrom(current(setup), level.value, ports.freshSeed()), helped: true } },
        path,
      );
    if (level.kind !== 'back') return level;
  }
}
