/** What comes after a game: its review, and in live play the way on. */

import { harderLevel, type Level } from '../../core/names.ts';
import { update } from '../../core/play/update.ts';
import { quartoDefaults } from '../../core/progress/defaults.ts';
import { isMistake, ownMistakes, type Verdict, verdictsOf } from '../../core/quarto/coach/judge.ts';
import { decidingMoment } from '../../core/quarto/coach/review.ts';
import type { QuartoRound } from '../../core/quarto/game.ts';
import { moveNumber } from '../../core/quarto/state.ts';
import { counted } from '../../core/text.ts';
import type { Choice } from '../../core/typing/question.ts';
import { chooseNext } from '../next-step.ts';
import type { Session } from '../session.ts';
import { describeMoment, listMistakes } from './coach-words.ts';
import { study } from './review.ts';
import type { SaveFile } from './save-file.ts';
import { pieceScene, viewOf } from './scene.ts';
import { describeResult, heading } from './words.ts';

/** A round to go on with, or the level of a new game. */
export type Sequel = QuartoRound | Level | undefined;

function retried(round: QuartoRound, verdicts: readonly Verdict[], mistake: Verdict): QuartoRound {
  return update(round, { kind: 'goto', count: verdicts.indexOf(mistake) }).round;
}

/** `yes` is the first mistake and `no` always comes second, however many more there are. */
function retryChoices([first, ...later]: readonly Verdict[]): Choice<Verdict | undefined>[] {
  return [
    { label: `Yes, from move ${moveNumber(first.state)}`, names: ['yes', 'y'], value: first },
    { label: 'No', names: ['no', 'n'], value: undefined },
    ...later.map((mistake) => {
      const name = `${mistake.state.piece ? 'move' : 'pick'} ${moveNumber(mistake.state)}`;
      return { label: `From ${name}`, names: [name], value: mistake };
    }),
  ];
}

async function plainSequel(
  { screen, dialogue }: Session,
  round: QuartoRound,
  verdicts: readonly Verdict[],
): Promise<Sequel> {
  screen.say(...listMistakes(verdicts, round.settings));
  const own = ownMistakes(round, verdicts);
  const retry = own.length > 0 ? await dialogue.choose('Play on from there?', retryChoices(own)) : undefined;
  return retry && retried(round, verdicts, retry);
}

/** The last board and the result, with the one moment that decided the game beside them. */
function showShortReview({ screen }: Session, round: QuartoRound, verdicts: readonly Verdict[]): void {
  const moment = decidingMoment(verdicts);
  const inset = moment && {
    title: `Decided at move ${moveNumber(moment.state)}`,
    layout: moment.state,
    step: moment.played.step,
  };
  screen.show(pieceScene({ ...viewOf(round, heading(round)), inset }));
  screen.announce(describeResult(round));
  const others = verdicts.filter((verdict) => isMistake(verdict) && verdict !== moment);
  const own = round.settings.players === 1 && others.length > 0 ? `, ${ownMistakes(round, others).length} yours` : '';
  const count = others.length > 0 ? counted(others.length, 'other slip') : 'No other slip';
  screen.say(moment ? `${describeMoment(moment, round.settings)} ${count}${own}.` : 'No move changed the outcome.');
}

async function liveSequel(
  session: Session,
  file: SaveFile,
  round: QuartoRound,
  verdicts: readonly Verdict[],
): Promise<Sequel> {
  const { level, players } = round.settings;
  const harder = players === 1 ? harderLevel(level) : undefined;
  const slip = ownMistakes(round, verdicts).at(-1);
  const moment = decidingMoment(verdicts);
  const onward: Choice<Level>[] = [
    { label: 'Play again', names: ['again'], value: level },
    ...(harder ? [{ label: `Next level: ${harder}`, names: ['harder', harder], value: harder }] : []),
  ];
  if (harder && quartoDefaults(await session.history.read()).promotion === harder) onward.reverse();
  showShortReview(session, round, verdicts);
  for (;;) {
    const next = await chooseNext<Sequel | 'review' | 'save'>(session, [
      ...onward,
      { label: 'Review', names: ['review', 'why'], value: 'review' },
      ...(slip
        ? [
            {
              label: `Retry your move ${moveNumber(slip.state)}`,
              names: ['retry', 'undo'],
              value: retried(round, verdicts, slip),
            },
          ]
        : []),
      { label: 'Save', names: ['save'], value: 'save' },
    ]);
    if (next === 'save') file.save(round);
    else if (next !== 'review') return next;
    else {
      const playOn = await study(session, file.typed, round, verdicts, moment ? verdicts.indexOf(moment) + 1 : 0);
      if (playOn) return playOn;
      showShortReview(session, round, verdicts);
    }
  }
}

export async function afterGame(session: Session, file: SaveFile, round: QuartoRound): Promise<Sequel> {
  session.screen.refresh();
  const verdicts = await session.screen.work('Reviewing', verdictsOf(round));
  return session.screen.isLive ? liveSequel(session, file, round, verdicts) : plainSequel(session, round, verdicts);
}
