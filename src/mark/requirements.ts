import { worstOf } from '../check/checks/evidence.js';
import type { CheckName } from '../check/checks/table.js';
import type { Outcomes } from '../check/referee.js';
import type { Outcome } from '../check/report.js';
import type { TestedId } from './assignment.js';
import type { Judgement } from './marks.js';

interface Row {
  /** The checks that must pass. */
  readonly passes: readonly CheckName[];
  /** Those that only must not fail. */
  readonly avoids?: readonly CheckName[];
}

/** Where two rows share a check, the first that an assignment has takes it: one slip fails one. */
const ROWS: Readonly<Record<TestedId, Row>> = {
  runs: { passes: ['crashes'] },
  hints: { passes: ['hints', 'direction'], avoids: ['unanswered', 'hintWithWin'] },
  win: {
    passes: ['winning', 'lastGuess'],
    avoids: ['missWins', 'firstWin', 'falseLoss', 'winReached', 'playingOn'],
  },
  limit: { passes: ['limitKept', 'lossTold'], avoids: ['limit', 'earlyEnd'] },
  again: {
    passes: ['offered'],
    avoids: ['yes', 'no', 'secondSecret', 'secondCount', 'secondBudget'],
  },
  secret: { passes: ['assignedRange', 'range', 'change', 'ends'], avoids: ['printing'] },
  range: { passes: ['outsideRefused', 'endsAccepted'], avoids: ['outsideCrashes', 'endsWin'] },
  bound: { passes: ['boundsUsed', 'smallBound'] },
  bounds: { passes: ['boundsUsed'] },
  name: { passes: ['name'] },
  count: { passes: ['countGiven'], avoids: ['count'] },
  'again-answer': { passes: ['nonsense'] },
  clamps: { passes: ['clamps'] },
  text: { passes: ['textRefused'], avoids: ['text'] },
  'guesses-left': { passes: ['countdownGiven'], avoids: ['countdown'] },
  reset: { passes: ['reset'] },
  quit: { passes: ['quit'] },
};

const IN_THE_WAY: Outcome = {
  status: 'untested',
  reason: 'Another fault got in the way of testing it.',
};

export function checksFor(id: TestedId): CheckName[] {
  const { passes, avoids = [] } = ROWS[id];
  return [...avoids, ...passes];
}

/** `taken` has the checks whose failure an earlier requirement has paid for. */
export function judgementOf(
  id: TestedId,
  outcomes: Outcomes,
  taken: ReadonlySet<CheckName>,
): Judgement {
  const { passes } = ROWS[id];
  const all = checksFor(id).flatMap((name) => {
    const outcome = outcomes[name];
    const isOwn = outcome && !(outcome.status === 'failed' && taken.has(name));
    if (passes.includes(name)) return [isOwn ? outcome : IN_THE_WAY];
    return isOwn && outcome.status === 'failed' ? [outcome] : [];
  });
  return asJudgement(worstOf(all));
}

export function asJudgement(outcome: Outcome): Judgement {
  if ('reason' in outcome) return { status: outcome.status, detail: outcome.reason };
  if (outcome.status !== 'failed') return { status: 'passed' };
  const { sentence, cause, transcript } = outcome.finding;
  return { status: 'failed', detail: sentence, cause, transcript };
}
