/** The notes of the board for trying, and what a mistake teaches. */

import { describe, expect, test } from 'vitest';
import { current, isOwnTurn } from '../../../src/core/play/round.ts';
import { bestStep, outcomeAfter, verdictsOf } from '../../../src/core/quarto/analysis/judge.ts';
import { decidingMoment } from '../../../src/core/quarto/analysis/review.ts';
import { formatSave } from '../../../src/core/quarto/file/format.ts';
import { parseSave } from '../../../src/core/quarto/file/parse.ts';
import { countsOf } from '../../../src/core/quarto/method/facts.ts';
import { leftToTry } from '../../../src/core/quarto/method/left-to-try.ts';
import { Notes } from '../../../src/core/quarto/method/notes.ts';
import { emptyCells, safePieces } from '../../../src/core/quarto/rules/board.ts';
import { formatCell, parseLayout } from '../../../src/core/quarto/rules/notation.ts';
import { SQUARES, STANDARD } from '../../../src/core/quarto/rules/pieces.ts';
import { stateAfter } from '../../../src/core/quarto/rules/state.ts';
import { brokenRule } from '../../../src/core/quarto/teaching/mistakes.ts';
import { createPuzzle } from '../../../src/core/quarto/teaching/puzzle.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { unwrap } from '../../../src/core/result.ts';
import { finish } from '../../../src/core/work.ts';
import { dealPuzzle } from '../../../src/library/games.ts';
import { solve } from '../../../src/library/quarto.ts';
import { codeOf } from '../../stored/peer.ts';
import { atKeyboard, converse, count, interact, tempFolder } from '../../support/dialogue.ts';
import { AS_TEXT, continued, openLive } from '../../support/live.ts';
import { careful, level, match } from '../../support/matches.ts';
import { checkNotes } from '../../support/notes.ts';
import { randomState } from '../../support/piece-method.ts';
import { ALMOST_WON } from '../../support/positions.ts';
import { ANY_GAME } from '../../support/process.ts';
import { playByScreen } from '../../support/screen-pupil.ts';

/** It is the player's pick. BTRS passes for safe, and loses in 2. */
const SHARP = 'start-turn: computer\nmoves: WSRS 00 WTRH 13 BTSS 11 BSSH 20 WTRS 32 BSRS 03 BTRH 30 WSSS 10 WTSS 21';
const PUZZLE = 'quarto puzzle --win-in 3 --seed n';

/** What follows each line. */
async function replies(args, lines, file = SHARP) {
  const window = interact(args, { folder: tempFolder({ 'input.txt': file }) });
  const all = [await window.until(/: $/)];
  for (const line of lines) {
    window.type(`${typeof line === 'function' ? line(all.at(-1)) : line}\n`);
    all.push(await window.until(/: $/));
  }
  window.stdin.end();
  await window.ended;
  return all.slice(1);
}

const last = async (lines, file) => (await replies('quarto --continue', lines, file)).at(-1);

test('every note agrees with the solver, or says so far, and without the guide rests on tried steps alone', () => {
  const random = seededRandom('notes');
  const counts = [STANDARD, SQUARES].flatMap((rules) =>
    [11, 12, 13].map((down) => checkNotes(randomState(down, random, rules), 60, random)),
  );
  for (const kind of ['certain', 'guided', 'soFar']) expect(counts.some((count) => count[kind] > 0)).toBe(true);
});

describe('without the guide', () => {
  test('a result rests on the tried steps alone, and says so', async () => {
    const lines = ['try', '0 0 BTSS', '3 0', 'back', 'back', 'back', '3 0', 'back'];
    const said = (await replies('quarto --continue', lines, ALMOST_WON)).map((text) => text.match(/^(So f|F)or .*/gm));
    expect(said).toEqual([
      null,
      null,
      ['So for you, 0 0 loses so far.'],
      ['So for you, 0 0 loses so far.', 'For the computer, 3 0 wins.'],
      ['So for you, 0 0 loses so far.', 'For you, BTSS loses.'],
      ['For you, 0 0 loses so far.'],
      ['So for you, 3 0 wins.'],
      ['For you, 0 0 loses so far and 3 0 wins.'],
    ]);
  });

  test('Enter goes back to the side that needs another step, and names none', async () => {
    const text = await last(['try', '0 0 BTSS', '3 0', ''], ALMOST_WON);
    expect(text).toMatch(/The line: 0 0\.\nEnter goes back.*Try a piece to give: $/s);
    expect(text).not.toContain('left to try');
  });
});

