/** Plays a round of any game: the seats give actions, and events become views. Its caller announces the ending. */

import { afterWaiting, extended, type GameTypes, isOwnTurn, type Round } from '../../core/play/round.ts';
import { type RoundAction, update } from '../../core/play/update.ts';
import { type Answer, answer } from '../ui/answers.ts';
import type { Ports } from '../ui/ports.ts';
import { mentionWords } from '../ui/switches.ts';
import { openPage, refuse, say, showCards } from '../ui/talk.ts';
import { type Command, type CommandResult, type LoopAction, leaving } from './actions.ts';
import { commandsOf } from './commands.ts';
import { behindDoor } from './help-door.ts';
import type { Correction, Listener, Mode } from './mode.ts';
import { moveQuestion, NOT_YOUR_TURN, type TypedCommand } from './move-question.ts';
import { Narrator } from './narrator.ts';

export type RoundExit<Next> = { readonly kind: 'ended' } | Answer<Next>;

export interface Played<G extends GameTypes, Next> {
  readonly round: Round<G>;
  readonly stop: RoundExit<Next>;
}

const ALLOWED_OUT_OF_TURN = ['leave', 'offer to save and leave', 'resign', 'save', 'show again'];

/** Plays from the first action until the round ends or the player leaves. The `recorder` hears each event first. */
export async function playRound<G extends GameTypes, Board, Next>(
  outerPorts: Ports<Board>,
  mode: Mode<G, Board, Next>,
  start: Round<G>,
  first: LoopAction<G> = { kind: 'open' },
  recorder?: Listener<G>,
): Promise<Played<G, Next>> {
  let round = start;
  let hasHadHelp = false;
  const ports = behindDoor(outerPorts, mode, () => {
    if (hasHadHelp) return;
    hasHadHelp = true;
    round = update(round, { kind: 'help' }).round;
    recorder?.({ kind: 'helped' }, round);
  });
  const { front, clock } = ports;
  const { rival } = mode;

  const narrator = new Narrator(ports, mode);
  /** When the round's times were last brought up to date. Undefined while the clock stands still. */
  let countedTo: number | undefined;

  const countTime = (): void => {
    const now = clock.ticks();
    if (mode.hasClock) round = afterWaiting(round, now - (countedTo ?? now));
    countedTo = now;
  };

  const act = async (action: RoundAction<G>): Promise<void> => {
    const wanted = update(round, action);
    const standing = mode.store?.(wanted.round, action);
    const next = standing ? update(standing, { kind: 'open' }) : wanted;
    round = next.round;
    for (const event of next.events) {
      for (const hear of [recorder, mode.listener, narrator.hear]) await hear?.(event, round);
    }
  };

  /** The clock stands still meanwhile, and so the board is hidden. */
  const runPaused = async (command: Command<G, Next>): Promise<CommandResult<G, Next>> => {
    countedTo = undefined;
    openPage(ports, 'Paused', 'The clock has stopped.');
    const reaction = await command.run(round, '');
    if (reaction?.kind !== 'leave' && reaction?.kind !== 'offer to save and leave') narrator.show(round);
    countTime();
    return reaction;
  };

  const obey = async (reply: Answer<TypedCommand<G, Next>>): Promise<CommandResult<G, Next>> => {
    countTime();
    if (reply.kind === 'pasted' && mode.onPasted) return mode.onPasted(round, reply.pasted);
    if (reply.kind !== 'answer') return leaving(reply);
    const { command, option = '' } = reply.value;
    if (command.stopsClock && mode.hasClock) return runPaused(command);
    const reaction = await command.run(round, option);
    // A command may take long, as trying moves does.
    countTime();
    const mustWait = reaction && !isOwnTurn(round) && !ALLOWED_OUT_OF_TURN.includes(reaction.kind);
    return mustWait ? refuse(ports, NOT_YOUR_TURN) : reaction;
  };

  const correct = async ({ count, cards, advice }: Correction<Board>): Promise<undefined> => {
    showCards(ports, cards);
    await act({ kind: 'goto', count });
    say(ports, advice);
  };

  /** Whichever seat speaks first. */
  const listen = async (): Promise<CommandResult<G, Next>> => {
    const awaited = isOwnTurn(round) ? undefined : rival;
    const correction = awaited && mode.coach?.(round);
    if (correction) return correct(correction);
    if (awaited?.kind === 'instant') return awaited.next(round);

    const question = { ...mode.presenter.question(ports, round), ...mode.question?.(round) };
    const spoken = awaited || rival?.kind === 'person' ? rival?.next(round) : undefined;
    // They depend on the front end, which `words` can change.
    const commands = commandsOf(ports, mode, narrator);
    const boardAfter = (line: string): object | undefined => {
      const typed = question.read(line);
      return typed.ok ? (mode.board(extended(round, typed.value.steps).round) as object) : undefined;
    };
    const reply = await front.ask({ ...moveQuestion(ports, question, commands, awaited?.kind), boardAfter }, spoken);
    if (!reply) return spoken;
    return reply.ok ? obey(reply.value) : refuse(ports, reply.error);
  };

  /** Undefined if there is nothing more to do, as when the player stays after all. */
  const actionOf = async (reaction: CommandResult<G, Next>): Promise<LoopAction<G, Next> | undefined> => {
    if (reaction?.kind === 'show again') return narrator.show(round, undefined, reaction.isWhole);
    if (reaction?.kind !== 'offer to save and leave') return reaction;
    const { to } = reaction;
    const how = (await mode.offerToSave?.(round, to.kind === 'closed' ? 'quit' : 'leave')) ?? answer('unsaved');
    if (how.kind !== 'answer') return leaving(how);
    return how.value === 'stay' ? undefined : { kind: 'leave', isSaved: how.value === 'saved', to };
  };

  const keepTime = (): void => {
    if (!mode.hasClock || round.ending) return;
    countTime();
    recorder?.({ kind: 'left', isSaved: false, isAbrupt: true }, round);
  };

  await ports.preferences.recall();
  mentionWords(ports);
  countTime();
  const callOff = ports.onAbruptEnd(keepTime);
  try {
    for (let reaction: CommandResult<G, Next> = first; ; reaction = await listen()) {
      const action = await actionOf(reaction);
      if (action) await act(action);
      if (action?.kind === 'leave') return { round, stop: action.to };
      if (round.ending && !mode.staysAtEnd) return { round, stop: { kind: 'ended' } };
    }
  } finally {
    callOff();
  }
}
