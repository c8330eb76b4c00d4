/** Plays a round of any game: the seats give actions, and events become views. Its caller announces the ending. */

import { afterWaiting, type GameTypes, isOwnTurn, type Round } from '../../core/play/round.ts';
import { type Intent, type TypedSteps, update } from '../../core/play/update.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { commandLines, readRoundLine } from '../../core/typing/round-line.ts';
import type { Ports } from '../ui/ports.ts';
import { type Answer, answer, type MoveQuestion } from '../ui/questions.ts';
import { openPage, refuse, say, showCards } from '../ui/talk.ts';
import { commandsOf, menuCommand } from './commands.ts';
import type { Action, Command, Commands, Correction, Listener, Mode, Reaction, StepQuestion } from './mode.ts';
import { isGuided, leaving } from './mode.ts';
import { Teller } from './teller.ts';

export type Stop<Next> = { readonly kind: 'ended' } | Answer<Next>;

export interface Played<G extends GameTypes, Next> {
  readonly round: Round<G>;
  readonly stop: Stop<Next>;
}

/** What a line at the prompt asks for. So many of its first letters may have been `played` as moves. */
interface Reply<G extends GameTypes, Next> {
  readonly command: Command<G, Next>;
  readonly option?: string;
  readonly played?: number;
}

const NOT_YOUR_TURN = 'it is not your turn; wait, or type resign or quit';
const ALLOWED_OUT_OF_TURN = ['leave', 'offer to save and leave', 'resign', 'save', 'show again'];

/** While another seat is to act, the question takes words only. */
function moveQuestion<G extends GameTypes, Next>(
  ports: Ports,
  question: StepQuestion<G>,
  commands: Commands<G, Next>,
  waitsFor: 'program' | 'person' | undefined,
): MoveQuestion<Reply<G, Next>> {
  const read = (line: string): Result<Answer<Reply<G, Next>>> => {
    const typed = readRoundLine(line, question, commands);
    if (typed.ok && typed.value.kind === 'command')
      return ok(answer({ ...typed.value, command: commands[typed.value.name] }));
    if (waitsFor) return fail(NOT_YOUR_TURN);
    if (!typed.ok) return typed;
    const { steps, fault } = typed.value as TypedSteps<G['step']>;
    return ok(answer({ command: { run: () => ({ kind: 'play', steps, fault }) } }));
  };
  const readByHand = (line: string): Result<Answer<Reply<G, Next>>> => {
    const count = question.takesBack?.(line);
    return count ? ok(answer({ command: { run: () => ({ kind: 'retract', count, isByHand: true }) } })) : read(line);
  };
  const { prompt, words, escapeLeaves, toCopy } = question;
  const onEscape = answer({ command: escapeLeaves ? commands.quit : menuCommand(ports, commands) });
  const keys = { completions: [...words, ...commandLines(commands)], shortcuts: question, escape: onEscape };
  return { kind: 'move', prompt, waitsFor, toCopy, read, readByHand, ...keys };
}

/** Plays from the first action until the round ends or the player leaves. The `recorder` hears each event first. */
export async function playRound<G extends GameTypes, Board, Next>(
  ports: Ports<Board>,
  mode: Mode<G, Board, Next>,
  start: Round<G>,
  first: Action<G> = { kind: 'open' },
  recorder?: Listener<G>,
): Promise<Played<G, Next>> {
  const { front, clock } = ports;
  const { rival } = mode;
  const commands = commandsOf(ports, mode);
  const teller = new Teller(ports, mode);
  let round = start;
  /** When the round's times were last brought up to date. Undefined while the clock stands still. */
  let countedTo: number | undefined;

  const countTime = (): void => {
    const now = clock.ticks();
    round = afterWaiting(round, now - (countedTo ?? now), mode.isTimed === true);
    countedTo = now;
  };

  const act = async (action: Intent<G>): Promise<void> => {
    const next = update(round, action);
    round = next.round;
    for (const event of next.events) {
      for (const hear of [mode.listener, recorder, teller.hear]) await hear?.(event, round);
    }
  };

  /** The clock stands still meanwhile, and so the board is hidden. */
  const runPaused = async (command: Command<G, Next>): Promise<Reaction<G, Next>> => {
    countedTo = undefined;
    openPage(ports, 'Paused', 'The clock has stopped.');
    const reaction = await command.run(round, '');
    if (reaction?.kind !== 'leave' && reaction?.kind !== 'offer to save and leave') teller.show(round);
    countTime();
    return reaction;
  };

  const obey = async (reply: Answer<Reply<G, Next>>): Promise<Reaction<G, Next>> => {
    countTime();
    if (reply.kind === 'pasted' && mode.onPasted) return mode.onPasted(round, reply.pasted);
    if (reply.kind !== 'answer') return leaving(reply);
    const { command, option = '', played } = reply.value;
    if (command.stopsClock && mode.isTimed) return runPaused(command);
    if (played) await act({ kind: 'retract', count: played });
    const reaction = await command.run(round, option);
    const mustWait = reaction && !isOwnTurn(round) && !ALLOWED_OUT_OF_TURN.includes(reaction.kind);
    return mustWait ? refuse(ports, NOT_YOUR_TURN) : reaction;
  };

  const correct = async ({ count, cards, advice }: Correction<Board>): Promise<undefined> => {
    showCards(ports, cards);
    await act({ kind: 'goto', count });
    say(ports, advice);
  };

  /** Whichever seat speaks first. */
  const listen = async (): Promise<Reaction<G, Next>> => {
    const awaited = isOwnTurn(round) ? undefined : rival;
    const correction = awaited && mode.coach?.(round);
    if (correction) return correct(correction);
    if (awaited?.kind === 'instant') return awaited.next(round);
    if (!awaited && !round.helped && isGuided(ports, mode) && mode.presenter.guide?.isHelp(round))
      return { kind: 'guide' };
    const question = { ...mode.presenter.question(ports, round), ...mode.question?.(round) };
    const spoken = awaited || rival?.kind === 'person' ? rival?.next(round) : undefined;
    const asked = moveQuestion(ports, question, commands, awaited?.kind);
    const reply = await front.ask({ ...asked, takesPastes: mode.onPasted && true }, spoken);
    if (!reply) return spoken;
    return reply.ok ? obey(reply.value) : refuse(ports, reply.error);
  };

  /** Undefined if there is nothing more to do, as when the player stays after all. */
  const actionOf = async (reaction: Reaction<G, Next>): Promise<Action<G, Next> | undefined> => {
    if (reaction?.kind === 'show again') return teller.show(round);
    if (reaction?.kind !== 'offer to save and leave') return reaction;
    const { to } = reaction;
    const how = (await mode.offerToSave?.(round, to.kind === 'back' ? 'quit' : 'leave')) ?? answer('unsaved');
    if (how.kind !== 'answer') return leaving(how);
    return how.value === 'stay' ? undefined : { kind: 'leave', isSaved: how.value === 'saved', to };
  };

  const keepTime = (): void => {
    if (!mode.isTimed || round.ending) return;
    countTime();
    recorder?.({ kind: 'left', isSaved: false, isAbrupt: true }, round);
  };

  await ports.preferences.recall();
  countTime();
  const callOff = ports.onAbruptEnd(keepTime);
  try {
    for (let reaction: Reaction<G, Next> = first; ; reaction = await listen()) {
      const action = await actionOf(reaction);
      if (action) await act(action);
      if (action?.kind === 'leave') return { round, stop: action.to };
      if (round.ending && !mode.navigation) return { round, stop: { kind: 'ended' } };
    }
  } finally {
    callOff();
  }
}
