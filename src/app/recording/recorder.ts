/** Keeps a running round's recovery copy up to date, and tells the history the facts that other windows must know. */

import type { GameName } from '../../core/names.ts';
import { copyDuty, outdatesCopies } from '../../core/play/copy.ts';
import type { Codec } from '../../core/play/record.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import type { RoundEvent } from '../../core/play/update.ts';
import type { RoundEntry } from '../../core/progress/entry.ts';
import { gameOf, isPuzzle } from '../../core/progress/entry.ts';
import type { Listener } from '../round/mode.ts';
import type { CopySlot, ListedCopy, Ports } from '../ui/ports.ts';
import { boardOf } from './facts.ts';

export class Recorder<G extends GameTypes> {
  private readonly ports: Ports;
  private readonly codec: Codec<G>;
  private readonly slot: CopySlot<G>;
  /** As it was at the event before. */
  private last: Round<G>;
  /** A file may hold the round as it stands, so that it could go on from here a second time. */
  private isStored: boolean;
  private isHelpNoted = false;
  /** Nothing that follows an ending changes its result. */
  private hasEnded = false;

  constructor(ports: Ports, codec: Codec<G>, slot: CopySlot<G>, round: Round<G>, isFromFile: boolean) {
    this.ports = ports;
    this.codec = codec;
    this.slot = slot;
    this.last = round;
    this.isStored = isFromFile;
  }

  readonly hear: Listener<G> = (event, round) => {
    if (outdatesCopies(event)) this.removeEarlierCopies(round);
    const duty = copyDuty(event, round);
    if (duty === 'discard') this.slot.discard();
    else if (duty === 'keep' || (duty === 'refresh' && this.slot.isKept)) this.slot.keep(round);
    // After the copy, so that a kill in between cannot make the next recovery look like a second one.
    if (!this.hasEnded) this.noteFacts(event, round);
    this.last = round;
  };

  /** The history comes before the copy, so that an ending is in one of the two at every moment. */
  close(round: Round<G>, entry: RoundEntry | undefined): void {
    const { history } = this.ports;
    const { daily: day, late } = round.purpose;
    if (entry) history.add(entry);
    else if (day && round.ending?.winner === 'first') history.add({ kind: 'daily-solved', game: this.game, day, late });
    this.hasEnded = true;
    this.removeEarlierCopies(round);
    this.slot.discard();
  }

  private get game(): GameName {
    return gameOf({ kind: this.codec.name });
  }

  private noteFacts(event: RoundEvent<G>, round: Round<G>): void {
    const { history } = this.ports;
    const { last } = this;
    const { id = '', purpose } = round;
    const isMove = (event.kind === 'played' && event.isOwn) || (event.kind === 'jumped' && event.by === 'redo');
    const isShown = event.kind === 'helped' || (event.kind === 'rejected' && event.wrongTry !== undefined);
    const isAtStart = last.steps.length + last.undone.length === 0;
    if (purpose.daily && isAtStart && (isMove || (isShown && !last.helped && last.wrongTries === 0))) {
      history.add({ kind: 'daily-begun', game: this.game, day: purpose.daily, moved: isMove });
    }
    // An undo counts from the move that follows it.
    if (!this.isHelpNoted && (isShown || (isMove && round.helped))) {
      this.isHelpNoted = true;
      history.add({ kind: 'helped', id, start: boardOf(this.codec, round) });
    }
    // A puzzle has no save of its own, and starting it again is free.
    if (isMove && this.isStored && !isPuzzle(this.codec.name))
      history.add({ kind: 'played-on', id, from: last.steps.length });
    this.isStored = event.kind === 'saved' || (this.isStored && !isMove);
  }

  private removeEarlierCopies(round: Round<G>): void {
    const { codec } = this;
    const { copies } = this.ports;
    if (!codec.continues) return;
    const { seed } = codec.writeStart(round);
    // A copy from before 2.0 has no id, and one of format 1 does not show its seed either.
    const mayBeOwn = (copy: ListedCopy): boolean =>
      copy.roundId === undefined ? (copy.seed ?? seed) === seed : copy.roundId === round.id;
    for (const listed of copies.list([codec.name]).filter(mayBeOwn)) {
      const copy = copies.read(codec, listed);
      if (copy && codec.continues(round, copy.round)) copies.remove(copy.id);
    }
  }
}
