// How many guesses a guesser takes, beside the best that is possible.

import { counted, span } from '../../../common/text/english.js';
import { countOf, guessesNeeded, middleOf, type Range } from '../../../core/engine/range.js';
import { runsOf } from '../../../core/strategy/price-solver.js';
import { solve } from '../../../core/strategy/solver.js';
import type { Said } from '../../run/runner.js';
import { type Hunt, isFound, narrowed } from './games.js';

/** The worst game that was played with one secret. */
export interface Bar {
  readonly secret: number;
  /** Null if it was never found. */
  readonly guesses: number | null;
  readonly transcript: readonly Said[];
}

type Height = Pick<Bar, 'guesses'>;

export interface Pace {
  /** In order of their secrets. A game that hilo broke off has none. */
  readonly bars: readonly Bar[];
  /** The guesses that best play needs at worst. */
  readonly enough: number;
  readonly sentences: readonly string[];
}

const MOST_LISTED = 6;

export function paceOf(hunts: readonly Hunt[], range: Range, isRandom: boolean): Pace {
  const worst = new Map<number, Bar>();
  const decided = hunts.filter(({ ending }) => ending !== 'left' && ending !== 'unclear');
  for (const hunt of decided) {
    const { secret, turns, last } = hunt;
    const guesses = isFound(hunt) ? turns.length : null;
    const bar = worstBar([{ secret, guesses, transcript: last.transcript }, worst.get(secret)]);
    worst.set(secret, bar);
  }
  const bars = [...worst.values()].sort((a, b) => a.secret - b.secret);
  const { guessesNeeded: enough, averageGuesses, count } = solve(range);
  const slowest = slowestOf(hunts);
  if (!slowest) return { bars, enough, sentences: [] };

  const isEvery = bars.length === count;
  const found = hunts.filter(isFound);
  const average = found.reduce((sum, { turns }) => sum + turns.length, 0) / found.length;
  const missed = bars.filter(({ guesses }) => guesses === null).length;
  const most = slowest.turns.length;
  const atWorst = `${counted(most, 'guess', 'guesses')}, and ${enough} ${enough === 1 ? 'is' : 'are'} enough.`;
  const sentences = [
    isEvery
      ? `It finds ${missed ? `${count - missed} of the` : 'all'} ${count} secrets from ${span(range)}.`
      : `It finds ${bars.length - missed} of the ${bars.length} secrets that hilo played to the end, from ${span(range)}.`,
    isRandom && `It guesses at random, so these figures are from ${counted(hunts.length, 'game')}.`,
    `${missed ? 'For those, at' : 'At'} worst ${slowest.ending === 'left' ? 'over ' : ''}${atWorst}`,
    isEvery &&
      !missed &&
      `On average ${average.toFixed(2)} guesses, and the best possible is ${averageGuesses.toFixed(2)}.`,
    groundLost(slowest, enough),
  ];
  return { bars, enough, sentences: sentences.flatMap((one) => one || []) };
}

/** Of the games that found their secret, or were on the way to it. */
export function slowestOf(hunts: readonly Hunt[]): Hunt | undefined {
  return hunts
    .filter((hunt) => isFound(hunt) || hunt.ending === 'left')
    .toSorted((a, b) => b.turns.length - a.turns.length)[0];
}

/** The first guess that left more numbers than the rest of the budget is sure to settle. */
export function groundLost({ secret, turns }: Hunt, budget: number): string {
  const place = turns.findIndex(
    (turn, before) =>
      turn.answer !== 'correct' &&
      before + 1 + guessesNeeded(countOf(narrowed(turn.left, turn))) > budget,
  );
  const turn = turns[place];
  if (!turn || turns.length <= budget || guessesNeeded(countOf(turn.left)) > budget - place)
    return '';
  const { guess, left } = turn;
  const after = countOf(narrowed(left, turn));
  return `With the secret ${secret}, guess number ${place + 1} was the first to lose ground. The secret had to be ${left.min === left.max ? '' : 'from '}${span(left)}, and guessing ${guess} left ${counted(after, 'number')}. ${left.min === left.max ? `It should have guessed ${secret}` : `Guessing ${middleOf(left)} leaves at most ${Math.floor(countOf(left) / 2)}`}.`;
}

/** For a picture with room for only so many: the worst of each group of neighbours. */
export function barsWithin<One extends Height>(bars: readonly One[], room: number): One[] {
  const size = Math.ceil(bars.length / room);
  return Array.from({ length: Math.ceil(bars.length / size) }, (_, place) =>
    worstBar(bars.slice(place * size, (place + 1) * size)),
  );
}

function worstBar<One extends Height>(bars: readonly (One | undefined)[]): One {
  const height = ({ guesses }: One): number => guesses ?? Infinity;
  return bars.filter((bar) => bar !== undefined).reduce((a, b) => (height(b) > height(a) ? b : a));
}

/** Such as "1, 4 to 9 and 100". */
export function listed(numbers: readonly number[]): string {
  const runs = runsOf([...new Set(numbers)].sort((a, b) => a - b));
  const more = runs.slice(MOST_LISTED).reduce((sum, run) => sum + countOf(run), 0);
  const parts = [...runs.slice(0, MOST_LISTED).map(span), ...(more ? [`${more} more`] : [])];
  return [parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(' and ');
}
