import { expect, test } from 'vitest';
import { classicWith } from '../../test/support/play.js';
import { reviewGame } from '../game/review.js';
import { shared as words } from './en/index.js';
import { describeVerdict } from './verdict.js';

test('of several slips, the verdict names the one that cost most, not the first or the last', () => {
  // Turns 1, 2, 4 and 6 lose 7, 44, 18 and 4 points of the chance to win.
  const review = reviewGame(classicWith(75).send(30, 31, 60, 61, 90, 62, 63).view.result);
  expect(describeVerdict(words, review)).toContain('guessing 31 on turn 2');
});
