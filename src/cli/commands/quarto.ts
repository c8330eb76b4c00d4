import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import type { TrainFlags } from '../../app/course/train.ts';
import type { BotFlags } from '../../app/quarto/bots/json-answers.ts';
import type { MatchFlags } from '../../app/quarto/bots/match.ts';
import type { ReviewFlags } from '../../app/quarto/game/from-study.ts';
import type { QuartoFlags } from '../../app/quarto/game/open.ts';
import type { PuzzleFlags } from '../../app/quarto/puzzle/start.ts';
import type { AnalyzeFlags } from '../../app/quarto/study/analyze.ts';
import { DEFAULT_LEVEL, isLevel, LEVELS, RULES_NAMES } from '../../core/names.ts';
import * as limits from '../../core/quarto/limits.ts';
import { parsePiece } from '../../core/quarto/rules/notation.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { nearest } from '../../core/typing/suggest.ts';
import type { Environment } from '../../storage/state-folder.ts';
import {
  type AddCommand,
  answerInput,
  gameOption,
  lessonOption,
  numberOption,
  parsedOption,
  plainOption,
  seedOption,
  wordOption,
} from './flags.ts';
import { addFriendCommands } from './friend.ts';

const POSITION = 'BTSHEEE/EWSSHEE/EEEE/EEEE WTRS';
const LONGEST_TIME_LIMIT = 86_400;
const PLACEMENTS = 'the number of placements';
const RESUMING = ['continue', 'recover'];

function levelOption(): Option {
  return wordOption('--level <name>', `${LEVELS.join(', ')} (default: ${DEFAULT_LEVEL})`, LEVELS);
}

function rulesOption(): Option {
  return wordOption('--rules <name>', 'standard (default), or squares: 2x2 blocks win too', RULES_NAMES);
}

function winInOption(): Option {
  const description = 'how many of your placements it takes (default: 2)';
  return numberOption('--win-in <1-5>', description, PLACEMENTS, 1, limits.LONGEST_PUZZLE);
}

function sideArgument(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('A side is a level or a command.');
  return text;
}

/** A misspelt level would otherwise be run as a command, and fail in every game. */
function contestantArgument(text: string, { PATH = '' }: Environment): string {
  const level = /^\p{L}+$/u.test(text) && !isLevel(text.toLowerCase()) ? nearest(text, LEVELS) : undefined;
  const isProgram = (folder: string): boolean =>
    ['', '.exe', '.cmd'].some((ending) => existsSync(join(folder, text + ending)));
  if (level && !PATH.split(delimiter).some(isProgram))
    throw new InvalidArgumentError(`That is no level; did you mean ${level}?`);
  return sideArgument(text);
}

function readSeconds(text: string): Result<number> {
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (seconds > 0 && seconds <= LONGEST_TIME_LIMIT) return ok(seconds);
  return fail(`give seconds above 0, and up to ${LONGEST_TIME_LIMIT}`);
}

function addGameCommand(program: Command, add: AddCommand): Command {
  const botFlag = new Option('--bot <command>', "your own bot plays the computer's side").argParser(sideArgument);
  return add<QuartoFlags>(program, 'quarto', {
    description: 'Line up four pieces that share a property.',
    examples: [
      'gridgames quarto --new --level easy',
      'gridgames quarto --continue --file mine.txt',
      'gridgames quarto --new --two-player --rules squares',
    ],
    options: [
      new Option('--new', 'start a new game').conflicts(RESUMING),
      new Option('--continue', 'go on with the game in the file').conflicts('recover'),
      new Option('--recover', 'go on with the latest interrupted game'),
      new Option('--file <path>', 'the file to continue from and save to (default: input.txt)'),
      levelOption(),
      wordOption('--first <who>', 'who picks first: you (default) or computer', ['you', 'computer']).conflicts(
        RESUMING,
      ),
      new Option('--two-player', 'two people at one keyboard').conflicts(RESUMING),
      botFlag.conflicts(['twoPlayer', 'level']),
      seedOption(),
      plainOption(),
    ],
    async run(ports, flags, _, host) {
      const { startQuarto } = await import('../../app/quarto/game/start.ts');
      const { bot } = flags;
      if (bot === undefined) return startQuarto(ports, flags);
      const { BotProcess } = await import('../bot-process.ts');
      return startQuarto(ports, flags, () => new BotProcess(bot, host));
    },
  });
}

