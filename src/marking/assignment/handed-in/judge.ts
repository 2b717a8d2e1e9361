import type { Outcome } from '../../referee/report.js';
import { findingsIn } from '../../referee/report.js';
import type { Assignment } from '../assignment.js';
import { asJudgement } from '../judgement.js';
import type { Played } from '../marker.js';
import { kindOf } from '../requirements.js';
import { baseOf, fits, missingFrom } from './files.js';
import { type HandedIn, pathsOf } from './handed-in.js';

/** What playing came to, with the rows about the hand-in judged too. */
export async function withHandIn(
  { requirements }: Assignment,
  played: Played,
  work: Omit<HandedIn, 'evidence' | 'wasPlayed' | 'isPaidFor'>,
): Promise<Played> {
  const rows = requirements.filter(({ look }) => !look);
  const missing = missingFrom(pathsOf(work), rows.find(({ id }) => id === 'files')?.files ?? []);
  const isPaidFor = (name: string): boolean => missing.some((path) => fits(name, baseOf(path)));
  const handedIn = { ...work, evidence: played.evidence, wasPlayed: !played.problem, isPaidFor };
  const outcomes = new Map<string, Outcome>();
  for (const row of rows) {
    const outcome = await kindOf(row)?.handedIn?.(row, handedIn);
    if (outcome) outcomes.set(row.id, outcome);
  }
  const judged = [...outcomes].map(([id, outcome]) => [id, asJudgement(outcome)] as const);
  return {
    ...played,
    judgements: new Map([...played.judgements, ...judged]),
    remarks: [...played.remarks, ...findingsIn([...outcomes.values()], 'warned')],
  };
}
