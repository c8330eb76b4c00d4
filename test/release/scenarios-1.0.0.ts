/** What is asked of a release, to hold every later version to its answers. None depends on a free choice of the computer. */
const ANTI = 'E E E BTSH\nE E BSRH E\nE BTRS E E\nE E E E\n';
const LAST = 'WSSH WTSH BTRH BSRS\nBSSS BTSH WTRH BSSH\nWTRS WSRH WTSS BTRS\nBTSS WSSS BSRH E\n';
const LATE = 'WTSS WSRS WTRS E\nWTRH BSRH BSSS E\nBSRS E WSRH BSSH\nBTSS WTSH E WSSS\n';
const BOARD = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';
const ROW = 'BTSH;0 0;BSRS;0 1;BTRH;0 2;BSSS;0 3';
const position = (rows, piece) => `${rows.trim().replaceAll('\n', '/')} ${piece}`;

export const NOW = '2027-01-31T12:00Z';

/** Each is `input.txt` or null, then runs in one folder: arguments, and answers joined by `;`. */
export const DIALOGUES = {
  'the menu by number': [ANTI, ['--seed s', '1;3;quit;2;1;quit;2;3;2;quit;5']],
  'the menu by name': [LATE, ['--seed s', 'shift;quit;piece;back;quarto;exit;puzzle;quit;analyse;analyze;q']],
  'the menu by label': [LATE, ['--seed s', 'Piece game;New game;quit;no;4;Quit']],
  'an empty answer is no choice': [null, ['--seed s', ';2;;3;;1;;quit;quit;quit;quit']],
  'shift: every start': [
    null,
    ['shift --seed s', 'help;0;par;par 4;quit'],
    ['shift', 'daily;quit'],
    ['shift', '*.***/*...*/*...*/**..*/*****;w'],
    ['shift --board xxxxx/x...x/x...x/x...x/xxxxx', ''],
    ['shift --board XXXXX', ''],
  ],
  'shift: every command': [null, [BOARD, 'help;?;board;undo;b;undo;b x;restart;no;restart;yes;hint;w']],
  'shift: every ending': [
    null,
    [BOARD, 'e'],
    [BOARD, 'b B'],
    [BOARD, 'b;c;C'],
    [BOARD, 'W W W W b'],
    [BOARD, 'b;restart;1;w'],
    [BOARD, 'b;solve'],
  ],
  'shift: recovery': [
    null,
    [BOARD, 'b;hint;quit'],
    ['shift', 'recover;c'],
    ['shift --recover', 'undo;undo;w'],
    ['shift --recover', ''],
  ],
  'shift solve': [null, ['shift solve', 'X.XXX/X...X/X...X/XX..X/XXXXX;XXXXX;XXXXX/X...X/X...X/X...X/XXXXX']],
  'piece game: defaults': [null, ['quarto --seed s', 'new;save;quit']],
  'piece game: options': [
    null,
    ...['1;1', 'medium;me', '3;back;4;you', '5'].map((answers) => ['quarto --seed s', `3;${answers};quit;no`]),
  ],
  'piece game: every command': [
    `${ANTI}piece: BSSS\n`,
    ['quarto --continue --seed s', 'help;pieces;board;undo;level easy;0 3;4 4;WTSH;0 0;undo;hint;save;3 0'],
  ],
  'piece game: the computer wins': [`${ANTI}turn: computer\npiece: BTRH\n`, ['quarto --seed s', 'continue']],
  'piece game: a mistake is retried': [ANTI, ['quarto --seed s', 'resume;BTSH;1 1;bsss;yes;BSRS;2']],
  'piece game: a draw': [LAST, ['quarto --continue', 'WSRS']],
  'piece game: already over': ['BTSHEEE\nWTSH WSSH WTSH WSRH\nEEBSSHE\nEEEWTRS\n', ['quarto --continue', '']],
  'piece game: two players': [
    null,
    ['quarto --new --two-player --seed s', `level easy;${ROW};1;quit;1`],
    ['quarto --two-player --first computer --seed Friday!', `1;${ROW};no`],
  ],
  'piece game: recovery': [
    null,
    ['quarto --new --two-player --level hard --seed s', 'BTSH;1 1;WSRS;quit;no'],
    ['quarto', '4;2 2'],
    ['quarto --recover', 'undo;quit;yes'],
    ['quarto --recover', ''],
  ],
  'piece game: no file': [null, ['quarto', '2;quit'], ['quarto --continue', ''], ['quarto analyze', '']],
  analyze: [LATE, ['quarto analyze', ''], ['quarto analyze input.txt --piece BTRH', '']],
  puzzles: [
    null,
    ['quarto puzzle --seed s', 'level easy;undo;0 0;0 1;0 2;quit'],
    ['quarto puzzle --daily', 'quit'],
    ['--seed s', '3;1;quit;3;3;quit;puzzle;win in 4;quit;5'],
  ],
  'solve and bot': [
    null,
    ...['solve', 'bot --level easy --seed s'].map((command) => [
      `quarto ${command}`,
      [position(ANTI, 'BSSS'), position(LAST, 'WSRS'), position(ANTI, 'BTSH')].join(';'),
    ]),
  ],
};

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const SEEDS = ['s', 'Friday!', '2027-01-31'];

/** Arguments, and the time at which they are run. */
export const DEALS = [
  ...range(1, 10).flatMap((moves) => SEEDS.map((seed) => [`shift --difficulty ${moves} --seed ${seed}`, NOW])),
  ...range(1, 13).map((par) => [`shift --par ${par} --seed ${SEEDS[par % 3]}`, NOW]),
  ...range(2, 4).flatMap((winIn) =>
    [...SEEDS, ...range(1, 7)].map((seed) => [`quarto puzzle --win-in ${winIn} --seed ${seed}`, NOW]),
  ),
  ...['2026-12-25T00:00Z', '2028-02-29T23:59Z'].flatMap((now) => [
    ['shift --daily', now],
    ['quarto puzzle --daily', now],
  ]),
];

export const dealtIn = (out) => out.match(/^(Replay: gridgames shift.*|\d \|.*|Place \w{4})/gm).join('\n');

export function libraryAnswers(library) {
  const [winning, late] = [position(ANTI, 'BSSS'), position(LATE, 'BTRH')].map((text) => library.parsePosition(text));
  const early = library.parsePosition('BTSH E E E/E WSSH E E/E E E E/E E E E WTRS').value;
  const board = new library.Board(7, () => 0.3);
  board.move('W');
  const won = library.placePiece(winning.value, [3, 0]);
  return {
    grid: [library.formatGrid(board), board.isSolved(), board.isFilled(1, 1), library.solveShift(board)],
    badGrid: library.parseGrid('*****'),
    positions: [winning, late, library.parsePosition('junk'), library.formatPosition(late.value)],
    boards: [library.emptyBoard(), won, library.unusedPieces(won), library.findWins(won)],
    solutions: [library.solve(winning.value), library.solve(late.value), library.solve(early)],
    analysis: library.analyze(late.value),
    forced: [library.chooseMove(winning.value), library.choosePiece(library.parseBoardFile(LAST).value.board)],
    files: [
      library.parseBoardFile(`Title\n${ANTI}turn: computer\npiece: WSRS`),
      library.parseBoardFile(''),
      library.formatBoardFile({ ...late.value, turn: 'computer' }),
    ],
  };
}
