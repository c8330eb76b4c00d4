import { type Command, Option } from 'commander';
import type { TrainFlags } from '../../app/course/train.ts';
import type { ShiftFlags } from '../../app/shift/start.ts';
import { DEFAULT_PAR, MAX_DIFFICULTY, MAX_PAR } from '../../core/shift/limits.ts';
import { answerInput, type Bind, gameOption, lessonOption, numberOption, plainOption, seedOption } from './flags.ts';
import { describe } from './help.ts';

const STARTS = ['difficulty', 'par', 'board', 'daily', 'recover'];

function parOption(description: string): Option {
  return numberOption('--par <1-13>', description, 'par', 1, MAX_PAR);
}

function startOptions(): Option[] {
  return [
    numberOption('--difficulty <1-10>', 'scramble with so many random moves', 'the difficulty', 1, MAX_DIFFICULTY),
    parOption('deal a board whose shortest solution is this long'),
    new Option('--board <grid>', 'five rows joined by /, with X for filled and . for empty'),
    new Option('--daily', "today's board, the same for everyone (par 7)").conflicts('seed'),
    new Option('--recover', 'go on with the latest interrupted puzzle'),
  ].map((option) => option.conflicts(STARTS.filter((name) => name !== option.name())));
}

export function addShiftCommands(program: Command, bind: Bind): void {
  const shift = describe(program.command('shift'), 'Slide rows and columns until the filled cells form the ring.', [
    'gridgames shift --difficulty 3',
    'gridgames shift --par 9 --seed friday',
    'gridgames shift --board X.XXX/X...X/X...X/XX..X/XXXXX',
  ]);
  for (const option of [...startOptions(), seedOption(), plainOption()]) shift.addOption(option);
  bind<ShiftFlags>(shift, async (ports, flags) => (await import('../../app/shift/start.ts')).startShift(ports, flags));

  const train = describe(shift.command('train'), 'Learn the puzzle, and then practise at your own level.', [
    'gridgames shift train',
    'gridgames shift train --lesson 6',
  ]);
  train.addOption(lessonOption('shift')).addOption(seedOption()).addOption(plainOption());
  bind<TrainFlags>(train, async (ports, flags) => (await import('../../app/shift/start.ts')).trainShift(ports, flags));

  const sprint = describe(shift.command('sprint'), 'Solve five boards against the clock.', [
    'gridgames shift sprint --par 4',
  ]);
  sprint
    .addOption(parOption(`the par of each board (default: ${DEFAULT_PAR})`))
    .addOption(seedOption())
    .addOption(plainOption());
  bind<ShiftFlags>(sprint, async (ports, flags) =>
    (await import('../../app/shift/start.ts')).sprintShift(ports, flags),
  );

  const review = describe(shift.command('review'), 'Show where your last round had a shorter way.', [
    'gridgames shift review',
    'gridgames shift review --game 3',
  ]);
  review.addOption(gameOption()).addOption(plainOption());
  bind<{ game?: number }>(review, async (ports, { game }) =>
    (await import('../../app/shift/review.ts')).reviewPastShift(ports, game),
  );

  const solve = describe(shift.command('solve'), 'Print a shortest solution.', [
    'gridgames shift solve X.XXX/X...X/X...X/XX..X/XXXXX',
    'cat grids.txt | gridgames shift solve',
  ]).argument('[grid]', 'without it: one grid a line from standard input');
  bind(solve, async (ports, _, [grid], host) => {
    const { GRID_SOLVER, solveGrid } = await import('../../app/shift/solve.ts');
    return grid === undefined ? answerInput(ports, host, GRID_SOLVER) : solveGrid(ports, grid);
  });
}
