/** The method at work, board by board. A step is explained while its piece is still in hand. */

import { blocksAgainst, failedBlock } from '../../../core/quarto/analysis/proof.ts';
import { StepFacts } from '../../../core/quarto/method/facts.ts';
import { bestSpoil, forkAgainst, type Reason, shortlistOf, spoilOf } from '../../../core/quarto/method/method.ts';
import { hasPiece, type Layout, safePieces } from '../../../core/quarto/rules/board.ts';
import type { Cell, Line } from '../../../core/quarto/rules/pieces.ts';
import { isPick } from '../../../core/quarto/rules/state.ts';
import { linesBehind } from '../../../core/quarto/teaching/nudge.ts';
import type { PieceTask } from '../../../core/quarto/teaching/tasks.ts';
import type { Example } from '../../course/lesson.ts';
import type { Card } from '../../ui/views.ts';
import { describeFailedBlock, describeFault, describeShortlist, describeStep, winningOn } from '../help/phrases.ts';
import { bareBoard, headed, marksOf, type QuartoBoard } from '../view/board.ts';
import { nameOf } from '../view/words.ts';

function boardOf(title: string, layout: Layout, lastPlaced?: Cell): QuartoBoard {
  const turn = layout.piece ? `In hand: ${layout.piece}.` : 'A piece is to be given.';
  return { ...bareBoard(layout, title), heading: headed(`${title}. ${turn}`, layout.rules), turn, lastPlaced };
}

function card(
  title: string,
  { layout, step }: StepFacts,
  lines: readonly Line[],
  text: string,
  lastPlaced?: Cell,
): Card<QuartoBoard> {
  return { board: { ...boardOf(title, layout, lastPlaced), ...marksOf(lines, [step]) }, lines: [text] };
}

function cardsOfFork(title: string, fork: StepFacts): Card<QuartoBoard>[] {
  return blocksAgainst(fork).map((block) => {
    const { opened, stayed } = failedBlock(block);
    return card(title, block, [...stayed, ...opened], describeFailedBlock(block));
  });
}

/** The opponent's reply to a step, if the check finds a fork there. */
function cardsOfCheck(title: string, facts: StepFacts): Card<QuartoBoard>[] {
  const fork = facts.isSafe && forkAgainst(facts, isPick(facts.step) ? facts.step : facts.safe[0]);
  if (!fork) return [];
  const reply = `Your opponent puts ${fork.piece} at ${nameOf(fork.step)}, and gives you the last safe piece, ${fork.safe[0]}. You have to block with it.`;
  return [card(title, fork, fork.open, reply), ...cardsOfFork(title, fork)];
}

/** How a step falls short of a rule. */
export function cardsOfFault(title: string, lead: string, reason: Reason, facts: StepFacts): Card<QuartoBoard>[] {
  const lines = facts.isSafe && reason !== 'complete' ? linesBehind(reason, facts) : facts.open;
  const fault = card(title, facts, lines, `${lead} ${describeFault(reason, facts)}`);
  return [fault, ...(reason === 'ahead' ? cardsOfCheck(title, facts) : [])];
}

function cardOfShortlist(title: string, { start, decision }: PieceTask): Card<QuartoBoard> {
  const few = shortlistOf(decision.options);
  const bestLines = few.flatMap((option) => option.fits.filter((line) => spoilOf(line) === bestSpoil(option)));
  const lines = [...new Map(bestLines.map((line) => [line.name, line])).values()];
  const steps = few.map(({ step }) => step);
  return { board: { ...boardOf(title, start), ...marksOf(lines, steps) }, lines: [describeShortlist(lines, few)] };
}

function cardsOfTask(title: string, task: PieceTask): Card<QuartoBoard>[] {
  const { rule, start, decision } = task;
  const { chosen, refuted, wins } = decision;
  const [step, give] = decision.steps;
  const lead = hasPiece(start) ? 'Here the count alone would lose.' : 'Few pieces are safe, so check your choice.';
  const cards = rule === 'ahead' && refuted.length > 0 ? cardsOfFault(title, lead, rule, refuted[0].turn[0]) : [];
  if (rule === 'spoil') cards.push(cardOfShortlist(title, task));
  cards.push(card(title, chosen, linesBehind(rule, chosen), describeStep(rule, chosen)));
  if (!give || isPick(step)) return cards;
  const pick = new StepFacts(chosen.giving, give);
  cards.push(
    card(title, pick, pick.open, describeStep(rule === 'fork' || rule === 'ahead' ? rule : 'safe', pick), step),
  );
  return wins ? [...cards, ...cardsOfFork(title, chosen)] : cards;
}

export function exampleOf(tasks: readonly PieceTask[]): Example<QuartoBoard> {
  const steps = tasks.flatMap((task, index) => cardsOfTask(index === 0 ? 'Example' : 'Second example', task));
  return { start: boardOf('Example', tasks[0].start), steps };
}

/** A board on which giving the last safe piece is a fork. */
export function exampleOfFork(layout: Layout): Example<QuartoBoard> {
  const fork = new StepFacts(layout, safePieces(layout)[0]);
  const text = `Any ${winningOn(fork.open)} piece completes a line, so only ${fork.piece} is safe. Give it. Your opponent has to block with it, or has nothing safe to give back.`;
  return {
    start: boardOf('Example', layout),
    steps: [card('Example', fork, fork.open, text), ...cardsOfFork('Example', fork)],
  };
}
