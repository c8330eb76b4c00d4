/** The questions about a friend, which both dialogues ask alike. */

import { ok, type Result } from '../../core/result.ts';
import { parseInvitation } from '../../core/typing/invitation.ts';
import { type Pasted, readPasted } from '../../core/typing/pasted.ts';
import { type Choice, type Item, itemIndex, notAnItem } from '../../core/typing/question.ts';
import { type Answer, answer, askAndFollow, BACK } from '../answers.ts';
import { choice, leadingTo, type Menu, menu, textQuestion } from '../questions.ts';
import { ask, openPage, type Speaker } from '../talk.ts';
import type { Company, WantedFriend } from './dialogue.ts';

const WAYS: readonly Choice<WantedFriend['way']>[] = [
  { ...choice('By message', 'message'), note: 'Send a short code after each turn, in any chat.' },
  { ...choice('Host a live game', 'host'), note: 'Invite a friend on the same network or VPN.' },
  { ...choice('Join a live game', 'join'), note: 'Paste the invitation that your friend has sent.' },
  { ...choice('At this keyboard', 'keyboard', 'two'), note: 'Take turns at one screen.' },
];
const INVITATION = textQuestion<WantedFriend>('Paste the invitation:', (text) => {
  const invitation = parseInvitation(text);
  return invitation.ok ? ok({ way: 'join', text }) : invitation;
});

export function wayOf({ kind, text }: Pasted): WantedFriend {
  return { way: kind === 'code' ? 'message' : 'join', text };
}

function readWay(line: string): Result<WantedFriend> {
  const pasted = readPasted(line) ?? notAnItem(line, WAYS);
  return pasted.ok ? ok(wayOf(pasted.value)) : pasted;
}

/** Gives `option` if the name of one of the `options` is typed. */
export function whichWayToFriend(ports: Speaker, options: readonly Item[]): Promise<Answer<WantedFriend | 'option'>> {
  const ways = WAYS.map((item) => ({ ...item, value: { way: item.value } }));
  const question = menu<WantedFriend | 'option'>('How would you like to play?', ways, (line) =>
    itemIndex(line, options, false) < 0 ? readWay(line) : ok('option'),
  );
  const askFirst = (): Promise<Answer<WantedFriend | 'option'>> => {
    openPage(
      ports,
      'Play a friend',
      'You need no account. If your friend has sent you a code or an invitation, paste it here.',
    );
    return ask(ports, { ...question, options });
  };
  return askAndFollow(askFirst, async (wanted) =>
    wanted !== 'option' && wanted.way === 'join' && !wanted.text ? ask(ports, INVITATION) : answer(wanted),
  );
}

export function afterFriendGame(company: Company | undefined): Menu<'again' | 'review' | 'save'> {
  const labels = {
    present: 'Offer a rematch',
    'wants rematch': 'Accept the rematch',
    gone: 'A rematch (your friend has left)',
  };
  const items = [
    choice(company ? labels[company] : 'A new game by message', 'again', 'rematch', 'new', 'yes'),
    choice('Review', 'review'),
    choice('Save', 'save'),
    leadingTo(BACK, 'Leave', 'quit', 'no'),
  ];
  return { ...menu<'again' | 'review' | 'save'>('What next?', items), isForCopying: !company };
}
