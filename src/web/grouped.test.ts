import { expect, test } from 'vitest';
import { parseNumber } from '../game/input/numbers.js';
import { grouped } from './grouped.js';

test.each([
  ['from -1000000 to 12345.', 'from -1,000,000 to 12,345.'],
  ['1000 on 2026-12-25', '1000 on 2026-12-25'],
  ['1C9C-12345-67890 or 0.123456', '1C9C-12345-67890 or 0.123456'],
])('%j is shown as %j', (text, shown) => {
  expect(grouped(text)).toBe(shown);
});

test('a grouped number is read back', () => {
  expect(parseNumber(grouped(-780_355))).toBe(-780_355);
});
