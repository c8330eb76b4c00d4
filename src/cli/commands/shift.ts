import { Argument, type Command, Option } from 'commander';
import type { TrainFlags } from '../../app/course/train.ts';
import type { ShiftFlags } from '../../app/shift/start.ts';
import { DEFAULT_PAR, MAX_DIFFICULTY, MAX_PAR } from '../../core/shift/limits.ts';
import {
  type AddCommand,
  answerInput,
  gameOption,
  lessonOption,
  numberOption,
  plainOption,
  seedOption,
} from './flags.ts';

const GRID = 'X.XXX/X...X/X...X/XX..X/XXXXX';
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

export function addShiftCommands(program: Command, add: AddCommand): void {
  const shift = add<ShiftFlags>(program, 'shift', {
    description: 'Slide rows and columns until the filled cells form the ring.',
    examples: [
      'gridgames shift --difficulty 3',
      'gridgames shift --par 9 --seed friday',
      `gridgames shift --board ${GRID}`,
    ],
    options: [...startOptions(), seedOption(), plainOption()],
    run: async (ports, flags) => (await import('../../app/shift/start.ts')).startShift(ports, flags),
  });
  add<TrainFlags>(shift, 'train', {
    description: 'Learn the puzzle, and then practise at your own level.',
    examples: ['gridgames shift train', 'gridgames shift train --lesson 6'],
    options: [lessonOption('shift'), seedOption(), plainOption()],
    run: async (ports, flags) => (await import('../../app/shift/train.ts')).trainShift(ports, flags),
  });
  add<ShiftFlags>(shift, 'sprint', {
    description: 'Solve five boards against the clock.',
    examples: ['gridgames shift sprint --par 4'],
    options: [parOption(`the par of each board (default: ${DEFAULT_PAR})`), seedOption(), plainOption()],
    run: async (ports, flags) => (await import('../../app/shift/start.ts')).sprintShift(ports, flags),
  });
  add<{ game?: number }>(shift, 'review', {
    description: 'Show where your last round had a shorter way.',
    examples: ['gridgames shift review', 'gridgames shift review --game 3'],
    options: [gameOption(), plainOption()],
    run: async (ports, { game }) => (await import('../../app/shift/review.ts')).reviewPastShift(ports, game),
  });
  add(shift, 'solve', {
    description: 'Print a shortest solution.',
    examples: [`gridgames shift solve ${GRID}`, 'cat grids.txt | gridgames shift solve'],
    args: [new Argument('[grid]', 'without it: one grid a line from standard input')],
    async run(ports, _, [grid], host) {
      const { GRID_SOLVER, solveGrid } = await import('../../app/shift/solve.ts');
      return grid === undefined ? answerInput(ports, host, GRID_SOLVER) : solveGrid(ports, grid);
    },
  });
}
