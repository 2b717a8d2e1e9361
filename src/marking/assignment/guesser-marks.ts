// From the games against a guesser to the judgements of its requirements.

import { explained } from '../referee/causes/causes.js';
import { worstOf } from '../referee/checks/check.js';
import { type GuesserCheck, isQuick } from '../referee/guesser/checks.js';
import { type Examined, faultsOf } from '../referee/guesser/examine.js';
import type { Finding } from '../referee/report.js';
import type { Runner } from '../run/runner.js';
import { asJudgement, IN_THE_WAY } from './judgement.js';
import type { Judgement } from './marks.js';
import type { Asked } from './requirement-kind.js';

/** `isExplained`: one of its functions is wrong, and has paid for what follows. */
export function judgeGuesser(
  asked: Asked,
  examined: Examined,
  runner: Runner,
  isExplained: boolean,
): { judgements: Map<string, Judgement>; remarks: Finding[] } {
  const checks = asked.flatMap(({ kind }) => kind.ofGuesser ?? []);
  const unasked = faultsOf(examined, runner, checks);
  if (!checks.includes(isQuick)) unasked.set(isQuick, isQuick(examined));
  const judge = (check: GuesserCheck): ReturnType<GuesserCheck> => {
    const outcome = explained(check(examined), runner.outline);
    return isExplained && outcome.status === 'failed' ? IN_THE_WAY : outcome;
  };
  const judgements = new Map(
    asked.flatMap(({ row, kind: { ofGuesser } }) =>
      ofGuesser ? [[row.id, asJudgement(worstOf(ofGuesser.map(judge)))] as const] : [],
    ),
  );
  const remarks = [...unasked.values()].flatMap((one) => ('finding' in one ? one.finding : []));
  return { judgements, remarks: isExplained ? [] : remarks };
}
