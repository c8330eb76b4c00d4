/** What the arrows do in menus, forms and on boards. */

import { type Choice, choiceIndex, type Form, readForm } from '../../core/typing/question.ts';
import type { Look } from '../terminal/appearance.ts';
import type { Direction, Steering } from '../terminal/screen.ts';
import { widthOf } from '../terminal/text-layout.ts';

/** An answer, and where it lies on the screen. */
export interface Spot {
  readonly answer: string;
  readonly x: number;
  readonly y: number;
}

function signOf(direction: Direction): 1 | -1 {
  return direction === 'down' || direction === 'right' ? 1 : -1;
}

function around<T>(items: readonly T[], index: number): T {
  return items[(index + items.length) % items.length];
}

/** The nearest spot that way, straight ahead if there is one. The first arrow only shows the cursor. */
export function moveAmong(spots: readonly Spot[], answer: string, direction: Direction): string {
  const from = spots.find((spot) => spot.answer === answer);
  if (!from) return spots[0]?.answer ?? '';
  const [along, across] = direction === 'left' || direction === 'right' ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const ahead = (spot: Spot): number => signOf(direction) * (spot[along] - from[along]);
  const cost = (spot: Spot): number => ahead(spot) + 100 * Math.abs(spot[across] - from[across]);
  return (spots.filter((spot) => ahead(spot) > 0).sort((one, other) => cost(one) - cost(other))[0] ?? from).answer;
}

function pointed(text: string, isPointed: boolean, { paint }: Look): string {
  return isPointed ? paint.bold.inverse(`> ${text} `) : `  ${text} `;
}

/** Side by side, in as many lines as that takes. */
function flowed(items: readonly string[], width: number): string[] {
  const lines = [''];
  for (const item of items) {
    if (widthOf(lines[lines.length - 1] + item) > width) lines.push('');
    lines[lines.length - 1] += item;
  }
  return lines;
}

export function menuSteering(choices: readonly Choice<unknown>[]): Steering {
  const indexOf = (answer: string): number => choiceIndex(answer, choices);
  return {
    start: choices[0].names[0],
    keys: ['Arrows choose', 'Enter takes', 'Esc leaves'],
    move: (answer, direction) => around(choices, indexOf(answer) + signOf(direction)).names[0],
    panel(answer, look, rows) {
      const at = indexOf(answer);
      const drawn = (texts: readonly string[]): string[] =>
        texts.map((text, index) => pointed(`${index + 1}. ${text}`.slice(0, look.width - 3), index === at, look));
      const list = drawn(choices.map(({ label }) => label));
      const forms = [list, flowed(list, look.width), flowed(drawn(choices.map(({ names }) => names[0])), look.width)];
      // A long list scrolls, because its names alone would not tell its items apart.
      const fits = (choices.length > 8 ? [list] : forms).find(({ length }) => length <= rows);
      const top = Math.max(0, Math.min(at - (rows >> 1), list.length - rows));
      return fits ?? (choices.length > 8 ? list.slice(top, top + rows) : forms[2]);
    },
  };
}

/** Several choices on one screen. The answer has a word for each, and up and down choose which one changes. */
export function formSteering(form: Form): Steering {
  let row = 0;
  const wordsOf = (answer: string): readonly string[] => {
    const words = readForm(answer, form);
    return words.ok ? words.value : form.map(({ preset }) => preset);
  };
  return {
    start: wordsOf('').join(' '),
    keys: ['Enter starts', 'Arrows change', 'Esc leaves'],
    move(answer, direction) {
      const words = wordsOf(answer);
      const { options } = form[row];
      if (direction === 'up' || direction === 'down') {
        row = (row + signOf(direction) + form.length) % form.length;
        return words.join(' ');
      }
      return words
        .with(row, around(Object.keys(options), Object.keys(options).indexOf(words[row]) + signOf(direction)))
        .join(' ');
    },
    panel: (answer, look) =>
      form.flatMap(({ title, options }, index) => {
        const chosen = wordsOf(answer)[index];
        const words = Object.keys(options).map((word) =>
          word === chosen ? look.paint.bold.inverse(`[${word}]`) : ` ${word} `,
        );
        return [
          `${index === row ? '>' : ' '} ${look.paint.bold(title)}`,
          `  ${words.join('')}`,
          `   ${options[chosen]}`,
          '',
        ];
      }),
  };
}

/** The line of keys in a round. The way out comes early, because a narrow window cuts the end. */
export function roundKeys(...commands: readonly string[]): string[] {
  return ['Arrows or type', 'help', 'quit', ...commands];
}
