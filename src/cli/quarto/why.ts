/** Lines of play on the board, each move with the words for what forces the next. */

import { current } from '../../core/play/round.ts';
import { isOver, openTriples, type Threat } from '../../core/quarto/board.ts';
import { groupedByOutcome, outcomesOfSteps } from '../../core/quarto/coach/analysis.ts';
import { type Beat, beatsOf, type Explanation, explain } from '../../core/quarto/coach/forcing.ts';
import type { QuartoRound, Settings } from '../../core/quarto/game.ts';
import { formatCell, formatStep } from '../../core/quarto/notation.ts';
import { formatOutcome } from '../../core/quarto/outcome.ts';
import { isPick, type PieceState, type Step } from '../../core/quarto/state.ts';
import { counted, listed, sentence } from '../../core/text.ts';
import type { Exhibit, Screen } from '../terminal/screen.ts';
import { doing, nameOf } from './coach-words.ts';
import { pieceScene, viewOf } from './scene.ts';
import { describeEnd, seatName } from './words.ts';

function describeThreats(threats: readonly Threat[]): string[] {
  const named = threats.map(({ name, shared }) => `${name} (${listed(shared)})`);
  return named.length > 0 ? [`One short: ${named.join(', ')}.`] : [];
}

function describeDeed({ before, place, give }: Beat, settings: Settings): string {
  const name = seatName(before.seat, settings);
  const verb = (stem: string): string => (name === 'you' ? stem : `${stem}s`);
  const deeds = [
    ...(place ? [`${verb('put')} ${before.piece} at ${formatCell(place)}`] : []),
    ...(give ? [`${verb('hand')} over ${give}`] : []),
  ];
  return sentence(`${name} ${listed(deeds)}`);
}

export function describeBeat(beat: Beat, settings: Settings): string[] {
  const { after, give, threats, safe, safeAnswers } = beat;
  const deed = describeDeed(beat, settings);
  if (isOver(after)) return [deed, sentence(describeEnd(after))];
  const facts = describeThreats(threats);
  if (threats.length > 0 && safe.length === 0) facts.push('Every piece left completes one.');
  else if (give && safe.length > 0 && !safe.includes(give)) facts.push(`${give} completes one.`);
  else if (threats.length > 0 && safe.length <= 3) facts.push(`Safe to give: only ${listed(safe)}.`);
  if (safeAnswers === 0) facts.push(`Wherever ${give} goes, every piece left then completes a line.`);
  else if (safeAnswers) facts.push(`That leaves the other side ${counted(safeAnswers, 'safe move')}.`);
  return [deed, facts.join(' ')].filter(Boolean);
}

/** The board after each move of a line from where the round stands. */
export function exhibitsOfLine(round: QuartoRound, line: readonly Step[], title: string): Exhibit[] {
  const beats = beatsOf(current(round), line);
  return beats.map((beat, index) => ({
    scene: pieceScene({
      heading: `${title}, ${index + 1} of ${beats.length}`,
      layout: beat.after,
      lastPlaced: beat.place ?? undefined,
      threatened: beat.threats.flatMap(({ cells }) => cells),
    }),
    lines: describeBeat(beat, round.settings),
  }));
}

/** A pick ends a move, so a comma follows it. */
export function formatLine(line: readonly Step[]): string {
  const words = line.map((step) => (isPick(step) ? `${step},` : formatCell(step)));
  return words.join(' ').replace(/,$/, '');
}

export function describeExplanation(
  state: PieceState,
  { best, temptations }: Explanation,
  settings: Settings,
): string[] {
  const verdict = `For ${seatName(state.seat, settings)}, this is a ${formatOutcome(best.outcome)}`;
  if (best.outcome.value === 'win')
    return [
      `${verdict}, by ${doing(state, best.step)}.${best.outcome.placements > 1 ? ' Here it is against the longest defence.' : ''}`,
    ];
  if (best.outcome.value === 'loss')
    return [`${verdict}, whatever is tried. No step lasts longer than ${doing(state, best.step)}.`];
  const costs = temptations.map(({ steps, outcome }) => `${formatLine(steps)} is a ${formatOutcome(outcome)}`);
  return [
    `${verdict}, which ${doing(state, best.step)} holds.`,
    costs.length > 0
      ? `These look safe, but ${listed(costs)}.`
      : 'No move loses here, unless it gives a piece that wins at once.',
  ];
}

/** Gives whether other boards than the round's were shown. */
export async function showWhy(screen: Screen, round: QuartoRound): Promise<boolean> {
  const state = current(round);
  const explanation = await screen.workUnlessStopped('Looking ahead', explain(state));
  if (!explanation) return false;
  const threats = openTriples(state);
  const lines = [...describeExplanation(state, explanation, round.settings), ...describeThreats(threats)];
  if (explanation.line.length === 0) {
    screen.say(...lines);
    return false;
  }
  const scene = pieceScene({ ...viewOf(round, 'Why'), threatened: threats.flatMap(({ cells }) => cells) });
  const title = explanation.temptations.length > 0 ? 'What it costs' : 'Best play';
  screen.walk([{ scene, lines }, ...exhibitsOfLine(round, explanation.line, title)]);
  return true;
}

/** Marks each cell or piece with what it leads to. */
export async function showOutcomes(screen: Screen, round: QuartoRound, heading: string): Promise<void> {
  const state = current(round);
  const all = await screen.workUnlessStopped('Analysing', outcomesOfSteps(state));
  if (!all) return;
  const outcomes = new Map(all.map(({ step, outcome }) => [formatStep(step), outcome]));
  screen.show(pieceScene({ ...viewOf(round, heading), outcomes }));
  const groups = groupedByOutcome(all).map(
    (group) => `${formatOutcome(group[0].outcome)}: ${group.map(({ step }) => nameOf(step)).join(', ')}`,
  );
  screen.say(
    `For ${seatName(state.seat, round.settings)}, ${state.piece ? `placing ${state.piece}` : 'giving a piece'}. ${groups.map(sentence).join(' ')}`,
  );
}
