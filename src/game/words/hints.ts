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
    return `Of the ${count} numbers still possible, none does better on average against a perfect opponent.`;
  }
  const choice =
    best.min === best.max ? 'It is the best guess' : `The best guesses are ${span(best)}`;
  const sure = `a win is certain with ${counted(sureWithin ?? 0, 'more try', 'more tries')} at most`;
  if (coaching === 'liar') {
    return sureWithin === null
      ? `No guess can promise a win now, but this one narrows the ${count} numbers down as fast as any.`
      : `${choice}: true answer or false, ${sure}.`;
  }
  const split = `splitting the ${count} possible numbers evenly enough`;
  if (sureWithin !== null) return `${choice}: by ${split}, ${sure}.`;
  if (coaching === 'all-or-nothing') {
    return `No guess can win now: ${count} numbers are too many. This one at least cuts them in half.`;
  }
  return `${choice}: with ${count} numbers possible, no other gives you as good a chance of winning, which is ${percent(winChance ?? 0)}.`;
}
