import { compileFinding } from '../check/crash-findings.js';
import { Trial } from '../check/playing/trial.js';
import { demandUnderstanding, examine } from '../check/referee.js';
import { type Finding, NotUnderstood, Unplayable } from '../check/report.js';
import { CannotStart, DoesNotCompile } from '../check/running/blame.js';
import { Dialogue } from '../check/running/dialogue.js';
import type { Launch } from '../check/running/launch.js';
import { type Program, withLaunch } from '../check/running/program.js';
import type { Assignment, TestedId } from './assignment.js';
import { type Work, whereToLook } from './by-eye.js';
import type { Judgement, SubmissionMarks } from './marks.js';
import { failed, failureAmong, untested } from './requirements/context.js';
import { TESTS } from './requirements/table.js';

/** Marking has no flag for it, and a pupil may pause for effect. */
const TIMEOUT_SECONDS = 6;

export type Entry = Work & { readonly pupil: string } & (
    | { readonly program: Program }
    | { readonly reason: string }
  );

/** What playing a program came to. A tested requirement that is missing here went untested. */
interface Played {
  readonly judgements: ReadonlyMap<string, Judgement>;
  readonly remarks: readonly Finding[];
  readonly problem: string | null;
}

export async function markEntry(assignment: Assignment, entry: Entry): Promise<SubmissionMarks> {
  const { judgements, remarks, problem } =
    'reason' in entry
      ? unplayed(entry.reason)
      : await withLaunch(entry.program, (launch) => play(assignment, launch)).catch(explain);
  const requirements = assignment.requirements.map(({ id, text, points, look }) => ({
    id,
    text,
    points,
    ...(look
      ? whereToLook(look, entry)
      : (judgements.get(id) ?? untested('The program could not be played.'))),
  }));
  const total = (...statuses: Judgement['status'][]): number =>
    // Tenths must not add up to 0.30000000000000004.
    Number(
      requirements
        .reduce((sum, { status, points }) => sum + (statuses.includes(status) ? points : 0), 0)
        .toFixed(6),
    );
  return {
    pupil: entry.pupil,
    file: entry.file ?? null,
    problem,
    points: total('passed'),
    undecidedPoints: total('untested', 'by-eye'),
    maxPoints: total('passed', 'failed', 'untested', 'by-eye'),
    requirements,
    remarks,
  };
}

async function play(assignment: Assignment, launch: Launch): Promise<Played> {
  const { range, asks, guesses } = assignment;
  const options = { guesses, timeout: TIMEOUT_SECONDS, expected: { range, asks } };
  const trial = await Trial.open(new Dialogue(launch, 1000 * TIMEOUT_SECONDS), options);
  const outcomes = await examine(trial);
  const { evidence } = trial;
  demandUnderstanding(evidence, outcomes);

  const judgements = new Map<string, Judgement>();
  const unasked = new Map(Object.entries(outcomes));
  for (const requirement of assignment.requirements.filter(({ look }) => !look)) {
    const { failsWith = [], weighs = [], judge } = TESTS[requirement.id as TestedId];
    const context = { trial, evidence, outcomes, assignment, requirement };
    judgements.set(requirement.id, failureAmong(outcomes, failsWith) ?? (await judge(context)));
    for (const name of [...failsWith, ...weighs]) unasked.delete(name);
  }
  const remarks = [...unasked.values()].flatMap((one) =>
    one.status === 'failed' ? [one.finding] : [],
  );
  return { judgements, remarks, problem: null };
}

function unplayed(problem: string, runs?: Judgement): Played {
  return { judgements: new Map(runs && [['runs', runs]]), remarks: [], problem };
}

/** Only a fault that is plainly the program's own fails `runs`. */
function explain(error: unknown): Played {
  const failing = (finding: Finding): Played =>
    unplayed(finding.sentence, failed(finding.sentence, finding.cause, finding));
  if (error instanceof DoesNotCompile) return failing(compileFinding(error.message));
  if (error instanceof Unplayable) return failing(error.finding);
  if (error instanceof CannotStart) return unplayed(`It could not be started: ${error.why}`);
  if (!(error instanceof NotUnderstood)) throw error;
  const { confusion, crashedAtOnce } = error;
  return crashedAtOnce
    ? unplayed(
        confusion.reason,
        failed(confusion.reason, 'The last lines of the transcript name the error.', confusion),
      )
    : unplayed(`hilo could not follow it. ${confusion.reason}`);
}
