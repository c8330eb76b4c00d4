/** The method at work, board by board. A step is explained while its piece is still in hand. */

import { current } from '../../../core/play/round.ts';
import { blocksAgainst, failedBlock } from '../../../core/quarto/analysis/proof.ts';
import { factsOfAllSteps, StepFacts } from '../../../core/quarto/method/facts.ts';
import type { PieceLesson } from '../../../core/quarto/method/lessons.ts';
import { type Decision, forkAgainst, type Reason, totalSpoil } from '../../../core/quarto/method/method.ts';
import { hasPiece, type Layout, liveThreats, type Step, safePieces } from '../../../core/quarto/rules/board.ts';
import type { QuartoRound } from '../../../core/quarto/rules/game.ts';
import type { Cell, Line } from '../../../core/quarto/rules/pieces.ts';
import { isPick } from '../../../core/quarto/rules/state.ts';
import { linesBehind, taskNudge } from '../../../core/quarto/teaching/nudge.ts';
import { SMALL_BLOCK, SMALL_FORK } from '../../../core/quarto/teaching/puzzle.ts';
import type { PieceTask } from '../../../core/quarto/teaching/tasks.ts';
import type { Example } from '../../course/lesson.ts';
import type { Card } from '../../ui/views.ts';
import { edgeFor } from '../help/advice.ts';
import * as phrases from '../help/phrases.ts';
import { bareBoard, headed, marksOf, type QuartoBoard } from '../view/board.ts';
import { nameOf } from '../view/words.ts';

type QuartoCard = Card<QuartoBoard>;

function boardOf(title: string, layout: Layout): QuartoBoard {
  const turn = layout.piece ? `In hand: ${layout.piece}.` : 'A piece is to be given.';
  return { ...bareBoard(layout, title), ...edgeFor(layout), heading: headed(`${title}. ${turn}`, layout.rules), turn };
}

function card(title: string, { layout }: StepFacts, marks: Partial<QuartoBoard>, text: string): QuartoCard {
  return { board: { ...boardOf(title, layout), ...marks }, lines: [text] };
}

/** The letters at the edge show the step, and no cell is painted but its own. */
function cardOfFit(title: string, facts: StepFacts, text: string, lines: readonly Line[] = []): QuartoCard {
  return card(title, facts, { ...marksOf(lines, []), pointed: nameOf(facts.step) }, text);
}

function cardOfChoice(title: string, reason: Reason, facts: StepFacts, lead = '', lastPlaced?: Cell): QuartoCard {
  const { step } = facts;
  if (reason === 'spoil' || reason === 'give') {
    const fit = `${isPick(step) ? 'It' : 'There it'} ${phrases.describeFit(facts, 'words')}.`;
    return cardOfFit(title, facts, `${lead}${phrases.instruction(step)} ${fit}`);
  }
  const { lines, pieces } = phrases.namedByStep(reason, facts);
  const marks = marksOf(lead ? lines : [...lines, ...linesBehind(reason, facts)], [step], pieces);
  const pointed = lead ? nameOf(step) : undefined;
  return card(title, facts, { ...marks, lastPlaced, pointed }, lead + phrases.describeStep(reason, facts));
}

function cardsOfFork(title: string, fork: StepFacts): QuartoCard[] {
  return blocksAgainst(fork).map((block) => {
    const { opened, stayed } = failedBlock(block);
    const marks = marksOf([...block.blocks, ...stayed, ...opened], [block.step]);
    return card(title, block, marks, phrases.describeFailedBlock(block));
  });
}

/** The opponent's reply to a step, if the check finds a fork there. */
function cardsOfCheck(title: string, facts: StepFacts): QuartoCard[] {
  const fork = facts.isSafe && forkAgainst(facts, isPick(facts.step) ? facts.step : facts.safe[0]);
  if (!fork) return [];
  const reply = `Your opponent puts ${fork.piece} at ${nameOf(fork.step)}, and gives you the last safe piece, ${fork.safe[0]}. You have to block with it.`;
  return [card(title, fork, marksOf(fork.open, [fork.step], fork.safe), reply), ...cardsOfFork(title, fork)];
}

