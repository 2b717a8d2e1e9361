import type { Range } from '../engine/range.js';
import type { GameResult } from '../game/result.js';
import type { Review } from '../game/review.js';
import * as reviews from '../game/review.js';
import type { Solution } from '../strategy/solver.js';
import * as solver from '../strategy/solver.js';
import { demand, demandResult } from './arguments.js';

/** The budget defaults to the guesses needed. Throws a RangeError on an impossible question. */
export function solve(range: Range, budget?: number): Solution {
  demand(range !== undefined && range !== null, 'solve', 'range', 'an object with `min` and `max`');
  return solver.solve(range, budget);
}

/** Every turn of a finished game, with its grade and the best guesses. */
export function reviewGame(result: GameResult): Review {
  demandResult(result, 'reviewGame');
  return reviews.reviewGame(result);
}
