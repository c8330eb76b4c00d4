/** An ordinary game: it offers to save on `quit`, and ends with a review. */

import type { Intent } from '../../core/play/update.ts';
import { isMistake, ownMistakes, type Verdict, verdictsOf } from '../../core/quarto/coach/judge.ts';
import type { Quarto, QuartoRound, Settings } from '../../core/quarto/game.ts';
import { harderLevel, type Level } from '../../core/quarto/level.ts';
import { moveNumber } from '../../core/quarto/state.ts';
import { type Choice, yesOrNo } from '../../core/typing/question.ts';
import { drive, type Listener, type Presenter } from '../driver.ts';
import { chooseNext } from '../next-step.ts';
import type { Session } from '../session.ts';
import { describeMistake } from './coach-words.ts';
import { piecePresenter } from './presenter.ts';
import type { SaveFile } from './save-file.ts';
import { heading } from './words.ts';

function gamePresenter(session: Session, file: SaveFile, { players }: Settings): Presenter<Quarto> {
  const fixedLevel = players === 2 ? 'Two people are playing, so there is no level to change.' : undefined;
  const presenter = piecePresenter(session, file, heading, fixedLevel);
  const quit = async (round: QuartoRound): Promise<Intent<Quarto> | undefined> => {
    if (file.holds(round)) return { kind: 'leave', isSaved: true };
    const choices = yesOrNo(`Yes, save to ${file.name}`, 'No, just quit');
    const isSaved = await session.dialogue.choose('Save before you quit?', choices);
    return isSaved === undefined || (isSaved && !file.save(round)) ? undefined : { kind: 'leave', isSaved };
  };
  return { ...presenter, commands: { ...presenter.commands, quit: { summary: 'leave the game', run: quit } } };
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

/** Shows where a finished game was decided. Gives the way back into it, if the player wants that. */
async function review({ screen, dialogue }: Session, round: QuartoRound): Promise<Intent<Quarto> | undefined> {
  const verdicts = await screen.work('Reviewing', verdictsOf(round));
  const mistakes = verdicts.filter(isMistake).map((mistake) => describeMistake(mistake, round.settings));
  screen.say(mistakes.length > 0 ? 'Review:' : 'Review: no move changed the outcome.', ...mistakes);
  const own = ownMistakes(round, verdicts);
  const retry = own.length > 0 ? await dialogue.choose('Play on from there?', retryChoices(own)) : undefined;
  return retry && { kind: 'goto', count: verdicts.indexOf(retry) };
}

type Next = 'review' | { readonly level: Level };

async function afterGame(session: Session, round: QuartoRound): Promise<Intent<Quarto> | { level: Level } | undefined> {
  if (!session.screen.isLive) return review(session, round);
  const { level, players } = round.settings;
  const harder = players === 1 ? harderLevel(level) : undefined;
  for (;;) {
    const next = await chooseNext<Next>(session, [
      { label: 'Play again', names: ['again'], value: { level } },
      ...(harder ? [{ label: `Try ${harder}`, names: ['harder', harder], value: { level: harder } }] : []),
      { label: 'Review', names: ['review'], value: 'review' },
    ]);
    const chosen = next === 'review' ? await review(session, round) : next;
    if (chosen || next !== 'review') return chosen;
  }
}

/** Gives the settings of the next game, if the player wants one. */
export async function playQuarto(
  session: Session,
  file: SaveFile,
  recovery: Listener<Quarto>,
  start: QuartoRound,
): Promise<Settings | undefined> {
  const presenter = gamePresenter(session, file, start.settings);
  let round = start;
  for (let intent: Intent<Quarto> = { kind: 'open' }; ; ) {
    round = await drive(session, presenter, round, [recovery], intent);
    const next = round.ending && (await afterGame(session, round));
    if (!next || 'level' in next) return next && { ...round.settings, ...next };
    intent = next;
  }
}
