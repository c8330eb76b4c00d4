import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadKernel } from '../../../../src/core/quarto/engine/kernel.ts';
import { SQUARES, STANDARD } from '../../../../src/core/quarto/rules/pieces.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { tempFolder } from '../../../support/dialogue.ts';
import { position, randomPosition } from '../../../support/positions.ts';
import { ANY_GAME, runProcess, UNDER_TSX } from '../../../support/process.ts';
import { checkAgreement, kernelSearch, minimaxSearch } from './agreement.ts';

describe.each([STANDARD, SQUARES])(
  'under the $name rules, the kernel has the moves and counts of the minimax',
  (rules) => {
    test.each([
      [[0, 1, 2, 3, 4], 2, 3],
      [[5, 6], 2, 8],
      [[7, 8, 9, 10, 11, 12], 25, 8],
      [[13, 14, 15], 4, 8],
    ])('with %j pieces down', (stages, count, longest) => {
      const random = seededRandom(`kernel ${stages}`);
      const positions = stages.flatMap((down) =>
        Array.from({ length: count }, () => randomPosition(down, random, rules)),
      );
      expect(positions.reduce((nodes, one) => nodes + checkAgreement(one, longest), 0)).toBeGreaterThan(0);
    });

    test('in the safe moves of a piece that could win at once', () => {
      const winning = position('BTSH BSRH BTRS E/EEEE/EEEE/EEEE BSRS', rules);
      expect(kernelSearch.safeMoves(winning)).toEqual(minimaxSearch.safeMoves(winning));
    });
  },
);

describe('the kernel', () => {
  afterEach(() => vi.unstubAllGlobals());

  test.each([
    ['Module', new WebAssembly.CompileError('no vectors')],
    ['Instance', new RangeError('no address space')],
  ])('is left out, without an error, when its %s is refused', (step, error) => {
    class Refusing {
      constructor() {
        throw error;
      }
    }
    vi.stubGlobal('WebAssembly', { Module: WebAssembly.Module, Instance: WebAssembly.Instance, [step]: Refusing });
    expect(loadKernel()).toBeUndefined();
  });

  test('is loaded by the first search, once, and then runs the searches', async () => {
    const used = { loads: 0, questions: 0 };
    class Counting {
      constructor(module) {
        const { exports } = new real.Instance(module);
        used.loads++;
        const goodMove = (...question) => {
          used.questions++;
          return exports.goodMove(...question);
        };
        this.exports = { ...exports, goodMove };
      }
    }
    const real = WebAssembly;
    vi.stubGlobal('WebAssembly', { Module: real.Module, Instance: Counting });
    // The query makes a fresh copy of a module that other tests have already used.
    const { winningMove } = await import('../../../../src/core/quarto/engine/search.ts?fresh');
    expect(used).toEqual({ loads: 0, questions: 0 });
    const late = randomPosition(9, seededRandom('first'));
    for (const placements of [2, 3]) winningMove(late, placements);
    expect(used).toEqual({ loads: 1, questions: 2 });
  });
});

test('a game against perfect is the same where the kernel cannot load', async () => {
  // Only this part goes, because tsx loads WebAssembly of its own in the background, through `compile`.
  const without = UNDER_TSX.toSpliced(-1, 0, '--import', 'data:text/javascript,delete WebAssembly.Module');
  const args = ['quarto', '--new', '--level', 'perfect', '--seed', 'kernel'];
  const [usual, plain] = await Promise.all(
    [UNDER_TSX, without].map((program) => runProcess(args, ANY_GAME, tempFolder().path, program)),
  );
  expect(plain).toEqual(usual);
  expect(plain).toMatchObject({ status: 0, err: '', out: expect.stringMatching(/computer wins/i) });
});

test('a machine that stores the high byte first gets no kernel', () => {
  const swapped = vi.spyOn(Uint16Array, 'of').mockReturnValue(new Uint16Array([256]));
  onTestFinished(() => swapped.mockRestore());
  expect(loadKernel()).toBeUndefined();
});