describe('with the guide', () => {
  test('Enter follows the forcing moves to the result, and then returns to the choice', async () => {
    const [given, cell, fork, back] = (
      await replies('quarto --continue', ['guide on', 'try', 'BTRS', '3 3', '', ''])
    ).slice(2);
    expect(given).toMatch(/Forcing moves left to try: 0 1, 3 1 and 3 3\..*Enter tries 0 1, and play makes BTRS\./s);
    expect(cell).toMatch(/Enter tries [BW]/);
    expect(fork).toMatch(/So for you, BTRS loses\..*Enter goes back/s);
    expect(back).toMatch(/For you, BTRS loses\.\nLeft to try: (?!.*BTRS\.\n).*Enter tries BTSH/s);
  });

  test('a move holds once nothing forcing is left, and Enter then leaves it on the board', async () => {
    const { step } = bestStep(current(unwrap(parseSave(SHARP, '')).round));
    const onward = (text) => (text.includes('holds against') ? 'board' : '');
    const text = await last(['guide on', 'try', step, ...Array(60).fill(onward)]);
    expect(text).toMatch(new RegExp(`${step} holds against the forcing moves.*play makes ${step}`, 's'));
  });

  test('Enter alone finds a win in 3', async () => {
    const onward = (text) => (/^So for you, (\d \d) wins\.\n.*The line: \1/ms.test(text) ? 'board' : '');
    const text = (await replies(PUZZLE, ['guide on', 'try', ...Array(120).fill(onward)])).at(-1);
    const { place, give } = solve(dealPuzzle({ winIn: 3, seed: 'n' }));
    expect(text).toContain(`play makes ${place.join(' ')} ${give}.`);
    const again = await replies(PUZZLE, ['guide on', 'try', ...Array(120).fill(onward), 'game', 'try', '', '']);
    expect(again.at(-1)).toContain(`play makes ${place.join(' ')} ${give}.`);
  });

  test.each([2, 3])('Enter finds every win in %i, and calls no move too slow that wins in time', (winIn) => {
    for (let seed = 0; seed < 40; seed++) {
      const start = { ...createPuzzle(STANDARD, winIn, seededRandom(`s${seed}`)), seat: 'first' };
      const notes = new Notes();
      for (let steps = []; notes.at(start).value(true).result !== 'wins'; ) {
        const states = [start];
        for (const step of steps) states.push(stateAfter(states.at(-1), step));
        const line = { steps, positions: notes.add(states, steps) };
        const { onward, firstMove } = leftToTry(line, 'on', { forcer: 'you', inARow: winIn - 1 });
        if (firstMove === 'is too slow') {
          expect(outcomeAfter(states[1], steps[1])).not.toMatchObject({ value: 'win', placements: winIn - 1 });
          expect(onward.length).toBeLessThan(2);
        }
        expect(onward ?? line.positions[0].value(true).result).not.toBe('open');
        steps = onward;
      }
    }
  });

  test('Enter says so where it takes steps back to try another', async () => {
    const texts = await replies(PUZZLE, ['guide on', 'try', ...Array(30).fill('')]);
    const lineIn = (text) => /The line: (.*)\./.exec(text)?.[1] ?? '';
    const onward = texts.slice(1, -1).map((text, index) => [text, lineIn(texts[index + 2]).startsWith(lineIn(text))]);
    const verbs = onward.map(([text, goesOn]) => `${goesOn} ${/Enter (tries|goes back to try)/.exec(text)?.[1]}`);
    expect(verbs).toContain('false goes back to try');
    expect(verbs.filter((verb) => verb === 'false tries' || verb === 'true goes back to try')).toEqual([]);
  });

  test('a narrow window always says what Enter does', async () => {
    const window = openLive(PUZZLE, { ...AS_TEXT, columns: 40 });
    let text = await window.press('guide on\rtry\r', 'Enter tries');
    while (!/Enter goes back to try [BW]/.test(text)) text = await window.press('\r', /\n ?Enter .*$/);
    expect(text).not.toContain('Esc returns');
  });

  test('the only step that does not lose at once costs one key, also outside the search', async () => {
    const file = 'BTSH BTSS BTRS E/EEEE/WSSH E WSRS E/E WSRH E E WSSS';
    const layout = unwrap(parseLayout(file, STANDARD));
    const [only] = countsOf(layout).filter(({ count }) => count > 0);
    expect(await last(['guide on', 'try'], file)).toContain(`Enter tries ${only.cell.join(' ')}.`);
  });

  test('Enter names the cell too, where it goes on to a piece', async () => {
    const lines = ['guide on', 'try', 'BTRS', '', 'back'];
    expect(await last(lines, SHARP)).toMatch(/Enter tries \d \d [A-Z]{4}\b.*as the computer at/s);
  });

  test('the last forcing move of a row must leave just one piece', () => {
    const random = seededRandom('last of a row');
    const offered = { 1: new Set(), 2: new Set() };
    for (let board = 0; board < 60; board++) {
      const state = randomState(8, random, STANDARD);
      const start = { ...state, piece: null };
      const [piece] = safePieces(start);
      if (!piece) continue;
      const given = { ...start, piece };
      for (const inARow of [1, 2]) {
        const line = { steps: [piece], positions: new Notes().add([start, given], [piece]) };
        const { here } = leftToTry(line, 'on', { forcer: 'opponent', inARow });
        const cells = here?.kind === 'forcing' ? here.steps : [];
        for (const { cell, count } of countsOf(given))
          if (cells.map(String).includes(String(cell))) offered[inARow].add(count);
      }
    }
    expect(offered).toEqual({ 1: new Set([1]), 2: new Set([1, 2]) });
  });

  test("Enter names no first move in a lesson, where the guide's marks start after a step", () => {
    const line = {
      steps: [],
      positions: new Notes().add([unwrap(parseLayout('BTSH E E E/E E E E/E E E E/E E E E WTRS', STANDARD))], []),
    };
    expect([leftToTry(line, 'on').onward.length, leftToTry(line, 'after a step')]).toEqual([1, {}]);
  });

  test('a pupil without a memory holds perfect by the screen alone', async () => {
    const { isHeld, turns } = await playByScreen('quarto --new --level perfect --seed pupil', tempFolder());
    expect([isHeld, turns.length]).toEqual([true, 9]);
  });
});

