/** Gives numbers from 0 up to, but not including, 1, as `Math.random` does. */
export type Random = () => number;

/** The sfc32 generator, stirred with the seed. Integer arithmetic only, so every machine agrees. */
export function seededRandom(seed: string): Random {
  let a = 0x9e3779b9 | 0;
  let b = 0x243f6a88;
  let c = 0xb7e15162 | 0;
  let counter = 1;
  const next = (): number => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
  for (let index = 0; index < seed.length; index++) {
    a ^= seed.charCodeAt(index);
    next();
  }
  for (let round = 0; round < 15; round++) next();
  return next;
}

export function pickOne<T>(items: ArrayLike<T>, random: Random): T {
  return items[Math.floor(random() * items.length)];
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

const LONGEST_SEED = 1000;

/** A seed that is short enough to store. A longer one is replaced by digits that depend on all of it. */
export function shortSeed(seed: string): string {
  return seed.length <= LONGEST_SEED ? seed : `long-${seededRandom(seed)() * 2 ** 32}`;
}

/** A typed seed leads to the same further rounds each time. */
export function nextSeed(typed: string | undefined): string | undefined {
  return typed && seedFrom(seededRandom(typed));
}

/** Sixteen letters and digits, so that no two rounds of a history have the same. */
export function idFrom(random: Random): string {
  return Array.from({ length: 16 }, () => Math.floor(36 * random()).toString(36)).join('');
}

/** A new seed, short enough to read out. */
export function seedFrom(random: Random): string {
  return random().toString(36).slice(2, 10);
}
