import { Option } from 'commander';
import { MAX_DIFFICULTY, MAX_PAR } from '../../core/shift/limits.ts';
import type { ShiftStart } from '../../core/shift/typing.ts';
import { readWholeNumber } from '../../core/typing/question.ts';
import { gameOption, parsedOption, plainOption, seedOption } from '../flags.ts';
import type { GameModule } from '../game-module.ts';
import { describe } from '../help.ts';

const STARTS = ['difficulty', 'par', 'board', 'daily', 'recover'];

function startOptions(): Option[] {
  return [
    parsedOption('--difficulty <1-10>', 'scramble with so many random moves', (text) =>
      readWholeNumber(text, 'the difficulty', 1, MAX_DIFFICULTY),
    ),
    parsedOption('--par <1-13>', 'deal a board whose shortest solution is this long', (text) =>
      readWholeNumber(text, 'par', 1, MAX_PAR),
    ),
    new Option('--board <grid>', 'five rows joined by /, with X for filled and . for empty'),
    new Option('--daily', "today's board, the same for everyone (par 7)").conflicts('seed'),
    new Option('--recover', 'go on with the latest interrupted puzzle'),
  ].map((option) => option.conflicts(STARTS.filter((name) => name !== option.name())));
}

export const shiftModule: GameModule = {
  addCommands(program, bind) {
    const shift = describe(program.command('shift'), 'Slide rows and columns until the filled cells form the ring.', [
      'gridgames shift --difficulty 3',
      'gridgames shift --par 9 --seed friday',
      'gridgames shift --board X.XXX/X...X/X...X/XX..X/XXXXX',
    ]);
    for (const option of [...startOptions(), seedOption(), plainOption()]) shift.addOption(option);
    bind<ShiftStart>(shift, async (session, flags) => (await import('./start.ts')).startShift(session, flags));

    const train = describe(shift.command('train'), 'Learn the puzzle, and then practise at your own level.', [
      'gridgames shift train',
    ]);
    train.addOption(seedOption()).addOption(plainOption());
    bind<ShiftStart>(train, async (session, { seed }) => (await import('./train.ts')).trainShift(session, seed));

    const review = describe(shift.command('review'), 'Show the wasted moves of your last round.', [
      'gridgames shift review',
      'gridgames shift review --game 3',
    ]);
    review.addOption(gameOption()).addOption(plainOption());
    bind<{ game?: number }>(review, async (session, { game }) =>
      (await import('./review.ts')).reviewPastShift(session, game),
    );

    const solve = describe(shift.command('solve'), 'Print a shortest solution.', [
      'gridgames shift solve X.XXX/X...X/X...X/XX..X/XXXXX',
      'cat grids.txt | gridgames shift solve',
    ]).argument('[grid]', 'without it: one grid a line from standard input');
    bind(solve, async (session, _, [grid]) => (await import('./solve.ts')).solveGrids(session, grid));
  },
  play: {
    label: 'Shift puzzle',
    names: ['shift'],
    value: async (session, seed) => (await import('./start.ts')).startShift(session, { seed }),
  },
  extras: [],
};
