/** Lines of play on the board, each move with the words for what forces the next. */

import { current } from '../../../core/play/round.ts';
import { groupedByOutcome, judge, outcomesOfSteps } from '../../../core/quarto/analysis/judge.ts';
import {
  defenceAgainst,
  type Explanation,
  explain,
  movesOfProof,
  type ProofMove,
  safeAnswersTo,
  threatsUsed,
} from '../../../core/quarto/analysis/proof.ts';
import { isOver, liveThreats, type Step } from '../../../core/quarto/rules/board.ts';
import type { QuartoRound, Settings } from '../../../core/quarto/rules/game.ts';
import { formatCell } from '../../../core/quarto/rules/notation.ts';
import { formatOutcome } from '../../../core/quarto/rules/outcome.ts';
import type { Line } from '../../../core/quarto/rules/pieces.ts';
import { isPick, type PieceState, placementsIn, stateAfter } from '../../../core/quarto/rules/state.ts';
import { counted, listed, sentence } from '../../../core/text.ts';
import type { Ports } from '../../ui/ports.ts';
import { isInWords, narrate, say, showBoard, showCards } from '../../ui/talk.ts';
import type { Card } from '../../ui/views.ts';
import { bareBoard, headed, marksOf, type QuartoBoard } from '../view/board.ts';
import { conjugated, describeEnd, describeGift, nameOf, seatName } from '../view/words.ts';
import { dangersOf, imaginedBoard } from './guide.ts';
import { describeThreat, namesOf } from './phrases.ts';
import { doing } from './verdicts.ts';

/** With more safe pieces than this, naming them explains nothing. */
const MOST_SAFE_NAMED = 3;

function describeMoveMade(
  { before, place, after }: Pick<ProofMove, 'before' | 'place' | 'after'>,
  settings: Settings,
): string {
  const deeds: string[] = [];
  if (place) deeds.push(`${conjugated('put', before.seat, settings)} ${before.piece} at ${formatCell(place)}`);
  if (after.piece) deeds.push(`${conjugated('hand', before.seat, settings)} over ${after.piece}`);
  return sentence(`${seatName(before.seat, settings)} ${listed(deeds)}`);
}

function describeChoice({ after: { piece }, binding, facts: { safe }, isLosers }: ProofMove): string[] {
  if (binding.length === 0) return [];
  if (safe.length === 0) return ['No safe piece was left to give.'];
  if (piece && !safe.includes(piece)) return [`${piece} is such a piece.`];
  return isLosers && safe.length <= MOST_SAFE_NAMED ? [`Only ${listed(safe)} could safely be given.`] : [];
}

function describeAnswers(after: PieceState, settings: Settings): string[] {
  const count = safeAnswersTo(after);
  if (count === undefined) return [];
  if (count === 0) return [`Wherever ${after.piece} goes, no safe piece will be left to give.`];
  return [`That leaves ${seatName(after.seat, settings)} ${counted(count, 'way')} to place it and give a safe piece.`];
}

export function describeProofMove(move: ProofMove, settings: Settings): string[] {
  const deed = describeMoveMade(move, settings);
  if (isOver(move.after)) return [deed, sentence(describeEnd(move.after))];
  const threats = move.binding.map(describeThreat);
  const facts = [...threats, ...describeChoice(move), ...describeAnswers(move.after, settings)];
  return facts.length > 0 ? [deed, facts.join(' ')] : [deed];
}

/** The board after each move of a line that ends in a win, from where the round stands. */
export function cardsOfLine(round: QuartoRound, line: readonly Step[], title: string): Card<QuartoBoard>[] {
  return movesOfProof(current(round), line).map((move, index, { length }) => {
    const heading = `${title}, ${index + 1} of ${length}`;
    const board = {
      ...bareBoard(move.after, heading),
      heading: headed(heading, move.after.rules),
      lastPlaced: move.place ?? undefined,
      tried: [],
      guide: { now: { ...dangersOf(move.after), counts: {} } },
      ...marksOf(move.binding, [], move.isLosers && move.facts.safe.length <= MOST_SAFE_NAMED ? move.facts.safe : []),
    };
    return { board, lines: describeProofMove(move, round.settings) };
  });
}

/** A pick ends a move, so a comma follows it. */
export function formatLine(line: readonly Step[]): string {
  const words = line.map((step) => (isPick(step) ? `${step},` : formatCell(step)));
  return words.join(' ').replace(/,$/, '');
}

function describeBest(state: PieceState, { best: { step, outcome } }: Explanation, settings: Settings): string {
  const verdict = `For ${seatName(state.seat, settings)}, this is a ${formatOutcome(outcome)}`;
  if (outcome.value === 'draw')
    return `With best play the game ends in a draw, for example after ${doing(state, step)}.`;
  if (outcome.value === 'loss')
    return `${verdict}, whatever is tried. No move lasts longer than ${doing(state, step)}.`;
  const defence = outcome.placements > 1 ? ' The next boards show it against the longest defence.' : '';
  return `${verdict}, by ${doing(state, step)}.${defence}`;
}

