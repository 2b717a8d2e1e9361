import type { Game } from '../game.js';
import type { WayIn } from '../learning/way-in.js';
import type { StatedLimit } from '../reading/counts.js';
import { asksForGuess } from '../reading/questions.js';
import type { Finding, Outcome } from '../report.js';
import type { Reply } from '../running/dialogue.js';

/** Something other than a guess, typed in place of the first. Null is the end of input. */
export interface Probe {
  readonly line: string | null;
  readonly reply: Reply;
}

/** All that a check may look at. It is data, so a test can write it out. */
export interface Evidence extends WayIn {
  /** From --guesses, or else as the program states it. */
  readonly limit: StatedLimit | null;
  readonly games: readonly Game[];
  readonly probes: readonly Probe[];
}

/** A sound program may look this faulty by chance no more often than this. */
export const NEGLIGIBLE = 1e-6;

export const PASSED: Outcome = { status: 'passed' };

export function failed(finding: Finding): Outcome {
  return { status: 'failed', finding };
}

export function untested(reason: string): Outcome {
  return { status: 'untested', reason };
}

/** The first game of each run. */
export function firstGames({ games }: Evidence): Game[] {
  return games.filter(({ after }) => !after);
}

export function isSecretTyped({ steps }: Evidence): boolean {
  return steps.some(({ role }) => role === 'secret');
}

/** A first guess that gets no hint looks like a set-up answer, and then hilo's counts are one short. */
export function mayCountShort({ steps }: Evidence): boolean {
  return steps.some(
    ({ asked, role, answer }) => role === 'other' && /\d/.test(answer) && asksForGuess(asked),
  );
}
