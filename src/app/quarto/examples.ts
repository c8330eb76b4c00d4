/** The method at work, board by board. A step is explained while its piece is still in hand. */

import { afterGiving, hasPiece, type Layout, type Step } from '../../core/quarto/board.ts';
import type { Cell } from '../../core/quarto/cell.ts';
import { chosenIn, type Ground } from '../../core/quarto/method/choice.ts';
import { linesBehind, optionFor } from '../../core/quarto/method/evidence.ts';
import { spoilOf } from '../../core/quarto/method/fit.ts';
import { forkAgainst, gapsOf } from '../../core/quarto/method/fork.ts';
import { Eye, type Sight, sightOf } from '../../core/quarto/method/look.ts';
import { bestSpoil, influencesOf, isSafe, type Option, shortlistOf } from '../../core/quarto/method/merits.ts';
import { previewPlacement } from '../../core/quarto/method/preview.ts';
import { failedBlock } from '../../core/quarto/method/proof.ts';
import type { PieceTask } from '../../core/quarto/method/tasks.ts';
import type { Line } from '../../core/quarto/rules.ts';
import { isPick } from '../../core/quarto/state.ts';
import { listed } from '../../core/text.ts';
import type { Example } from '../training/lesson.ts';
import type { Exhibit } from '../views.ts';
import { bareBoard, headed, marking, type QuartoBoard } from './board.ts';
import { namesOf } from './preview-words.ts';
import { describeFault, describeShortlist, describeStep, winningOn } from './rule-words.ts';
import { nameOf } from './words.ts';

type Page = Exhibit<QuartoBoard>;

function boardOf(title: string, layout: Layout, lastPlaced?: Cell): QuartoBoard {
  const turn = layout.piece ? `In hand: ${layout.piece}.` : 'A piece is to be given.';
  return { ...bareBoard(layout, title), heading: headed(`${title}. ${turn}`, layout.rules), turn, lastPlaced };
}

function page(board: QuartoBoard, lines: readonly Line[], steps: readonly Step[], text: string): Page {
  return { board: marking(board, lines, ...steps), lines: [text] };
}

/** The last safe piece is tried in each gap. */
function pagesOfFork(title: string, fork: Sight): Page[] {
  const handed = afterGiving(fork.layout, fork.safe[0]);
  return gapsOf(fork).map((gap) => {
    const { opened, stayed } = failedBlock(fork, gap);
    const opens = opened.length > 0 ? [`opens ${namesOf(opened)}`] : [];
    const faults = listed(stayed.length > 0 ? [`leaves ${namesOf(stayed)} open`, ...opens] : opens);
    const block = `At ${nameOf(gap)}, ${handed.piece} blocks ${namesOf(previewPlacement(handed, gap).blocks)}, but ${faults}.`;
    const lines = [...stayed, ...opened];
    const shape = stayed.length > 0 ? 'a fork with a second line' : 'a fork at a crossing';
    const end = `Then any ${winningOn(lines)} piece wins, and no other is left. This is the shape of ${shape}.`;
    return page(boardOf(title, handed), lines, [gap], `${block} ${end}`);
  });
}

/** The opponent's reply to a step, if the check finds a fork there. */
function pagesOfCheck(title: string, { step, sight }: Option): Page[] {
  const give = isPick(step) ? step : sight.safe.at(0);
  const fork = give && sight.safe.includes(give) && forkAgainst(new Eye(), sight, give);
  if (!fork) return [];
  const reply = `Your opponent puts ${give} at ${nameOf(fork.place)}, and gives you the last safe piece, ${fork.sight.safe[0]}. You have to block with it.`;
  const board = boardOf(title, afterGiving(sight.layout, give));
  return [page(board, fork.sight.open, [fork.place], reply), ...pagesOfFork(title, fork.sight)];
}

/** How a step falls short of a rule. */
export function pagesOfFault(title: string, lead: string, rule: Ground, layout: Layout, step: Step): Page[] {
  const option = optionFor(layout, step);
  const lines = isSafe(option) && rule !== 'complete' ? linesBehind(rule, layout, step) : option.sight.open;
  const fault = page(boardOf(title, layout), lines, [step], `${lead} ${describeFault(rule, layout, step)}`);
  return [fault, ...(rule === 'ahead' ? pagesOfCheck(title, option) : [])];
}

function pageOfShortlist(board: QuartoBoard, { decision }: PieceTask): Page {
  const few = shortlistOf(decision.options);
  const bestLines = (option: Option): Line[] =>
    influencesOf(option).filter((line) => spoilOf(line) === bestSpoil(option));
  const lines = [...new Map(few.flatMap(bestLines).map((line) => [line.name, line])).values()];
  return page(
    board,
    lines,
    few.map(({ step }) => step),
    describeShortlist(namesOf(lines), few),
  );
}

function pagesOfTask(title: string, task: PieceTask): Page[] {
  const { rule, start, decision } = task;
  const [step, give] = decision.steps;
  const board = boardOf(title, start);
  const wrong = decision.refuted.at(0)?.turn[0].step;
  const lead = hasPiece(start) ? 'Here the count alone would lose.' : 'Few pieces are safe, so check your choice.';
  const pages = rule === 'ahead' && wrong ? pagesOfFault(title, lead, rule, start, wrong) : [];
  if (rule === 'spoil') pages.push(pageOfShortlist(board, task));
  pages.push(page(board, linesBehind(rule, start, step), [step], describeStep(rule, start, step)));
  if (!give || isPick(step)) return pages;
  const { sight } = chosenIn(decision);
  const reason = describeStep(rule === 'fork' || rule === 'ahead' ? rule : 'safe', sight.layout, give);
  pages.push(page(boardOf(title, sight.layout, step), sight.open, [give], reason));
  return decision.wins ? [...pages, ...pagesOfFork(title, sight)] : pages;
}

export function exampleOf(tasks: readonly PieceTask[]): Example<QuartoBoard> {
  const steps = tasks.flatMap((task, index) => pagesOfTask(index === 0 ? 'Example' : 'Second example', task));
  return { start: boardOf('Example', tasks[0].start), steps };
}

/** A board on which giving the last safe piece is a fork. */
export function exampleOfTrap(layout: Layout): Example<QuartoBoard> {
  const sight = sightOf(layout);
  const start = boardOf('Example', layout);
  const [last] = sight.safe;
  const text = `Any ${winningOn(sight.open)} piece completes a line, so only ${last} is safe. Give it. Your opponent has to block with it, or has nothing safe to give back.`;
  return { start, steps: [page(start, sight.open, [last], text), ...pagesOfFork('Example', sight)] };
}
