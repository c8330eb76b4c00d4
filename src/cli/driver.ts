/** Plays a round of any game: lines become intents, and events become text. */

import type { Parts } from '../core/play/game.ts';
import { current, isPersonAt, type Round } from '../core/play/round.ts';
import { type Event, type Intent, update } from '../core/play/update.ts';
import { sentence } from '../core/text.ts';
import { type CommandForm, roundQuestion, type StepQuestion } from '../core/typing/round-line.ts';
import type { Session } from './session.ts';
import type { LineRequest } from './terminal/screen.ts';

export type Listener<P extends Parts> = (event: Event<P>, round: Round<P>) => void | Promise<void>;

// biome-ignore lint/suspicious/noConfusingVoidType: most commands only say something
type Reaction<P extends Parts> = Intent<P> | void;

export interface RoundCommand<P extends Parts> extends CommandForm {
  /** Gives the intent that the command stands for, if it changes the round. */
  run(round: Round<P>, option: string): Reaction<P> | Promise<Reaction<P>>;
}

export type Commands<P extends Parts> = Readonly<Record<string, RoundCommand<P>>>;

export type Tellers<P extends Parts> = {
  readonly [Kind in Event<P>['kind']]: (event: Event<P> & { kind: Kind }, round: Round<P>) => void | Promise<void>;
};

/** How a game asks and draws. */
export interface Presenter<P extends Parts> {
  /** The rules, for `help`. */
  help(round: Round<P>): readonly string[];
  /** Beyond those that every game has. It may also have its own `quit`. */
  readonly commands?: Commands<P>;
  /** The words for events, where drawing the round is not enough. */
  readonly tell: Partial<Tellers<P>> & Pick<Tellers<P>, 'ended'>;
  /** The prompt stays after the last step, as in a review. */
  readonly outlastsEnding?: boolean;
  question(round: Round<P>): StepQuestion<P['step']> & Pick<LineRequest, 'steering'>;
  show(round: Round<P>): void;
  listSteps(round: Round<P>): string[];
}

/** The commands as lines of `help`. */
function describeCommands(commands: Readonly<Record<string, CommandForm>>): string[] {
  return Object.entries(commands)
    .filter(([, { summary }]) => summary !== '')
    .map(
      ([name, { summary, options, takesNumber }]) =>
        `  ${(name + (options ? ' NAME' : '') + (takesNumber ? ' N' : '')).padEnd(10)}  ${summary}`,
    );
}

function commandsOf<P extends Parts>({ screen }: Session, presenter: Presenter<P>): Commands<P> {
  const { quit, ...own } = presenter.commands ?? {};
  const commands: Commands<P> = {
    ...own,
    undo: { summary: 'go back to your last decision', run: () => ({ kind: 'undo' }) },
    redo: { summary: 'play again what undo took back', run: () => ({ kind: 'redo' }) },
    moves: {
      summary: 'the moves so far',
      run: (round) => screen.say(...(round.steps.length > 0 ? presenter.listSteps(round) : ['No move has been made.'])),
    },
    board: { summary: 'draw the board again', run: (round) => presenter.show(round) },
    help: {
      summary: 'these rules',
      run: (round) => screen.say(...presenter.help(round), ...describeCommands(commands)),
    },
    quit: quit ?? { summary: 'leave the game', run: () => ({ kind: 'leave', isSaved: false }) },
  };
  return commands;
}

function narratorOf<P extends Parts>({ screen }: Session, presenter: Presenter<P>): Listener<P> {
  const tellers: Tellers<P> = {
    opened: (_, round) => presenter.show(round),
    played: (_, round) => presenter.show(round),
    jumped: (_, round) => presenter.show(round),
    rejected: ({ reason }) => screen.say(sentence(reason)),
    stuck: ({ by }) => screen.say(`There is no move to ${by}.`),
    consulted: () => {},
    configured: () => {},
    saved: () => {},
    left: () => {},
    ...presenter.tell,
  };
  return (event, round) => (tellers[event.kind] as Listener<P>)(event, round);
}

/** Plays from the first intent until the round ends or the player leaves. Listeners hear each event before it is told. */
export async function drive<P extends Parts>(
  session: Session,
  presenter: Presenter<P>,
  start: Round<P>,
  listeners: readonly Listener<P>[] = [],
  first: Intent<P> = { kind: 'open' },
): Promise<Round<P>> {
  const commands = commandsOf(session, presenter);
  const hearers = [...listeners, narratorOf(session, presenter)];
  const nextIntent = async (round: Round<P>): Promise<Intent<P>> => {
    while (isPersonAt(round, current(round))) {
      const question = presenter.question(round);
      const typed = await session.dialogue.ask({ ...question, ...roundQuestion(question, commands) });
      if ('steps' in typed) return { kind: 'play', ...typed };
      const intent = await commands[typed.command].run(round, typed.option);
      if (intent) return intent;
    }
    session.screen.refresh();
    await session.screen.letEventsIn();
    return { kind: 'reply' };
  };
  for (let [round, intent] = [start, first]; ; intent = await nextIntent(round)) {
    const next = update(round, intent);
    // A Ctrl-C that came during a search takes effect here.
    if (intent.kind === 'reply') await session.screen.letEventsIn();
    round = next.round;
    for (const event of next.events) for (const hear of hearers) await hear(event, round);
    if ((round.ending && !presenter.outlastsEnding) || intent.kind === 'leave') return round;
  }
}
