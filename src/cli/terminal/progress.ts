import type { Screen } from './screen.ts';

const QUIET_MS = 700;
const CLEAR_LINE = '\r\x1b[K';

/** Maps items one at a time, so that Ctrl-C is heard between them. Slow work shows its progress. */
export async function mapWithProgress<Item, Done>(
  screen: Screen,
  label: string,
  items: readonly Item[],
  work: (item: Item) => Done,
): Promise<Done[]> {
  const start = performance.now();
  const done: Done[] = [];
  let shown = false;
  for (const [index, item] of items.entries()) {
    if (screen.look.terminal && performance.now() - start > QUIET_MS) {
      screen.write(`\r${label}: ${index} of ${items.length}`);
      shown = true;
    }
    await screen.breathe();
    done.push(work(item));
  }
  if (shown) screen.write(screen.look.redraws ? CLEAR_LINE : '\n');
  return done;
}
