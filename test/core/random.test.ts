import { expect, test } from 'vitest';
import { pickOne, seededRandom, shuffled } from '../../src/core/random.ts';

test('a seed fixes the sequence, and neighbouring seeds spread evenly', () => {
  const items = [...'abcdefghij'];
  expect(shuffled(items, seededRandom('a'))).toEqual(shuffled(items, seededRandom('a')));
  expect(shuffled(items, seededRandom('a')).sort()).toEqual(items);
  const firsts = Array.from({ length: 5000 }, (_, seed) => pickOne(items, seededRandom(`${seed}`)));
  for (const item of items) expect(Math.abs(firsts.filter((first) => first === item).length - 500)).toBeLessThan(80);
});

test('a shuffle gives every order equally often', () => {
  const random = seededRandom('orders');
  const orders = Array.from({ length: 3000 }, () => shuffled([...'abc'], random).join(''));
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) {
    expect(Math.abs(orders.filter((one) => one === order).length - 500)).toBeLessThan(80);
  }
});
