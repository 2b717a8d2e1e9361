import { countOf } from '../../engine/range.js';
import type { Hint } from '../../strategy/hint.js';
import { counted, percent, span } from './phrasing.js';

export function describeHint(hint: Hint): string {
  const { coaching, count, guess } = hint;
  if (coaching === 'hosting') {
    return `Hint: compare your number with ${guess}. If yours is bigger, say higher. If it is smaller, say lower. If it is the same, say yes.`;
  }
  if (count === 1) return `Hint: try ${guess}. It is the only number still possible.`;
  return `Hint: try ${guess}. ${reasonFor(hint)}`;
}

function reasonFor({ coaching, count, best, sureWithin, winChance }: Hint): string {
  if (coaching === 'duel') {
    return 'It is the best way to get ahead of a clever computer, which learns as much from your guess as you do.';
  }
  const choice =
    best.min === best.max ? 'It is the best guess' : `The best guesses are ${span(best)}`;
  const sure = `a win is certain with ${counted(sureWithin ?? 0, 'more try', 'more tries')} at most`;
  if (coaching === 'liar') {
    return sureWithin === null
      ? `No guess can promise a win now, but this one narrows the ${count} numbers down as fast as any.`
      : `${choice}: even if I lie, ${sure}.`;
  }
  const split = `splitting the ${count} possible numbers evenly enough`;
  if (sureWithin !== null) return `${choice}: by ${split}, ${sure}.`;
  if (coaching === 'all-or-nothing') {
    return `No guess can win now: ${count} numbers are too many. This one at least cuts them in half.`;
  }
  const chance = percent(winChance ?? 0);
  if (countOf(best) === count)
    return `Any of ${span(best)} is just as good: your chance of winning is ${chance}.`;
  return `${choice}: by ${split}, you keep the best chance of winning, which is ${chance}.`;
}
