import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../assignment/built-in.js';
import { sampleGame, summaryOf } from './task-words.js';

const [classic, marathon, hotseat, custom] = BUILT_IN;
const printed = (assignment) =>
  sampleGame(assignment)
    .map(({ by, text }) => (by === 'player' ? `<${text}>\n` : text))
    .join('');

test('the summary gives the rules in sentences', () => {
  expect(summaryOf(classic)).toBe(
    'The program picks a secret whole number from 1 to 100. The player has 7 guesses to find it.',
  );
  expect(summaryOf(marathon)).toMatch(
    /asks for the highest number, then the player's name.*100 or more/,
  );
  expect(summaryOf(hotseat)).toMatch(/^Player 1 types .* Player 2 has 5 guesses/);
});

test('the sample shows what its assignment asks for', () => {
  expect(printed(classic)).toMatch(
    /<50>\nToo Low \.\.\.\n.*<75>\nToo High \.\.\.\n.*<63>\nCongrat/,
  );
  expect(printed(hotseat)).toMatch(
    /secret: <63>[\s\S]*left: 4[\s\S]*left: 3[\s\S]*took you 3 guesses/,
  );
  expect(printed(custom)).toMatch(
    /Press Enter to play again, type reset for new bounds, or type exit: <reset>\nLowest number: <1>\nHighest number: <200>\n.*1 to 200/,
  );
});

test.each([[['Go lower!', 'Go higher!']], [['Go higher!', 'Go lower!']]])(
  "a teacher's own hints %j point the right way",
  (says) =>
    expect(printed({ ...classic, requirements: [{ id: 'words', says }] })).toMatch(
      /<50>\nGo higher!\n.*<75>\nGo lower!\n/,
    ),
);

test('the sample is a true game in any range, with any number of guesses', () => {
  const small = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(fc.integer({ min: -9, max: 9 }), small, small, (min, width, guesses) => {
      const game = printed({ ...classic, range: { min, max: min + width }, guesses });
      const turns = [...game.matchAll(/guess: <(.*)>\n(Too \w+|Congratulations)/g)];
      const secret = Number(turns.at(-1)[1]);
      expect(turns.length).toBeLessThanOrEqual(guesses);
      for (const [, guess, answer] of turns) {
        expect(guess - min).toBeGreaterThanOrEqual(0);
        expect(guess - min).toBeLessThanOrEqual(width);
        expect(answer).toBe(
          ['Too Low', 'Congratulations', 'Too High'][Math.sign(guess - secret) + 1],
        );
      }
    }),
  );
});
