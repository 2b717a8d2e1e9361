import type { CheckName } from '../check/checks/table.js';
import { examine, findingsIn } from '../check/referee.js';
import type { Finding, Stop } from '../check/report.js';
import type { Runner } from '../run/runner.js';
import type { Assignment, TestedId } from './assignment.js';
import { type Work, whereToLook } from './by-eye.js';
import type { Judgement, SubmissionMarks } from './marks.js';
import { asJudgement, checksFor, judgementOf } from './requirements.js';

/** What playing a program came to. A tested requirement that is missing here went untested. */
export interface Played {
  readonly judgements: ReadonlyMap<string, Judgement>;
  readonly remarks: readonly Finding[];
  readonly problem: string | null;
  readonly note?: string;
}

const UNPLAYED: Judgement = { status: 'untested', detail: 'The program could not be played.' };

export async function play(assignment: Assignment, runner: Runner, seed?: string): Promise<Played> {
  const { range, asks, guesses } = assignment;
  const tested = assignment.requirements.filter(({ look }) => !look);
  const typedFor = (wanted: TestedId): string[] | undefined =>
    tested.find(({ id }) => id === wanted)?.type;
  const expected = {
    range,
    asks,
    quitWords: typedFor('quit') ?? ['quit'],
    againLine: typedFor('again')?.[0],
  };
  const ids = tested.map(({ id }) => id as TestedId);
  const examination = await examine(runner, { guesses, seed, expected }, ids.flatMap(checksFor));
  if (!('outcomes' in examination)) return { ...stopped(examination), note: runner.note };

  const { outcomes } = examination;
  const judgements = new Map<string, Judgement>();
  const taken = new Set<CheckName>();
  for (const id of ids) {
    judgements.set(id, judgementOf(id, outcomes, taken));
    for (const name of checksFor(id)) taken.add(name);
  }
  const unasked = Object.entries(outcomes).flatMap(([name, outcome]) =>
    taken.has(name as CheckName) ? [] : [outcome],
  );
  const remarks = [
    ...findingsIn(unasked, 'failed'),
    ...findingsIn(Object.values(outcomes), 'warned'),
  ];
  return { judgements, remarks, problem: null, note: runner.note };
}

export function unplayed(problem: string): Played {
  return { judgements: new Map(), remarks: [], problem };
}

/** Only a fault that is plainly the program's own fails `runs`. */
function stopped(stop: Stop): Played {
  if ('reason' in stop) return unplayed(`It could not be started: ${stop.reason}`);
  if ('confusion' in stop) return unplayed(`hilo could not follow it. ${stop.confusion.reason}`);
  const { finding } = stop;
  const id = finding.kind === 'cannot-be-won' ? 'win' : 'runs';
  const judgements = new Map([[id, asJudgement({ status: 'failed', finding })]]);
  return { ...unplayed(finding.sentence), judgements };
}

export function marksFor(
  assignment: Assignment,
  work: Work,
  { judgements, remarks, problem, note }: Played,
): SubmissionMarks {
  const requirements = assignment.requirements.map(({ id, text, points, look }) => ({
    id,
    text,
    points,
    ...(look ? whereToLook(look, work) : (judgements.get(id) ?? UNPLAYED)),
  }));
  const total = (...statuses: Judgement['status'][]): number =>
    // Tenths must not add up to 0.30000000000000004.
    Number(
      requirements
        .reduce((sum, { status, points }) => sum + (statuses.includes(status) ? points : 0), 0)
        .toFixed(6),
    );
  return {
    pupil: work.pupil,
    file: work.file ?? null,
    problem,
    notes: note ? [note] : [],
    points: total('passed'),
    undecidedPoints: total('untested', 'by-eye'),
    maxPoints: total('passed', 'failed', 'untested', 'by-eye'),
    requirements,
    remarks,
  };
}
