/** The piece game's part in a round, which ordinary games and puzzles share. */

import { LEVELS, type Level } from '../../core/names.ts';
import { current } from '../../core/play/round.ts';
import type { Topic } from '../../core/play/update.ts';
import { piecesLeft } from '../../core/quarto/board.ts';
import { bestStep } from '../../core/quarto/coach/judge.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { formatCell } from '../../core/quarto/notation.ts';
import { isPick } from '../../core/quarto/state.ts';
import { readSteps } from '../../core/quarto/typing.ts';
import { listed } from '../../core/text.ts';
import type { Presenter } from '../driver.ts';
import type { Session } from '../session.ts';
import { describeHint, describePieces } from './coach-words.ts';
import type { SaveFile } from './save-file.ts';
import { pieceScene, pieceSteering, viewOf } from './scene.ts';
import { showOutcomes, showWhy } from './why.ts';
import { describeGift, describeRejection, describeResult, helpText, listSteps, promptFor } from './words.ts';

function question(round: QuartoRound): ReturnType<Presenter<Quarto>['question']> {
  const state = current(round);
  const pickable = state.piece ? [] : piecesLeft(state);
  return {
    prompt: promptFor(round),
    expected: state.piece ? 'a row and a column, such as 1 2' : `a piece, such as ${pickable[0]}`,
    words: pickable,
    steering: pieceSteering(state),
    read: (line) => readSteps(state, line),
  };
}

/** `fixedLevel` says why the level cannot change, if it cannot. */
export function piecePresenter(
  { screen }: Session,
  file: SaveFile,
  heading: (round: QuartoRound) => string,
  fixedLevel: string | undefined,
): Presenter<Quarto> {
  const show = (round: QuartoRound, ...news: string[]): void => {
    screen.show(pieceScene(viewOf(round, heading(round))), ...news);
    screen.say(...describeGift(round));
  };
  const answers: Record<Topic, (round: QuartoRound) => void | Promise<void>> = {
    hint: (round) => screen.say(...describeHint(current(round), bestStep(current(round)))),
    analyze: (round) => showOutcomes(screen, round, heading(round)),
    async why(round) {
      // In a transcript, the last board must be the one to play on.
      if ((await showWhy(screen, round)) && !screen.isLive) show(round, 'Back to the game.');
    },
  };
  return {
    help: (round) => helpText(current(round).rules),
    show,
    question,
    listSteps,
    commands: {
      hint: { summary: 'a best move, and where it leads', run: () => ({ kind: 'consult', topic: 'hint' }) },
      why: { summary: 'what forces the outcome, move by move', run: () => ({ kind: 'consult', topic: 'why' }) },
      analyze: { summary: 'the outcome of each cell or piece', run: () => ({ kind: 'consult', topic: 'analyze' }) },
      pieces: {
        summary: 'the unused pieces in words, and which are dangerous',
        run: (round) => screen.say(...describePieces(current(round))),
      },
      level: {
        summary: fixedLevel ? '' : listed(LEVELS, 'or'),
        options: LEVELS,
        run: ({ settings }, level) =>
          fixedLevel ? screen.say(fixedLevel) : { kind: 'configure', settings: { ...settings, level: level as Level } },
      },
      save: {
        summary: 'write the game to its file',
        run: (round) => (file.save(round) ? { kind: 'save' } : undefined),
      },
    },
    tell: {
      played({ from, byPerson }, round) {
        const step = round.steps[from];
        // A transcript draws the board only after a placement.
        if (isPick(step)) return screen.isLive ? show(round) : screen.say(...describeGift(round));
        show(round, ...(byPerson ? [] : [`The computer places ${round.states[from].piece} at ${formatCell(step)}.`]));
      },
      jumped: ({ by }, round) => show(round, ...(by === 'undo' ? ['Back to the last decision.'] : [])),
      rejected: ({ reason, isPartial }) => screen.say(describeRejection(reason, isPartial)),
      consulted: ({ topic }, round) => answers[topic](round),
      configured: (_, { settings }) => screen.say(`The level is now ${settings.level}.`),
      ended: (_, round) => screen.announce(describeResult(round)),
    },
  };
}
