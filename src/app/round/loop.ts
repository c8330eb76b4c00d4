/** Plays a round of any game: lines become intents, and events become views. */
import type { Parts } from '../../core/play/game.ts';
import { afterWaiting, current, isPersonAt, type Round } from '../../core/play/round.ts';
import { type Event, update } from '../../core/play/update.ts';
import { ok, type Result } from '../../core/result.ts';
import { sentence } from '../../core/text.ts';
import { commandLines, readRoundLine, type Typed } from '../../core/typing/round-line.ts';
import { type Answer, answer } from '../answers.ts';
import type { Ports } from '../ports.ts';
import type { MoveQuestion } from '../questions.ts';
import { ask, say } from '../talk.ts';
import { commandsOf, runRoundMenu } from './commands.ts';
import type { Commands, Presenter, Reaction, StepQuestion, Tellers, WaysOut, Wish } from './presenter.ts';

export type Listener<P extends Parts> = (event: Event<P>, round: Round<P>) => void | Promise<void>;

export interface Play<P extends Parts, Way> {
  readonly presenter: Presenter<P>;
  readonly waysOut: WaysOut<Way>;
  /** They hear each event before it is told. */
  readonly listeners?: readonly Listener<P>[];
}

export interface Played<P extends Parts, Way> {
  readonly round: Round<P>;
  readonly stop: { readonly kind: 'ended' } | Answer<Way>;
}

type Reply<Step> = Typed<Step> | { readonly kind: 'round menu' };

function narratorOf<P extends Parts>(ports: Ports, presenter: Presenter<P>): Listener<P> {
  const tellers: Tellers<P> = {
    opened: (_, round) => presenter.show(round),
    jumped: (_, round) => presenter.show(round),
    rejected: ({ reason }) => say(ports, sentence(reason)),
    stuck: ({ by }) => say(ports, `There is no move to ${by}.`),
    ...presenter.tell,
  };
  return (event, round) => (tellers[event.kind] as Listener<P> | undefined)?.(event, round);
}

function moveQuestion<Step>(
  question: StepQuestion<Step>,
  commands: Commands<Parts, unknown>,
): MoveQuestion<Reply<Step>> {
  const read = (line: string): Result<Answer<Reply<Step>>> => {
    const typed = readRoundLine(line, question, commands);
    return typed.ok ? ok(answer(typed.value)) : typed;
  };
  const escaped: Reply<Step> = question.escape
    ? { kind: 'command', name: question.escape, option: '' }
    : { kind: 'round menu' };
  return {
    kind: 'move',
    prompt: question.prompt,
    completions: [...question.words, ...commandLines(commands)],
    shortcuts: question.shortcuts,
    escape: answer(escaped),
    read,
  };
}

/** Plays from the first wish until the round ends or the player leaves. */
export async function playRound<P extends Parts, Way>(
  ports: Ports,
  { presenter, waysOut, listeners = [] }: Play<P, Way>,
  start: Round<P>,
  first: Wish<P> = { kind: 'open' },
): Promise<Played<P, Way>> {
  const { front, clock } = ports;
  const commands = commandsOf(ports, presenter, waysOut);
  const hearers = [...listeners, narratorOf(ports, presenter)];
  let round = start;
  let lastLook = clock.ms();

  const act = async (wish: Wish<P, Way>): Promise<void> => {
    const next = update(round, wish);
    // A Ctrl-C that came during the computer's search takes effect here.
    if (wish.kind === 'reply') await front.breathe();
    round = next.round;
    for (const event of next.events) {
      for (const hear of hearers) await hear(event, round);
    }
  };

  const askPlayer = async (): Promise<Reaction<P, Way>> => {
    const reply = await ask(ports, moveQuestion(presenter.question(round), commands));
    const now = clock.ms();
    round = afterWaiting(round, now - lastLook);
    lastLook = now;
    if (reply.kind !== 'answer') return { kind: 'leave', isSaved: false, to: reply };
    const typed = reply.value;
    if (typed.kind === 'round menu') return runRoundMenu(ports, presenter, commands, round);
    if (typed.kind === 'command') return commands[typed.name].run(round, typed.option);
    if (typed.kind === 'steps') return { kind: 'play', steps: typed.steps, fault: typed.fault };
    await act({ kind: 'retract', count: typed.played });
    return commands[typed.name].run(round, '');
  };

  const nextWish = async (): Promise<Wish<P, Way>> => {
    while (isPersonAt(round, current(round))) {
      if (!round.helped && presenter.isGuided?.(round)) return { kind: 'guide' };
      const wish = await askPlayer();
      if (wish) return wish;
    }
    await front.breathe();
    return { kind: 'reply' };
  };

  await ports.habits.recall();
  for (let wish: Wish<P, Way> = first; ; wish = await nextWish()) {
    await act(wish);
    if (wish.kind === 'leave') return { round, stop: wish.to };
    if (round.ending && !presenter.outlastsEnding) return { round, stop: { kind: 'ended' } };
  }
}
