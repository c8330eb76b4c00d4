/** The questions that both dialogues ask alike. To change one on the screen, override it there. */

import type { RulesName } from '../../core/names.ts';
import type { LessonStatus } from '../../core/progress/course.ts';
import { ok, type Result } from '../../core/result.ts';
import { type Choice, type Item, itemIndex, notAnItem } from '../../core/typing/menu.ts';
import { parseInvitation, readPasted } from '../../core/typing/pasted.ts';
import type { Dialogue, FriendStatus, ListedLesson, WantedFriend } from '../ui/dialogue.ts';
import {
  type Answer,
  answer,
  askAndFollow,
  BACK,
  choice,
  leadingTo,
  type Menu,
  menu,
  textQuestion,
  yesOrNo,
} from '../ui/questions.ts';
import { ask, askUntil, type FrontPorts, openPage } from '../ui/talk.ts';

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

const STANDINGS: Readonly<Record<LessonStatus, string>> = { done: ' (done)', skipped: ' (skipped)', open: '' };

/** What is typed for an unfinished round. The latest has index 0. */
export function recoveryName(index: number): string {
  return index === 0 ? 'recover' : `recover ${index + 1}`;
}

/** Practice is listed after the first `practiceAt` lessons. One that follows it says its own number. */
export function askLesson(
  ports: FrontPorts,
  course: string,
  lessons: readonly ListedLesson[],
  practiceAt: number = lessons.length,
): Promise<Answer<number>> {
  const items = lessons.map(({ name, title, standing }, value) => {
    const number = value < practiceAt ? '' : `Lesson ${value + 1}: `;
    return { label: number + title + STANDINGS[standing], names: [name], value };
  });
  const practice = { label: 'Practise at your own level', names: ['practise', 'practice'], value: lessons.length };
  const choices = items.toSpliced(practiceAt, 0, practice);
  const open = choices.find(({ value }) => lessons[value]?.standing === 'open') ?? practice;
  openPage(ports, course, 'Take the lessons in their order, or choose any one to repeat it.');
  return ask(ports, { ...menu('Which lesson?', choices), start: choices.indexOf(open) });
}

export function commonDialogue(
  ports: FrontPorts,
): Pick<Dialogue, 'afterFriendGame' | 'whichCourse' | 'whichCommand' | 'savesFirst' | 'isSureOf'> {
  return {
    afterFriendGame: (status, news) => askUntil(ports, afterFriendGame(status), news),
    whichCourse() {
      openPage(ports, 'Tutorial and training', 'Four short lessons teach the rules, and the next ones teach a method.');
      const games = [choice('Shift puzzle', 'shift'), choice('Piece game', 'quarto', 'piece')];
      return ask(ports, menu('Which game?', games));
    },
    whichCommand(commands) {
      const own = commands.map((item) => ({ ...item, value: item.names[0] }));
      return ask(
        ports,
        menu<string>('What now?', [
          leadingTo(BACK, 'Back to the board', 'back'),
          ...own,
          choice('Quit gridgames', 'quit'),
        ]),
      );
    },
    savesFirst: (file, verb) =>
      ask(ports, yesOrNo(`Save before you ${verb}?`, `Yes, save to ${file}`, `No, just ${verb}`)),
    isSureOf: () => ask(ports, yesOrNo('Restart this board?', 'Yes, start again', 'No, play on')),
  };
}
