/** What version 1.2.0 added, asked of it to hold every later version to its answers. */
const ANTI = 'E E E BTSH\nE E BSRH E\nE BTRS E E\nE E E E\n';
const WOODEN = 'start-turn: computer\nmoves: BTSH 00 BSRS 01 BTRH 02 BSSS 03\n';
const BOARD = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';
const SKIPS = 'skip;skip;skip;skip';
const LEVELS = ['easy', 'medium', 'hard', 'perfect'];
/** A pick and then the cells of a row, of which the first that is free is taken. */
const TURNS = ['BTSH', 'WSRS', 'WTRH', 'BSSS', 'BTRS', 'WSSH']
  .map((piece, turn) => [piece, ...[0, 1, 2, 3].map((col) => `${turn % 4} ${col}`)].join(';'))
  .join(';');

export const NOW = '2027-01-31T12:00Z';

/** Each is `input.txt` or null, then runs in one folder: arguments, and answers joined by `;`. */
export const DIALOGUES = {
  'shift: resign, new and menu': [
    null,
    [BOARD, 'nudge;nudge;nudge;quick on;mouse off;resign'],
    ['shift --par 3 --seed s', 'new;restart;no;menu;quit'],
  ],
  'piece game: resign, new and menu': [
    ANTI,
    ['quarto --continue --seed s', 'guide on;nudge;WTSH;new;back;new;no;menu;no;quit'],
    ['quarto --continue --seed s', 'resign'],
    ['quarto --new --two-player --seed s', 'BTSH;resign'],
    ['history --json', ''],
  ],
  'a puzzle is recovered': [
    null,
    ['quarto puzzle --win-in 3 --seed s', 'guide on;hint;new;resign'],
    ['quarto puzzle --daily', 'hint'],
    ['quarto', 'recover;quit'],
    ['daily', 'quit;quit'],
  ],
  'the list of lessons': [
    null,
    ['shift train --seed s', 'skip;lessons;2;w;lessons;practise;quit'],
    ['quarto train --seed s', 'new;lessons;safe;WSSS;lessons;practise;quit'],
  ],
  'a review leads to a lesson': [WOODEN, ['quarto review input.txt', 'goto 3;lesson;WSSS;next;quit']],
  'a match with openings': [null, ['quarto match easy medium --games 3 --opening 3 --seed s --json', '']],
  ...Object.fromEntries(
    LEVELS.map((level) => [
      `seeded games against ${level}`,
      [
        null,
        [`quarto --new --level ${level} --seed s`, TURNS],
        [`quarto --new --level ${level} --seed t --first computer --rules squares`, TURNS],
        [`quarto match ${level} hard --games 2 --seed s --json`, ''],
      ],
    ]),
  ),
};

/** Arguments, and the time at which they are run. */
export const DEALS = ['shift --par 5', 'shift --difficulty 7', 'quarto puzzle --win-in 2'].map((command) => [
  `${command} --seed 1.2.0`,
  NOW,
]);

/** A run whose arguments start with `live` has a terminal, since only live play stores settings and choices. */
export const STORED = [
  ANTI,
  ['live shift --par 1 --seed s', 'quick on;mouse off; resign;menu;quit'],
  ['live quarto --new --level hard --seed s', 'quit;no'],
  ['shift train --seed s', `${SKIPS};hint;skip;quit`],
  ['quarto --continue --seed s', 'BSSS;no'],
  ['quarto puzzle --daily', 'hint'],
];

/** What is asked of those files afterwards. */
export const ASKED_OF_STORED = [
  ['history --json', ''],
  ['stats --json', ''],
  ['quarto review --json', ''],
  ['quarto --recover', 'solve'],
  ['history --json', ''],
];

export function libraryAnswers(library) {
  return {
    exports: Object.keys(library).sort(),
    match: library.playMatch('hard', 'perfect', { games: 2, opening: 2, seed: 's' }),
    forfeit: library.playMatch(() => ({ place: [0, 0], give: 'BTSH' }), 'easy', { games: 2, seed: 's' }),
  };
}
