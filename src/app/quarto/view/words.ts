/** What the piece game says about its rules, its players and its play. Advice is in help/. */

import type { Level, RulesName } from '../../../core/names.ts';
import { current, isOwnTurn, otherSeat, type Seat } from '../../../core/play/round.ts';
import { findWins, type RuledBoard, type Step } from '../../../core/quarto/rules/board.ts';
import {
  type Holder,
  ownSeat,
  type QuartoRound,
  type Rival,
  rivalIn,
  type Settings,
} from '../../../core/quarto/rules/game.ts';
import { formatCell } from '../../../core/quarto/rules/notation.ts';
import { type Piece, propertiesOf, type Rules, SQUARES, STANDARD } from '../../../core/quarto/rules/pieces.ts';
import { isPick, moveNumber } from '../../../core/quarto/rules/state.ts';
import { listed, sentence } from '../../../core/text.ts';

const NAMES: Readonly<Record<Holder, string>> = {
  you: 'you',
  computer: 'the computer',
  'player 1': 'Player 1',
  'player 2': 'Player 2',
  friend: 'your friend',
  // The fixed phrases name a bot's side as they do a level's.
  bot: 'the computer',
};

/** How a game is described: in a list, above a transcript's board, and in a screen's title. */
const GAMES: Readonly<Record<Rival, (level: Level) => { short: string; heading: string; title: string }>> = {
  computer: (level) => ({ short: level, heading: `Level: ${level}`, title: `you against ${level}` }),
  'player 2': () => ({ short: 'two players', heading: 'Two players', title: 'two players' }),
  friend: () => ({ short: 'a friend', heading: 'With a friend', title: 'you against your friend' }),
  bot: () => ({ short: 'your bot', heading: 'Against your bot', title: 'you against your bot' }),
};

export function seatName(seat: Seat, { seats, isMatch }: Settings): string {
  if (isMatch && rivalIn(seats) === 'player 2') return seat === ownSeat(seats) ? 'A' : 'B';
  return NAMES[seats[seat]];
}

export function isYou(seat: Seat, { seats }: Settings): boolean {
  return seats[seat] === 'you';
}

/** `you win`, but `the computer wins`. */
export function conjugated(verb: string, seat: Seat, settings: Settings): string {
  return isYou(seat, settings) ? verb : `${verb}s`;
}

export function describeRivalry({ seats, level }: Settings): ReturnType<(typeof GAMES)[Rival]> {
  return GAMES[rivalIn(seats)](level);
}

/** The level, if it is the computer's game. */
export function levelIn({ seats, level }: Settings): Level | undefined {
  return rivalIn(seats) === 'computer' ? level : undefined;
}

export const WIN_IN_MEANS = 'A "win in 3" means that the winner places three more pieces, and wins with the third.';

/** What can be completed. */
export function winningShapes(rules: RulesName | undefined): string {
  return rules === 'squares' ? 'a row, column, diagonal or 2x2 block' : 'a row, column or diagonal';
}

export function rulesFlag(rules: Rules): string[] {
  return rules === STANDARD ? [] : ['--rules', rules.name];
}

export function helpText(rules: Rules, inWords: boolean): string[] {
  const examples = ['', '  BTSH WTRS BTRH WTSS  all are tall', '  BSRH WTSH BTRS WSSS  share nothing', ''];
  const legend = inWords ? '' : 'On a board of text, E is an empty cell. ';
  return [
    `One side picks an unused piece. The other side places it, and then picks. Whoever completes ${winningShapes(rules.name)} of four pieces that share a property has won. A piece has four properties, and its code has a letter for each:`,
    '  Black or White, Tall or Short,',
    '  Square or Round, Hollow or Solid',
    ...(inWords ? [] : examples),
    `To pick a piece, type its code or its four words. To place one, type the row and then the column: 0 3 is the top right. The diagonal starts at the top left, and the anti-diagonal at the top right. ${legend}A full board with no winning line is drawn. A piece is safe if your opponent cannot win with it at once. ${WIN_IN_MEANS}`,
  ];
}

/** What is typed for a step. */
export function nameOf(step: Step): string {
  return isPick(step) ? step : formatCell(step);
}

export function describePiece(piece: Piece): string {
  return `${piece} (${propertiesOf(piece).join(', ')})`;
}

export function describeGift(round: QuartoRound): string[] {
  const { piece, seat } = current(round);
  if (!piece || !isYou(seat, round.settings)) return [];
  return [sentence(`${seatName(otherSeat(seat), round.settings)} gives you ${describePiece(piece)}`)];
}

/** For a listener, of a pick at the keyboard. The computer names the piece at once as it places it. */
export function describeOwnPick(round: QuartoRound): string[] {
  const { settings } = round;
  const { piece, seat } = current(round);
  if (!piece || !['friend', 'player 2'].includes(rivalIn(settings.seats))) return [];
  const giver = otherSeat(seat);
  return [sentence(`${seatName(giver, settings)} ${conjugated('give', giver, settings)} ${describePiece(piece)}`)];
}

/** The placement that is a round's step of this index. */
export function describePlacement({ states, steps, settings }: QuartoRound, index: number): string {
  const { seat, piece } = states[index];
  return sentence(
    `${seatName(seat, settings)} ${conjugated('place', seat, settings)} ${piece} at ${nameOf(steps[index])}`,
  );
}

export function promptFor(round: QuartoRound): string {
  const { piece, seat } = current(round);
  const [name, other] = [seat, otherSeat(seat)].map((one) => seatName(one, round.settings));
  if (!isOwnTurn(round)) return `Waiting for ${name}: `;
  if (isYou(seat, round.settings)) return piece ? `Place ${piece} (row column): ` : `Pick a piece for ${other}: `;
  return piece ? `${name}, place ${piece} (row column): ` : `${name}, pick a piece to give: `;
}

/** One line a move. */
export function listSteps({ states, steps, settings }: QuartoRound): string[] {
  const lines: string[] = [];
  for (const [index, step] of steps.entries()) {
    const state = states[index];
    const deed = isPick(step) ? `gave ${step}` : `put ${state.piece} at ${formatCell(step)}`;
    if (isPick(step) && index > 0) lines[lines.length - 1] += `, ${deed}`;
    else lines.push(`${String(moveNumber(state)).padStart(2)}: ${seatName(state.seat, settings)} ${deed}`);
  }
  return lines;
}

export function describeEnd(ruled: RuledBoard): string {
  const wins = findWins(ruled).map(({ name, shared }) => `${name} is all ${listed(shared)}`);
  if (wins.length > 0) return wins.join('; ');
  return `the board is full, and no ${ruled.rules === SQUARES ? 'line or block' : 'line'} shares a property`;
}

export function describeResult(round: QuartoRound): string {
  const { ending, settings } = round;
  if (!ending?.winner) return `It's a draw: ${describeEnd(current(round))}.`;
  const name = seatName(ending.winner, settings);
  const cause = ending.gaveUp
    ? `${seatName(otherSeat(ending.winner), settings)} resigned`
    : describeEnd(current(round));
  if (settings.seats[ending.winner] === 'friend') return `You lose: ${cause}.`;
  return sentence(`${name} ${conjugated('win', ending.winner, settings)}: ${cause}`);
}

export function describeAlreadyOver(ruled: RuledBoard): string {
  const draw = findWins(ruled).length === 0 ? ', a draw' : '';
  return `This game is already over${draw}: ${describeEnd(ruled)}.`;
}

/** Such as `move 3`. The first pick belongs to move 1. */
export function nameOfMove(round: QuartoRound): string {
  return `move ${Math.max(1, moveNumber(current(round)))}`;
}
