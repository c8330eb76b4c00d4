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

/** Work that may be begun ahead of time, and is finished when its result is needed. */
export class Job<T> {
  private readonly work: Work<T>;
  private last: IteratorResult<Progress, T> | undefined;

  constructor(work: Work<T>) {
    this.work = work;
  }

  get isDone(): boolean {
    return this.last?.done === true;
  }

  step(): void {
    if (!this.isDone) this.last = this.work.next();
  }

  result(): T {
    while (!this.last?.done) this.step();
    return this.last.value;
  }
}

export function* inOnePiece<T>(work: () => T): Work<T> {
  yield { done: 0, total: 1 };
  return work();
}
