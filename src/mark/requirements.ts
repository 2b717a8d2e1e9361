import { worstOf } from '../check/checks/evidence.js';
import type { CheckName } from '../check/checks/table.js';
import type { Outcomes } from '../check/referee.js';
import type { Outcome } from '../check/report.js';
import type { TestedId } from './assignment.js';
import type { Judgement } from './marks.js';

/** Documentation is not found by playing. */
export type PlayedId = Exclude<TestedId, 'documentation'>;

interface Row {
  /** The checks that must pass. */
  readonly passes: readonly CheckName[];
  /** Those that only must not fail. */
  readonly avoids?: readonly CheckName[];
  /** Those that cost nothing, but are worth a remark. */
  readonly remarks?: readonly CheckName[];
  /** It can be tested only where the runner can look into the source. */
  readonly needsOutline?: boolean;
}

/** A failed check costs one requirement only, so that one slip fails one. */
export const ROWS: Readonly<Record<PlayedId, Row>> = {
  runs: { passes: ['crashes'] },
  hints: { passes: ['hints', 'direction'], avoids: ['unanswered', 'hintWithWin'] },
  win: {
    passes: ['winning', 'lastGuess'],
    avoids: ['missWins', 'firstWin', 'falseLoss', 'winReached', 'playingOn'],
  },
  limit: { passes: ['limitKept'], avoids: ['limit', 'earlyEnd'], remarks: ['lossTold'] },
  again: {
    passes: ['offered'],
    avoids: ['yes', 'no', 'secondSecret', 'secondCount', 'secondBudget'],
  },
  secret: { passes: ['assignedRange', 'range', 'change', 'ends'] },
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
  words: { passes: ['words'] },
  constant: { passes: ['constant'], needsOutline: true },
  'get-guess': { passes: ['getGuess'], needsOutline: true },
  'get-guess-doc': { passes: ['getGuessDocumented'], needsOutline: true },
  'guess-win': { passes: ['guessWin'], avoids: ['guessWinReturns'], needsOutline: true },
  'guess-win-doc': { passes: ['guessWinDocumented'], needsOutline: true },
};

/** Where the first has failed, the second follows from it and costs nothing more. */
export const CONSEQUENCES: readonly (readonly [CheckName, CheckName])[] = [
  ['guessWinReturns', 'playingOn'],
];

const IN_THE_WAY: Outcome = {
  status: 'untested',
  reason: 'Another fault got in the way of testing it.',
};

export function checksFor(id: PlayedId): CheckName[] {
  const { passes, avoids = [] } = ROWS[id];
  return [...avoids, ...passes];
}

/** `taken` has the checks whose failure an earlier requirement has paid for. */
export function judgementOf(
  id: PlayedId,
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
