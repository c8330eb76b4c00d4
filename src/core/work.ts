/** Long work comes in short pieces, so that its caller can show progress and hear keys between them. */
export type Work<T> = Generator<Progress, T, void>;

export interface Progress {
  readonly done: number;
  readonly total: number;
}

export function* mapInPieces<Item, Done>(items: readonly Item[], work: (item: Item) => Done): Work<Done[]> {
  const done: Done[] = [];
  for (const item of items) {
    yield { done: done.length, total: items.length };
    done.push(work(item));
  }
  return done;
}

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const piece = work.next();
    if (piece.done) return piece.value;
  }
}

/** Work whose pieces wait for something outside. */
export type AsyncWork<T> = AsyncGenerator<Progress, T, void>;
