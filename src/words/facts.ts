// What every language's sentences are built from, beyond the game's own types.
import { hitPoints } from '../engine/scoring.js';
import { NUMBLE_GUESSES_EACH } from '../game/modes.js';

/** Some numbers, and how many of them the guesses that remain are sure to cover. */
export interface Shortfall {
  readonly count: number;
  readonly budget: number;
  readonly covered: number;
}

/** The guess that lost the most chance of winning. `count` is the most that it could leave. */
export interface Slip extends Shortfall {
  readonly turn: number;
  readonly guess: number;
}

/** The most numbers that a guess could leave, and the most that the middle could. */
export interface Split {
  readonly guess: number;
  readonly most: number;
  readonly middle: number;
  readonly fewest: number;
}

/** What a hit pays in Numble, try by try. */
export const POINTS = Array.from({ length: 2 * NUMBLE_GUESSES_EACH }, (_, made) => hitPoints(made));

/** To a tenth. Rounding never turns a small risk into certainty, nor a small hope into none. */
export function percentOf(chance: number): number | 'nearly-all' | 'nearly-none' {
  const rounded = Math.round(chance * 1000) / 10;
  if (rounded === 100 && chance < 1) return 'nearly-all';
  return rounded === 0 && chance > 0 ? 'nearly-none' : rounded;
}
