import { easierLevel, harderLevel } from '../../../core/names.ts';
import { otherSeat } from '../../../core/play/round.ts';
import { ownMistakes, type Verdict, verdictsOf } from '../../../core/quarto/analysis/judge.ts';
import { decidingMoment } from '../../../core/quarto/analysis/review.ts';
import { ownSeat, type Quarto, type QuartoRound } from '../../../core/quarto/rules/game.ts';
import { moveNumber } from '../../../core/quarto/rules/state.ts';
import type { Choice } from '../../../core/typing/menu.ts';
import type { AfterEnding } from '../../recording/recorded.ts';
import { type Answer, answer, BACK } from '../../ui/answers.ts';
import { askAndDo } from '../../ui/ask.ts';
import { choice, lessonItems, type MenuAction, option, whatNext } from '../../ui/menus.ts';
import type { Ports } from '../../ui/ports.ts';
import { narrate } from '../../ui/talk.ts';
import { lessonFor } from '../course/course.ts';
import { describeCounting, listMistakes, remarksOnGame } from '../help/verdicts.ts';
import { type QuartoPorts, showResult } from '../round/presenter.ts';
import { type SaveFile, saveAction } from '../round/save-file.ts';
import { study } from '../study/review.ts';
import { levelIn } from '../view/words.ts';

/** After a game against the computer, a bot or someone at the same keyboard: where it turned, and the ways on. */

export type NewGame = 'next' | 'harder' | 'easier';

type After = AfterEnding<Quarto, NewGame>;

/** A loss leads to an easier level, and any other result to a harder one, which comes first after a run of wins. */
async function newGames({ preferences }: Ports, { settings, ending }: QuartoRound): Promise<Choice<NewGame>[]> {
  const again: Choice<NewGame> = { label: 'Play again', names: ['again', 'new', 'rematch'], value: 'next' };
  const level = levelIn(settings);
  const hasLost = ending?.winner === otherSeat(ownSeat(settings.seats));
  const other = level && (hasLost ? easierLevel(level) : harderLevel(level));
  if (!other) return [again];
  if (hasLost) return [again, choice(`An easier level: ${other}`, 'easier', other)];
  const harder = choice(`Next level: ${other}`, 'harder', other);
  return (await preferences.quartoDefaults()).promotion === other ? [harder, again] : [again, harder];
}

/** The game is taken up again from just before the player's last mistake. */
function retryItems(round: QuartoRound, verdicts: readonly Verdict[]): Choice<MenuAction<After>>[] {
  const mistake = ownMistakes(round, verdicts).at(-1);
  if (!mistake) return [];
  const resumed: After = { kind: 'resume', round, action: { kind: 'goto', count: verdicts.indexOf(mistake) } };
  return [{ label: `Retry move ${moveNumber(mistake.state)}`, names: ['retry', 'undo'], value: () => answer(resumed) }];
}

export async function afterGame(ports: QuartoPorts, file: SaveFile, round: QuartoRound): Promise<After> {
  const verdicts = await ports.front.work('Reviewing', verdictsOf(round));
  const lesson = lessonFor(ports, round, decidingMoment(verdicts));
  const remarks = [...remarksOnGame(round, verdicts), ...describeCounting(round)];
  const review = async (): Promise<Answer<After>> => {
    const next = await study(ports, round, file.typed);
    return next.kind === 'back' ? BACK : answer(next);
  };
  const items: Choice<MenuAction<After>>[] = [
    ...(await newGames(ports, round)).map((item) => ({ ...item, value: () => answer(answer(item.value)) })),
    { label: 'Review', names: ['review', 'why'], value: review },
    ...retryItems(round, verdicts),
    ...lessonItems(lesson, () => lesson?.take() ?? BACK),
    option('Save', 'save', saveAction(file, round)),
  ];
  narrate(ports, ...listMistakes(verdicts, round.settings));
  const chosen = await askAndDo(ports, () => {
    showResult(ports, round, remarks);
    return whatNext(items);
  });
  return chosen.kind === 'answer' ? chosen.value : chosen;
}
