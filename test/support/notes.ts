/** Tries random lines, and holds the notes against the solver and against a plain reading of the lines that were tried. */

import assert from 'node:assert/strict';
import { outcomeAfter } from '../../src/core/quarto/analysis/judge.ts';
import { Notes } from '../../src/core/quarto/method/notes.ts';
import { findWins, isOver } from '../../src/core/quarto/rules/board.ts';
import { formatLayout } from '../../src/core/quarto/rules/notation.ts';
import { isPick, legalSteps, stateAfter } from '../../src/core/quarto/rules/state.ts';
import { pickOne } from '../../src/core/random.ts';

const VALUES = { wins: 'win', loses: 'loss', draws: 'draw' };
const OTHER = { wins: 'loses', loses: 'wins', draws: 'draws', open: 'open' };

/** It knows the steps that were tried, how many are legal, and how a board has ended, and nothing else. */
function plainNote(tried, state, step) {
  const next = stateAfter(state, step);
  if (isOver(next)) return { result: findWins(next).length > 0 ? 'wins' : 'draws', soFar: false };
  const notes = [...(tried.get(formatLayout(next))?.values() ?? [])].map((one) => plainNote(tried, next, one));
  const has = (result) => notes.some((note) => note.result === result);
  const result = notes.length === 0 ? 'open' : ['wins', 'open', 'draws', 'loses'].find(has);
  const isWhole = notes.length === legalSteps(next).length && notes.every(({ soFar }) => !soFar);
  const isSure = result === 'wins' ? notes.some((note) => note.result === 'wins' && !note.soFar) : isWhole;
  return { result: isPick(step) ? OTHER[result] : result, soFar: result !== 'open' && !isSure };
}

/** Gives how many notes were certain, without the guide and with it, and how many said "so far". */
export function checkNotes(start, lines, random) {
  const notes = new Notes();
  const tried = new Map();
  const states = new Map();
  for (let count = 0; count < lines; count++) {
    const line = { states: [start], steps: [] };
    for (let state = start; !isOver(state) && random() < 0.97; state = line.states.at(-1)) {
      const step = pickOne(legalSteps(state), random);
      const key = formatLayout(state);
      tried.set(key, (tried.get(key) ?? new Map()).set(String(step), step));
      states.set(key, state);
      line.steps.push(step);
      line.states.push(stateAfter(state, step));
    }
    // Reading in between makes a note that was not brought up to date show.
    for (const hasGuide of [false, true]) notes.add(line.states, line.steps)[0].value(hasGuide);
  }
  const counts = { certain: 0, guided: 0, soFar: 0 };
  for (const [key, state] of states) {
    for (const step of legalSteps(state)) {
      const [plain, guided] = [false, true].map((hasGuide) => notes.at(state).noteOn(step, hasGuide));
      assert.deepEqual(plain, tried.get(key).has(String(step)) ? plainNote(tried, state, step) : undefined);
      if (!plain) continue;
      assert(!guided.soFar);
      counts.soFar += Number(plain.soFar);
      for (const [kind, { result, soFar }] of Object.entries({ certain: plain, guided })) {
        if (soFar || result === 'open') continue;
        assert.equal(VALUES[result], outcomeAfter(state, step).value, `${key}: ${step}`);
        counts[kind]++;
      }
    }
  }
  return counts;
}
