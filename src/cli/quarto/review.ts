import { rewind } from '../../core/history.ts';
import { adviceAt, isMistake, type Verdict, verdictsOf } from '../../core/quarto/coach/judge.ts';
import { isPerson, type QuartoGame } from '../../core/quarto/game.ts';
import { moveNumber } from '../../core/quarto/turn.ts';
import type { Session } from '../session.ts';
import type { Choice } from '../terminal/dialogue.ts';
import { mapWithProgress } from '../terminal/progress.ts';
import { describeMistake } from './coach-words.ts';

/** `yes` is the first mistake and `no` always comes second, however many more there are. */
function retryChoices([first, ...later]: readonly Verdict[]): Choice<Verdict | undefined>[] {
  return [
    { label: `Yes, from move ${moveNumber(first.turn)}`, names: ['yes', 'y'], value: first },
    { label: 'No', names: ['no', 'n'], value: undefined },
    ...later.map((mistake) => {
      const name = `${mistake.turn.piece ? 'move' : 'pick'} ${moveNumber(mistake.turn)}`;
      return { label: `From ${name}`, names: [name], value: mistake };
    }),
  ];
}

/** Shows where a finished game was decided. Gives the game to play on with, if the player wants that. */
export async function review({ screen, dialogue }: Session, game: QuartoGame): Promise<QuartoGame | undefined> {
  const judged = verdictsOf(game, await mapWithProgress(screen, 'Reviewing', game.states, adviceAt));
  const mistakes = judged.filter(isMistake);
  if (mistakes.length === 0) screen.say('Review: no move changed the outcome.');
  else screen.say('Review:', ...mistakes.map((mistake) => describeMistake(mistake, game)));

  const own = mistakes.filter(({ turn }) => isPerson(game, turn.side));
  const retry = own.length > 0 ? await dialogue.choose('Play on from there?', retryChoices(own)) : undefined;
  return retry && rewind(game, judged.indexOf(retry));
}
