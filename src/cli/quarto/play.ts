/** An ordinary game: it offers to save on `quit`, and ends with a review. */

import { current } from '../../core/play/round.ts';
import type { Intent } from '../../core/play/update.ts';
import { quartoEntry } from '../../core/progress/finished.ts';
import { emptyLayout, piecesDown } from '../../core/quarto/board.ts';
import { newQuartoRound, type Quarto, type QuartoRound, type Settings } from '../../core/quarto/game.ts';
import { yesOrNo } from '../../core/typing/question.ts';
import { drive, type Listener, type Presenter } from '../driver.ts';
import { nextSeed } from '../next-step.ts';
import { recording } from '../progress/recording.ts';
import { freshSeed, type Session } from '../session.ts';
import type { Recovery } from '../storage/recovery.ts';
import { afterGame } from './after-game.ts';
import { piecePresenter } from './presenter.ts';
import { SaveFile } from './save-file.ts';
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

/** Live play remembers the level and rules of a new game against the computer, and a change of level. */
function remembering({ screen, history }: Session): Listener<Quarto> {
  return async (event, round) => {
    const [{ board, rules }, { level, players }] = [current(round), round.settings];
    const isChoice = event.kind === 'configured' || (event.kind === 'opened' && piecesDown(board) === 0);
    if (!screen.isLive || players === 2 || !isChoice) return;
    const last = (await history.read()).findLast((entry) => entry.kind === 'quarto-chosen');
    if (last?.level !== level || last.rules !== rules.name)
      history.add({ kind: 'quarto-chosen', level, rules: rules.name });
  };
}

/** Plays a round with all that follows it. `path` is the file that was chosen for it, and `seed` the one that was typed. */
export async function playQuarto(
  session: Session,
  recovery: Recovery<Quarto>,
  start: QuartoRound,
  path: string | undefined,
  seed?: string,
): Promise<void> {
  let file = new SaveFile(session, path);
  const { rules } = current(start);
  const noting = [remembering(session), recording(session, quartoEntry)];
  const play = async (
    listener: Listener<Quarto>,
    from: QuartoRound,
    first: Intent<Quarto>,
    typedSeed: string | undefined,
  ): Promise<void> => {
    const round = await drive(session, gamePresenter(session, file, from.settings), from, [...noting, listener], first);
    const next = round.ending && (await afterGame(session, file, round));
    if (!next) return;
    if (typeof next !== 'string') return play(listener, next, { kind: 'goto', count: next.steps.length }, typedSeed);
    // A new game must not replace the save of the one before without a backup.
    file = new SaveFile(session, path);
    const following = nextSeed(typedSeed);
    const settings = { ...round.settings, level: next, seed: following ?? freshSeed() };
    return play(listener, newQuartoRound(emptyLayout(rules), settings), { kind: 'open' }, following);
  };
  await recovery.during(
    (listener) => play(listener, start, { kind: 'open' }, seed),
    path === undefined ? null : file.path,
  );
}
