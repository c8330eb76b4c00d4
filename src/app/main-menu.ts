/** The front door. Each item loads its code only when it is chosen, so that the menu shows at once. */
import type { Choice } from '../core/typing/question.ts';
import { CLOSED, type Exit } from './answers.ts';
import type { Board } from './board.ts';
import type { Lobby, Ports } from './ports.ts';
import { type Menu, menu } from './questions.ts';
import { ask, complain, narrate, openPage, pause } from './talk.ts';

type Start = (ports: Ports<Board>, seed: string | undefined) => Promise<Exit>;

const PROMPT = 'What would you like to play?';
const TITLE = 'gridgames';

/** What is shown stays in sight until the player has read it. */
async function thenPause(ports: Ports, exit: Exit): Promise<Exit> {
  return exit.kind === 'back' ? pause(ports) : exit;
}

const SHIFT: Choice<Start> = {
  label: 'Shift puzzle',
  names: ['shift'],
  note: 'Slide rows and columns to make a ring of stars.',
  value: async (ports, seed) => (await import('./shift/start.ts')).startShift(ports, { seed }),
};
const QUARTO: Choice<Start> = {
  label: 'Piece game',
  names: ['quarto', 'piece'],
  note: 'Line up four pieces that your opponent picks.',
  value: async (ports, seed) => (await import('./quarto/start.ts')).startQuarto(ports, { seed }),
};
const PUZZLE: Choice<Start> = {
  label: 'Piece puzzle: find the win',
  names: ['puzzle'],
  note: 'Find the moves that are sure to win.',
  value: async (ports, seed) => (await import('./quarto/puzzle.ts')).choosePuzzle(ports, seed),
};
const ANALYZE: Choice<Start> = {
  label: 'Analyze input.txt',
  names: ['analyze', 'analyse'],
  note: 'See where each move of that game leads.',
  value: async (ports) =>
    thenPause(ports, await (await import('./quarto/analyze.ts')).analyzeFile(ports, undefined, {})),
};
const TRAIN: Choice<Start> = {
  label: 'Tutorial and training',
  names: ['train', 'tutorial', 'learn'],
  note: 'Learn the rules, and a method for each game.',
  value: async (ports, seed) => (await import('./progress/choose-training.ts')).chooseTraining(ports, seed),
};
const DAILY: Choice<Start> = {
  label: "Today's two puzzles",
  names: ['daily'],
  note: 'One of each game, the same for everyone.',
  value: async (ports) => thenPause(ports, await (await import('./progress/daily.ts')).playDaily(ports)),
};
const PROGRESS: Choice<Start> = {
  label: 'Your progress',
  names: ['stats', 'progress'],
  note: 'See your results, and review past games.',
  value: async (ports) => (await import('./progress/page.ts')).showProgress(ports),
};
const SETTINGS: Choice<Start> = {
  label: 'Settings',
  names: ['settings'],
  note: 'Switch the guide, quick moves and the mouse.',
  value: async (ports) => (await import('./settings.ts')).changeSettings(ports),
};
const QUIT: Choice<Start> = { label: 'Quit', names: ['quit', 'q'], value: async () => CLOSED };

function mainQuestion(lobby: Lobby<Board>, last: Start | undefined): Menu<Start> {
  const analyze = lobby.hasInputFile() ? [ANALYZE] : [];
  const puzzle = { ...PUZZLE, label: 'Piece puzzle' };
  const choices = [SHIFT, QUARTO, puzzle, TRAIN, DAILY, PROGRESS, ...analyze, SETTINGS, QUIT];
  return {
    ...menu(PROMPT, choices),
    start: Math.max(
      0,
      choices.findIndex(({ value }) => value === last),
    ),
    // Esc leaves every other menu, so one too many must not end the program.
    escape: undefined,
    fixed: menu(PROMPT, [SHIFT, QUARTO, PUZZLE, ANALYZE, QUIT, TRAIN, DAILY, PROGRESS]),
  };
}

/** What is waiting is filled in behind the first paint, which so needs no file. Gives the way to stop that. */
function headMenu(lobby: Lobby<Board>): () => void {
  let isOpen = true;
  const fillIn = async (): Promise<void> => {
    const lines = await (await import('./progress/waiting.ts')).whatIsWaiting(await lobby.enter());
    if (isOpen) openPage(lobby, TITLE, ...lines);
  };
  openPage(lobby, TITLE, '', '', '');
  lobby.front.whenIdle(fillIn);
  return () => {
    isOpen = false;
  };
}

export async function mainMenu(lobby: Lobby<Board>, seed: string | undefined): Promise<Exit> {
  narrate(lobby, TITLE);
  let last: Start | undefined;
  for (;;) {
    const stopHeading = headMenu(lobby);
    const chosen = await ask(lobby, mainQuestion(lobby, last));
    stopHeading();
    if (chosen.kind === 'menu') continue;
    if (chosen.kind !== 'answer') return chosen;
    if (chosen.value === QUIT.value) return CLOSED;
    last = chosen.value;
    narrate(lobby, '');
    const exit = await chosen.value(await lobby.enter(), seed);
    if (exit.kind === 'closed') return exit;
    if (exit.kind === 'refused') complain(lobby, exit.reason);
    narrate(lobby, '');
  }
}
