export function timed(work) {
  const start = performance.now();
  const value = work();
  return { ms: performance.now() - start, value };
}

export const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];
export const ms = (number) => `${number.toFixed(number < 10 ? 1 : 0)} ms`;
export const spread = (times) => `median ${ms(median(times))}, slowest ${ms(Math.max(...times))}`;

export function report(what, figure, target, isMet) {
  console.log(`${what.padEnd(52)} ${figure}${target ? `  [target: ${target}; ${isMet ? 'met' : 'MISSED'}]` : ''}`);
  if (target && !isMet) process.exitCode = 1;
}
