import type { Codec } from '../../core/play/record.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import { allOf, type Result } from '../../core/result.ts';
import { counted, sentence } from '../../core/text.ts';
import { type Choice, notAnItem } from '../../core/typing/menu.ts';
import { type Answer, answer, BACK, type Exit, refused } from '../ui/answers.ts';
import { ask } from '../ui/ask.ts';
import { confirmation, type Deed, linedUp, menu, option, readGameAction } from '../ui/menus.ts';
import type { Interrupted, ListedCopy, Ports } from '../ui/ports.ts';
import type { Menu } from '../ui/questions.ts';
import { complain, say, today } from '../ui/talk.ts';
import type { Start } from './mode.ts';

/** The rounds that were interrupted, to go on with or to remove. */

export const NOTHING_TO_RECOVER = 'there is no interrupted game to recover';

/** The list shows so many at a time, and reads no others. */
const PAGE = 20;

/** An interrupted round, with the codec that says what kind of round it is. */
export interface Recovery<G extends GameTypes> {
  readonly codec: Codec<G>;
  readonly copy: Interrupted<G>;
}

/** How one game lists its interrupted rounds. */
export interface Shelf<G extends GameTypes, Board> {
  readonly codecs: readonly Codec<G>[];
  /** What it is, and how far it has come. */
  describe(recovery: Recovery<G>): readonly string[];
  board(round: Round<G>): Board;
}

type Codecs<G extends GameTypes> = readonly Codec<G>[];

function listCopies<G extends GameTypes>({ copies }: Ports, codecs: Codecs<G>): ListedCopy[] {
  return copies.list(codecs.map(({ name }) => name));
}

export function recoveryOf<G extends GameTypes>(
  ports: Ports,
  codecs: Codecs<G>,
  listed: ListedCopy,
): Recovery<G> | undefined {
  const codec = codecs.find(({ name }) => name === listed.kind);
  const copy = codec && ports.copies.read(codec, listed);
  return copy && { codec, copy };
}

function firstReadable<G extends GameTypes>(
  ports: Ports,
  codecs: Codecs<G>,
  all: readonly ListedCopy[],
): Recovery<G> | undefined {
  for (const listed of all) {
    const recovery = recoveryOf(ports, codecs, listed);
    if (recovery) return recovery;
  }
  return undefined;
}

/** The latest one that is wanted and can be read, as it stands at this moment. */
export function latestUnfinished<G extends GameTypes>(
  ports: Ports,
  codecs: Codecs<G>,
  isWanted: (listed: ListedCopy) => boolean = () => true,
): Recovery<G> | undefined {
  return firstReadable(ports, codecs, listCopies(ports, codecs).filter(isWanted));
}

/** The try at that day's daily that was interrupted, if there is one. */
export function resumeDaily<G extends GameTypes>(ports: Ports, codec: Codec<G>, day: string): Start<G> | undefined {
  const copy = latestUnfinished(ports, [codec], ({ daily }) => daily === day)?.copy;
  if (copy) say(ports, 'Your try goes on where you left it.');
  return copy && { round: copy.round, copy };
}

/** Goes back, whether the player was sure or not, unless they leave for good. */
export async function removeIfSure(ports: Ports, what: string, remove: () => Result<unknown>): Promise<Exit> {
  const isSure = await ask(ports, confirmation(`Remove ${what}?`, 'Yes, remove', 'No, keep'));
  if (isSure.kind !== 'answer') return isSure;
  if (!isSure.value) return BACK;
  const removed = remove();
  if (removed.ok) say(ports, `Removed ${what}.`);
  else complain(ports, `could not remove ${what}: ${removed.error}`);
  return BACK;
}

function columnsOf<G extends GameTypes>({ clock }: Ports, shelf: Shelf<G, unknown>, recovery: Recovery<G>): string[] {
  return [...shelf.describe(recovery), clock.local(recovery.copy.writtenMs)];
}

/** Another window may have taken the round since it was listed. */
function reopened<G extends GameTypes>(ports: Ports, { codec, copy }: Recovery<G>): Answer<Recovery<G>> {
  const now = latestUnfinished(ports, [codec], ({ id }) => id === copy.id);
  return now ? answer(now) : refused('that game has been opened or removed in another window');
}

