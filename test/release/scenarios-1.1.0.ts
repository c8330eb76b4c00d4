/** What version 1.1.0 added, asked of it to hold every later version to its answers. */
const ANTI = 'E E E BTSH\nE E BSRH E\nE BTRS E E\nE E E E\n';
const LATE = 'WTSS WSRS WTRS E\nWTRH BSRH BSSS E\nBSRS E WSRH BSSH\nBTSS WTSH E WSSS\n';
const BLOCK = 'BTSH BSRS E E\nBTRH E E E\nE E WSSS E\nE E WTRH WSRH\n';
const WOODEN = 'start-turn: computer\nmoves: BTSH 00 BSRS 01 BTRH 02 BSSS 03\n';
const BOARD = 'shift --board X.XXX/X...X/X...X/XX..X/XXXXX';
const SKIPS = 'skip;skip;skip;skip';
const oneLine = (rows) => rows.trim().replaceAll('\n', '/');

export const NOW = '2027-01-31T12:00Z';

/** Each is `input.txt` or null, then runs in one folder: arguments, and answers joined by `;`. */
export const DIALOGUES = {
  'the later menu items': [null, ['--seed s', '6;1;quit;train;piece;quit;6;back;7;quit;quit;8;progress;quit']],
  'shift: redo and moves': [null, [BOARD, 'moves;redo;b X;undo;moves;redo;moves;quit']],
  'shift: older copies': [null, [BOARD, 'c'], [BOARD, 'b x'], ['shift', 'recover 3;recover 2;moves']],
  'shift train': [null, ['shift train --seed s', 'hint;c;C;w;b;B;c;hint;quit'], ['shift train --plain', 'quit']],
  'shift review': [null, ['shift review', ''], [BOARD, 'W W W W'], [BOARD, 'w'], ['shift review --game 1', '']],
  'quarto train': [
    null,
    ['quarto train', 'hint;BTSH;white tall round hollow;0 0;1 2;quit'],
    ['quarto train', 'BTSS;WSSS;WTRS;quit'],
  ],
  'piece game: study': [
    `${LATE}piece: BTRH\nplayers: 2\n`,
    ['quarto --continue --seed s', 'analyze;2 1 black tall square hollow;moves;undo;redo;save;quit'],
  ],
  'piece game: several mistakes': [
    'players: 2\nmoves: BTSH 00 BSRS 01 BTRH 02 BSSS 33 BTSS 32 BSRH\n',
    ['quarto --continue --seed s', '0 3;pick 4;moves'],
  ],
  'piece game: older copies': [
    null,
    ['quarto --new --two-player --seed s', 'WSRS'],
    ['quarto --new --two-player --seed t --rules squares --file mine.txt', 'BTSH;1 1;undo'],
    ['quarto', 'recover 2;moves'],
  ],
  'the squares rule': [
    `${BLOCK}piece: BSSS\n`,
    ['quarto analyze --rules squares', ''],
    ['quarto --continue --rules squares --seed s', 'hint;save;1 1'],
    ['quarto --continue --rules standard', ''],
    ['quarto solve --rules squares', `${oneLine(BLOCK)} BSSS`],
    ['quarto bot --rules squares', `${oneLine(BLOCK)} BSSS`],
  ],
  'quarto review': [
    WOODEN,
    ['quarto review input.txt', 'back;next;next;goto 3;back;WTSH;game;hint;analyze;goto 4;next;goto 9;quit'],
    ['quarto review input.txt --json', ''],
    ['quarto review input.txt', 'goto 3;play;quit;no'],
    ['quarto review', ''],
  ],
  'solve --all, and picks': [
    null,
    ['quarto solve --all', `${oneLine(LATE)} BTRH;${oneLine(LATE)}`],
    ['quarto solve', oneLine(ANTI)],
  ],
  'a puzzle is given up': [null, ['quarto puzzle --win-in 1 --seed s', 'solve']],
  daily: [null, ['daily', 'quit;quit'], ['daily', 'e;solve'], ['daily', 'quit;quit'], ['stats --json', '']],
  'history and stats': [
    `${ANTI}piece: BSSS\n`,
    ['history --json', ''],
    ['stats --json', ''],
    [BOARD, 'hint;w'],
    ['quarto --continue --seed s --level hard', '3 0'],
    ['quarto puzzle --seed s', 'solve'],
    ['history --json', ''],
    ['stats --json', ''],
    ['history', ''],
    ['quarto review --game 2 --json', ''],
  ],
  'quarto match': [
    null,
    ['quarto match easy medium --games 4 --seed s --json', ''],
    ['quarto match hard easy --games 2 --seed s --rules squares --time-limit 5 --json', ''],
  ],
};

/** Arguments, and the time at which they are run. */
export const DEALS = [1, 2, 3, 4, 5].flatMap((winIn) =>
  ['standard', 'squares'].map((rules) => [`quarto puzzle --win-in ${winIn} --seed Friday! --rules ${rules}`, NOW]),
);

/** The lessons are skipped here only to leave their lines in the history. */
export const STORED = [
  `${ANTI}piece: BSSS\n`,
  ['shift train', `${SKIPS};quit`],
  [BOARD, 'b B'],
  ['daily', 'e;solve'],
  ['quarto --continue --seed s --level hard', '0 0;BTSS;no'],
  [BOARD, 'b X;undo;hint'],
  ['quarto --new --two-player --rules squares --seed Friday!', 'BTSH;1 1;WSRS;undo;save'],
];

/** What is asked of those files afterwards. */
export const ASKED_OF_STORED = [
  ['history --json', ''],
  ['stats --json', ''],
  ['quarto review --json', ''],
  ['shift review --game 1', ''],
  ['shift --recover', 'redo;undo;undo;w'],
  ['quarto --recover', 'redo;moves'],
  ['quarto --continue', 'moves;save'],
];

export function libraryAnswers(library) {
  const game = library.parseGame(WOODEN);
  const block = library.parsePosition(`${oneLine(BLOCK)} BSSS`, 'squares');
  return {
    exports: Object.keys(library).sort(),
    game: [game, library.reviewGame(game.value), library.parseGame('moves: BTSH 00', 'squares')],
    squares: [
      block,
      library.solve(block.value),
      library.findWins(library.placePiece(block.value, [1, 1]), 'squares'),
      library.formatBoardFile({ ...block.value, turn: 'you' }),
    ],
    puzzles: [library.dealPuzzle({ seed: 's' }), library.dealPuzzle({ winIn: 3, seed: 's', rules: 'squares' })],
    match: library.playMatch('medium', 'easy', { games: 2, seed: 's' }),
  };
}
