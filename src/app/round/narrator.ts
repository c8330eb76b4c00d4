/** Turns the events of a round into views. */

import { current, type GameTypes, isOwnTurn, type Round } from '../../core/play/round.ts';
import { sentence } from '../../core/text.ts';
import type { Ports } from '../ui/ports.ts';
import { announce, isInWords, narrate, say, showBoard, showCards } from '../ui/talk.ts';
import type { Captions } from '../ui/views.ts';
import { guideUseIn, type Listener, type Mode } from './mode.ts';
import type { Change, Tip } from './presenter.ts';

const NUDGE_ENDINGS = [' Type nudge again for the move.', ' Type nudge again to see where.'];

export class Narrator<G extends GameTypes, Board> {
  private readonly ports: Ports<Board>;
  private readonly mode: Mode<G, Board, unknown>;
  private lastNudge: { readonly state: G['state']; readonly stage: number } | undefined;

  /** A transcript has said the first part of `help`, so the next `help` is for the method. */
  private hasHelpBegun = false;

  constructor(ports: Ports<Board>, mode: Mode<G, Board, unknown>) {
    this.ports = ports;
    this.mode = mode;
  }

  /** The mode's board, with the guide's marks and the clock. A running clock can be hidden, for those whom it hurries. */
  board(round: Round<G>): Board {
    const { ports, mode } = this;
    const showsClock = mode.hasClock && (round.ending || ports.preferences.switches.clock);
    const clock = showsClock && { clock: { ms: round.shownMs, isRunning: !round.ending } };
    const use = guideUseIn(ports, mode);
    const guide = use === 'on' && mode.presenter.guide?.(ports, round);
    return {
      ...mode.presenter.notes?.(round, use),
      ...mode.board(round),
      ...guide,
      ...clock,
      isTimed: round.purpose.timed && !round.ending,
    };
  }

  show(round: Round<G>, change?: Change, isAsked: boolean = false): undefined {
    const { ports, mode } = this;
    const inWords = isInWords(ports);
    const isWhole = isAsked || (change?.kind === 'opened' && !mode.goesOn);
    const board: Board & Partial<Captions> = { ...this.board(round), isWhole };
    const from = change?.kind === 'played' ? change.from : round.steps.length - 1;
    const commentary = mode.commentary?.(round, from, inWords && !isWhole);
    if (commentary) {
      showBoard(ports, board);
      narrate(ports, ...(commentary.before ?? []));
      say(ports, ...commentary.lines);
    } else mode.presenter.show(ports, round, board, change);
    if (mode.presenter.explain && (commentary || isOwnTurn(round))) {
      ports.front.show({
        kind: 'marks',
        lines: [...mode.presenter.explain(board, inWords), ...(commentary?.marks ?? [])],
      });
    }
    narrate(ports, ...(commentary?.after ?? []));
    if (isAsked && board.task) narrate(ports, board.task);
    const footnote = mode.footnote?.(round);
    if (!footnote) return;
    announce(ports, footnote.line, ...footnote.remarks);
    narrate(ports, ...footnote.remarks);
  }

  /** `words` are the rows that list what can be typed. */
  help(round: Round<G>, words: readonly string[]): undefined {
    const { ports, mode } = this;
    const { presenter, task } = mode;
    const method = presenter.methodPages ?? [];
    const teaching = task?.teaching ? ['', task.teaching] : [];
    const first = [
      ['You can type these words:', ...words],
      [...teaching, '', ...(mode.rules ?? presenter.rules(ports, round))],
    ];
    let pages: readonly (readonly string[])[] = [...first, ...method];
    if (!ports.front.redraws && method.length > 0) {
      pages = this.hasHelpBegun ? method : [[...first.flat(), '', 'Type help again for the method.']];
      this.hasHelpBegun = !this.hasHelpBegun;
    }
    return showCards(
      ports,
      pages.map((lines) => ({ lines })),
    );
  }

  advise(round: Round<G>, { text, marks }: Tip<Board>): void {
    this.ports.front.show({ kind: 'board-again', board: { ...this.board(round), ...marks, isAdvice: true } });
    say(this.ports, ...text.split('\n'));
  }

  readonly hear: Listener<G> = async (event, round) => {
    const { ports, mode } = this;
    switch (event.kind) {
      case 'opened':
        this.show(round, { kind: 'opened' });
        return narrate(ports, ...(mode.intro ?? []));
      case 'played':
      case 'jumped':
      case 'configured':
        this.hasHelpBegun = false;
        return this.show(round, event);
      case 'rejected': {
        if (event.wrongTry) return mode.wrongTry?.(round, event.wrongTry, event.isPartial);
        // The advice in the reason speaks of a board of text.
        const reason = ((ports.front.redraws || isInWords(ports)) && event.cause) || event.reason;
        return say(ports, sentence(event.isPartial ? `the placement stands, but ${reason}` : reason));
      }
      case 'stuck':
        return say(ports, `There is no move to ${event.by}.`);
      case 'consulted':
        if (event.topic === 'nudge') return this.nudge(round);
        if (event.topic === 'hint') return this.advise(round, (mode.task ?? mode.presenter).hint(round));
        return mode.presenter.topics?.[event.topic]?.show(ports, round, this.board(round));
    }
  };

  /** Every position starts from the first stage. */
  private nudge(round: Round<G>): void {
    const { mode, lastNudge: last } = this;
    const stages = (mode.task ?? mode.presenter).nudge(round);
    const stage = last && last.state === current(round) ? Math.min(stages.length - 1, last.stage + 1) : 0;
    this.lastNudge = { state: current(round), stage };
    const { text, marks } = stages[stage];
    this.advise(round, { text: `Nudge: ${text}${NUDGE_ENDINGS[stages.length - stage - 2] ?? ''}`, marks });
  }
}
