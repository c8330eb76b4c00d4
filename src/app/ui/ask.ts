import { ok, type Result } from '../../core/result.ts';
import { type Answer, answer, BACK, type Exit } from './answers.ts';
import type { MenuAction } from './menus.ts';
import { type Menu, pause, type Question, type TextQuestion } from './questions.ts';
import { SWITCHES, setSwitch } from './switches.ts';
import { complain, type FrontPorts, isInWords, refuse, showCards } from './talk.ts';

/** Asks a question until it is answered, and serves the words that work at every question. */

/** A word that is dealt with on the spot, after which the question comes again. */
class Aside {
  readonly run: () => unknown;

  constructor(run: () => unknown) {
    this.run = run;
  }
}

const MOST_ITEMS_IN_HELP = 12;

export function helpRow(word: string, meaning: string): string {
  return `  ${word.padEnd(13)}  ${meaning}`;
}

function howToAnswer(ports: FrontPorts, question: Question<unknown>): string[] {
  if (question.kind !== 'menu') return [];
  const typed = question.isNumbered ? "an item's number or its name" : "an item's name";
  // A listener has not heard the notes of a long menu.
  const notes = isInWords(ports) ? question.items.flatMap(({ label, note }) => (note ? `${label}: ${note}` : [])) : [];
  if (!ports.front.redraws) return [`Type ${typed}, which stands in brackets.`, ...notes, ''];
  const own = question.items.filter(({ names }) => !(question.escape && names[0] === 'back'));
  const items = own.slice(0, MOST_ITEMS_IN_HELP).map(({ names, label }) => helpRow(names[0], label));
  return [`Choose with the arrows and Enter, or type ${typed}:`, ...items, ''];
}

function showHelp(ports: FrontPorts, question: Question<unknown>): void {
  const waysBack = [helpRow('back', 'go back to where you came from'), helpRow('menu', 'go to the main menu')];
  const words = [
    'You can also type these words:',
    ...(question.escape ? waysBack : []),
    helpRow('words on/off', SWITCHES.words.summary),
    helpRow('quit', 'end the program'),
  ];
  const pages = [...(question.help ? [question.help] : []), [...howToAnswer(ports, question), ...words]];
  const cards = pages.map((lines) => ({ lines }));
  showCards(ports, cards);
}

function withAsides<T>(ports: FrontPorts, question: Menu<T> | TextQuestion<T>): Question<T | Aside> {
  const read = (line: string, asTyped?: string): Result<Answer<T | Aside>> => {
    const typed = line.toLowerCase();
    if (typed === 'help' || typed === '?') return ok(answer(new Aside(() => showHelp(ports, question))));
    if (typed === 'words on' || typed === 'words off') {
      return ok(answer(new Aside(() => setSwitch(ports, 'words', typed === 'words on'))));
    }
    return question.read(line, asTyped);
  };
  return { ...question, read };
}

/** A wrong answer gets one sentence, and the question comes again. */
export async function ask<T>(ports: FrontPorts, question: Menu<T> | TextQuestion<T>): Promise<Answer<T>> {
  return (await askUntil(ports, question, undefined)) as Answer<T>;
}

/** As `ask`, but gives undefined once someone else has spoken. */
export async function askUntil<T>(
  ports: FrontPorts,
  question: Menu<T> | TextQuestion<T>,
  spoken: Promise<unknown> | undefined,
): Promise<Answer<T> | undefined> {
  if (question.unattended && !ports.front.hasPerson) return question.unattended;
  const asked = withAsides(ports, question);
  for (;;) {
    const reply = await ports.front.ask(asked, spoken);
    if (!reply) return undefined;
    if (!reply.ok) refuse(ports, reply.error);
    else if (reply.value.kind === 'answer' && reply.value.value instanceof Aside) await reply.value.value.run();
    else return reply.value as Answer<T>;
  }
}

/** Asks a menu whose items do something, for as long as they come back to it. `open` shows its page and gives the menu. */
export async function askAndDo<T>(
  ports: FrontPorts,
  open: () => Menu<MenuAction<T>> | Promise<Menu<MenuAction<T>>>,
): Promise<Answer<T>> {
  for (;;) {
    const chosen = await ask(ports, await open());
    if (chosen.kind !== 'answer') return chosen;
    const done = await chosen.value();
    if (done.kind === 'refused') complain(ports, done.reason);
    else if (done.kind !== 'back') return done;
  }
}

const GO_BACK_ON_ENTER = pause('Press Enter to go back.', BACK);

/** Keeps what is shown in sight until it has been read. */
export function untilRead(ports: FrontPorts): Promise<Exit> {
  return ask<never>(ports, { ...GO_BACK_ON_ENTER, toCopy: '' }) as Promise<Exit>;
}
