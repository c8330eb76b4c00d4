import type { Work } from '../../core/work.ts';
import type { Screen } from './screen.ts';

const QUIET_MS = 700;
const CLEAR_LINE = '\r\x1b[K';

/** Does work piece by piece, so that Ctrl-C is heard. Slow work shows its progress. */
export async function withProgress<T>(screen: Screen, label: string, work: Work<T>): Promise<T> {
  const start = performance.now();
  let shown = false;
  for (let piece = work.next(); ; piece = work.next()) {
    if (piece.done) {
      if (shown) screen.write(screen.look.redraws ? CLEAR_LINE : '\n');
      return piece.value;
    }
    shown = screen.look.terminal && performance.now() - start > QUIET_MS;
    if (shown) screen.write(`\r${label}: ${piece.value.done} of ${piece.value.total}`);
    await screen.letEventsIn();
  }
}
