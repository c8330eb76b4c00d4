/** The questions about a friend, which both dialogues ask alike. */

import type { RulesName } from '../../core/names.ts';
import { ok, type Result } from '../../core/result.ts';
import { parseInvitation } from '../../core/typing/invitation.ts';
import { type Choice, type Item, itemIndex, notAnItem } from '../../core/typing/menu.ts';
import { readPasted } from '../../core/typing/pasted.ts';
import { type Answer, answer, askAndFollow, BACK } from '../ui/answers.ts';
import type { FriendStatus, WantedFriend } from '../ui/dialogue.ts';
import { choice, leadingTo, type Menu, menu, textQuestion } from '../ui/questions.ts';
import { ask, type FrontPorts, openPage } from '../ui/talk.ts';

const WAYS: readonly Choice<'message' | 'host' | 'join' | 'keyboard'>[] = [
  { ...choice('By message', 'message'), note: 'Send a short code after each turn, in any chat.' },
  { ...choice('Host a live game', 'host'), note: 'Invite a friend on the same network or VPN.' },
  { ...choice('Join a live game', 'join'), note: 'Paste the invitation that your friend has sent.' },
  { ...choice('At this keyboard', 'keyboard', 'two'), note: 'Take turns at one screen.' },
];
const INVITATION = textQuestion<WantedFriend>('Paste the invitation:', (text) => {
  const invitation = parseInvitation(text);
  return invitation.ok ? ok({ kind: 'invitation', text }) : invitation;
});

/** With `rulesOption`, the rules of a new game can be changed. */
export function whichWayToFriend(
  ports: FrontPorts,
  rulesOption?: (rules: RulesName) => Item,
): Promise<Answer<WantedFriend>> {
  let rules: RulesName | undefined = rulesOption && 'standard';
  type Wanted = WantedFriend | { readonly kind: 'join' } | { readonly kind: 'rules' };
  const askFirst = (): Promise<Answer<Wanted>> => {
    const ways = WAYS.map((item) => ({ ...item, value: { kind: item.value, rules } as Wanted }));
    const options = rules && rulesOption ? [rulesOption(rules)] : [];
    const readOther = (line: string): Result<Wanted> =>
      itemIndex(line, options, false) >= 0 ? ok({ kind: 'rules' }) : (readPasted(line) ?? notAnItem(line, WAYS));
    openPage(
      ports,
      'Play a friend',
      'You need no account. If your friend has sent you a code or an invitation, paste it here.',
    );
    return ask(ports, { ...menu('How would you like to play?', ways, readOther), options });
  };
  return askAndFollow(askFirst, async (wanted): Promise<Answer<WantedFriend>> => {
    if (wanted.kind === 'join') return ask(ports, INVITATION);
    if (wanted.kind !== 'rules') return answer(wanted);
    rules = rules === 'squares' ? 'standard' : 'squares';
    return BACK;
  });
}

export function afterFriendGame(status: FriendStatus | undefined): Menu<'again' | 'review' | 'save'> {
  const labels = {
    present: 'Offer a rematch',
    'wants rematch': 'Accept the rematch',
    gone: 'A rematch (your friend has left)',
  };
  const items = [
    choice(status ? labels[status] : 'A new game by message', 'again', 'rematch', 'new', 'yes'),
    choice('Review', 'review'),
    choice('Save', 'save'),
    leadingTo(BACK, 'Leave', 'quit', 'no'),
  ];
  return { ...menu<'again' | 'review' | 'save'>('What next?', items), isForCopying: !status };
}
