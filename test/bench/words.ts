/** How many words a listener hears after each line, prompts included. */

import { LESSONS } from '../../src/app/progress/courses.ts';
import { nameOf } from '../../src/app/quarto/view/words.ts';
import { GAME_NAMES } from '../../src/core/names.ts';
import { isOver } from '../../src/core/quarto/rules/board.ts';
import { STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { seededRandom } from '../../src/core/random.ts';
import { deal } from '../../src/core/shift/deal.ts';
import { shortestSolution } from '../../src/core/shift/solver.ts';
import { tempFolder } from '../support/dialogue.ts';
import { countWords, HeardLayout, listen, quietStep, withWordsOn } from '../support/listener.ts';
import { median, report } from './measure.ts';

const ROUNDS = 200;
const TARGETS = {
  'a whole turn': 40,
  'a whole turn with the guide': 90,
  'a tried step': 30,
  'a tried step with the guide': 30,
  'a step of a review': 60,
  'a shift move': 30,
};

/** Each step is a line of its own, which costs more words than a whole move on one. */
async function playGame(seed, hasGuide, folder, counts) {
  const random = seededRandom(seed);
  const triedAt = 1 + Math.floor(5 * random());
  const suffix = hasGuide ? ' with the guide' : '';
  const game = await listen(`quarto --new --level medium --seed ${seed}`, folder);
  const heard = new HeardLayout();
  const type = async (line) => heard.hear(await game.type(line));
  const step = () => type(nameOf(quietStep({ ...heard, rules: STANDARD }, random)));
  let text = await type(`guide ${hasGuide ? 'on' : 'off'}`);
  for (let turn = 0; !text.includes('What next?'); turn++) {
    if (turn === triedAt) {
      await type('try');
      for (let tried = 0; tried < 8 && !isOver({ ...heard, rules: STANDARD }); tried++)
        counts[`a tried step${suffix}`].push(countWords(await step()));
      await type('game');
    }
    const placement = heard.piece ? await step() : '';
    text = placement.includes('What next?') ? placement : await step();
    if (placement && text !== placement) counts[`a whole turn${suffix}`].push(countWords(placement + text));
  }
  await game.type('review');
  await game.type('goto 0');
  do {
    text = await game.type('next');
    counts['a step of a review'].push(countWords(text));
  } while (!/ends here|last step/.test(text));
  await game.close();
  return game.stretches;
}

async function playShift(seed, folder, counts) {
  const game = await listen(`shift --par 8 --seed ${seed}`, folder);
  for (const move of shortestSolution(deal({ by: 'par', number: 8 }, seed)))
    counts['a shift move'].push(countWords(await game.type(move)));
  await game.close();
  return game.stretches;
}

async function openLessons(folder) {
  const stretches = [];
  for (const game of GAME_NAMES) {
    for (const number of LESSONS[game].keys()) {
      const lesson = await listen(`${game} train --lesson ${number + 1} --seed words`, folder);
      for (const line of ['start', 'nudge']) await lesson.type(line);
      await lesson.close();
      stretches.push(...lesson.stretches);
    }
  }
  return stretches;
}

export async function benchWords() {
  const counts = Object.fromEntries(Object.keys(TARGETS).map((name) => [name, []]));
  const stretches = [];
  const inFolder = async (play) => {
    const cleanUps = [];
    stretches.push(...(await play(await withWordsOn(tempFolder({}, (cleanUp) => cleanUps.push(cleanUp))))));
    cleanUps[0]();
  };
  for (let round = 0; round < ROUNDS; round++) {
    const seed = `words-${round}`;
    for (const hasGuide of [false, true]) await inFolder((folder) => playGame(seed, hasGuide, folder, counts));
    await inFolder((folder) => playShift(seed, folder, counts));
  }
  await inFolder(openLessons);
  for (const [name, most] of Object.entries(TARGETS)) {
    const all = counts[name];
    report(
      `words in ${name}`,
      `median ${median(all)}, most ${Math.max(...all)}, of ${all.length}`,
      String(most),
      median(all) <= most,
    );
  }
  const longest = Math.max(...stretches.map(countWords));
  report(
    'words without a pause, also in every lesson',
    `most ${longest}, of ${stretches.length}`,
    '150',
    longest <= 150,
  );
}
