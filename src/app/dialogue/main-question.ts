import { ok } from '../../core/result.ts';
import { notAnItem } from '../../core/typing/menu.ts';
import { type Pasted, readPasted } from '../../core/typing/pasted.ts';
import { type Menu, type MenuItem, menu } from '../ui/questions.ts';

/** The first question of both dialogues, which also takes what a friend has sent. */
export function mainQuestion<Name extends string>(
  items: readonly MenuItem<Name>[],
  last: Pasted | undefined,
): Menu<{ name: Name | 'friend'; pasted?: Pasted }> {
  const named = items.map((item) => ('exit' in item ? item : { ...item, value: { name: item.value } }));
  return menu<{ name: Name | 'friend'; pasted?: Pasted }>('What would you like to play?', named, (line) => {
    const pasted = readPasted(line, last) ?? notAnItem(line, items);
    return pasted.ok ? ok({ name: 'friend', pasted: pasted.value }) : pasted;
  });
}
