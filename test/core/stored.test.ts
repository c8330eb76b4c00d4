import * as v from 'valibot';
import { expect, test } from 'vitest';
import { COUNT, checkerOf, TEXT } from '../../src/core/stored.ts';

test('the quick checker keeps what a pipe adds to a field', () => {
  const check = checkerOf(v.object({ count: v.pipe(COUNT, v.maxValue(3)), text: v.pipe(TEXT, v.nonEmpty()) }));
  const lines = [
    { count: 3, text: 'a' },
    { count: 4, text: 'a' },
    { count: 3, text: '' },
  ];
  expect(lines.map(check)).toEqual([true, false, false]);
});
