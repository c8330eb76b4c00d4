/**
 * The fourth pupil plays through the real dialogue, with the guide on. It has no memory: each line that it types is a
 * function of what the program has printed since the line before, which is one board and the words under it.
 */

import { nameOf } from '../../src/app/quarto/view/words.ts';
import { decide, Effort, turnsAmong, WHOLE_METHOD } from '../../src/core/quarto/method/method.ts';
import { piecesLeft } from '../../src/core/quarto/rules/board.ts';
import { formatLayout, parseLayout } from '../../src/core/quarto/rules/notation.ts';
import { SQUARES, STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { interact } from './dialogue.ts';
import { boardOn } from './live.ts';

function layoutOn(screen) {
  const board = boardOn(screen.slice(screen.lastIndexOf('\n0 |')));
  const piece = /(?:Place|Try) ([BW]\w{3})[^\n]*: $/.exec(screen)?.[1] ?? '';
  return unwrap(parseLayout(`${board} ${piece}`.trim(), screen.includes('Rules: squares') ? SQUARES : STANDARD));
}

/** The first step in the method's order that is safe and has not been noted to lose, if there is one. */
function choiceOn(screen) {
  const layout = layoutOn(screen);
  const random = seededRandom(formatLayout(layout));
  const skill = { ...WHOLE_METHOD, arrange: (options) => shuffled(options, random) };
  const { wins, chosen, options } = decide(layout, { ...skill, lessons: ['block', 'count', 'spoil', 'give', 'fork'] });
  const noted = /^For you, .*/m.exec(screen)?.[0] ?? '';
  const ranked = wins ? [chosen] : [...turnsAmong(options, skill, new Effort())].map(([first]) => first);
  const open = ranked.find(({ step, isSafe }) => isSafe && !noted.includes(`${nameOf(step)} loses`));
  const hasNoChoice = wins === 'complete' || piecesLeft(layout).length <= 1 || !open;
  return { step: nameOf((open ?? ranked[0]).step), hasNoChoice };
}

export function lineFor(screen) {
  if (!screen.includes('Trying moves')) {
    const { step, hasNoChoice } = choiceOn(screen);
    return hasNoChoice ? step : 'try';
  }
  const move = /play makes (.*)\./.exec(screen)?.[1] ?? '';
  if (!/[BW]/.test(move)) {
    const { step, hasNoChoice } = choiceOn(screen);
    if (hasNoChoice && move === '') return 'game';
    return hasNoChoice && /Enter goes back(?! to)/.test(screen) ? '' : step;
  }
  return screen.includes('holds against') || !screen.includes('Enter ') ? 'play' : '';
}

/** Gives the result, and for each turn the number of lines and of keys that it took. */
export async function playByScreen(args, folder) {
  const window = interact(args, { folder });
  const turns = [{ lines: 0, keys: 0 }];
  const asked = /: $|\nReview:/;
  await window.until(asked);
  window.type('guide on\n');
  let screen = await window.until(asked);
  while (!screen.includes('\nReview:')) {
    if (screen.includes('The computer places')) turns.push({ lines: 0, keys: 0 });
    // A pick of the player's own draws no board.
    const line = screen.includes('\n0 |') ? lineFor(screen) : 'board';
    turns.at(-1).lines++;
    turns.at(-1).keys += line.length + 1;
    if (turns.at(-1).lines > 5000) throw new Error(`The pupil goes round in a circle:\n${screen}`);
    window.type(`${line}\n`);
    screen = await window.until(asked);
  }
  window.stdin.end();
  await window.ended;
  return { isHeld: !screen.includes('The computer wins'), turns: turns.filter(({ lines }) => lines > 0) };
}
