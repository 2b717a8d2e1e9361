import type { Range } from '../engine/range.js';

export type FindingKind =
  | 'contradictory-hints'
  | 'secret-out-of-range'
  | 'secret-never-changes'
  | 'end-never-drawn'
  | 'wrong-guess-count'
  | 'right-last-guess-loses'
  | 'text-crashes'
  | 'text-floods'
  | 'text-wins'
  | 'loops-at-end-of-input';

/** What the program printed, or a line that was typed to it. Safe to show on a terminal. */
export interface Said {
  readonly by: 'program' | 'player';
  readonly text: string;
}

export interface Finding {
  readonly kind: FindingKind;
  readonly sentence: string;
  readonly cause: string;
  readonly transcript: readonly Said[];
}

/** Why the program could not be judged. */
export interface Confusion {
  readonly reason: string;
  readonly advice: string;
  readonly transcript: readonly Said[];
}

/** What one test came to: a fault, a gap in what was tested, or neither. */
export interface Outcome {
  readonly finding?: Finding;
  readonly untested?: string;
}

export interface Report {
  readonly verdict: 'bug' | 'nothing-found' | 'not-understood';
  readonly games: number;
  readonly range: Range;
  readonly findings: readonly Finding[];
  readonly warnings: readonly Finding[];
  readonly untested: readonly string[];
  /** Whether the number of guesses was held against the one expected. */
  readonly limitTested: boolean;
  readonly confusion: Confusion | null;
}

/** Stops the check: going on would risk a false accusation. */
export class NotUnderstood extends Error {
  constructor(readonly confusion: Confusion) {
    super(confusion.reason);
  }
}
