import type { RulesName } from '../../names.ts';

/** What the games of a match add up to, and how far that can be trusted. */

export type Contestant = 'a' | 'b';

export interface MatchGame {
  /** From 1. */
  readonly game: number;
  /** Who picks first. */
  readonly first: Contestant;
  readonly winner: Contestant | null;
  /** Why the loser forfeited, if it did. */
  readonly forfeit: string | null;
  /** The value of a file's `moves:`. */
  readonly moves: string;
  readonly mistakes: Readonly<Record<Contestant, number>>;
  /** The places of those mistakes among the `moves`, from 1. */
  readonly mistakeSteps: Readonly<Record<Contestant, readonly number[]>>;
  readonly rules: RulesName;
}

export interface MatchScore {
  /** Wins by forfeit are among them. */
  readonly wins: Readonly<Record<Contestant, number>>;
  readonly draws: number;
  /** The games that each side forfeited. */
  readonly forfeits: Readonly<Record<Contestant, number>>;
  /** How many games differ in their moves or in who began. */
  readonly distinct: number;
}

const ERRORS_FOR_95_PERCENT = 1.96;

function identityOf({ first, moves }: MatchGame): string {
  return `${first} ${moves}`;
}

function meanOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

function pointsOfA({ winner }: MatchGame): number {
  if (winner === null) return 0.5;
  return winner === 'a' ? 1 : 0;
}

export function scoreOf(games: readonly MatchGame[]): MatchScore {
  const forfeited = games.filter(({ forfeit }) => forfeit !== null);
  const wonBy = (side: Contestant | null, among = games): number =>
    among.filter(({ winner }) => winner === side).length;
  return {
    wins: { a: wonBy('a'), b: wonBy('b') },
    draws: wonBy(null),
    forfeits: { a: wonBy('b', forfeited), b: wonBy('a', forfeited) },
    distinct: new Set(games.map(identityOf)).size,
  };
}

/** The points of a in each distinct trial. The two games of an opening are one trial, since they share its luck. */
function evidenceOf(games: readonly MatchGame[], opening: number): number[] {
  const size = opening > 0 ? 2 : 1;
  const trials = new Map<string, number>();
  for (let start = 0; start < games.length; start += size) {
    const trial = games.slice(start, start + size);
    trials.set(trial.map(identityOf).join(), meanOf(trial.map(pointsOfA)));
  }
  // Two more wins and two more losses, so that a one-sided match claims no certainty.
  const doubts = opening > 0 ? [1, 0] : [1, 1, 0, 0];
  return [...trials.values(), ...doubts];
}

/** The share of the points that a has in one game or more, and its margin at 95% confidence. */
export function shareOf(games: readonly MatchGame[], opening: number): { share: number; margin: number } {
  const share = meanOf(games.map(pointsOfA));
  const evidence = evidenceOf(games, opening);
  const centre = meanOf(evidence);
  const variance = meanOf(evidence.map((points) => (points - centre) ** 2));
  const reach = ERRORS_FOR_95_PERCENT * Math.sqrt(variance / evidence.length);
  // The interval lies around its own centre, which is far from the share when few games differ.
  return { share, margin: Math.abs(share - centre) + reach };
}