describe('notes belong to positions', () => {
  const REFUTED = ['guide on', 'try', 'BTRS', '3 3', ''];

  test('and stay in the game, but in no file', async () => {
    expect(await last([...REFUTED, 'game'])).toMatch(/Level: .*For you, BTRS loses\./s);
    expect(await last([...REFUTED, 'game', 'guide off'])).toContain('For you, BTRS is open.');
    const folder = tempFolder({ 'input.txt': SHARP });
    await converse('quarto --continue', [...REFUTED, 'game', 'save'], { folder });
    expect(folder.read('input.txt') + folder.read('state/gridgames/history.jsonl')).not.toMatch(/BTRS|WSSH/);
  });

  test('across real moves', async () => {
    expect(await last([...REFUTED, 'game', 'BTRS'], `${SHARP}\nplayers: 2`)).toContain('For Player 2, 3 3 wins.');
  });

  test('across another order of moves', async () => {
    const lines = ['BTSH', '0 0 WSRS', '1 1 BSSS', '2 2', ...Array(6).fill('back'), 'WSRS', '1 1 BTSH', '0 0 BSSS'];
    expect((await replies('quarto --new', ['try', ...lines])).at(-1)).toContain('For the computer, 2 2 is open.');
  });

  test("across a friend's code", async () => {
    const code = (moves) => codeOf('standard', 1, moves);
    const lines = ['try', '0 0 WSRS', '1 1 BSSS', '2 2', 'game', '0 0 WSRS', code('BTSH 00 WSRS 11 BSSS')];
    expect((await atKeyboard(`quarto message ${code('BTSH')}`, lines)).out).toMatch(/2 2 is open\.\nPlace BSSS/);
  });

  test('in a review too', async () => {
    const said = await replies('quarto review input.txt', ['goto 9', 'BTRS', '3 3', '', '']);
    expect(said[3]).toContain('So for you, BTRS loses.');
    expect(said[4]).toMatch(/Move \d+ of.*For you, BTRS loses\./s);
  });
});

