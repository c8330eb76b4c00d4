/** The questions about a friend. A transcript lists the games after the ways to a new one, and a screen before them. */

import type { RulesName } from '../../core/names.ts';
import { ok, type Result } from '../../core/result.ts';
import { type Choice, type Item, itemIndex } from '../../core/typing/menu.ts';
import { type Pasted, parseInvitation } from '../../core/typing/pasted.ts';
import type { FriendStatus, WantedFriend } from '../ui/dialogue.ts';
import { BACK, choice, type Exit, leadingTo, type Menu, menu, textQuestion } from '../ui/questions.ts';
import { ask, type FrontPorts } from '../ui/talk.ts';
import { readAction } from './common.ts';

const WAYS: readonly Choice<'message' | 'host' | 'join' | 'keyboard'>[] = [
  { ...choice('By message', 'message'), note: 'Send a short code after each turn, in any chat.' },
  { ...choice('Host a live game', 'host'), note: 'Invite a friend on the same network or VPN.' },
  { ...choice('Join a live game', 'join'), note: 'Paste the invitation that your friend has sent.' },
  { ...choice('At this keyboard', 'keyboard', 'two'), note: 'Take turns at one screen.' },
];

const INVITATION = textQuestion('Paste the invitation:', (text): Result<Pasted> => {
  const invitation = parseInvitation(text);
  return invitation.ok ? ok({ kind: 'invitation', text }) : invitation;
});
const ACTIONS = ['name', 'remove'] as const;
const REMATCH: Readonly<Record<FriendStatus, string>> = {
  present: 'Offer a rematch',
  away: 'Offer a rematch',
  'wants rematch': 'Accept the rematch',
  gone: 'A rematch (your friend has left)',
};

export type FriendItem = WantedFriend | { readonly kind: 'join' } | { readonly kind: 'rules' };

export function waysToFriend(rules?: RulesName): Choice<FriendItem>[] {
  return WAYS.map((item) => ({ ...item, value: { kind: item.value, rules } }));
}

export function friendMenu(
  prompt: string,
  items: readonly Choice<FriendItem>[],
  options: readonly Item[],
  isNumbered: boolean,
): Menu<FriendItem> {
  const readOther = (line: string): Result<FriendItem> => {
    if (itemIndex(line, options, false) >= 0) return ok({ kind: 'rules' });
    return readAction(line, ACTIONS, items, isNumbered);
  };
  const actions = items.length > WAYS.length ? ACTIONS : [];
  return { ...menu(prompt, items, readOther, isNumbered), options, actions, takesPastes: true };
}

export async function askInvitation(ports: FrontPorts): Promise<Exit> {
  const pasted = await ask(ports, INVITATION);
  return pasted.kind === 'answer' ? { kind: 'pasted', pasted: pasted.value } : pasted;
}

export function afterFriendGame<Extra extends string = never>(
  status: FriendStatus | undefined,
  first: readonly Choice<Extra>[] = [],
): Menu<Extra | 'again' | 'review' | 'save'> {
  const again = choice(status ? REMATCH[status] : 'A rematch', 'again', 'rematch', 'new', 'yes');
  const last = [choice('Review', 'review'), choice('Save', 'save'), leadingTo(BACK, 'Leave', 'quit', 'no')];
  return menu<Extra | 'again' | 'review' | 'save'>('What next?', [...first, again, ...last]);
}
