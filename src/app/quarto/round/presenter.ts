/** The piece game's part in every round. */

import type { RulesName } from '../../../core/names.ts';
import { current, type GameTypes, isOwnTurn, type Round } from '../../../core/play/round.ts';
import { bestStep } from '../../../core/quarto/analysis/judge.ts';
import { chooseSteps } from '../../../core/quarto/engine/opponent.ts';
import { Notes } from '../../../core/quarto/method/notes.ts';
import { isOver, piecesDown, piecesLeft } from '../../../core/quarto/rules/board.ts';
import { QUARTO_CODEC } from '../../../core/quarto/rules/codec.ts';
import { type Quarto, type QuartoRound, rivalIn } from '../../../core/quarto/rules/game.ts';
import { INDEXES } from '../../../core/quarto/rules/pieces.ts';
import { isPick, legalSteps } from '../../../core/quarto/rules/state.ts';
import { readSteps } from '../../../core/quarto/rules/typing.ts';
import { quartoEntry } from '../../../core/quarto/teaching/mistakes.ts';
import { pieceNudge } from '../../../core/quarto/teaching/nudge.ts';
import type { RecordedMode } from '../../recording/recorded.ts';
import type { Command, Commands } from '../../round/actions.ts';
import type { RivalPlayer } from '../../round/mode.ts';
import { ALL_HELP, type Change, type Presenter } from '../../round/presenter.ts';
import type { Ports } from '../../ui/ports.ts';
import { announce, isInWords, narrate, say, showBoard, showList, unavailable } from '../../ui/talk.ts';
import { describePieces, hintOf, METHOD_PAGES, stagesOf } from '../help/advice.ts';
import { guideFor } from '../help/guide.ts';
import { describeMarks } from '../help/marks-in-words.ts';
import { describeCounting, describePraise } from '../help/verdicts.ts';
import { showOutcomes, showWhy } from '../help/why.ts';
import { gameBoard, type QuartoBoard } from '../view/board.ts';
import { describePieceLine, spellLayout } from '../view/spoken.ts';
import * as words from '../view/words.ts';
import { describeNotes, notesOn } from './notes.ts';
import { tryMoves } from './trying.ts';

export type QuartoPorts = Ports<QuartoBoard>;

export type QuartoMode<Next> = RecordedMode<Quarto, QuartoBoard, Next>;

/** How the board came about, where the player has not just done it. */
function newsOf(round: QuartoRound, change: Change | undefined): string[] {
  if (change?.kind === 'jumped') return change.by === 'undo' ? ['Your last move is taken back.'] : [];
  if (change?.kind === 'played') return change.isOwn ? [] : [words.describePlacement(round, change.from)];
  if (change?.kind !== 'opened' || rivalIn(round.settings.seats) !== 'friend') return [];
  const last = round.steps.findLastIndex((step) => !isPick(step));
  return last >= 0 && !isOwnTurn(round, round.states[last]) ? [words.describePlacement(round, last)] : [];
}

/** A listener also hears the steps at the keyboard, and the piece to place before any board. */
function newsInWords(round: QuartoRound, change: Change | undefined): string[] {
  if (change?.kind === 'opened') return [...newsOf(round, change), ...words.describeGift(round)];
  if (change?.kind !== 'played') return newsOf(round, change);
  const placement = isPick(round.steps[change.from]) ? [] : [words.describePlacement(round, change.from)];
  return [...placement, ...(change.isOwn ? words.describeOwnPick(round) : words.describeGift(round))];
}

export function boardQuestions<G extends GameTypes>(
  ports: Ports,
  boardOf: (round: Round<G>) => QuartoBoard,
): Commands<G> {
  const line = (name: string, summary: string, options?: readonly string[]): Command<G> => ({
    summary,
    options,
    run: (round, option) => say(ports, describePieceLine(boardOf(round), `${name} ${option}`.trim()) as string),
  });
  return {
    row: line('row', 'say one row, from the left', INDEXES.map(String)),
    column: line('column', 'say one column, from the top', INDEXES.map(String)),
    diagonal: line('diagonal', 'say it from the top left'),
    'anti-diagonal': line('anti-diagonal', 'say it from the top right'),
    pieces: {
      summary: 'list the unused pieces in words',
      run: (round) => showList(ports, 'The unused pieces', describePieces(boardOf(round))),
    },
  };
}

