// How many guesses a guesser takes, beside the best that is possible.

import { counted, inGuesses, span } from '../../../common/text/english.js';
import { countOf, guessesNeeded, middleOf, type Range } from '../../../core/engine/range.js';
import { runsOf } from '../../../core/strategy/price-solver.js';
import { solve } from '../../../core/strategy/solver.js';
import type { Shown } from '../checks/check.js';
import { type GuesserGames, type Hunt, isFound, isOnCourse, narrowed } from './games.js';

/** The worst game that was played with one secret. */
export interface Bar extends Shown {
  readonly secret: number;
  /** Null if it was not found. */
  readonly guesses: number | null;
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

export function paceOf({ hunts, isRandom, hasHints }: GuesserGames, range: Range): Pace {
  const worst = new Map<number, Bar>();
  for (const hunt of hunts) {
    const { secret, turns, transcript, ending } = hunt;
    const bar = { secret, guesses: isFound(hunt) ? turns.length : null, transcript };
    if (ending !== 'left' && ending !== 'unclear')
      worst.set(secret, higher(worst.get(secret) ?? bar, bar));
  }
  const bars = [...worst.values()].sort((a, b) => a.secret - b.secret);
  const { guessesNeeded: enough, averageGuesses, count } = solve(range);
  const found = bars.filter(({ guesses }) => guesses !== null).length;
  const tried =
    bars.length === count
      ? `secrets from ${span(range)}`
      : `secrets that hilo played to the end, out of ${span(range)}`;
  const sentences = [
    `It finds ${found === bars.length ? 'all' : `${found} of the`} ${bars.length} ${tried}.`,
  ];
  if (isRandom)
    sentences.unshift(
      `It guesses at random, so these figures are from ${counted(hunts.length, 'game')}.`,
    );
  const slowest = slowestOf(hunts);
  if (!slowest || !findsMost(hunts)) return { bars, enough, sentences };

  const most = `${slowest.ending === 'left' ? 'over ' : ''}${inGuesses(slowest.turns.length)}`;
  sentences.push(
    found < bars.length
      ? `Its longest win takes ${most}. Best play finds every secret in ${enough}.`
      : `At worst ${most}, and ${enough} are enough.`,
  );
  const wins = hunts.filter(isFound);
  const average = wins.reduce((sum, { turns }) => sum + turns.length, 0) / wins.length;
  if (found === count)
    sentences.push(
      `On average ${average.toFixed(2)} guesses, and the best possible is ${averageGuesses.toFixed(2)}${isRandom ? ' in the long run' : ''}.`,
    );
  const lost = hasHints && groundLost(slowest, enough);
  return { bars, enough, sentences: lost ? [...sentences, lost] : sentences };
}

/** Otherwise its games may be short only because they went wrong. */
export function findsMost(hunts: readonly Hunt[]): boolean {
  return hunts.filter(isOnCourse).length > hunts.length / 2;
}

export function slowestOf(hunts: readonly Hunt[]): Hunt | undefined {
  return hunts.filter(isOnCourse).toSorted((a, b) => b.turns.length - a.turns.length)[0];
}

/** The first guess that left more numbers than best play's other guesses are sure to settle. */
export function groundLost({ secret, turns }: Hunt, enough: number): string {
  const isEnough = (left: Range, made: number): boolean =>
    made + guessesNeeded(countOf(left)) <= enough;
  const place = turns.findIndex((turn, made) => !isEnough(narrowed(turn.left, turn), made + 1));
  const turn = turns[place];
  if (!turn || turns.length <= enough) return '';
  const { guess, left } = turn;
  const first = `With the secret ${secret}, it first lost ground on turn ${place + 1}.`;
  if (left.min === left.max) return `${first} Only ${secret} was left, and it guessed ${guess}.`;
  const after = countOf(narrowed(left, turn));
  return `${first} The numbers ${span(left)} were possible, and its guess ${guess} left ${after} of them. Guessing ${middleOf(left)} leaves at most ${Math.floor(countOf(left) / 2)}.`;
}

export function barInWords({ secret, guesses }: Bar): string {
  return `The secret ${secret} ${guesses === null ? 'was not found' : `took ${inGuesses(guesses)}`}.`;
}

/** For a picture with room for only so many: the worst of each group of neighbours. */
export function barsWithin<One extends Height>(bars: readonly One[], room: number): One[] {
  const size = Math.ceil(bars.length / room);
  return Array.from({ length: Math.ceil(bars.length / size) }, (_, place) =>
    bars.slice(place * size, (place + 1) * size).reduce(higher),
  );
}

function higher<One extends Height>(one: One, other: One): One {
  return (other.guesses ?? Infinity) > (one.guesses ?? Infinity) ? other : one;
}

/** Such as "1, 4 to 9 or 100". */
export function listed(numbers: readonly number[]): string {
  const runs = runsOf(numbers.toSorted((a, b) => a - b));
  const more = runs.slice(MOST_LISTED).reduce((sum, run) => sum + countOf(run), 0);
  const named = (run: Range): string[] =>
    countOf(run) === 2 ? [`${run.min}`, `${run.max}`] : [span(run)];
  const parts = [
    ...runs.slice(0, MOST_LISTED).flatMap(named),
    ...(more ? [counted(more, 'other secret')] : []),
  ];
  return [parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(' or ');
}
