import type { Evidence } from '../../check/checks/evidence.js';
import type { CheckName } from '../../check/checks/table.js';
import type { Trial } from '../../check/playing/trial.js';
import type { Outcomes } from '../../check/referee.js';
import type { Said } from '../../check/report.js';
import type { Assignment, Requirement } from '../assignment.js';
import type { Judgement } from '../marks.js';

/** What a requirement is judged with: the referee's findings, and the program for more games. */
export interface Context {
  readonly trial: Trial;
  readonly evidence: Evidence;
  readonly outcomes: Outcomes;
  readonly assignment: Assignment;
  readonly requirement: Requirement;
}

export const PASSED: Judgement = { status: 'passed' };

export function failed(
  detail: string,
  cause: string,
  { transcript }: { readonly transcript: readonly Said[] },
): Judgement {
  return { status: 'failed', detail, cause, transcript };
}

export function untested(detail: string): Judgement {
  return { status: 'untested', detail };
}

export function failureAmong(
  outcomes: Outcomes,
  names: readonly CheckName[],
): Judgement | undefined {
  const [finding] = names.flatMap((name) => {
    const outcome = outcomes[name];
    return outcome?.status === 'failed' ? [outcome.finding] : [];
  });
  return finding && failed(finding.sentence, finding.cause, finding);
}

/** Why one of these checks came to nothing. */
export function gapAmong(outcomes: Outcomes, names: readonly CheckName[]): Judgement | undefined {
  const reasons = names.map((name) => {
    const outcome = outcomes[name] ?? {
      status: 'untested',
      reason: 'Another fault got in the way of testing it.',
    };
    // A pupil reads this, and the flags are those of `hilo check`.
    return (
      outcome.status === 'untested' &&
      outcome.reason.replace(/(?::|, so| If| Give)[^:.]*--.*/, '.').replace(/\.+$/, '.')
    );
  });
  const reason = reasons.find(Boolean);
  return reason ? untested(reason) : undefined;
}

/** A failure decides. Short of one, so does a part that went untested. */
export function worstOf(judgements: readonly Judgement[]): Judgement {
  const having = (wanted: Judgement['status']): Judgement | undefined =>
    judgements.find(({ status }) => status === wanted);
  return having('failed') ?? having('untested') ?? PASSED;
}
