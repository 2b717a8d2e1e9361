import { countOf, type Range } from '../../engine/range.js';

/** The number that Guess would send on one turn. Null for text that is none. */
export interface Choice {
  readonly turn: string;
  readonly number: number | null;
  readonly isTyped: boolean;
}

/** A finger lands within about this share of the tape. */
const FINGER = 1 / 20;
const MOST_STOPS = 999;

/** 1, and then 10, 100 and so on for as long as a tap could be that far off. */
export function nudgesFor(range: Range): number[] {
  const steps = [1];
  for (let step = 10; step <= countOf(range) * FINGER; step *= 10) steps.push(step);
  return steps;
}

export function within({ min, max }: Range, value: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The number at a place from 0 to 1 across the window, without digits that no finger could mean. */
export function numberAt(window: Range, place: number): number {
  const exact = window.min + Math.floor(place * countOf(window));
  let step = 1;
  while (countOf(window) / step > MOST_STOPS) step *= 10;
  return within(window, Math.round(exact / step) * step + 0);
}
