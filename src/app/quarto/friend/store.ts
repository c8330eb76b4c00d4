import { formatCode } from '../../../core/quarto/friend/code.ts';
import {
  formatKept,
  isOneLine,
  type KeptGame,
  mayReplace,
  numberedName,
  parseKept,
  seatIn,
  stepsThroughTheirs,
} from '../../../core/quarto/friend/kept.ts';
import { isSameGame } from '../../../core/quarto/friend/protocol.ts';
import { lengthOf } from '../../../core/quarto/friend/receipt.ts';
import type { QuartoRound } from '../../../core/quarto/rules/game.ts';
import { allOf, type Result } from '../../../core/result.ts';
import type { Ports } from '../../ui/ports.ts';

/** The one store of games with friends: a file for each. Every change reads the file first, under a lock. */

const MOST_GAMES_KEPT = 10_000;

export const NO_ROOM = 'you have 10,000 games with friends, which is the most that are kept; remove some first';

/** Any other name is that of a copy, such as a sync tool makes. */
const OWN_NAME = /^[a-z]+-\d+(-\d+)?$/;

export interface FiledGame extends KeptGame {
  /** Its file, and then the copies of that file. */
  readonly ids: readonly string[];
}

export function loadGame({ friendFiles }: Ports, id: string): FiledGame | undefined {
  const text = friendFiles.read(id);
  const kept = text?.ok ? parseKept(text.value) : text;
  if (kept && !kept.ok) friendFiles.warnOfDamage(id, kept.error);
  return kept?.ok ? { ...kept.value, ids: [id] } : undefined;
}

/** A copy is one game with its file, as far as either has come. One in which other moves were made is a game of its own. */
export function withCopiesFolded(files: readonly FiledGame[]): FiledGame[] {
  const isCopy = ({ ids }: FiledGame): boolean => !OWN_NAME.test(ids[0]);
  const games = files.filter((file) => !isCopy(file));
  for (const copy of files.filter(isCopy)) {
    const at = games.findIndex(({ round }) => seatIn(round) === seatIn(copy.round) && isOneLine(round, copy.round));
    const game = games[at];
    if (!game) {
      games.push(copy);
      continue;
    }
    const further = lengthOf(copy.round) > lengthOf(game.round) ? copy : game;
    games[at] = { ...further, name: game.name ?? copy.name, ids: [...game.ids, ...copy.ids] };
  }
  return games;
}

/** The games that have the rules and the number of this one. `known` are files that may have been renamed. */
export function gamesNumberedLike(ports: Ports, round: QuartoRound, known: readonly string[] = []): FiledGame[] {
  const pattern = new RegExp(`${numberedName(round)}(?!\\d)`);
  const ids = new Set([...known, ...ports.friendFiles.ids().filter((id) => pattern.test(id))]);
  const files = [...ids].sort().flatMap((id) => loadGame(ports, id) ?? []);
  return withCopiesFolded(files).filter((game) => isSameGame(game.round, round));
}

export function hasRoom({ friendFiles }: Ports): boolean {
  return friendFiles.ids().length < MOST_GAMES_KEPT;
}

function freeId({ friendFiles }: Ports, round: QuartoRound): string {
  const taken = new Set(friendFiles.ids());
  let id = numberedName(round);
  for (let number = 2; taken.has(id); number++) id = `${numberedName(round)}-${number}`;
  return id;
}

/** Only under the lock. A game without a file gets one. Gives the game as it is filed, which is nowhere if the write fails. */
export function writeGame(ports: Ports, game: FiledGame): FiledGame {
  const [id = freeId(ports, game.round), ...copies] = game.ids;
  if (!ports.friendFiles.write(id, formatKept(game))) return game;
  for (const copy of copies) ports.friendFiles.remove(copy);
  return { ...game, ids: [id] };
}

export function unfiled(ports: Ports, round: QuartoRound, fields: Partial<KeptGame> = {}): FiledGame {
  return { round, shared: stepsThroughTheirs(round), changed: ports.clock.utc(), ...fields, ids: [] };
}

/** The game as its file has it now. Undefined if it has none, or no longer. */
export function reread(ports: Ports, { round, ids }: FiledGame): FiledGame | undefined {
  return ids.length === 0 ? undefined : gamesNumberedLike(ports, round, ids).find((game) => game.ids.includes(ids[0]));
}

export function removeGame(ports: Ports, game: FiledGame): Result<unknown> {
  const { friendFiles } = ports;
  return friendFiles.exclusively(() => allOf((reread(ports, game)?.ids ?? []).map((id) => friendFiles.remove(id))));
}

export function renameGame(ports: Ports, game: FiledGame, name: string | undefined): void {
  ports.friendFiles.exclusively(() => {
    const now = reread(ports, game);
    if (now) writeGame(ports, { ...now, name });
  });
}

/** A game that is open in this window. */
export class OpenGame {
  /** As it was last read or written. */
  kept: FiledGame;
  /** It is only looked at, or another window keeps it. So it is neither stored nor recorded from here. */
  readonly isVisit: boolean;
  private readonly ports: Ports;

  constructor(ports: Ports, kept: FiledGame, isVisit: boolean = false) {
    this.ports = ports;
    this.kept = kept;
    this.isVisit = isVisit;
  }

  get needsFile(): boolean {
    return !this.isVisit && this.kept.ids.length === 0;
  }

  /** Gives false if the file has steps that the round does not. `kept` then has the game that stands. */
  store(round: QuartoRound, { isShared = false, isUndo = false } = {}): boolean {
    const { ports } = this;
    if (this.isVisit) return true;
    return ports.friendFiles.exclusively(() => {
      const filed = reread(ports, this.kept);
      const before = filed ?? { ...this.kept, ids: [] };
      this.kept = before;
      if (filed && !mayReplace(filed, round, isUndo)) return false;
      const known = isShared ? round.steps.length : Math.max(before.shared, stepsThroughTheirs(round));
      const shared = Math.min(known, round.steps.length);
      const isSame = formatCode(round) === formatCode(before.round);
      if (filed && isSame && shared === before.shared) return true;
      const changed = isSame ? before.changed : ports.clock.utc();
      this.kept = writeGame(ports, { ...before, round, shared, changed, isInvitation: undefined });
      return true;
    });
  }
}
