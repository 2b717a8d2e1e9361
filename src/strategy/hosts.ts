import { type Answer, compare } from '../engine/answer.js';
import { draw, pick } from '../engine/generator.js';
import type { Range } from '../engine/range.js';
import { type Round, rangeLeft } from '../engine/round.js';
import { sidesOf } from './solver.js';

/** Any later, and many games would be over before the lie was told. Codes depend on it. */
export const LIE_TURNS: Range = { min: 1, max: 6 };

/** Whichever truthful answer leaves the most numbers possible. */
export function adversaryAnswer(round: Round, guess: number, seed: number): Answer {
  const [below, above] = sidesOf(rangeLeft(round), guess);
  if (below !== above) return below > above ? 'too-high' : 'too-low';
  return below === 0 ? 'correct' : pick(seed, `tie/${round.used}`, ['too-high', 'too-low']);
}

export function lieTurnOf(seed: number): number {
  return draw(seed, 'lie', LIE_TURNS);
}

export function liarAnswer(round: Round, guess: number, secret: number, lieTurn: number): Answer {
  return round.used + 1 === lieTurn ? compare(secret, guess) : compare(guess, secret);
}