test('play makes only the move that the screen names', async () => {
  const said = await replies(
    'quarto --continue',
    ['try', '3 0', 'back', '2 0', 'back', 'play', '2 0', 'play'],
    ALMOST_WON,
  );
  expect(said[4] + said[5]).toMatch(/^(?!.*play makes).*Try a move first/s);
  expect(said[6]).toContain('play makes 2 0.');
  expect(said[7]).toMatch(/Level: easy\. Moves: 4.*2 \| BSSS/s);
});

test.each([
  [80, {}],
  [80, AS_TEXT],
  [40, AS_TEXT],
])('a screen of %i columns shows the line, the notes and what the keys do', async (columns, look) => {
  const window = continued(SHARP, { columns, ...look });
  const line = await window.press('guide on\rtry\rBTRS\r3 3\r\r', 'So for you, BTRS loses');
  expect(line).toMatch(/[Ll]ine.*BTRS.*3 3 [BW]\w{3}.*Enter goes back/s);
  const back = await window.press('\r', 'Left to try');
  expect(columns === 80 ? count(back, 'loses') : count(back, '-BTRS') + 1).toBe(2);
});

describe('a mistake', () => {
  test.each([
    ['n', 'only draws'],
    ['a', 'is all'],
  ])('in puzzle %s is shown to fail by why, which keeps the solution to itself', async (seed, end) => {
    const puzzle = dealPuzzle({ winIn: 3, seed });
    const right = solve(puzzle).place.join(' ');
    const wrongs = emptyCells(puzzle.board)
      .map(formatCell)
      .filter((cell) => cell !== right);
    const said = await replies(
      `quarto puzzle --win-in 3 --seed ${seed}`,
      wrongs.flatMap((cell) => [cell, 'why']),
    );
    const whys = wrongs
      .map((cell, index) => [cell, said[2 * index + 1]])
      .filter((_, index) => said[2 * index].includes('Not quite'));
    for (const [cell, text] of whys) {
      expect(text).toMatch(new RegExp(`How ${cell} fails, 1 of.*You put ${puzzle.piece} at ${cell}`, 's'));
      expect(text).not.toContain(`${puzzle.piece} at ${right}`);
    }
    expect(whys.map(([, text]) => text).join()).toContain(end);
  });

  test("that no lesson covers becomes a puzzle from the winner's side, which is not recorded", async () => {
    const isUncovered = (game, { state, played }) =>
      isOwnTurn(game, state) && played.outcome.value === 'loss' && !brokenRule(state, played.step);
    const momentOf = (game) => decidingMoment(finish(verdictsOf(game)));
    const game = match(level('perfect'), careful(), 12, STANDARD, 'covered').games.find(
      (one) => momentOf(one) && isUncovered(one, momentOf(one)),
    );
    const folder = tempFolder({ 'input.txt': formatSave(game) });
    const { out } = await converse('quarto review input.txt', ['lesson', 'try', 'game', ...ANY_GAME, 'leave'], {
      folder,
    });
    const { placements } = momentOf(game).played.outcome;
    expect(out).toMatch(
      new RegExp(`find the win yourself.*Puzzle: win in ${placements}.*Trying moves.*You win.*Move \\d+ of`, 's'),
    );
    expect(folder.rounds()).toEqual([]);
  });
});
