import type { Range } from '../../engine/range.js';
import type { Solution } from '../../strategy/solver.js';
import { counted, guesses, percent, span } from './phrasing.js';

export function describeSolution(range: Range, solution: Solution): string[] {
  const { count, budget, guessesNeeded, wins, winChance, averageGuesses, best } = solution;
  const average = Number(averageGuesses.toFixed(3));
  const isSure = wins === count;
  return [
    `From ${range.min} to ${range.max} there ${count === 1 ? 'is' : 'are'} ${counted(count, 'number')}. A sure win needs ${guesses(guessesNeeded)}.`,
    isSure
      ? `With ${guesses(budget)}, best play always wins (100%).`
      : `With ${guesses(budget)}, best play finds ${wins} of them: a chance of ${percent(winChance)}.`,
    `It takes ${guesses(average)} on average${isSure ? '' : ', counting all the guesses of a lost game'}.`,
    best.min === best.max
      ? `The best first guess is ${best.min}.`
      : `The best first guesses are ${span(best)}: all are equally good.`,
  ];
}

export function describeRace({ count, guessesNeeded }: Solution): string {
  return `At worst, halving is done after ${guesses(guessesNeeded)}, and counting up one by one after ${count}.`;
}
