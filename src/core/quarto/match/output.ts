import { isText, parseFields } from '../../checks.ts';
import { DEFAULT_LEVEL, isRulesName, type RulesName } from '../../names.ts';
import { replayed } from '../../play/round.ts';
import { allOf, fail, type Result } from '../../result.ts';
import { counted } from '../../text.ts';
import { emptyLayout } from '../rules/board.ts';
import { newQuartoRound, type QuartoRound, seatsAgainst } from '../rules/game.ts';
import { parseStep } from '../rules/notation.ts';
import { RULES } from '../rules/pieces.ts';
import { contestantAt } from './referee.ts';

/** Reads one game back from what a match has printed, in text or in JSON. */

/** A bot's own words are indented under its game, so they never start a line. */
const GAME_START = /^(?:Game (\d+): |\{"game": ?(\d+),)/gm;

export function isMatchOutput(text: string): boolean {
  return text.search(GAME_START) >= 0 && /^A: |"forfeit":/m.test(text);
}

function movesAt(text: string, start: number): { moves: unknown; rules: unknown } {
  const [first, second = ''] = text.slice(start, start + 20_000).split(/\r?\n/);
  if (!first.startsWith('{')) {
    return { moves: /^\s*moves:(.*)/.exec(second)?.[1], rules: /^Rules: (\w+)\. Seed:/m.exec(text)?.[1] };
  }
  const fields = parseFields(first);
  return { moves: fields.ok ? fields.value.moves : undefined, rules: fields.ok ? fields.value.rules : undefined };
}

/** `typedRules` serve where the output names none. */
export function parseMatchGame(text: string, game: number, typedRules: RulesName = 'standard'): Result<QuartoRound> {
  const starts = [...text.matchAll(GAME_START)];
  const found = starts.filter(([, inText, inJson]) => Number(inText ?? inJson) === game);
  if (starts.length === 0) return fail('it is not the output of quarto match; for a save, leave out --game');
  if (found.length === 0) return fail(`there is no game ${game}; it has ${counted(starts.length, 'game')}`);
  if (found.length > 1) return fail(`it has game ${game} more than once; keep one match in a file`);
  const { moves, rules } = movesAt(text, found[0].index);
  if (!isText(moves)) return fail(`the moves of game ${game} are missing`);
  const seats = seatsAgainst('player 2', contestantAt(game, 'first') === 'a' ? 'you' : 'computer');
  const settings = { level: DEFAULT_LEVEL, seed: '', seats, isMatch: true };
  const start = newQuartoRound(emptyLayout(RULES[isRulesName(rules) ? rules : typedRules]), settings);
  const steps = allOf(moves.trim().split(/\s+/).map(parseStep));
  const round = steps.ok ? replayed(start, steps.value) : steps;
  return round.ok ? round : fail(`game ${game}: ${round.error}`);
}