function addStudyCommands(quarto: Command, add: AddCommand): void {
  const piece = parsedOption('--piece <code>', 'the piece to place, instead of what the file says', parsePiece);
  const daily = new Option('--daily', "today's win in 3, the same for everyone").conflicts(['winIn', 'seed']);
  add<AnalyzeFlags>(quarto, 'analyze', {
    description: "Show every move's outcome in a saved game.",
    examples: ['gridgames quarto analyze', 'gridgames quarto analyze mine.txt --piece WTRS'],
    args: [new Argument('[file]', 'the game, or a position in quotes (default: input.txt)')],
    options: [piece, plainOption()],
    run: async (ports, flags, [file]) =>
      (await import('../../app/quarto/study/analyze.ts')).analyzeFile(ports, file, flags),
  });
  add<AnalyzeFlags>(quarto, 'setup', {
    description: 'Set up a position, see who wins, and play on from it.',
    examples: ['gridgames quarto setup', `gridgames quarto setup '${POSITION}'`],
    args: [new Argument('[file]', 'a saved game or a position to start from')],
    options: [plainOption()],
    run: async (ports, { rules }, [file]) =>
      (await import('../../app/quarto/game/from-study.ts')).setUp(ports, file, rules),
  });
  add<PuzzleFlags>(quarto, 'puzzle', {
    description: 'Find a forced win.',
    examples: ['gridgames quarto puzzle --win-in 3', 'gridgames quarto puzzle --daily'],
    options: [winInOption(), daily, seedOption(), plainOption()],
    run: async (ports, flags) => (await import('../../app/quarto/puzzle/start.ts')).playPuzzles(ports, flags),
  });
  add<PuzzleFlags>(quarto, 'sprint', {
    description: 'Find five wins against the clock.',
    examples: ['gridgames quarto sprint --win-in 1'],
    options: [winInOption(), seedOption(), plainOption()],
    run: async (ports, flags) => (await import('../../app/quarto/puzzle/start.ts')).sprintPuzzles(ports, flags),
  });
  add<ReviewFlags>(quarto, 'review', {
    description: 'Step through a game, with the verdict on each move.',
    examples: [
      'gridgames quarto review',
      'gridgames quarto review --game 3',
      'gridgames quarto review mine.txt --json',
    ],
    args: [new Argument('[file]', "a save, or with --game a match's output (default: your last game)")],
    options: [gameOption(), new Option('--json', 'print one line for each step, and ask nothing'), plainOption()],
    run: async (ports, flags, [file]) =>
      (await import('../../app/quarto/game/from-study.ts')).reviewCommand(ports, file, flags),
  });
  add<TrainFlags>(quarto, 'train', {
    description: 'Learn the game, and then practise at your own level.',
    examples: ['gridgames quarto train', 'gridgames quarto train --lesson 7'],
    options: [lessonOption('quarto'), seedOption(), plainOption()],
    run: async (ports, flags) => (await import('../../app/quarto/course/train.ts')).trainQuarto(ports, flags),
  });
}

function addBotCommands(quarto: Command, add: AddCommand, env: Environment): void {
  const side = (text: string): string => contestantArgument(text, env);
  add<BotFlags>(quarto, 'solve', {
    description: 'For programs: the value and a best move for each input line.',
    examples: [`echo '${POSITION}' | gridgames quarto solve`],
    options: [new Option('--all', 'add the length of a win or loss, and every legal move')],
    run: async (ports, flags, _, host) =>
      answerInput(ports, host, (await import('../../app/quarto/bots/json-answers.ts')).positionSolver(ports, flags)),
  });
  add<BotFlags>(quarto, 'bot', {
    description: "For programs: the computer's move for each input line.",
    examples: [`echo '${POSITION}' | gridgames quarto bot`],
    options: [levelOption(), seedOption()],
    run: async (ports, flags, _, host) =>
      answerInput(ports, host, (await import('../../app/quarto/bots/json-answers.ts')).positionPlayer(ports, flags)),
  });
  const games = `how many games (default: ${limits.DEFAULT_GAMES})`;
  const timeLimit = `for each of a command's moves (default: ${limits.DEFAULT_SECONDS})`;
  const opening = 'placements that start each pair of games (default: 0)';
  add<MatchFlags>(quarto, 'match', {
    description: 'Referee a match between levels and your own bots.',
    examples: ['gridgames quarto match hard medium', 'gridgames quarto match "node bot.mjs" perfect --games 100'],
    args: [
      new Argument('<a>', 'a level, or a command that speaks as quarto bot does').argParser(side),
      new Argument('<b>', 'the other side').argParser(side),
    ],
    options: [
      numberOption('--games <number>', games, 'the number of games', 1, limits.MOST_GAMES),
      numberOption('--opening <0-5>', opening, PLACEMENTS, 0, limits.LONGEST_OPENING),
      parsedOption('--time-limit <seconds>', timeLimit, readSeconds),
      seedOption(),
      new Option('--json', 'print one line for each game, and then the score'),
    ],
    run: async (ports, flags, sides, host) => (await import('../bot-process.ts')).runMatch(ports, host, sides, flags),
  });
}

export function addQuartoCommands(program: Command, add: AddCommand, env: Environment): void {
  const quarto = addGameCommand(program, add);
  for (const addCommands of [addStudyCommands, addBotCommands, addFriendCommands]) addCommands(quarto, add, env);
  for (const command of [quarto, ...quarto.commands]) command.addOption(rulesOption());
}