type Wish = { readonly kind: 'open' | 'remove'; readonly index: number } | { readonly kind: 'older' | 'remove older' };

function listMenu(rows: readonly (readonly string[])[], first: number, older: number): Menu<Wish> {
  const nameOf = (index: number): string => (first + index === 0 ? 'recover' : `recover ${first + index + 1}`);
  const games = linedUp(rows).map((label, index) => option(label, nameOf(index), { kind: 'open', index }));
  const more = [
    option(`Show the ${counted(older, 'older game')}`, 'older', { kind: 'older' }),
    option(`Remove the ${counted(older, 'older game')}`, 'remove older', { kind: 'remove older' }),
  ];
  const items = [...games, ...(older > 0 ? more : [])];
  const readTyped = (line: string): Result<Wish> =>
    readGameAction(line, ['remove'], games, true) ?? notAnItem(line, items);
  return menu<Wish>('Which game?', items, { readTyped, actions: ['remove'] });
}

/** A try at today's daily cannot be had again, so it goes only by itself. */
function removeTogether(ports: Ports, older: readonly ListedCopy[]): Promise<Exit> {
  const gone = older.filter(({ daily }) => daily !== today(ports));
  return removeIfSure(ports, counted(gone.length, 'older game'), () =>
    allOf(gone.map(({ id }) => ports.copies.remove(id))),
  );
}

async function chooseUnfinished<G extends GameTypes, Board>(
  ports: Ports<Board>,
  shelf: Shelf<G, Board>,
): Promise<Answer<Recovery<G>>> {
  for (let first = 0; ; ) {
    const all = listCopies(ports, shelf.codecs);
    if (first >= all.length) first = 0;
    const shown = all.slice(first, first + PAGE).flatMap((listed) => recoveryOf(ports, shelf.codecs, listed) ?? []);
    if (shown.length === 0) return BACK;
    const older = all.slice(first + PAGE);
    const rows = shown.map((recovery) => columnsOf(ports, shelf, recovery));
    const question = listMenu(rows, first, older.length);
    const previews = shown.map(({ copy }, index) => [question.items[index].names[0], shelf.board(copy.round)]);
    ports.front.show({ kind: 'page', title: 'Unfinished games', lines: [], previews: Object.fromEntries(previews) });
    const chosen = await ask(ports, question);
    if (chosen.kind !== 'answer') return chosen;
    const wish = chosen.value;
    if (wish.kind === 'open') return reopened(ports, shown[wish.index]);
    let exit = BACK;
    if (wish.kind === 'older') first += PAGE;
    if (wish.kind === 'remove older') exit = await removeTogether(ports, older);
    if (wish.kind === 'remove') {
      const remove = (): Result<undefined> => ports.copies.remove(shown[wish.index].copy.id);
      exit = await removeIfSure(ports, `this game (${rows[wish.index].join(', ')})`, remove);
    }
    if (exit.kind !== 'back') return exit;
  }
}

/** For a game's first menu: the latest interrupted round, and the list of them all. */
export function unfinishedItems<G extends GameTypes, Board, T>(
  ports: Ports<Board>,
  shelf: Shelf<G, Board>,
  open: (recovery: Recovery<G>) => Answer<T>,
): Choice<Deed<T>>[] {
  const copies = listCopies(ports, shelf.codecs);
  const latest = firstReadable(ports, shelf.codecs, copies);
  if (!latest) return [];
  // Any before the latest could not be read, and have been set aside.
  const all = `Unfinished games (${copies.length - copies.findIndex(({ id }) => id === latest.copy.id)})`;
  const note = sentence(columnsOf(ports, shelf, latest).join(', '));
  const opening = (chosen: Answer<Recovery<G>>): Answer<T> => (chosen.kind === 'answer' ? open(chosen.value) : chosen);
  const choose = async (): Promise<Answer<T>> => opening(await chooseUnfinished(ports, shelf));
  return [
    option(all, 'unfinished', choose, 'Go on with one, or remove it.'),
    option('The latest of those', 'recover', () => opening(reopened(ports, latest)), note),
  ];
}
