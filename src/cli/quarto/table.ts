/** The round of the piece game, which ordinary games and puzzles share. */
import { current } from '../../core/history.ts';
import { isOver } from '../../core/quarto/board.ts';
import { bestStep } from '../../core/quarto/coach/judge.ts';
import { chooseSteps } from '../../core/quarto/engine/opponent.ts';
import { isPerson, play, type QuartoGame, undo } from '../../core/quarto/game.ts';
import type { Level } from '../../core/quarto/level.ts';
import { formatCell } from '../../core/quarto/notation.ts';
import { isPick, piecesLeft, type Step, type Turn } from '../../core/quarto/turn.ts';
import { askMove, type Entry } from '../move-prompt.ts';
import type { Session } from '../session.ts';
import { describeHint, describePieces } from './coach-words.ts';
import { drawBoard } from './draw.ts';
import { readStep } from './read-step.ts';
import type { SaveFile } from './save-file.ts';
import { COMMANDS, describePiece, describeResult, helpText, promptFor } from './words.ts';

type CommandName = keyof typeof COMMANDS;

/** What differs between an ordinary game and a puzzle. */
export interface Mode {
  /** The line above the board. */
  heading(game: QuartoGame): string;
  /** Whether a person's legal step may stand. If not, the mode has said why. */
  accepts(turn: Turn, step: Step): boolean;
  /** Why the level cannot change, if it cannot. */
  readonly levelIsFixed: string | undefined;
  /** Called after every change, before the next prompt. */
  changed(game: QuartoGame, cause: 'player' | 'other'): void;
  /** Whether `quit` goes ahead. */
  mayQuit(game: QuartoGame): Promise<boolean>;
}

export class Table {
  private readonly session: Session;
  private readonly file: SaveFile;
  private readonly mode: Mode;
  private game: QuartoGame;

  constructor(session: Session, file: SaveFile, mode: Mode, game: QuartoGame) {
    this.session = session;
    this.file = file;
    this.mode = mode;
    this.game = game;
  }

  /** Gives the finished game, or undefined if the player quit. */
  async playToEnd(): Promise<QuartoGame | undefined> {
    this.show();
    while (!isOver(this.turn.board)) {
      if (!isPerson(this.game, this.turn.side)) {
        await this.computerActs();
        continue;
      }
      const entry = await this.ask();
      if ('move' in entry) this.personActs(entry.move);
      else if (entry.command !== 'quit') this.obey(entry.command, entry.option);
      else if (await this.mode.mayQuit(this.game)) return undefined;
    }
    this.session.screen.announce(describeResult(this.turn, this.game));
    return this.game;
  }

  private get turn(): Turn {
    return current(this.game);
  }

  private ask(): Promise<Entry<Step, CommandName>> {
    const { turn } = this;
    const pickable = turn.piece ? [] : piecesLeft(turn);
    return askMove(this.session.dialogue, {
      prompt: promptFor(turn, this.game),
      commands: COMMANDS,
      expected: turn.piece ? 'a row and a column, such as 1 2' : `a piece, such as ${pickable[0]}`,
      words: pickable,
      readMove: (line) => readStep(turn, line),
    });
  }

  private personActs(step: Step): void {
    if (!this.mode.accepts(this.turn, step)) return;
    this.change(play(this.game, step), 'player');
    if (!isPick(step)) this.show();
  }

  private async computerActs(): Promise<void> {
    const { screen } = this.session;
    const { piece } = this.turn;
    await screen.breathe();
    const steps = chooseSteps(this.turn, this.game);
    // A Ctrl-C that came during the search takes effect here.
    await screen.breathe();
    this.change(steps.reduce(play, this.game), 'other');
    if (isPick(steps[0])) this.sayGiven();
    else this.show(`The computer places ${piece} at ${formatCell(steps[0])}.`);
  }

  private obey(command: Exclude<CommandName, 'quit'>, option: string): void {
    const { screen } = this.session;
    if (command === 'help') screen.say(...helpText(!this.mode.levelIsFixed));
    if (command === 'hint') screen.say(...describeHint(this.turn, bestStep(this.turn)));
    if (command === 'pieces') screen.say(...describePieces(this.turn));
    if (command === 'board') this.show();
    if (command === 'save') this.file.save(this.game);
    if (command === 'undo') this.undo();
    if (command === 'level') this.setLevel(option as Level);
  }

  private undo(): void {
    const earlier = undo(this.game);
    if (!earlier) {
      this.session.screen.say('There is no move to undo.');
      return;
    }
    this.change(earlier, 'player');
    this.show('Back to the last decision.');
  }

  private setLevel(level: Level): void {
    const { levelIsFixed } = this.mode;
    if (!levelIsFixed) this.change({ ...this.game, level }, 'other');
    this.session.screen.say(levelIsFixed ?? `The level is now ${level}.`);
  }

  private change(game: QuartoGame, cause: 'player' | 'other'): void {
    this.game = game;
    this.mode.changed(game, cause);
  }

  private show(...news: readonly string[]): void {
    const { screen } = this.session;
    const lastPlaced = this.game.steps.findLast((step) => typeof step !== 'string');
    screen.say('', ...news, this.mode.heading(this.game));
    screen.draw(drawBoard({ turn: this.turn, lastPlaced }, screen.look));
    this.sayGiven();
  }

  private sayGiven(): void {
    const { piece, side } = this.turn;
    if (!piece || side !== 'you' || this.game.players === 2) return;
    this.session.screen.say(`The computer gives you ${describePiece(piece)}.`);
  }
}
