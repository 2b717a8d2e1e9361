import type { Answer } from '../../core/engine/answer.js';
import type { Range } from '../../core/engine/range.js';
import type { Said } from '../run/runner.js';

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
  | 'loops-at-end-of-input'
  | 'crashes-at-start'
  | 'never-asks'
  | 'outside-crashes'
  | 'secret-from-part-of-range'
  | 'miss-unanswered'
  | 'miss-wins'
  | 'ends-early'
  | 'false-loss'
  | 'wrong-countdown'
  | 'wrong-reveal'
  | 'message-never-shown'
  | 'yes-ignored'
  | 'no-ignored'
  /** These are a guesser's. */
  | 'never-found'
  | 'guess-outside'
  | 'guess-repeated'
  | 'answer-ignored'
  | 'nonsense-taken'
  | 'lie-unnoticed'
  /** These come only from an assignment. */
  | 'loss-untold'
  | 'unmet';

/** The line to change, where hilo knows it. */
export interface Blamed {
  readonly file?: string;
  readonly line?: number;
}

/** What was seen of a fault besides its game, from which `causes/` finds the line to change. */
export interface Symptom {
  readonly stop?: 'compile' | 'crash' | 'loop';
  /** In the language's own words. */
  readonly error?: string;
  /** The call of one function that went wrong. */
  readonly example?: {
    readonly name: string;
    /** What was due. */
    readonly returns: string;
    readonly gaveNothing: boolean;
    /** The right number, as text. */
    readonly gaveText: boolean;
    readonly askedAgain: boolean;
  };
}

export interface Finding extends Blamed {
  readonly kind: FindingKind;
  readonly sentence: string;
  /** Empty unless the evidence singles one out. */
  readonly cause: string;
  /** No report has it: `withCause` takes it out. */
  readonly symptom?: Symptom;
  readonly transcript: readonly Said[];
}

/** Why the program could not be judged. */
export interface Confusion {
  readonly reason: string;
  readonly advice: string;
  readonly transcript: readonly Said[];
}

/** Why no game could be played: a fault that leaves none, confusion, or what this machine lacks. */
export type Stop =
  { readonly finding: Finding } | { readonly confusion: Confusion } | { readonly reason: string };

/** What one check came to. */
export type Outcome =
  | { readonly status: 'passed' }
  /** A sound program could earn a warning. */
  | { readonly status: 'failed' | 'warned'; readonly finding: Finding }
  /** `advice` names flags of `hilo check`. Only a person can settle what is `by-eye`. */
  | { readonly status: 'untested' | 'by-eye'; readonly reason: string; readonly advice?: string };

/** What hilo made of the program, for its user to confirm. Each reply is one example. */
export interface Learnt {
  readonly setup: readonly { readonly question: string; readonly answer: string }[];
  readonly low: string | null;
  readonly high: string | null;
  readonly win: string | null;
  /** The limit that the program states. */
  readonly guesses: number | null;
  /** Where it draws its secret, and from what, if hilo saw that. */
  readonly draw: (Range & { readonly line: number }) | null;
}

/** What hilo found of a program that does the guessing. */
export interface GuesserFacts {
  readonly setup: Learnt['setup'];
  /** The lines that hilo types for each. */
  readonly answers: Readonly<Record<Answer, readonly string[]>>;
  /** The most guesses that each secret took, or null if it was not found. */
  readonly secrets: readonly { readonly secret: number; readonly guesses: number | null }[];
  /** The guesses that best play needs at worst. */
  readonly enough: number;
  readonly sentences: readonly string[];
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
  readonly guesser: GuesserFacts | null;
  /** How it was run, where that is not as usual. */
  readonly note: string | null;
}

export interface NotStarted {
  readonly verdict: 'not-started';
  readonly reason: string;
}

export const NAME_THE_RANGE = 'Give its range with --min and --max, as it tells the player.';

export const RAISE_THE_TIMEOUT = 'If it is slow, raise --timeout.';

export function findingsIn(outcomes: readonly Outcome[], wanted: 'failed' | 'warned'): Finding[] {
  return outcomes.flatMap((one) => (one.status === wanted ? [one.finding] : []));
}

/** What could not be tested, and what would help. */
export function gapsIn(outcomes: readonly Outcome[]): string[] {
  return outcomes.flatMap((one) =>
    one.status === 'untested' ? [[one.reason, one.advice].filter(Boolean).join(' ')] : [],
  );
}
