/** Lines of play on the board, each move with the words for what forces the next. */

import { current } from '../../core/play/round.ts';
import { isOver, type Step } from '../../core/quarto/board.ts';
import { groupedByOutcome, outcomesOfSteps } from '../../core/quarto/coach/analysis.ts';
import { type Beat, type Explanation, explain } from '../../core/quarto/coach/forcing.ts';
import type { QuartoRound, Settings } from '../../core/quarto/game.ts';
import { provingBeats, threatsUsed } from '../../core/quarto/method/proof.ts';
import { formatCell } from '../../core/quarto/notation.ts';
import { formatOutcome } from '../../core/quarto/outcome.ts';
import { isPick, type PieceState } from '../../core/quarto/state.ts';
import { counted, listed, sentence } from '../../core/text.ts';
import type { Ports } from '../ports.ts';
import { say } from '../talk.ts';
import type { Exhibit } from '../views.ts';
import { bareBoard, headed, type QuartoBoard, roundBoard } from './board.ts';
import { doing } from './coach-words.ts';
import { conjugated, seatName } from './holders.ts';
import { describeThreat } from './preview-words.ts';
import { describeEnd, nameOf } from './words.ts';

/** With more safe pieces than this, naming them explains nothing. */
const MOST_SAFE_NAMED = 3;

function describeDeed({ before, place, give }: Beat, settings: Settings): string {
  const name = seatName(before.seat, settings);
  const deeds: string[] = [];
  if (place) deeds.push(`${conjugated('put', before.seat, settings)} ${before.piece} at ${formatCell(place)}`);
  if (give) deeds.push(`${conjugated('hand', before.seat, settings)} over ${give}`);
  return sentence(`${name} ${listed(deeds)}`);
}

function describeChoice({ give, threats, safe }: Beat, isLosers: boolean): string[] {
  if (threats.length === 0) return [];
  if (safe.length === 0) return ['No safe piece was left to give.'];
  if (give && !safe.includes(give)) return [`${give} is such a piece.`];
  return isLosers && safe.length <= MOST_SAFE_NAMED ? [`Only ${listed(safe)} could safely be given.`] : [];
}

function describeAnswers({ give, safeAnswers, after }: Beat, settings: Settings): string[] {
  if (safeAnswers === undefined) return [];
  if (safeAnswers === 0) return [`Wherever ${give} goes, no safe piece will be left to give.`];
  return [
    `That leaves ${seatName(after.seat, settings)} ${counted(safeAnswers, 'way')} to place it and give a safe piece.`,
  ];
}

export function describeBeat(beat: Beat, settings: Settings, isLosers: boolean = true): string[] {
  const deed = describeDeed(beat, settings);
  if (isOver(beat.after)) return [deed, sentence(describeEnd(beat.after))];
  const facts = [
    ...beat.threats.map(describeThreat),
    ...describeChoice(beat, isLosers),
    ...describeAnswers(beat, settings),
  ];
  return facts.length > 0 ? [deed, facts.join(' ')] : [deed];
}

/** The board after each move of a line that ends in a win, from where the round stands. */
export function exhibitsOfLine(round: QuartoRound, line: readonly Step[], title: string): Exhibit<QuartoBoard>[] {
  const beats = provingBeats(current(round), line);
  return beats.map((beat, index) => {
    const heading = `${title}, ${index + 1} of ${beats.length}`;
    const board = {
      ...bareBoard(beat.after, heading),
      heading: headed(heading, beat.after.rules),
      lastPlaced: beat.place ?? undefined,
      threatened: beat.threats.flatMap(({ cells }) => cells),
    };
    return { board, lines: describeBeat(beat, round.settings, beat.isLosers) };
  });
}

/** A pick ends a move, so a comma follows it. */
export function formatLine(line: readonly Step[]): string {
  const words = line.map((step) => (isPick(step) ? `${step},` : formatCell(step)));
  return words.join(' ').replace(/,$/, '');
}

function describeTemptations({ temptations, isExhaustive }: Explanation): string {
  if (temptations.length === 0 && isExhaustive) return 'No move loses here, unless it gives a piece that wins at once.';
  if (temptations.length === 0)
    return 'A quick look found no trap among the safe moves. Type analyze to be sure of each.';
  const costs = temptations.map(({ steps, outcome }) => `${formatLine(steps)} is a ${formatOutcome(outcome)}`);
  return `Some moves look safe and are not: ${listed(costs)}.`;
}

export function describeExplanation(state: PieceState, explanation: Explanation, settings: Settings): string[] {
  const { step, outcome } = explanation.best;
  const verdict = `For ${seatName(state.seat, settings)}, this is a ${formatOutcome(outcome)}`;
  if (outcome.value === 'draw') {
    return [
      `With best play the game ends in a draw, for example after ${doing(state, step)}.`,
      describeTemptations(explanation),
    ];
  }
  if (outcome.value === 'loss')
    return [`${verdict}, whatever is tried. No move lasts longer than ${doing(state, step)}.`];
  const defence = outcome.placements > 1 ? ' The next boards show it against the longest defence.' : '';
  return [`${verdict}, by ${doing(state, step)}.${defence}`];
}

/** Gives whether other boards than the round's were shown. */
export async function showWhy(ports: Ports<QuartoBoard>, round: QuartoRound): Promise<boolean> {
  const state = current(round);
  const explanation = await ports.front.workUnlessStopped('Looking ahead', explain(state));
  if (!explanation) return false;
  const threats = threatsUsed(state, explanation.line);
  const lines = [...describeExplanation(state, explanation, round.settings), ...threats.map(describeThreat)];
  if (explanation.line.length === 0) {
    say(ports, ...lines);
    return false;
  }
  const board = { ...roundBoard(round, 'Why', 'Why'), threatened: threats.flatMap(({ cells }) => cells) };
  const title = explanation.temptations.length > 0 ? 'How that loses' : 'Best play';
  ports.front.show({
    kind: 'exhibits',
    exhibits: [{ board, lines }, ...exhibitsOfLine(round, explanation.line, title)],
  });
  return true;
}

/** Marks each cell or piece with what it leads to. */
export async function showOutcomes(ports: Ports<QuartoBoard>, round: QuartoRound, board: QuartoBoard): Promise<void> {
  const state = current(round);
  const all = await ports.front.workUnlessStopped('Analysing', outcomesOfSteps(state));
  if (!all) return;
  const outcomes = Object.fromEntries(all.map(({ step, outcome }) => [nameOf(step), outcome]));
  ports.front.show({ kind: 'board', board: { ...board, outcomes }, news: [] });
  const groups = groupedByOutcome(all).map((group) => {
    const names = group.map(({ step }) => nameOf(step));
    return sentence(`${formatOutcome(group[0].outcome)}: ${names.join(', ')}`);
  });
  const subject = state.piece ? `cell for ${state.piece}` : 'piece';
  say(ports, `This is where each ${subject} leads for ${seatName(state.seat, round.settings)}. ${groups.join(' ')}`);
}
