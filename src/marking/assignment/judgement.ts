// From the outcomes of a requirement's checks to its judgement.

import type { Outcomes } from '../referee/blame.js';
import type { Check } from '../referee/checks/check.js';
import { untested, worstOf } from '../referee/checks/check.js';
import type { Outcome } from '../referee/report.js';
import type { Judgement } from './marks.js';
import type { RequirementKind } from './requirement-kind.js';

export const IN_THE_WAY = untested(
  'hilo could not judge this, because another fault gets in the way. Mend that one first.',
);

export function checksFor({ passes = [], avoids = [] }: RequirementKind): Check[] {
  return [...avoids, ...passes];
}

/** `taken` has the checks whose failure an earlier requirement has paid for. */
export function judgementOf(
  kind: RequirementKind,
  outcomes: Outcomes,
  taken: ReadonlySet<Check>,
): Judgement {
  const { passes = [], mayGoUntested = [] } = kind;
  const all = checksFor(kind).flatMap((check) => {
    const outcome = outcomes.get(check);
    const isOwn = outcome && !(outcome.status === 'failed' && taken.has(check));
    if (passes.includes(check)) return [isOwn ? outcome : IN_THE_WAY];
    return isOwn && (outcome.status === 'failed' || !mayGoUntested.includes(check))
      ? [outcome]
      : [];
  });
  return asJudgement(worstOf(all));
}

export function asJudgement(outcome: Outcome): Judgement {
  if (outcome.status === 'untested' || outcome.status === 'by-eye')
    return { status: outcome.status, detail: outcome.reason };
  if (outcome.status !== 'failed') return { status: 'passed' };
  const { sentence, cause, file, line, transcript } = outcome.finding;
  return { status: 'failed', detail: sentence, cause, file, line, transcript };
}
