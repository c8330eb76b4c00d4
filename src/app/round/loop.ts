/** Plays a round of any game: the seats give actions, and events become views. */

import type { Parts } from '../../core/play/game.ts';
import { afterWaiting, isOwnTurn, type Round } from '../../core/play/round.ts';
import { type Event, update } from '../../core/play/update.ts';
import { sentence } from '../../core/text.ts';
import type { Answer } from '../answers.ts';
import type { Onward } from '../dialogue/dialogue.ts';
import type { Ports } from '../ports.ts';
import { openPage, say } from '../talk.ts';
import { commandsOf, runRoundMenu } from './commands.ts';
import { moveQuestion, NOT_YOUR_TURN, parting, type Reply } from './keyboard.ts';
import { type Action, type Commands, leaving, type Presenter, type Reaction, type Tellers } from './presenter.ts';

export type Listener<P extends Parts> = (event: Event<P>, round: Round<P>) => void | Promise<void>;

export interface Play<P extends Parts> {
  readonly presenter: Presenter<P>;
  readonly waysOut: Commands<P>;
  /** They hear each event before it is told. */
  readonly listeners?: readonly Listener<P>[];
}

export interface Played<P extends Parts> {
  readonly round: Round<P>;
  readonly stop: { readonly kind: 'ended' } | Answer<Onward>;
}

const OUT_OF_TURN: readonly Action<Parts>['kind'][] = ['leave', 'resign', 'save'];

function tellerOf<P extends Parts>(ports: Ports, presenter: Presenter<P>): Listener<P> {
  const tellers: Tellers<P> = {
    opened: (_, round) => presenter.show(round),
    jumped: (_, round) => presenter.show(round),
    rejected: ({ reason }) => say(ports, sentence(reason)),
    stuck: ({ by }) => say(ports, `There is no move to ${by}.`),
    ...presenter.tell,
  };
  return (event, round) => {
    const told = event.kind === 'rejected' ? { ...event, reason: ports.dialogue.refusalOf(event) } : event;
    return (tellers[event.kind] as Listener<P> | undefined)?.(told, round);
  };
}

/** Plays from the first action until the round ends or the player leaves. */
export async function playRound<P extends Parts>(
  ports: Ports,
  { presenter, waysOut, listeners = [] }: Play<P>,
  start: Round<P>,
  first: Action<P> = { kind: 'open' },
): Promise<Played<P>> {
  const { front, clock } = ports;
  const { rival } = presenter;
  const commands = commandsOf(ports, presenter, waysOut);
  const hearers = [...listeners, tellerOf(ports, presenter)];
  let round = start;
  /** When the round's times were last brought up to date. Undefined while the clock stands still. */
  let countedTo: number | undefined;

  const countTime = (): void => {
    const now = clock.ticks();
    round = afterWaiting(round, now - (countedTo ?? now), presenter.hasClock === true);
    countedTo = now;
  };

  /** The clock stands still meanwhile, and so the board is hidden. */
  const paused = async (what: () => Promise<Reaction<P>>): Promise<Reaction<P>> => {
    if (!presenter.hasClock) return what();
    countedTo = undefined;
    openPage(ports, 'Paused', 'The clock has stopped.');
    const reaction = await what();
    presenter.show(round);
    countTime();
    return reaction;
  };

  const act = async (action: Action<P>): Promise<void> => {
    const next = update(round, action);
    round = next.round;
    for (const event of next.events) {
      for (const hear of hearers) await hear(event, round);
    }
  };

  const obey = async (reply: Answer<Reply<P>>): Promise<Reaction<P>> => {
    countTime();
    if (reply.kind !== 'answer') return leaving(reply);
    const typed = reply.value;
    if (typed.kind === 'steps') return { kind: 'play', steps: typed.steps, fault: typed.fault };
    if (typed.kind === 'other') return typed.run(round);
    if (typed.kind === 'round menu') return paused(() => runRoundMenu(ports, commands, round));
    if (commands[typed.name].stopsClock) return paused(async () => commands[typed.name].run(round, ''));
    if (typed.played) await act({ kind: 'retract', count: typed.played });
    const reaction = await commands[typed.name].run(round, typed.option);
    const mustWait = reaction && reaction.kind !== 'part' && !isOwnTurn(round) && !OUT_OF_TURN.includes(reaction.kind);
    return mustWait ? say(ports, sentence(NOT_YOUR_TURN)) : reaction;
  };

  /** Whichever seat speaks first. */
  const listen = async (): Promise<Reaction<P>> => {
    const awaited = isOwnTurn(round) ? undefined : rival;
    if (awaited?.kind === 'instant') return awaited.next(round);
    if (!awaited && !round.helped && presenter.isGuided?.(round)) return { kind: 'guide' };
    const question = moveQuestion(presenter.question(round), commands, awaited?.kind);
    const spoken = awaited || rival?.kind === 'person' ? rival?.next(round) : undefined;
    const reply = await front.ask(question, spoken);
    if (!reply) return spoken;
    return reply.ok ? obey(reply.value) : say(ports, sentence(reply.error));
  };

  const keepTime = (): void => {
    if (!presenter.hasClock || round.ending) return;
    countTime();
    for (const hear of listeners) hear({ kind: 'left', isSaved: false, isAbrupt: true }, round);
  };

  await ports.habits.recall();
  countTime();
  const callOff = ports.onAbruptEnd(keepTime);
  try {
    for (let reaction: Reaction<P> = first; ; reaction = await listen()) {
      const action = reaction?.kind === 'part' ? await parting(presenter, round, reaction.to) : reaction;
      if (action) await act(action);
      if (action?.kind === 'leave') return { round, stop: action.to };
      if (round.ending && !presenter.outlastsEnding) return { round, stop: { kind: 'ended' } };
    }
  } finally {
    callOff();
  }
}
