/** The list of unfinished games, to go on with or to remove. */

import type { Codec } from '../../core/play/record.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import type { Result } from '../../core/result.ts';
import { allOf } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import type { Choice } from '../../core/typing/menu.ts';
import { notAnItem } from '../../core/typing/menu.ts';
import type { Answer, Exit } from '../ui/answers.ts';
import { BACK } from '../ui/answers.ts';
import { ask } from '../ui/ask.ts';
import type { MenuAction } from '../ui/menus.ts';
import { confirmation, linedUp, menu, option, readGameAction } from '../ui/menus.ts';
import type { Ports } from '../ui/ports.ts';
import type { Menu } from '../ui/questions.ts';
import { complain, say, today } from '../ui/talk.ts';
import { describeSize } from './timing.ts';
import type { Recovery, Resumable, Unfinished } from './unfinished.ts';
import { listUnfinished, previewOf, readUnfinished, removeUnfinished, reopened } from './unfinished.ts';

/** The list shows so many at a time, and reads no others. */
const PAGE = 20;

/** How one game lists its interrupted rounds. */
export interface Listing<G extends GameTypes, Board> {
  readonly codecs: readonly Codec<G>[];
  /** What it is, and how far it has come. */
  describe(recovery: Recovery<G>): readonly string[];
  board(round: Round<G>): Board;
}

type Row<G extends GameTypes> = Resumable<G> & { readonly listed: Unfinished };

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

/** The day, or for today the time. Both would not fit beside a picture. */
function describeWhen({ clock }: Ports, at: string): string {
  const [day, time] = clock.local(at).split(' ');
  return clock.local(clock.utc()).startsWith(day) ? `today ${time}` : day;
}

function columnsOf<G extends GameTypes>(ports: Ports, listing: Listing<G, unknown>, row: Row<G>): string[] {
  return [
    ...(row.kind === 'sprint' ? ['a sprint', `board ${row.sprint.done.length + 1}`] : listing.describe(row)),
    describeWhen(ports, row.listed.at),
  ];
}

/** A sprint's size would push the dates out of a list that has a picture beside it. */
function noteOf<G extends GameTypes>(row: Row<G>): string | undefined {
  return row.kind === 'sprint'
    ? `Five boards at ${describeSize(row.sprint.begun.game, row.sprint.begun.size)}.`
    : undefined;
}

type ListChoice =
  { readonly kind: 'open' | 'remove'; readonly index: number } | { readonly kind: 'older' | 'remove older' };

function listMenu(
  rows: readonly (readonly string[])[],
  notes: readonly (string | undefined)[],
  first: number,
  older: number,
): Menu<ListChoice> {
  const nameOf = (index: number): string => (first + index === 0 ? 'recover' : `recover ${first + index + 1}`);
  const games = linedUp(rows).map((label, index) =>
    option(label, nameOf(index), { kind: 'open', index }, notes[index]),
  );
  const more = [
    option(`Show the ${counted(older, 'older game')}`, 'older', { kind: 'older' }),
    option(`Remove the ${counted(older, 'older game')}`, 'remove older', { kind: 'remove older' }),
  ];
  const items = [...games, ...(older > 0 ? more : [])];
  const readTyped = (line: string): Result<ListChoice> =>
    readGameAction(line, ['remove'], games, true) ?? notAnItem(line, items);
  return menu<ListChoice>('Which game?', items, { readTyped, actions: ['remove'] });
}

/** A try at today's daily goes only by itself. */
function removeTogether(ports: Ports, older: readonly Unfinished[]): Promise<Exit> {
  const gone = older.filter(({ copy }) => copy?.daily !== today(ports));
  return removeIfSure(ports, counted(gone.length, 'older game'), () =>
    allOf(gone.map((listed) => removeUnfinished(ports, listed))),
  );
}

function listAll<G extends GameTypes>(ports: Ports, { codecs }: Listing<G, unknown>): Promise<Unfinished[]> {
  return listUnfinished(
    ports,
    codecs.map(({ name }) => name),
  );
}

async function chooseUnfinished<G extends GameTypes, Board>(
  ports: Ports<Board>,
  listing: Listing<G, Board>,
): Promise<Answer<Resumable<G>>> {
  for (let first = 0; ; ) {
    const all = await listAll(ports, listing);
    if (first >= all.length) first = 0;
    const shown = all.slice(first, first + PAGE).flatMap((listed): Row<G>[] => {
      const found = readUnfinished(ports, listing.codecs, listed);
      return found ? [{ ...found, listed }] : [];
    });
    if (shown.length === 0) return BACK;

    const older = all.slice(first + PAGE);
    const rows = shown.map((row) => columnsOf(ports, listing, row));
    const question = listMenu(rows, shown.map(noteOf), first, older.length);
    const previews = shown.map((row, index) => [
      question.items[index].names[0],
      row.kind === 'round' ? previewOf(row.copy.round, listing.board) : undefined,
    ]);
    ports.front.show({ kind: 'page', title: 'Unfinished games', lines: [], previews: Object.fromEntries(previews) });
    const chosen = await ask(ports, question);
    if (chosen.kind !== 'answer') return chosen;

    const wanted = chosen.value;
    if (wanted.kind === 'open') return reopened(ports, listing.codecs, shown[wanted.index].listed);
    let exit = BACK;
    if (wanted.kind === 'older') first += PAGE;
    if (wanted.kind === 'remove older') exit = await removeTogether(ports, older);
    if (wanted.kind === 'remove') {
      const remove = (): Result<undefined> => removeUnfinished(ports, shown[wanted.index].listed);
      exit = await removeIfSure(ports, `this game (${rows[wanted.index].join(', ')})`, remove);
    }
    if (exit.kind !== 'back') return exit;
  }
}

/** For a game's first menu: the list of the interrupted rounds, and a name for the latest. */
export async function unfinishedItems<G extends GameTypes, Board, T>(
  ports: Ports<Board>,
  listing: Listing<G, Board>,
  open: (found: Resumable<G>) => Answer<T> | Promise<Answer<T>>,
): Promise<Choice<MenuAction<T>>[]> {
  const all = await listAll(ports, listing);
  for (const [index, listed] of all.entries()) {
    // One that cannot be read has been set aside.
    if (!readUnfinished(ports, listing.codecs, listed)) continue;

    const opening = (choose: () => Promise<Answer<Resumable<G>>>) => async (): Promise<Answer<T>> => {
      const chosen = await choose();
      return chosen.kind === 'answer' ? open(chosen.value) : chosen;
    };
    const fromList = opening(() => chooseUnfinished(ports, listing));
    return [
      option(`Unfinished games (${all.length - index})`, 'unfinished', fromList, 'Go on with one, or remove it.'),
      {
        label: 'recover',
        names: ['recover'],
        isHidden: true,
        value: opening(() => reopened(ports, listing.codecs, listed)),
      },
    ];
  }
  return [];
}