/** How a step falls short of a rule. */
export function cardsOfFault(title: string, lead: string, reason: Reason, facts: StepFacts): QuartoCard[] {
  const lines = isPick(facts.step) ? facts.completes.slice(0, 1) : [];
  const fault = cardOfFit(title, facts, `${lead} ${phrases.describeFault(reason, facts)}`, lines);
  return [fault, ...(reason === 'ahead' ? cardsOfCheck(title, facts) : [])];
}

/** A wrong step in a task, and then a better one. */
export function cardsOfMiss(lesson: PieceLesson, round: QuartoRound, step: Step): QuartoCard[] {
  const { reason, facts } = taskNudge(lesson, round);
  return [
    ...cardsOfFault('Your move', 'Not quite.', lesson, new StepFacts(current(round), step)),
    cardOfChoice('A better move', reason, facts, 'This is better. '),
  ];
}

/** Two cells that spoil less than the best: the worst, and the runner-up. */
function cardsOfRivals(title: string, { chosen, options }: Decision): QuartoCard[] {
  const worse = options
    .filter((option) => option.isSafe && totalSpoil(option) < totalSpoil(chosen))
    .sort((one, other) => totalSpoil(one) - totalSpoil(other));
  return [...new Set([worse[0], worse[worse.length - 1]])].map((facts) =>
    cardOfFit(title, facts, `${phrases.subjectOf(facts)} ${phrases.describeFit(facts, 'words')}.`),
  );
}

function cardsOfTask(title: string, task: PieceTask): QuartoCard[] {
  const { rule, start, decision } = task;
  const { chosen, refuted, wins } = decision;
  const [step, give] = decision.steps;
  const lead = hasPiece(start) ? 'Here the count alone would lose.' : 'Few pieces are safe, so check your choice.';
  const cards = rule === 'ahead' && refuted.length > 0 ? cardsOfFault(title, lead, rule, refuted[0].turn[0]) : [];
  if (rule === 'spoil') cards.push(...cardsOfRivals(title, decision));
  cards.push(cardOfChoice(title, rule, chosen));
  if (!give || isPick(step)) return cards;
  const pick = new StepFacts(chosen.giving, give);
  cards.push(cardOfChoice(title, rule === 'fork' || rule === 'ahead' ? rule : 'safe', pick, '', step));
  return wins ? [...cards, ...cardsOfFork(title, chosen)] : cards;
}

export function exampleOf(tasks: readonly PieceTask[]): Example<QuartoBoard> {
  const steps = tasks.flatMap((task, index) => cardsOfTask(index === 0 ? 'Example' : 'Second example', task));
  return { start: boardOf('Example', tasks[0].start), steps };
}

/** A block that helps, and then a fork, against which none does. */
export function exampleOfFork(): Example<QuartoBoard> {
  const block = factsOfAllSteps(SMALL_BLOCK).filter(({ isSafe }) => isSafe)[0];
  const open = liveThreats(SMALL_BLOCK);
  const danger = `Any ${phrases.winningOn(open)} piece completes ${phrases.namesOf(open, 'or')}, so none is safe to give. But you can block a line, by putting your own piece in its gap, which is its empty cell.`;
  const fork = new StepFacts(SMALL_FORK, safePieces(SMALL_FORK)[0]);
  const text = `Here any ${phrases.winningOn(fork.open)} piece completes a line, so only ${fork.piece} is safe. Give it. Your opponent has to block with it, or has nothing safe to give back.`;
  const start = boardOf('Example', SMALL_BLOCK);
  const steps = [
    { board: { ...start, ...marksOf(open, []) }, lines: [danger] },
    cardOfChoice('Example', 'block', block),
    { board: boardOf('Second example', SMALL_FORK), lines: ['Sometimes no block helps. That is called a fork.'] },
    card('Second example', fork, marksOf(fork.open, [fork.step]), text),
    ...cardsOfFork('Second example', fork),
  ];
  return { start, steps };
}
