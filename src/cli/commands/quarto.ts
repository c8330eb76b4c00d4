import { type Command, InvalidArgumentError, Option } from 'commander';
import type { TrainFlags } from '../../app/course/train.ts';
import type { BotFlags } from '../../app/quarto/bots/json-answers.ts';
import type { MatchFlags } from '../../app/quarto/bots/match.ts';
import type { ReviewFlags } from '../../app/quarto/game/from-study.ts';
import type { QuartoFlags } from '../../app/quarto/game/start.ts';
import type { PuzzleFlags } from '../../app/quarto/puzzle/puzzle.ts';
import type { AnalyzeFlags } from '../../app/quarto/study/analyze.ts';
import { DEFAULT_LEVEL, LEVELS, RULES_NAMES } from '../../core/names.ts';
import {
  DEFAULT_GAMES,
  DEFAULT_SECONDS,
  LONGEST_OPENING,
  LONGEST_PUZZLE,
  MOST_GAMES,
} from '../../core/quarto/limits.ts';
import { parsePiece } from '../../core/quarto/rules/notation.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import {
  answerInput,
  type Bind,
  gameOption,
  lessonOption,
  numberOption,
  parsedOption,
  plainOption,
  seedOption,
  wordOption,
} from './flags.ts';
import { addFriendCommands } from './friend.ts';
import { describe } from './help.ts';

const POSITION = 'BTSHEEE/EWSSHEE/EEEE/EEEE WTRS';
const LONGEST_TIME_LIMIT = 86_400;
const RESUMING = ['continue', 'recover'];

function levelOption(): Option {
  return wordOption('--level <name>', `${LEVELS.join(', ')} (default: ${DEFAULT_LEVEL})`, LEVELS);
}

function rulesOption(): Option {
  return wordOption('--rules <name>', 'standard (default), or squares: 2x2 blocks win too', RULES_NAMES);
}

function winInOption(): Option {
  return numberOption(
    '--win-in <1-5>',
    'how many of your placements it takes (default: 2)',
    'the number of placements',
    1,
    LONGEST_PUZZLE,
  );
}

function sideArgument(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('A side is a level or a command.');
  return text;
}

function readSeconds(text: string): Result<number> {
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  return seconds > 0 && seconds <= LONGEST_TIME_LIMIT
    ? ok(seconds)
    : fail(`give seconds above 0, and up to ${LONGEST_TIME_LIMIT}`);
}

