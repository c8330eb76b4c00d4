/** Steps through a game, with the verdict on each step, and lets other moves be tried. */

import { current } from '../../core/play/round.ts';
import type { Intent, Topic } from '../../core/play/update.ts';
import { judge, type Verdict } from '../../core/quarto/coach/judge.ts';
import { forPlayingOn, forStudy, isTrying, stepsAsPlayed, stepsThroughMove } from '../../core/quarto/coach/review.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { sentence } from '../../core/text.ts';
import { drive, type Presenter, type RoundCommand } from '../driver.ts';
import type { Session } from '../session.ts';
import { describeComing, describeVerdict, listMistakes, summarizeMistakes } from './coach-words.ts';
import { piecePresenter } from './presenter.ts';
import { SaveFile } from './save-file.ts';
import { pieceScene, pieceSteering, viewOf } from './scene.ts';
import { describeEnd } from './words.ts';

/** How a review was left: with a round to play on, or without. */
type PlayOn = QuartoRound | undefined;

const HELP = [
  'Step through the game, or type any move to try it and see its outcome. "Win in 3" counts the winner\'s own placements.',
];

function reviewPresenter(
  session: Session,
  path: string | undefined,
  played: QuartoRound,
  verdicts: readonly Verdict[],
  onPlay: () => void,
): Presenter<Quarto> {
  const { screen } = session;
  const heading = (round: QuartoRound): string =>
    isTrying(round, played)
      ? 'Review: trying another move'
      : `Review: step ${round.steps.length} of ${played.steps.length}`;
  const base = piecePresenter(session, new SaveFile(session, path), heading, 'A review has no level.');
  const verdictAt = (round: QuartoRound, index: number): Verdict =>
    index < stepsAsPlayed(round, played) ? verdicts[index] : judge(round.states[index], round.steps[index]);
  const show = (round: QuartoRound, from: number = round.steps.length - 1): void => {
    screen.show(pieceScene(viewOf(round, heading(round))));
    for (let index = Math.max(0, from); index < round.steps.length; index++) {
      screen.say(describeVerdict(verdictAt(round, index), round.settings));
    }
    const coming = isTrying(round, played) ? undefined : verdicts[round.steps.length];
    if (round.ending) screen.say(sentence(`the game ends here: ${describeEnd(current(round))}`));
    else if (coming) screen.say(describeComing(coming, round.settings));
  };
  const toGame = (count: number): Intent<Quarto> => ({ kind: 'goto', count, line: played.steps });
  const unlessOver = (intent: (round: QuartoRound) => Intent<Quarto>) => (round: QuartoRound) =>
    round.ending ? screen.say('The game is over here; type back first.') : intent(round);
  const { hint, why, analyze, pieces } = base.commands ?? {};
  const consulting = (command: RoundCommand<Quarto>, topic: Topic): RoundCommand<Quarto> => ({
    ...command,
    run: unlessOver(() => ({ kind: 'consult', topic })),
  });
  return {
    ...base,
    help: () => HELP,
    outlastsEnding: true,
    show: (round) => show(round),
    question(round) {
      const question = base.question(round);
      const keys = ['Left/Right step', 'help', 'Esc leaves', 'Down tries a move', 'why', 'play'];
      const expected = 'next, back or a move to try';
      return {
        ...question,
        prompt: 'Review: ',
        expected,
        steering: { ...pieceSteering(current(round)), keys, atOnce: { left: 'back', right: 'next', escape: 'quit' } },
      };
    },
    commands: {
      next: { summary: 'one step forward', run: () => ({ kind: 'redo' }) },
      back: { summary: 'one step back', run: () => ({ kind: 'undo' }) },
      goto: {
        summary: 'to just after move N',
        takesNumber: true,
        run(_, move) {
          const count = stepsThroughMove(played, Number(move));
          return count.ok ? toGame(count.value) : screen.say(sentence(count.error));
        },
      },
      game: { summary: 'back to what was played', run: (round) => toGame(stepsAsPlayed(round, played)) },
      why: consulting(why, 'why'),
      analyze: consulting(analyze, 'analyze'),
      hint: consulting(hint, 'hint'),
      pieces,
      play: {
        summary: 'play on from here against the computer',
        run: unlessOver(() => {
          onPlay();
          return { kind: 'leave', isSaved: false };
        }),
      },
      // As a new SaveFile each time, so that one line of the game never replaces another without a backup.
      save: {
        summary: 'write the game, or the line being tried, to its file',
        run: (round) => void new SaveFile(session, path).save(isTrying(round, played) ? round : played),
      },
    },
    tell: {
      ...base.tell,
      opened(_, round) {
        show(round);
        screen.say(...(screen.isLive ? summarizeMistakes(verdicts) : listMistakes(verdicts, played.settings)));
      },
      played: ({ from }, round) => show(round, from),
      jumped: (_, round) => show(round),
      stuck: ({ by }) => screen.say(by === 'undo' ? 'This is the start.' : 'This is the last step.'),
      ended: () => {},
    },
  };
}

/** Opens with so many steps in force. */
export async function study(
  session: Session,
  path: string | undefined,
  played: QuartoRound,
  verdicts: readonly Verdict[],
  count: number,
): Promise<PlayOn> {
  let playsOn = false;
  const presenter = reviewPresenter(session, path, played, verdicts, () => {
    playsOn = true;
  });
  const left = await drive(session, presenter, forStudy(played, count));
  return playsOn ? forPlayingOn(left) : undefined;
}
