import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvOf } from './csv.js';

test("the page's CSV is the terminal's", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a李ع 1,;"\'\n\t=+-@＝＋－＠'), maxLength: 5 });
  const row = fc.array(fc.oneof(text, fc.nat(), fc.constant(null)), { minLength: 2 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      expect(csvOf(rows)).toBe(stringify(rows, { bom: true, escape_formulas: true }));
    }),
    { seed: 1 },
  );
});
