import { ok } from '../../core/result.ts';
import { isLikeCode } from '../../core/typing/pasted-code.ts';
import { notAnItem } from '../../core/typing/question.ts';
import { type Menu, type MenuItem, menu } from '../questions.ts';

/** The first question of both dialogues, which also takes a friend's code. */
export function mainQuestion<Name extends string>(
  items: readonly MenuItem<Name>[],
): Menu<{ name: Name | 'friend'; code?: string }> {
  const named = items.map((item) => ('exit' in item ? item : { ...item, value: { name: item.value } }));
  return menu<{ name: Name | 'friend'; code?: string }>('What would you like to play?', named, (line) =>
    isLikeCode(line) ? ok({ name: 'friend', code: line }) : notAnItem(line, items),
  );
}