export function addQuartoCommands(program: Command, bind: Bind): void {
  const quarto = describe(program.command('quarto'), 'Line up four pieces that share a property.', [
    'gridgames quarto --new --level easy',
    'gridgames quarto --continue --file mine.txt',
    'gridgames quarto --new --two-player --rules squares',
  ])
    .addOption(new Option('--new', 'start a new game').conflicts(RESUMING))
    .addOption(new Option('--continue', 'go on with the game in the file').conflicts('recover'))
    .option('--recover', 'go on with the latest interrupted game')
    .option('--file <path>', 'the file to continue from and save to (default: input.txt)')
    .addOption(levelOption())
    .addOption(
      wordOption('--first <who>', 'who picks first: you (default) or computer', ['you', 'computer']).conflicts(
        RESUMING,
      ),
    )
    .addOption(new Option('--two-player', 'two people at one keyboard').conflicts(RESUMING))
    .addOption(
      new Option('--bot <command>', "your own bot plays the computer's side")
        .argParser(sideArgument)
        .conflicts(['twoPlayer', 'level']),
    )
    .addOption(seedOption());
  bind<QuartoFlags>(quarto, async (ports, flags, _, host) => {
    const { startQuarto } = await import('../../app/quarto/game/start.ts');
    const { bot } = flags;
    if (bot === undefined) return startQuarto(ports, flags);
    const { BotProcess } = await import('../bots/bot-process.ts');
    return startQuarto(ports, flags, () => new BotProcess(bot, host));
  });

  const analyze = describe(quarto.command('analyze'), "Show every move's outcome in a saved game.", [
    'gridgames quarto analyze',
    'gridgames quarto analyze mine.txt --piece WTRS',
  ])
    .argument('[file]', 'the game, or a position in quotes (default: input.txt)')
    .addOption(parsedOption('--piece <code>', 'the piece to place, instead of what the file says', parsePiece));
  bind<AnalyzeFlags>(analyze, async (ports, flags, [file]) =>
    (await import('../../app/quarto/study/analyze.ts')).analyzeFile(ports, file, flags),
  );

  const setup = describe(quarto.command('setup'), 'Set up a position, see who wins, and play on from it.', [
    'gridgames quarto setup',
    `gridgames quarto setup '${POSITION}'`,
  ]).argument('[file]', 'a saved game or a position to start from');
  bind<AnalyzeFlags>(setup, async (ports, { rules }, [typed]) =>
    (await import('../../app/quarto/game/from-study.ts')).setUp(ports, typed, rules),
  );

  const puzzle = describe(quarto.command('puzzle'), 'Find a forced win.', [
    'gridgames quarto puzzle --win-in 3',
    'gridgames quarto puzzle --daily',
  ])
    .addOption(winInOption())
    .addOption(new Option('--daily', "today's win in 3, the same for everyone").conflicts(['winIn', 'seed']))
    .addOption(seedOption());
  bind<PuzzleFlags>(puzzle, async (ports, flags) =>
    (await import('../../app/quarto/puzzle/puzzle.ts')).playPuzzles(ports, flags),
  );

  const sprint = describe(quarto.command('sprint'), 'Find five wins against the clock.', [
    'gridgames quarto sprint --win-in 1',
  ]);
  bind<PuzzleFlags>(sprint.addOption(winInOption()).addOption(seedOption()), async (ports, flags) =>
    (await import('../../app/quarto/puzzle/puzzle.ts')).sprintPuzzles(ports, flags),
  );

  const review = describe(quarto.command('review'), 'Step through a game, with the verdict on each move.', [
    'gridgames quarto review',
    'gridgames quarto review --game 3',
    'gridgames quarto review mine.txt --json',
  ])
    .argument('[file]', 'a save, or "moves:" alone (default: your last game)')
    .addOption(gameOption())
    .option('--json', 'print one line for each step, and ask nothing');
  review.hook('preAction', () => {
    if (review.args.length > 0 && review.opts().game) review.error('error: give a file or --game, but not both');
  });
  bind<ReviewFlags>(review, async (ports, flags, [file]) =>
    (await import('../../app/quarto/game/from-study.ts')).reviewCommand(ports, file, flags),
  );

  const train = describe(quarto.command('train'), 'Learn the game, and then practise at your own level.', [
    'gridgames quarto train',
    'gridgames quarto train --lesson 7',
  ]);
  bind<TrainFlags>(train.addOption(lessonOption('quarto')).addOption(seedOption()), async (ports, flags) =>
    (await import('../../app/quarto/course/course.ts')).trainQuarto(ports, flags),
  );

  const solve = describe(quarto.command('solve'), 'For programs: the value and a best move for each input line.', [
    `echo '${POSITION}' | gridgames quarto solve`,
  ]);
  solve.option('--all', 'add the length of a win or loss, and every legal move');
  bind<BotFlags>(solve, async (ports, flags, _, host) =>
    answerInput(ports, host, (await import('../../app/quarto/bots/json-answers.ts')).positionSolver(ports, flags)),
  );

  const bot = describe(quarto.command('bot'), "For programs: the computer's move for each input line.", [
    `echo '${POSITION}' | gridgames quarto bot`,
  ])
    .addOption(levelOption())
    .addOption(seedOption());
  bind<BotFlags>(bot, async (ports, flags, _, host) =>
    answerInput(ports, host, (await import('../../app/quarto/bots/json-answers.ts')).positionPlayer(ports, flags)),
  );
  const match = describe(quarto.command('match'), 'Referee a match between levels and your own bots.', [
    'gridgames quarto match hard medium',
    'gridgames quarto match "node bot.mjs" perfect --games 100',
  ])
    .argument('<a>', 'a level, or a command that speaks as quarto bot does', sideArgument)
    .argument('<b>', 'the other side', sideArgument)
    .addOption(
      numberOption(
        '--games <number>',
        `how many games (default: ${DEFAULT_GAMES})`,
        'the number of games',
        1,
        MOST_GAMES,
      ),
    )
    .addOption(
      numberOption(
        '--opening <0-5>',
        'placements that start each pair of games (default: 0)',
        'the number of placements',
        0,
        LONGEST_OPENING,
      ),
    )
    .addOption(
      parsedOption(
        '--time-limit <seconds>',
        `for each of a command's moves (default: ${DEFAULT_SECONDS})`,
        readSeconds,
      ),
    )
    .addOption(seedOption())
    .option('--json', 'print one line for each game, and then the score');
  bind<MatchFlags>(match, async (ports, flags, sides, host) =>
    (await import('../bots/match.ts')).runMatch(ports, host, sides, flags),
  );

  addFriendCommands(quarto, bind);
  for (const command of [quarto, analyze, setup, puzzle, sprint, review, train]) command.addOption(plainOption());
  for (const command of [quarto, ...quarto.commands]) command.addOption(rulesOption());
}
