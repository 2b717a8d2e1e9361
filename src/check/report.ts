import type { Range } from '../engine/range.js';

export type FindingKind =
  | 'contradictory-hints'
  | 'secret-out-of-range'
  | 'secret-never-changes'
  | 'end-never-drawn'
  | 'wrong-guess-count'
  | 'right-last-guess-loses'
  | 'secret-printed'
  | 'wrong-count-told'
  | 'first-win-silent'
  | 'hint-with-win'
  | 'cannot-be-won'
  | 'plays-on-after-win'
  | 'guess-crashes'
  | 'does-not-compile'
  | 'same-secret-again'
  | 'count-carried-over'
  | 'budget-carried-over'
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

/** What one check came to. */
export type Outcome =
  | { readonly status: 'passed' }
  | { readonly status: 'failed'; readonly finding: Finding }
  | { readonly status: 'untested'; readonly reason: string };

/** What hilo made of the program, for its user to confirm. Each reply is one example. */
export interface Learnt {
  readonly setup: readonly { readonly question: string; readonly answer: string }[];
  readonly low: string | null;
  readonly high: string | null;
  readonly win: string | null;
  /** The limit that the program states. */
  readonly guesses: number | null;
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
  readonly learnt: Learnt | null;
}

/** Stops the check: going on would risk a false accusation. */
export class NotUnderstood extends Error {
  constructor(
    readonly confusion: Confusion,
    readonly crashedAtOnce = false,
  ) {
    super(confusion.reason);
  }
}

/** Stops the check: this fault leaves no game to play. */
export class Unplayable extends Error {
  constructor(readonly finding: Finding) {
    super(finding.sentence);
  }
}
