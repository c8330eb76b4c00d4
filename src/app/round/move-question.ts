import type { GameTypes } from '../../core/play/round.ts';
import type { TypedSteps } from '../../core/play/update.ts';
import { type Failure, fail, ok, type Result } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { commandLines, readRoundLine } from '../../core/typing/round-line.ts';
import { type Answer, answer } from '../ui/answers.ts';
import type { Ports } from '../ui/ports.ts';
import type { MoveQuestion } from '../ui/questions.ts';
import type { Command, Commands, LoopAction } from './actions.ts';
import { menuCommand } from './menus.ts';
import type { StepQuestion } from './presenter.ts';

/** The question under a board, which takes steps and the round's words. */

/** What a line at the prompt asks for. Steps are a command too. */
export interface TypedCommand<G extends GameTypes, Next> {
  readonly command: Command<G, Next>;
  readonly option?: string;
}

export const NOT_YOUR_TURN = 'it is not your turn; wait, or type resign or quit';

/** Only a step has to wait for its turn. */
function refusalWhileWaiting(line: string, typed: Result<unknown>, commands: object): Failure {
  if (typed.ok || line === '') return fail(NOT_YOUR_TURN);
  const isCommand = typed.hasGuess || Object.hasOwn(commands, line.toLowerCase().split(' ')[0]);
  return isCommand ? typed : fail(`${quote(line)} is not a command, and it is not your turn; help lists the commands`);
}

/** While another seat is to act, the question takes words only. */
export function moveQuestion<G extends GameTypes, Next>(
  ports: Ports,
  question: StepQuestion<G>,
  commands: Commands<G, Next>,
  waitsFor: 'program' | 'person' | undefined,
): MoveQuestion<TypedCommand<G, Next>> {
  type Read = Result<Answer<TypedCommand<G, Next>>>;
  const acting = (action: LoopAction<G>): Read => ok(answer({ command: { run: () => action } }));

  const read = (line: string, asTyped?: string): Read => {
    if (line === '' && question.enter) return acting(question.enter.action);
    const typed = readRoundLine(line, question, commands, asTyped);
    if (typed.ok && typed.value.kind === 'command') {
      return ok(answer({ command: commands[typed.value.name], option: typed.value.option }));
    }
    if (waitsFor) return refusalWhileWaiting(line, typed, commands);
    if (!typed.ok) return typed;
    const { steps, fault } = typed.value as TypedSteps<G['step']>;
    return acting({ kind: 'play', steps, fault });
  };

  const readByHand = (line: string): Read => {
    const count = question.takesBack?.(line);
    return count ? acting({ kind: 'retract', count, isByHand: true }) : read(line);
  };

  const works = (line: string): boolean => {
    const command = commands[line.split(' ')[0]];
    return command !== undefined && !command.isUnavailable;
  };

  return {
    kind: 'move',
    prompt: question.prompt,
    waitsFor,
    toCopy: question.toCopy,
    read,
    readByHand,
    completions: [...question.words, ...commandLines(commands)],
    knownWords: [...Object.keys(commands), 'exit'],
    // No word is offered that would then be refused.
    shortcuts: { ...question, commands: question.commands.filter(works) },
    escape: answer({
      command: question.escapeWord ? commands[question.escapeWord.word] : menuCommand(ports, commands),
    }),
  };
}
