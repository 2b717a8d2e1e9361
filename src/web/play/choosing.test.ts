import { expect, test } from 'vitest';
import { nudgesFor, numberAt } from './choosing.js';

test('a wider range has larger nudges', () => {
  expect([100, 1000, 1e6].map((max) => nudgesFor({ min: 1, max }))).toEqual([
    [1],
    [1, 10],
    [1, 10, 100, 1000, 10_000],
  ]);
});

test.each([
  [1, 100, 0.495, 50],
  [1, 100, 1.2, 100],
  [1, 1e6, 0.5031, 500_000],
  [1, 1e6, 0, 1],
  [-5000, 5000, 0.499, 0],
])('on %i to %i, the place %f is %i', (min, max, place, number) => {
  expect(numberAt({ min, max }, place)).toBe(number);
});
