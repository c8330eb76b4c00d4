/** Counts only the time for which the program is awake. On macOS and Windows, Node's own clock runs on through a sleep. */

const PULSE_MS = 1000;
/** A program that is awake looks at the clock far more often than this. */
const LONGEST_GAP_MS = 15_000;

export class AwakeClock {
  private readonly ticks: () => number;
  private readonly pulse = setInterval(() => this.now(), PULSE_MS).unref();
  private lastTick: number;
  private awakeMs = 0;

  constructor(ticks: () => number) {
    this.ticks = ticks;
    this.lastTick = ticks();
  }

  now(): number {
    const tick = this.ticks();
    if (tick - this.lastTick <= LONGEST_GAP_MS) this.awakeMs += tick - this.lastTick;
    this.lastTick = tick;
    return Math.round(this.awakeMs);
  }

  /** Leaves out the time since the last look, however short. */
  skip(): void {
    this.lastTick = this.ticks();
  }

  stop(): void {
    clearInterval(this.pulse);
  }
}