export const QUARTO_PRESENTER: Presenter<Quarto, QuartoBoard> = {
  rules: (ports, round) => words.helpText(current(round).rules, isInWords(ports)),
  methodPages: METHOD_PAGES,
  listSteps: words.listSteps,
  describe: (round) => spellLayout(current(round)),
  explain: describeMarks,
  question(_, round) {
    const state = current(round);
    const pickable = state.piece ? [] : piecesLeft(state);
    const [first, second] = round.ending || !isOwnTurn(round) ? [] : legalSteps(state);
    return {
      onlyMove: first && !second ? words.nameOf(first) : undefined,
      prompt: words.promptFor(round),
      expected: state.piece ? 'a row and a column, such as 1 2' : `a piece, such as ${pickable[0]}`,
      words: pickable,
      read: (line) => readSteps(state, line),
      commands: ['try', 'nudge', 'undo', 'help'],
      atOnce: {},
      pointedBy(line) {
        const typed = readSteps(state, line);
        return typed.ok ? words.nameOf(typed.value.steps[0]) : undefined;
      },
    };
  },
  commands: (ports) => ({ quick: unavailable(ports, 'Quick moves are for the shift puzzle.') }),
  questions: boardQuestions,
  show(ports, round, board, change) {
    const isSameBoard =
      change?.kind === 'configured' || (change?.kind === 'played' && isPick(round.steps[change.from]));
    if (isInWords(ports)) showBoard(ports, board, ...newsInWords(round, change));
    else if (isSameBoard) ports.front.show({ kind: 'board-again', board });
    else showBoard(ports, board, ...newsOf(round, change));
    if (change?.kind === 'configured') say(ports, `The level is now ${round.settings.level}.`);
    else if (!isInWords(ports)) say(ports, ...words.describeGift(round));
    if (isOwnTurn(round) && !round.ending) say(ports, ...describeNotes(round, board));
  },
  hintSummary: 'give a best move, and say where it leads',
  hint: (round) => hintOf(current(round), bestStep(current(round))),
  nudge: (round) => stagesOf(pieceNudge(current(round))),
  topics: {
    why: { summary: 'show move by move what best play leads to', show: showWhy },
    analyze: { summary: 'show where each cell or piece leads', show: showOutcomes },
  },

  guide: ({ preferences }, round) => (isOver(current(round)) ? {} : guideFor(current(round), preferences.taught)),
  // An empty board has nothing to mark, so a guide that was left on can still be switched off in time.
  hasHelpMarks: ({ guide, outcomes, layout }) =>
    Boolean(outcomes ?? (guide && (!layout || piecesDown(layout.board) > 0))),
};

/** With a board for trying moves, whose notes last for as long as this presenter. */
export function withTrying(): Presenter<Quarto, QuartoBoard> {
  const notes = new Notes();
  return {
    ...QUARTO_PRESENTER,
    notes: (round, guide) => notesOn(notes, current(round), guide),
    tryMoves: (ports, round, setting) => tryMoves(ports, QUARTO_PRESENTER, notes, round, setting),
  };
}

/** The computer at the level of the round's settings. */
export function levelPlayer({ front }: Ports): RivalPlayer<Quarto> {
  return {
    kind: 'instant',
    async next(round) {
      await front.yieldToInput();
      const steps = chooseSteps(current(round), round.settings);
      // A Ctrl-C that came during the search takes effect here.
      await front.yieldToInput();
      return { kind: 'play', steps };
    },
  };
}

/** What every recorded game has, unless its mode says otherwise. */
export function wholeGame(ports: Ports): Omit<QuartoMode<never>, 'afterwards'> {
  return {
    presenter: withTrying(),
    help: ALL_HELP,
    rival: levelPlayer(ports),
    codec: QUARTO_CODEC,
    board: gameBoard,
    wayBack: () => ['quarto', '--recover'],
    entryOf: (round, now) => ports.front.work('Reviewing', quartoEntry(round, now)),
    announceEnd(round) {
      announce(ports, words.describeResult(round));
      ports.front.show({ kind: 'remarks', lines: [...describePraise(round), ...describeCounting(round)] });
    },
  };
}

export const WAYS_TO_HELP = 'Type help for the rules, try to look ahead, or nudge for advice.';

export function introduceGame(ports: Ports, rules: RulesName | undefined, help: string = WAYS_TO_HELP): void {
  narrate(
    ports,
    `Piece game: complete ${words.winningShapes(rules)} of four pieces that share a colour, height, shape or hollowness. The catch is that your opponent picks each piece that you place, and you pick theirs. ${help}`,
  );
}

export function showResult(
  { front }: QuartoPorts,
  round: QuartoRound,
  remarks: readonly string[],
  board: QuartoBoard = gameBoard(round),
): void {
  front.show({ kind: 'board-again', board, result: { line: words.describeResult(round), remarks } });
}
