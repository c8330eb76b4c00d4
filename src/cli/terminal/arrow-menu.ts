/** An arrow-key menu. `prompts` draws it, but only sees the keys that it handles well. */
import type { Key } from 'node:readline';
import { PassThrough, Writable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import prompts from 'prompts';
import { InputEnded } from '../exit.ts';
import type { MenuAnswer } from './input.ts';
import { isControl, isEnter, type Keyboard } from './keyboard.ts';
import type { Screen } from './screen.ts';

const MOVING_KEYS = ['up', 'down', 'home', 'end', 'tab'];
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with the escape character
const COLOR_CODES = /\x1b\[[\d;]*m/g;
const HINT = 'arrows or a digit, then Enter';

type Ending = 'picked' | 'back' | 'typed' | 'ended' | 'suspended';

/** `prompts` knows neither NO_COLOR nor the locale, so its output is mended on the way. */
function outputFor(screen: Screen, isClosing: () => boolean): Writable {
  const { color, unicode, width } = screen.look;
  const output = new Writable({
    write(chunk: Buffer, _encoding: string, done: () => void): void {
      const text = color ? chunk.toString() : chunk.toString().replace(COLOR_CODES, '');
      // Its closing line names the highlighted item even if none was picked. Only the erasing gets through.
      const isMuted = isClosing() && stripVTControlCharacters(text) !== '';
      if (!isMuted) screen.write(unicode ? text : text.replace(/\P{ASCII}/gu, '>'));
      done();
    },
  });
  return Object.assign(output, { columns: width });
}

async function steer(keyboard: Keyboard, count: number, send: (key: Key) => void): Promise<Ending> {
  for (;;) {
    const press = await keyboard.peek();
    if (!press || isControl(press, 'd')) return 'ended';
    if (/^[a-z]$/i.test(press.text ?? '')) return 'typed';
    await keyboard.take();
    if (press.key.name === 'escape') return 'back';
    if (isControl(press, 'z')) return 'suspended';
    if (isEnter(press)) return 'picked';
    if (MOVING_KEYS.includes(press.key.name ?? '')) send({ name: press.key.name });
    const digit = Number(press.text);
    if (digit >= 1 && digit <= count) {
      for (const name of ['home', ...Array<string>(digit - 1).fill('down')]) send({ name });
    }
  }
}

export async function arrowMenu(
  keyboard: Keyboard,
  screen: Screen,
  question: string,
  labels: readonly string[],
): Promise<MenuAnswer> {
  const keys = new PassThrough();
  const send = (key: Key): void => void keys.emit('keypress', undefined, key);
  const hintFits = question.length + HINT.length + 8 <= screen.look.width;
  let ending: Ending | undefined;
  let isDrawn: () => void;
  const drawn = new Promise<void>((resolve) => {
    isDrawn = resolve;
  });
  const menu = prompts({
    type: 'select',
    name: 'index',
    message: question,
    hint: hintFits ? `(${HINT})` : ' ',
    choices: labels.map((label, index) => ({ title: `${index + 1}. ${label}`, value: index })),
    stdin: keys,
    stdout: outputFor(screen, () => ending !== undefined),
    onRender: () => isDrawn(),
  });
  await drawn;
  ending = await steer(keyboard, labels.length, send);
  send({ name: ending === 'picked' ? 'return' : 'escape' });
  const { index } = await menu;
  if (ending === 'ended') throw new InputEnded();
  if (ending === 'suspended') {
    keyboard.suspend();
    return arrowMenu(keyboard, screen, question, labels);
  }
  if (ending !== 'picked') return ending;
  screen.say(`${question} ${labels[index]}`);
  return index;
}
