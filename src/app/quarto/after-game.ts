/** What comes after a game: its turning point, and the ways on. */
import { easierLevel, harderLevel, type Level } from '../../core/names.ts';
import { ownMistakes, type Verdict, verdictsOf } from '../../core/quarto/coach/judge.ts';
import { decidingMoment, mistakeToRetry } from '../../core/quarto/coach/review.ts';
import { type Quarto, type QuartoRound, sideAt } from '../../core/quarto/game.ts';
import { moveNumber } from '../../core/quarto/state.ts';
import type { Choice } from '../../core/typing/question.ts';
import { type Answer, answer, BACK } from '../answers.ts';
import type { Ports } from '../ports.ts';
import { type Menu, menu, whatNext } from '../questions.ts';
import type { Sequel } from '../sitting.ts';
import { ask, narrate } from '../talk.ts';
import { gameBoard } from './board.ts';
import { type LessonOffer, lessonFor } from './broken-rule.ts';
import { describeTurningPoint, listMistakes } from './coach-words.ts';
import type { QuartoPorts } from './presenter.ts';
import { study } from './review.ts';
import type { SaveFile } from './save-file.ts';
import { describeResult } from './words.ts';

/** Without a level, the next game keeps that of the last. */
export interface NextGame {
  readonly level?: Level;
}

type After = Sequel<Quarto, NextGame> | { readonly kind: 'review' | 'lesson' | 'save' };

function retrying(round: QuartoRound, verdicts: readonly Verdict[], mistake: Verdict): After {
  return { kind: 'resume', round, wish: { kind: 'goto', count: verdicts.indexOf(mistake) } };
}

/** The fixed question of a transcript: `yes` is the first mistake and `no` comes second, however many more there are. */
function playOnQuestion(round: QuartoRound, verdicts: readonly Verdict[]): Menu<After> | Answer<After> {
  const [first, ...later] = ownMistakes(round, verdicts);
  if (!first) return BACK;
  const others = later.map((mistake) => {
    const name = `${mistake.state.piece ? 'move' : 'pick'} ${moveNumber(mistake.state)}`;
    return { label: `From ${name}`, names: [name], value: retrying(round, verdicts, mistake) };
  });
  return menu('Play on from there?', [
    {
      label: `Yes, from move ${moveNumber(first.state)}`,
      names: ['yes', 'y'],
      value: retrying(round, verdicts, first),
    },
    { label: 'No', names: ['no', 'n'], value: BACK },
    ...others,
  ]);
}

/** A loss leads to an easier level, and any other result to a harder one, which comes first after a run of wins. */
async function newGames({ habits }: Ports, { settings, ending }: QuartoRound): Promise<Choice<After>[]> {
  const again = { label: 'Play again', names: ['again', 'new', 'rematch'], value: answer({}) };
  const hasLost = ending?.winner && sideAt(settings, ending.winner) === 'computer';
  const level = hasLost ? easierLevel(settings.level) : harderLevel(settings.level);
  if (!level || settings.players === 2) return [again];
  if (hasLost)
    return [again, { label: `An easier level: ${level}`, names: ['easier', level], value: answer({ level }) }];
  const harder = { label: `Next level: ${level}`, names: ['harder', level], value: answer({ level }) };
  const { promotion } = await habits.quartoDefaults();
  return promotion === level ? [harder, again] : [again, harder];
}

async function questionAfter(
  ports: Ports,
  round: QuartoRound,
  verdicts: readonly Verdict[],
  lesson: LessonOffer | undefined,
): Promise<Menu<After>> {
  const choices = await newGames(ports, round);
  choices.push({ label: 'Review', names: ['review', 'why'], value: { kind: 'review' } });
  const mistake = mistakeToRetry(round, verdicts);
  if (mistake) {
    const label = `Retry move ${moveNumber(mistake.state)}`;
    choices.push({ label, names: ['retry', 'undo'], value: retrying(round, verdicts, mistake) });
  }
  if (lesson) choices.push({ label: `Lesson: ${lesson.title}`, names: ['lesson'], value: { kind: 'lesson' } });
  choices.push({ label: 'Save', names: ['save'], value: { kind: 'save' } });
  return whatNext(choices, playOnQuestion(round, verdicts));
}

function showTurningPoint(
  ports: QuartoPorts,
  round: QuartoRound,
  moment: Verdict | undefined,
  lesson: LessonOffer | undefined,
): void {
  const remark = moment && [describeTurningPoint(moment, round.settings), lesson?.sentence].filter(Boolean).join(' ');
  const result = { line: describeResult(round), remarks: remark ? [remark] : [] };
  ports.front.show({ kind: 'board-again', board: gameBoard(round), result });
}

export async function afterGame(
  ports: QuartoPorts,
  file: SaveFile,
  path: string | undefined,
  round: QuartoRound,
): Promise<Sequel<Quarto, NextGame>> {
  const verdicts = await ports.front.work('Reviewing', verdictsOf(round));
  const moment = decidingMoment(verdicts);
  const lesson = lessonFor(ports, round, moment);
  const question = await questionAfter(ports, round, verdicts, lesson);
  narrate(ports, ...listMistakes(verdicts, round.settings));
  for (;;) {
    showTurningPoint(ports, round, moment, lesson);
    const chosen = await ask(ports, question);
    if (chosen.kind !== 'answer') return chosen;
    const after = chosen.value;
    switch (after.kind) {
      case 'save':
        file.save(round);
        break;
      case 'lesson': {
        const exit = await lesson?.take();
        if (exit && exit.kind !== 'back') return exit;
        break;
      }
      case 'review': {
        const sequel = await study(ports, path, round, verdicts);
        if (sequel.kind !== 'back') return sequel;
        break;
      }
      default:
        return after;
    }
  }
}
