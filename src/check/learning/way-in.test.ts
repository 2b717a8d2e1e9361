import { expect, test } from 'vitest';
import { dialogueOf } from '../../../test/support/evidence.js';
import { PhraseBook } from '../reading/phrases.js';
import { WayFinder } from './way-in.js';

const CHECKS = 200;

// On the small range both ends may win. On the large one the secret may be beyond a second guess.
test.for([5, 30])('lucky draws do not hide the hints of a game from 1 to %i', async (max) => {
  const rules = {
    draw: (next) => next(1, max),
    opening: () => `From 1 to ${max}.\n`,
    hint: ({ guess, secret }) => (guess > secret ? 'Omlaag.\n' : 'Omhoog.\n'),
  };
  const ways = await Promise.all(
    Array.from({ length: CHECKS }, (_, seed) =>
      new WayFinder(dialogueOf(rules, seed), new PhraseBook(), {}).find(),
    ),
  );
  for (const { reader, ...way } of ways) {
    expect(way).toMatchObject({ steps: [], range: { min: 1, max }, isKnown: true });
    expect(['Omhoog.', 'Omlaag.'].map((hint) => reader.byMarker(hint))).toEqual(['low', 'high']);
  }
});
