/** The friend at the other end of a line, as a seat. It keeps their latest note, and trusts none of it. */

import { current } from '../../../core/play/round.ts';
import { formatCode } from '../../../core/quarto/friend/code.ts';
import {
  follow,
  formatNote,
  friendRematch,
  isSameGame,
  type Note,
  parseNote,
  settled,
} from '../../../core/quarto/friend/protocol.ts';
import { receive } from '../../../core/quarto/friend/receipt.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import type { PieceState } from '../../../core/quarto/rules/state.ts';
import { type CommandResult, leaving } from '../../round/actions.ts';
import type { RivalPlayer } from '../../round/mode.ts';
import { BACK, refused } from '../../ui/answers.ts';
import { LINK_FAULTS, type Link, type LinkEvent } from '../../ui/link.ts';
import type { Ports } from '../../ui/ports.ts';
import { announce } from '../../ui/talk.ts';

export const CUT = 'The line to your friend is cut, and is being mended.';
const FULL = 'that game has a guest already; ask your friend for a game of your own';
const FOUL = 'the other side sent a step that is against the rules';

/** How a live game stands with the friend once it has ended. */
export type FriendStatus = 'present' | 'away' | 'wants rematch' | 'gone';

export class RemoteFriend implements RivalPlayer<Quarto> {
  readonly kind = 'person';
  invitation: Extract<LinkEvent, { kind: 'listening' }> | undefined;
  note: Note | undefined;
  /** Why nothing more can come from them. */
  fault: string | undefined;
  /** Our own game, as they were last told it. */
  told: QuartoRound | undefined;
  private readonly ports: Ports;
  private readonly link: Link;
  private text = '';
  private isCut = false;
  /** The board under which the cut was last told. */
  private cutToldAt: PieceState | undefined;
  /** Their latest game that had ended, which outlasts their note about it. */
  private ended: QuartoRound | undefined;
  private wake: () => void = () => {};

  constructor(ports: Ports, open: (hear: (event: LinkEvent) => void) => Link) {
    this.ports = ports;
    this.link = open((event) => this.hear(event));
  }

  get hasLeft(): boolean {
    return this.note?.state === 'left';
  }

  get isGone(): boolean {
    return this.fault !== undefined || this.hasLeft;
  }

  /** An offer counts only for the game that it was made after, and while its maker is there. */
  statusIn(round: QuartoRound): FriendStatus {
    if (this.isGone) return 'gone';
    if (this.isCut) return 'away';
    return this.note?.state === 'rematch' && this.hasBegun(round) ? 'wants rematch' : 'present';
  }

  hasBegun(round: QuartoRound): boolean {
    return this.note?.round !== undefined && isSameGame(this.note.round, round);
  }

  hasSeenEnd(round: QuartoRound): boolean {
    return this.ended !== undefined && isSameGame(this.ended, round);
  }

  /** The game as both sides will have it, as far as is known. The friend may have moved while nobody was listening. */
  settle(round: QuartoRound): QuartoRound {
    const theirs = this.hasSeenEnd(round) ? this.ended : this.note?.round;
    return theirs ? settled(receive(round, theirs).round, theirs) : round;
  }

  tell(round: QuartoRound | undefined, state: Note['state'] = 'playing'): void {
    this.told = round;
    this.link.keepSaying(formatNote({ round, state }));
  }

  close(): Promise<void> {
    return this.link.close();
  }

  /** Only the latest caller is woken, because the others have given up waiting. */
  async until(isReady: () => unknown): Promise<void> {
    while (!isReady()) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  async next(round: QuartoRound): Promise<CommandResult<Quarto>> {
    if (!this.actionIn(round)) this.tellOfCut(round);
    await this.until(() => this.actionIn(round) || this.isCut !== (this.cutToldAt !== undefined));
    return this.actionIn(round);
  }

  private hear(event: LinkEvent): void {
    if (this.fault) return;
    if (event.kind === 'text') this.read(event.text);
    else if (event.kind === 'listening') this.invitation = event;
    else if (event.kind !== 'fault') this.isCut = event.kind === 'cut';
    else if (!this.hasLeft) this.fault = LINK_FAULTS[event.fault];
    this.wake();
  }

  private read(text: string): void {
    if (text === this.text) return;
    this.text = text;
    const note = parseNote(text);
    if (!note.ok) this.fault = note.error;
    else if (note.value.state === 'full') this.fault = this.note ? undefined : FULL;
    else this.note = note.value;
    if (this.note?.round?.ending) this.ended = this.note.round;
  }

  private actionIn(round: QuartoRound): CommandResult<Quarto> {
    const theirs = this.note?.round;
    // Until they have heard of a rematch, their note is about the game before.
    const isBehind = !theirs || isSameGame(round, friendRematch(theirs));
    const found = isBehind ? undefined : follow(round, theirs);
    if (found?.kind === 'news') return found.action;
    const fault = found && found.kind !== 'same' && found.kind !== 'older' ? FOUL : this.fault;
    if (fault) return leaving(refused(`${fault}, so the live game has ended`));
    return this.isGone ? leaving(BACK) : undefined;
  }

  private tellOfCut(round: QuartoRound): void {
    const at = this.isCut ? current(round) : undefined;
    if (at === this.cutToldAt) return;
    this.cutToldAt = at;
    const wayOn = `To go on by message instead, type quit. The game's code is ${formatCode(round)}.`;
    announce(this.ports, this.isCut ? `${CUT} ${wayOn}` : 'The line to your friend is mended.');
  }
}