function describeNoTrap({ best, temptations, isExhaustive }: Explanation): string[] {
  if (best.outcome.value !== 'draw' || temptations.length > 0) return [];
  if (isExhaustive) return ['No move loses here, unless it gives a piece that wins at once.'];
  return ['A quick look found no trap among the safe moves. Type analyze to be sure of each.'];
}

/** Each sentence stands with the board after the move that it is about. The trap whose line follows comes last. */
export function cardsOfExplanation(
  state: PieceState,
  explanation: Explanation,
  settings: Settings,
): Card<QuartoBoard>[] {
  const cardAfter = (
    steps: readonly Step[],
    lines: readonly string[],
    named: readonly Line[] = [],
  ): Card<QuartoBoard> => {
    const layout = steps.reduce(stateAfter, state);
    const board = imaginedBoard('Why', layout, placementsIn(steps));
    return { board: { ...board, ...marksOf(named, steps.slice(0, 1)), isAdvice: true }, lines };
  };
  const { best, temptations, line } = explanation;
  const open = temptations.length > 0 ? [] : liveThreats(stateAfter(state, best.step));
  const threats = threatsUsed(state, line).filter(({ name }) => open.some((one) => one.name === name));
  const words = [
    describeBest(state, explanation, settings),
    ...describeNoTrap(explanation),
    ...threats.map(describeThreat),
  ];
  const traps = temptations.map(({ steps, outcome }) =>
    cardAfter(steps, [`${formatLine(steps)} looks safe, and is a ${formatOutcome(outcome)}.`]),
  );
  return [cardAfter([best.step], words, threats), ...traps.reverse()];
}

export async function showWhy(ports: Ports<QuartoBoard>, round: QuartoRound, board: QuartoBoard): Promise<void> {
  const state = current(round);
  const explanation = await ports.front.workUnlessStopped('Looking ahead', explain(state));
  if (!explanation) return;
  const title = explanation.temptations.length > 0 ? 'How that loses' : 'Best play';
  const line = explanation.line.length > 0 ? cardsOfLine(round, explanation.line, title) : [];
  showAndReturn(ports, round, board, [...cardsOfExplanation(state, explanation, round.settings), ...line]);
}

function showAndReturn(
  ports: Ports<QuartoBoard>,
  round: QuartoRound,
  board: QuartoBoard,
  cards: readonly Card<QuartoBoard>[],
): void {
  showCards(ports, cards);
  // The last board of a transcript must be the one to play on.
  ports.front.show({ kind: 'narration', view: { kind: 'board', board, news: ['Back to the game.'] } });
  if (!board.edits && !isInWords(ports)) narrate(ports, ...describeGift(round));
}

/** The moves of a line that lets a win slip, each with what it blocks. */
function cardsOfEscape(round: QuartoRound, line: readonly Step[], title: string): Card<QuartoBoard>[] {
  const moves = movesOfProof(current(round), line);
  return moves.map((move, index) => {
    const tried = moves.slice(0, index + 1).flatMap(({ place }) => (place ? [place] : []));
    const { blocks } = move.facts;
    const board = imaginedBoard(`${title}, ${index + 1} of ${moves.length}`, move.after, tried);
    const blocked = blocks.length > 0 ? [`That blocks ${namesOf(blocks)}.`] : [];
    const end = index === moves.length - 1 ? ['From here, best play only draws.'] : [];
    return {
      board: { ...board, ...marksOf(blocks, []) },
      lines: [describeMoveMade(move, round.settings), ...blocked, ...end],
    };
  });
}

/** How a wrong try at a puzzle fails against the best defence. */
export function showFailure(ports: Ports<QuartoBoard>, round: QuartoRound, board: QuartoBoard, wrongTry: Step): void {
  const verdict = judge(current(round), wrongTry);
  const cardsOf = verdict.played.outcome.value === 'loss' ? cardsOfLine : cardsOfEscape;
  showAndReturn(ports, round, board, cardsOf(round, defenceAgainst(verdict), `How ${nameOf(wrongTry)} fails`));
}

/** Marks each cell or piece with what it leads to. */
export async function showOutcomes(ports: Ports<QuartoBoard>, round: QuartoRound, board: QuartoBoard): Promise<void> {
  const state = current(round);
  const all = await ports.front.workUnlessStopped('Analysing', outcomesOfSteps(state));
  if (!all) return;
  const outcomes = Object.fromEntries(all.map(({ step, outcome }) => [nameOf(step), outcome]));
  showBoard(ports, { ...board, outcomes });
  const groups = groupedByOutcome(all).map((group) => {
    const names = group.map(({ step }) => nameOf(step));
    return sentence(`${formatOutcome(group[0].outcome)}: ${names.join(', ')}`);
  });
  const subject = state.piece ? `cell for ${state.piece}` : 'piece';
  say(ports, `This is where each ${subject} leads for ${seatName(state.seat, round.settings)}. ${groups.join(' ')}`);
}
