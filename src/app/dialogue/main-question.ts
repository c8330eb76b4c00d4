import { ok } from '../../core/result.ts';
import { codeIn } from '../../core/typing/code-word.ts';
import { notAnItem } from '../../core/typing/question.ts';
import { type Menu, type MenuItem, menu } from '../questions.ts';

/** The first question of both dialogues, which also takes a friend's code. */
export function mainQuestion<Name extends string>(
  items: readonly MenuItem<Name>[],
  lastCode: string | undefined,
): Menu<{ name: Name | 'friend'; code?: string }> {
  const named = items.map((item) => ('exit' in item ? item : { ...item, value: { name: item.value } }));
  return menu<{ name: Name | 'friend'; code?: string }>('What would you like to play?', named, (line) => {
    const code = codeIn(line, lastCode);
    return code ? ok({ name: 'friend', code }) : notAnItem(line, items);
  });
}
