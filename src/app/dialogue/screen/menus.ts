/** The items that several of the screen's menus have. */

import type { RulesName } from '../../../core/names.ts';
import type { Choice, Item } from '../../../core/typing/menu.ts';
import type { UnfinishedWish } from '../../ui/dialogue.ts';
import { BACK, choice, leadingTo, type Menu, type MenuItem, menu, option, TO_MENU } from '../../ui/questions.ts';

export const GO_BACK = leadingTo(BACK, 'Go back', 'back');

/** The ways on from a round or a page. What is offered only `later` follows the main menu, which so keeps its number. */
export function whatNext<T>(choices: readonly MenuItem<T>[], later: readonly MenuItem<T>[] = []): Menu<T> {
  return menu('What next?', [...choices, leadingTo(TO_MENU, 'Main menu', 'menu'), ...later]);
}

export function tagged<Kind extends string>(item: Choice<Kind>): Choice<{ kind: Kind }> {
  return { ...item, value: { kind: item.value } };
}

export function lessonChoices(title: string | undefined): Choice<'lesson'>[] {
  return title ? [choice(`Lesson: ${title}`, 'lesson')] : [];
}

export function unfinishedChoices({ length }: readonly string[]): Choice<UnfinishedWish>[] {
  if (length === 0) return [];
  return [
    option(`Unfinished games (${length})`, 'unfinished', { kind: 'unfinished' }, 'Go on with one, or remove it.'),
  ];
}

export function rulesOption(rules: RulesName | undefined): Item {
  const label = rules === 'squares' ? 'Rules: 2x2 squares win too.' : 'Rules: standard.';
  return { label, names: ['rules'], note: 'Click here, or type rules, to change them.' };
}

export function otherRulesName(rules: RulesName | undefined): RulesName {
  return rules === 'squares' ? 'standard' : 'squares';
}
