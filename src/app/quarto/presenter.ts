import { current, isOwnTurn } from '../../core/play/round.ts';
import type { Topic } from '../../core/play/update.ts';
import { piecesDown, piecesLeft } from '../../core/quarto/board.ts';
import { bestStep } from '../../core/quarto/coach/judge.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { pieceNudge } from '../../core/quarto/method/nudge.ts';
import { isPick } from '../../core/quarto/state.ts';
import { readSteps } from '../../core/quarto/typing.ts';
import type { Ports } from '../ports.ts';
import { consulting, NUDGE, nudgeCounter, nudgeLine } from '../round/nudges.ts';
import type { Command, Presenter, StepQuestion } from '../round/presenter.ts';
import { switchCommand } from '../settings.ts';
import { announce, say, unavailable } from '../talk.ts';
import { marking, type QuartoBoard } from './board.ts';
import { describeHint, describePieces } from './coach-words.ts';
import { explainMarks } from './guide.ts';
import { levelPlayer } from './level-player.ts';
import { METHOD_PAGE } from './method-words.ts';
import { describePieceNudge } from './rule-words.ts';
import type { SaveFile } from './save-file.ts';
import { showOutcomes, showWhy } from './why.ts';
import {
  describeGift,
  describePlacement,
  describeRejection,
  describeResult,
  helpText,
  listSteps,
  nameOf,
  promptFor,
} from './words.ts';

export type QuartoPorts = Ports<QuartoBoard>;

function questionOf(round: QuartoRound): StepQuestion<Quarto> {
  const state = current(round);
  const pickable = state.piece ? [] : piecesLeft(state);
  const pointsAt = (line: string): string | undefined => {
    const typed = readSteps(state, line);
    return typed.ok ? nameOf(typed.value.steps[0]) : undefined;
  };
  return {
    prompt: promptFor(round),
    expected: state.piece ? 'a row and a column, such as 1 2' : `a piece, such as ${pickable[0]}`,
    words: pickable,
    read: (line) => readSteps(state, line),
    shortcuts: { commands: ['nudge', 'undo', 'help'], escapeDoes: 'menu', atOnce: {}, pointsAt },
  };
}

export function quartoPresenter(
  ports: QuartoPorts,
  file: SaveFile,
  boardOf: (round: QuartoRound) => QuartoBoard,
): Presenter<Quarto> {
  const { front } = ports;
  const show = (round: QuartoRound, ...news: string[]): void => {
    const board = boardOf(round);
    front.show({ kind: 'board', board, news });
    say(ports, ...describeGift(round));
    if (isOwnTurn(round)) explainMarks(ports, board);
  };
  const stageAt = nudgeCounter<Quarto>();
  const nudge = (round: QuartoRound): void => {
    const found = pieceNudge(current(round));
    const stage = stageAt(round);
    const board = marking(boardOf(round), found.lines, ...(stage === 1 ? found.pieces : [found.step]));
    if (stage > 0) front.show({ kind: 'board-again', board });
    say(ports, nudgeLine(describePieceNudge(current(round), found), stage));
  };
  const guide: Command<Quarto> = switchCommand(ports, 'guide');
  const switchGuide = async (round: QuartoRound, option: string): Promise<undefined> => {
    await guide.run(round, option);
    show(round);
  };
  const answers: Record<Topic, (round: QuartoRound) => void | Promise<void>> = {
    hint: (round) => say(ports, ...describeHint(current(round), bestStep(current(round)))),
    nudge,
    analyze: (round) => showOutcomes(ports, round, boardOf(round)),
    async why(round) {
      const showAgain = (news: string): undefined => {
        front.show({ kind: 'board', board: boardOf(round), news: [news] });
        say(ports, ...describeGift(round));
      };
      if (await showWhy(ports, round)) ports.dialogue.notice({ kind: 'other boards shown', showAgain });
    },
  };
  return {
    help: (round) => helpText(current(round).rules),
    morePages: [METHOD_PAGE],
    show,
    question: questionOf,
    listSteps,
    rival: levelPlayer(ports),
    // An empty board has nothing to mark, so a guide that was left on can still be switched off in time.
    isGuided: (round) => ports.habits.switches.guide && piecesDown(current(round).board) > 0,
    commands: {
      nudge: NUDGE,
      hint: consulting('hint', 'give a best move, and say where it leads'),
      why: consulting('why', 'show move by move what best play leads to'),
      analyze: consulting('analyze', 'mark each cell or piece with where it leads'),
      guide: { ...guide, run: switchGuide },
      quick: unavailable(ports, 'Quick moves are for the shift puzzle.'),
      pieces: {
        summary: 'list the unused pieces in words',
        run: (round) => say(ports, ...describePieces(current(round))),
      },
      save: {
        summary: 'write the game to its file',
        label: 'Save',
        run: (round) => (file.save(round) ? { kind: 'save' } : undefined),
      },
    },
    tell: {
      played({ from, isOwn }, round) {
        const step = round.steps[from];
        if (isPick(step)) {
          front.show({ kind: 'board-again', board: boardOf(round) });
          say(ports, ...describeGift(round));
        } else if (isOwn) show(round);
        else show(round, describePlacement(round, from));
      },
      jumped: ({ by }, round) => show(round, ...(by === 'undo' ? ['Your last move is taken back.'] : [])),
      rejected: ({ reason, isPartial }) => say(ports, describeRejection(reason, isPartial)),
      consulted: ({ topic }, round) => answers[topic](round),
      ended(_, round) {
        front.show({ kind: 'board-again', board: boardOf(round) });
        announce(ports, describeResult(round));
      },
    },
  };
}
