/** What version 1.3.0 added, asked of it to hold every later version to its answers. */
const ANTI = 'E E E BTSH\nE E BSRH E\nE BTRS E E\nE E E E\n';
/** After BTSH, 1 2 and WTRS. */
const EARLY = 'Q1G1JJMR9H02MGB';
/** Its reader wins at 0 3. */
const LATE = 'Q11A00118P010';

export const NOW = '2027-01-31T12:00Z';

/** Each is `input.txt` or null, then runs in one folder: arguments, and answers joined by `;`. */
export const DIALOGUES = {
  'a turn by message': [
    null,
    [`quarto message ${EARLY}`, 'hint;undo;moves;pieces;1 2;0 0;BSRS'],
    ['quarto --recover', ''],
    ['history --json', ''],
  ],
  'a turn by message is interrupted': [
    null,
    [`quarto message ${EARLY}`, '3 3'],
    ['quarto', 'recover;WSSS'],
    ['quarto --recover', ''],
  ],
  'a game by message is won': [null, [`quarto message ${LATE}`, '03'], ['history --json', '']],
  'a game by message is resigned': [null, [`quarto message ${EARLY}`, 'resign'], ['history --json', '']],
  'a code is refused': [
    null,
    [`quarto message ${EARLY.slice(0, -1)}`, ''],
    [`quarto message ${EARLY} --rules squares`, ''],
    ['quarto join nowhere', ''],
  ],
  'a code at the main menu': [null, ['--seed s', `Send: ${EARLY};0 0 BSRS;quit`]],
  'a code in a game': [null, ['quarto --new --seed s', `${EARLY};0 0 BSRS`]],
  'the ways to a friend': [null, ['--seed s', '9;3;back;4;BTSH;quit;no;friend;quit;5']],
  sprints: [
    null,
    ['shift sprint --par 4 --seed s', 'new;resign;solve;resign;resign;resign'],
    ['quarto sprint --win-in 1 --rules squares --seed s', 'resign;resign;resign;resign;solve'],
  ],
  setup: [
    ANTI,
    ['quarto setup', 'BTSH 1 2;hand WTRS;0 0;clear 1 2;undo;redo;rules squares;moves;quit;no'],
    ['quarto setup input.txt', 'BSSS 3 3;quit;no'],
  ],
  'the lessons by their numbers': [
    null,
    ['quarto train --lesson 3 --seed s', 'BTRS;WSSS;WTSH;quit'],
    ['quarto train --seed s', 'lessons;quit'],
    ['shift train --lesson 2 --seed s', 'w;lessons;quit'],
  ],
};

/** Arguments, and the time at which they are run. */
export const DEALS = ['shift sprint --par 6', 'quarto sprint --win-in 3', 'quarto puzzle --win-in 1'].map((command) => [
  `${command} --seed 1.3.0`,
  NOW,
]);

export function libraryAnswers(library) {
  return { exports: Object.keys(library).sort() };
}

/** The rules, the game's number, its steps, and who has resigned. */
export const FRIEND_GAMES = [
  ['standard', 0, ''],
  ['standard', 32_767, 'WSRS'],
  ['squares', 7, 'BTSH 33 WSRS 00', 'first'],
  ['squares', 12_345, 'BTSH 00 BTSS 01 BTRH 10 BTRS 11'],
  ['standard', 999, 'WTRH 21 BSSS', 'second'],
];

/** What a guest says in a live game that the host starts, and the line that the host types after each. */
export const GUEST_TURNS = [
  ['', 'BTSH'],
  ['12 WTRS', '0 0 BSRS'],
  ['33 WSSS', 'resign'],
];
