/** The method at work, board by board. A sentence about a move stands with the board after that move. */

import { current } from '../../../core/play/round.ts';
import { blocksAgainst, failedBlock } from '../../../core/quarto/analysis/proof.ts';
import { factsOfAllSteps, StepFacts, sharesOf } from '../../../core/quarto/method/facts.ts';
import { type ForcedLine, forcedWin, Tries } from '../../../core/quarto/method/follow.ts';
import type { PieceLesson } from '../../../core/quarto/method/lessons.ts';
import { type Decision, type Reason, totalSpoil } from '../../../core/quarto/method/method.ts';
import {
  afterGiving,
  hasPiece,
  type Layout,
  liveThreats,
  type Step,
  safePieces,
} from '../../../core/quarto/rules/board.ts';
import type { QuartoRound } from '../../../core/quarto/rules/game.ts';
import type { Cell, Line } from '../../../core/quarto/rules/pieces.ts';
import { isPick } from '../../../core/quarto/rules/state.ts';
import { taskNudge } from '../../../core/quarto/teaching/nudge.ts';
import { SMALL_BLOCK, SMALL_FORK } from '../../../core/quarto/teaching/puzzle.ts';
import type { PieceTask } from '../../../core/quarto/teaching/tasks.ts';
import type { Example } from '../../course/lesson.ts';
import type { Card } from '../../ui/views.ts';
import { dangersOf, edgeFor, imaginedBoard, layoutAfter } from '../help/guide.ts';
import * as phrases from '../help/phrases.ts';
import { marksOf, type QuartoBoard } from '../view/board.ts';
import { nameOf } from '../view/words.ts';

type QuartoCard = Card<QuartoBoard>;

/** A position before any move is imagined in it. */
function boardOf(title: string, layout: Layout): QuartoBoard {
  return { ...imaginedBoard(title, layout, []), tried: undefined, guide: undefined, shares: sharesOf(layout) };
}

/** `before` are the cells of the moves that were imagined on the way. */
function cardAfter(
  title: string,
  facts: StepFacts,
  marks: Partial<QuartoBoard>,
  text: string,
  before: readonly Cell[] = [],
): QuartoCard {
  const tried = isPick(facts.step) ? before : [...before, facts.step];
  return { board: { ...imaginedBoard(title, layoutAfter(facts), tried), ...marks }, lines: [text] };
}

/** The piece stands in its cell, and the letters at the edge show what it does there. */
function cardOfFit(title: string, facts: StepFacts, text: string): QuartoCard {
  const { layout, step } = facts;
  const { dangerous } = dangersOf(facts.giving);
  const now = { dangerous, threatened: [], shares: sharesOf(layout), counts: {} };
  const board = { ...imaginedBoard(title, layout, []), ...edgeFor(layout), guide: { now }, pointed: nameOf(step) };
  return { board, lines: [text] };
}

function cardOfChoice(
  title: string,
  reason: Reason,
  facts: StepFacts,
  lead = '',
  before: readonly Cell[] = [],
): QuartoCard {
  const { step } = facts;
  if (reason === 'spoil' || reason === 'give') {
    const fit = `${isPick(step) ? 'It' : 'There it'} ${phrases.describeFit(facts, 'words')}.`;
    return cardOfFit(title, facts, `${lead}${phrases.instruction(step)} ${fit}`);
  }
  const { lines, pieces } = phrases.namedByStep(reason, facts);
  const isNamed = ({ name }: Line): boolean => text.includes(name);
  const text = lead + phrases.describeStep(reason, facts);
  return cardAfter(title, facts, marksOf(lines.filter(isNamed), [step], pieces), text, before);
}

function cardsOfFork(title: string, fork: StepFacts, before: readonly Cell[] = []): QuartoCard[] {
  const tried = isPick(fork.step) ? before : [...before, fork.step];
  return blocksAgainst(fork).map((block, index) => {
    const { opened, stayed } = failedBlock(block);
    const marks = marksOf([...block.blocks, ...stayed, ...opened], [block.step]);
    return cardAfter(title, block, marks, phrases.describeFailedBlock(block, index === 0), tried);
  });
}

/** The opponent's forcing moves and the player's answers, down to the blocks that fail. */
function cardsOfForcedLine(title: string, line: ForcedLine, before: readonly Cell[]): QuartoCard[] {
  const cells = [...before, ...line.map(({ placed }) => placed.step as Cell)];
  const cards = line.map(({ placed, give }, index): QuartoCard => {
    const put = `${placed.piece} at ${nameOf(placed.step)}`;
    const left = placed.safe.length === 1 ? 'the last safe piece' : `one of ${placed.safe.length} safe pieces`;
    const layout = afterGiving(placed.giving, give);
    const end = index === line.length - 1 ? ' Now no cell leaves you a safe piece.' : '';
    const text =
      index % 2 === 0
        ? `Your opponent puts ${put}, and hands you ${give}, ${left}.${end}`
        : `You put ${put}, and hand over ${give}. Any other answer loses too.`;
    return {
      board: {
        ...imaginedBoard(title, layout, cells.slice(0, before.length + index + 1)),
        ...marksOf([], [placed.step]),
      },
      lines: [text],
    };
  });
  return [...cards, ...cardsOfFork(title, line[line.length - 1].placed, cells.slice(0, -1))];
}

/** How the opponent wins after a step, as far as its rule looks. */
function cardsOfRefutation(title: string, reason: Reason, facts: StepFacts): QuartoCard[] {
  if (!facts.isSafe || (reason !== 'ahead' && reason !== 'follow')) return [];
  const { step, safe, giving } = facts;
  const give = isPick(step) ? step : safe[0];
  const handed = afterGiving(giving, give);
  const line = forcedWin(handed, new Tries(), 1) ?? forcedWin(handed);
  return line ? cardsOfForcedLine(title, line, isPick(step) ? [] : [step]) : [];
}

/** How a step falls short of a rule. */
export function cardsOfFault(title: string, lead: string, reason: Reason, facts: StepFacts): QuartoCard[] {
  const text = `${lead} ${phrases.describeFault(reason, facts)}`;
  if (facts.isSafe && (reason === 'spoil' || reason === 'give')) return [cardOfFit(title, facts, text)];
  const lines = isPick(facts.step) ? facts.completes.slice(0, 1) : [];
  return [cardAfter(title, facts, marksOf(lines, [facts.step]), text), ...cardsOfRefutation(title, reason, facts)];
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
  if (rule === 'follow')
    cards.push(...cardsOfFault(title, 'Try your first choice.', rule, new StepFacts(start, task.obvious)));
  if (rule === 'spoil') cards.push(...cardsOfRivals(title, decision));
  cards.push(cardOfChoice(title, rule, chosen));
  if (!give || isPick(step)) return cards;
  const pick = new StepFacts(chosen.giving, give);
  cards.push(cardOfChoice(title, rule === 'fork' || rule === 'ahead' ? rule : 'safe', pick, '', [step]));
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
    {
      board: { ...start, guide: { now: { ...dangersOf(SMALL_BLOCK), counts: {} } }, ...marksOf(open, []) },
      lines: [danger],
    },
    cardOfChoice('Example', 'block', block),
    { board: boardOf('Second example', SMALL_FORK), lines: ['Sometimes no block helps. That is called a fork.'] },
    cardAfter('Second example', fork, marksOf(fork.open, [fork.step]), text),
    ...cardsOfFork('Second example', fork),
  ];
  return { start, steps };
}
