import { current, rewind } from '../../core/history.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { play, resultOf, type ShiftGame, undo, wayToWin } from '../../core/shift/game.ts';
import { isShiftMove, type ShiftMove } from '../../core/shift/grid.ts';
import { formatGrid } from '../../core/shift/notation.ts';
import { shortestSolution } from '../../core/shift/solver.ts';
import { counted, quote } from '../../core/text.ts';
import { askMove } from '../move-prompt.ts';
import type { Session } from '../session.ts';
import type { Recovery } from '../storage/recovery.ts';
import { yesOrNo } from '../terminal/dialogue.ts';
import { drawGrid } from './draw.ts';
import { COMMANDS, describeMove, describeResult, helpText, statusLine } from './words.ts';

const EXPECTED = 'a-e, A-E, v-z or V-Z (spaces between moves)';
const NO_WAY_LEFT = 'No way to the ring is left that repeats no position.';

function readMoves(line: string): Result<ShiftMove[]> {
  const words = line.split(' ');
  if (words.every(isShiftMove)) return ok(words);
  const wrong = words.find((word) => !isShiftMove(word)) ?? '';
  return fail(`${quote(wrong)} is not a move; type ${EXPECTED}, or help`);
}

/** One puzzle, from its first drawing to its end. */
export class ShiftPlay {
  private readonly session: Session;
  private readonly recovery: Recovery<ShiftGame>;
  private readonly solution: readonly ShiftMove[];
  private game: ShiftGame;

  constructor(session: Session, game: ShiftGame, recovery: Recovery<ShiftGame>) {
    this.session = session;
    this.recovery = recovery;
    this.solution = shortestSolution(game.states[0]);
    this.game = game;
  }

  async run(): Promise<void> {
    const { screen, dialogue } = this.session;
    screen.say('', `Replay: gridgames shift --board ${formatGrid(this.game.states[0], 'X')}`);
    this.show(this.game);
    for (let isOver = false; !isOver; ) {
      const prompt = 'Enter a letter for your move: ';
      const entry = await askMove(dialogue, { prompt, commands: COMMANDS, expected: EXPECTED, readMove: readMoves });
      isOver = 'move' in entry ? this.move(entry.move) : await this.obey(entry.command);
    }
  }

  /** True if the moves end the game. */
  private move(moves: readonly ShiftMove[]): boolean {
    const { screen } = this.session;
    for (const move of moves) {
      this.game = play(this.game, move);
      this.show(this.game);
      const result = resultOf(this.game);
      if (!result) continue;
      this.recovery.discard();
      screen.announce(describeResult(result, this.game, this.solution.length));
      if (result.kind !== 'solved' || this.game.steps.length > this.solution.length) this.sayShortest();
      return true;
    }
    this.recovery.keep(this.game);
    return false;
  }

  /** True if the command ends the game. */
  private async obey(command: keyof typeof COMMANDS): Promise<boolean> {
    if (command === 'help') this.session.screen.say(...helpText());
    if (command === 'board') this.show(this.game);
    if (command === 'hint') this.hint();
    if (command === 'undo') this.undo();
    if (command === 'restart') await this.restart();
    if (command === 'solve') this.giveUp();
    return command === 'solve' || command === 'quit';
  }

  private hint(): void {
    const way = wayToWin(this.game);
    this.game = { ...this.game, helped: true };
    this.recovery.update(this.game);
    this.session.screen.say(
      way
        ? `Hint: ${way[0]} (${describeMove(way[0])}). The ring is ${counted(way.length, 'move')} away.`
        : `${NO_WAY_LEFT} Try undo or restart.`,
    );
  }

  private undo(): void {
    const earlier = undo(this.game);
    if (earlier) this.goBackTo(earlier);
    else this.session.screen.say('There is no move to undo.');
  }

  private async restart(): Promise<void> {
    const choices = yesOrNo('Yes, start again', 'No, play on');
    if (await this.session.dialogue.choose('Restart this board?', choices)) this.goBackTo(rewind(this.game, 0));
    else this.show(this.game);
  }

  private goBackTo(earlier: ShiftGame): void {
    this.game = earlier;
    this.recovery.update(earlier);
    this.show(earlier);
  }

  private giveUp(): void {
    const { screen } = this.session;
    this.recovery.discard();
    const way = wayToWin(this.game);
    let { game } = this;
    for (const move of way ?? []) {
      game = play(game, move);
      this.show(game);
    }
    screen.announce(way ? `You gave up. A shortest way from your position: ${way.join(' ')}` : NO_WAY_LEFT);
    if (!way) this.sayShortest();
  }

  private sayShortest(): void {
    this.session.screen.say(`A shortest solution from the start: ${this.solution.join(' ')}`);
  }

  private show(game: ShiftGame): void {
    const { screen } = this.session;
    screen.say('', statusLine(game, this.solution.length));
    screen.draw(drawGrid(current(game), game.steps.at(-1), screen.look));
  }
}
