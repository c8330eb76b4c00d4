/** An ordinary game: it keeps a recovery copy, offers to save on `quit`, and ends with a review. */
import { current } from '../../core/history.ts';
import { isOver } from '../../core/quarto/board.ts';
import type { QuartoGame } from '../../core/quarto/game.ts';
import type { Session } from '../session.ts';
import type { Recovery } from '../storage/recovery.ts';
import { yesOrNo } from '../terminal/dialogue.ts';
import { review } from './review.ts';
import type { SaveFile } from './save-file.ts';
import { type Mode, Table } from './table.ts';
import { heading } from './words.ts';

function ordinaryMode(session: Session, file: SaveFile, recovery: Recovery<QuartoGame>, players: number): Mode {
  return {
    heading,
    accepts: () => true,
    levelIsFixed: players === 2 ? 'Two people are playing, so there is no level to change.' : undefined,
    changed(game, cause) {
      if (isOver(current(game).board)) recovery.discard();
      else if (cause === 'player') recovery.keep(game);
      else recovery.update(game);
    },
    async mayQuit(game) {
      if (!file.holds(game)) {
        const choices = yesOrNo(`Yes, save to ${file.name}`, 'No, just quit');
        const wantsSave = await session.dialogue.choose('Save before you quit?', choices);
        if (wantsSave === false) return true;
        if (!wantsSave || !file.save(game)) return false;
      }
      recovery.discard();
      return true;
    },
  };
}

export async function playQuarto(
  session: Session,
  file: SaveFile,
  recovery: Recovery<QuartoGame>,
  start: QuartoGame,
): Promise<void> {
  const mode = ordinaryMode(session, file, recovery, start.players);
  // Flags may have changed a recovered game's level or seed.
  recovery.update(start);
  for (let game: QuartoGame | undefined = start; game; ) {
    const finished: QuartoGame | undefined = await new Table(session, file, mode, game).playToEnd();
    game = finished && (await review(session, finished));
    if (game) recovery.keep(game);
  }
}
