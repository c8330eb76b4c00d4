import type { Menu } from '../../app/ui/questions.ts';
import { listed } from '../../core/text.ts';
import { type Item, numbersOf } from '../../core/typing/menu.ts';

/** A menu as lines, with all that a screen shows of it. */

function lineOfItem({ label, names, note, dial }: Item, number: string): string {
  const shown = dial ? `${label.trimEnd()} ${dial.shown.trim()}` : label;
  const turning = dial && `Type ${dial.less} or ${dial.more} to change it.`;
  const notes = [note, turning].filter(Boolean).join(' ');
  return `  ${number}${shown} [${names[0]}]${notes && ` - ${notes}`}`;
}

/** A listener gets the notes of a longer menu from `help`. */
const MOST_WORDS_IN_NOTES = 50;

export function menuLines(
  { items, isNumbered, options = [], actions = [] }: Menu<unknown>,
  inWords: boolean,
): string[] {
  const hasNotes = !inWords || items.flatMap(({ note }) => note?.split(' ') ?? []).length <= MOST_WORDS_IN_NOTES;
  const numbers = numbersOf(items, isNumbered);
  const lines = items.flatMap((item, index) => {
    const line = lineOfItem(
      hasNotes || item.isUnnumbered ? item : { ...item, note: undefined },
      numbers[index] ? `${numbers[index]}. ` : '',
    );
    return item.heading && item.heading !== items[index - 1]?.heading ? [`${item.heading}:`, line] : [line];
  });
  const example = `${actions[0]} ${isNumbered ? 1 : items[0].names[0]}`;
  const acting = actions.length > 0 ? [`You can also ${listed(actions, 'or')} a game, as in: ${example}`] : [];
  return [...lines, ...options.map(({ label, note }) => `${label} ${note}`), ...acting];
}
