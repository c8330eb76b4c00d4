import type { GameName } from '../../core/names.ts';
import { copyDuty, outdatesCopies } from '../../core/play/copy.ts';
import type { Codec } from '../../core/play/record.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import { beginsTry, type RoundEvent } from '../../core/play/update.ts';
import type { RoundEntry } from '../../core/progress/entry.ts';
import type { CopySlot, ListedCopy, Ports } from '../ui/ports.ts';
import { boardOf, type Counting } from './credit.ts';
import type { Listener, Start } from './mode.ts';

/** Keeps a running round's recovery copy up to date, and tells the history what other windows must know of it. */

function gameNameOf<G extends GameTypes>({ name }: Codec<G>): GameName {
  return name === 'shift' ? 'shift' : 'quarto';
}

export class Recorder<G extends GameTypes> {
  private readonly ports: Ports;
  private readonly counting: Counting<G>;
  private readonly slot: CopySlot<G>;
  private isTryNoted: boolean;
  private isHelpNoted = false;
  /** A file holds the round as it stands, so that it could go on from here a second time. */
  private isStored: boolean;
  /** The id that has its result. Nothing that follows changes that. */
  private endedId: string | undefined;

  constructor(ports: Ports, counting: Counting<G>, slot: CopySlot<G>, { round, copy }: Start<G>) {
    this.ports = ports;
    this.counting = counting;
    this.slot = slot;
    this.isTryNoted = copy !== undefined && (round.steps.length > 0 || round.helped || round.wrongTries > 0);
    this.isStored = round.id !== undefined;
  }

  readonly hear: Listener<G> = (event, round) => {
    if (round.id !== this.endedId) {
      this.noteDailyTry(event, round);
      this.noteHelp(round);
    }
    if (outdatesCopies(event)) this.removeEarlierCopies(round);
    const duty = copyDuty(event, round);
    if (duty === 'discard') this.slot.discard();
    else if (duty === 'keep' || (duty === 'refresh' && this.slot.isKept)) this.slot.keep(round);
    // After the copy, so that a kill in between cannot make the next recovery look like a second one.
    this.notePlayingOn(event, round);
  };

  /** The history comes before the copy, so that an ending is in one of the two at every moment. */
  close(round: Round<G>, entry: RoundEntry | undefined): void {
    const { history } = this.ports;
    const day = round.purpose.daily;
    if (entry) history.add(entry);
    else if (day && round.ending?.winner === 'first') {
      history.add({ kind: 'daily-solved', game: gameNameOf(this.counting.codec), day, late: round.purpose.late });
    }
    this.endedId = round.id;
    this.isHelpNoted = false;
    this.removeEarlierCopies(round);
    this.slot.discard();
  }

  private noteDailyTry(event: RoundEvent<G>, { purpose }: Round<G>): void {
    if (!purpose.daily || this.isTryNoted || !beginsTry(event)) return;
    this.isTryNoted = true;
    this.ports.history.add({ kind: 'daily-begun', game: gameNameOf(this.counting.codec), day: purpose.daily });
  }

  private noteHelp(round: Round<G>): void {
    if (this.isHelpNoted || !(round.helped || round.wrongTries > 0)) return;
    const { codec, isTimed } = this.counting;
    this.isHelpNoted = true;
    this.ports.history.add({ kind: 'helped', id: round.id, start: isTimed ? boardOf(codec, round) : undefined });
  }

  private notePlayingOn(event: RoundEvent<G>, { id, helped }: Round<G>): void {
    if (event.kind === 'saved') this.isStored = true;
    if (event.kind !== 'played' || !event.isOwn || !this.isStored) return;
    this.isStored = false;
    if (id && !helped && !this.counting.isTimed) this.ports.history.add({ kind: 'played-on', id, from: event.from });
  }

  private removeEarlierCopies(round: Round<G>): void {
    const { copies } = this.ports;
    const { codec } = this.counting;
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
