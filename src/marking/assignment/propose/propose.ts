// From a teacher's own answer to an assignment on which that answer earns full marks.

import { err, ok, type Result } from '../../../common/result.js';
import { firstFaults, type Outcomes } from '../../referee/blame.js';
import type { Evidence } from '../../referee/evidence.js';
import { type Examined, faultsOf } from '../../referee/guesser/examine.js';
import { examineEither } from '../../referee/referee.js';
import { type Finding, findingsIn } from '../../referee/report.js';
import type { Runner } from '../../run/runner.js';
import type { Assignment } from '../assignment.js';
import { ODD_INPUT, type Played, play, whyUnplayed } from '../marker.js';
import { isForGuesser, REQUIREMENTS, textOf } from '../requirements.js';
import { functionRows } from './function-rows.js';
import { gameRows, POINTS, rulesOf, wayInOf } from './game-rows.js';
import { watchCalls, watchGuesser } from './watching.js';

export interface Proposal {
  readonly assignment: Assignment;
  /** What is wrong with the answer. The assignment leaves out what that fails. */
  readonly faults: readonly Finding[];
}

interface Options {
  readonly name: string;
  /** What the workshop calls a pupil's file. */
  readonly file?: string;
  /** The lines that lead into the game, where hilo's own choice is not the one wanted. */
  readonly setup?: readonly string[];
  readonly seed?: string;
}

/** What playing an answer shows. */
type Seen = Pick<Proposal, 'faults'> &
  Pick<Assignment, 'range' | 'guesses' | 'asks' | 'setup' | 'requirements'>;

const OUT_OF_TIME = 'It is too slow: hilo ran out of time before it had tried everything.';

/** The error says why the answer could not be played. */
export async function proposeAssignment(
  runner: Runner,
  { name, file, setup, seed }: Options,
): Promise<Result<Proposal, string>> {
  const examination = await examineEither(runner, { setup, seed });
  if (!('evidence' in examination || 'guesser' in examination)) {
    const cause = 'finding' in examination ? examination.finding.cause : '';
    return err(`${whyUnplayed(examination)} ${cause}`.trim());
  }
  const { faults, ...seen } = await ('guesser' in examination
    ? fromGuesser(runner, examination)
    : fromHost(runner, examination.evidence, examination.outcomes));
  let assignment: Assignment = { version: 2, name, ...(file && { file }), ...seen };
  // A row that goes may have hidden another's failure, so what is left is marked again.
  for (;;) {
    const played = await play(assignment, runner, { seed });
    if (runner.isSpent) return err(OUT_OF_TIME);
    const requirements = assignment.requirements.filter((row) => isMet(row, played));
    if (requirements.length === assignment.requirements.length) return ok({ assignment, faults });
    if (requirements.length === 0 || isForGuesser({ requirements }) !== isForGuesser(assignment))
      return err(played.problem ?? faults[0]?.sentence ?? 'It meets no requirement of a game.');
    assignment = { ...assignment, requirements };
  }
}

/** What is left to the eye costs nothing, such as a function that hilo finds but cannot call. */
function isMet(row: Assignment['requirements'][number], { judgements }: Played): boolean {
  const status = judgements.get(row.id)?.status;
  return status === 'passed' || status === 'by-eye';
}

async function fromHost(runner: Runner, evidence: Evidence, outcomes: Outcomes): Promise<Seen> {
  const inPlay = [...firstFaults(outcomes, evidence)].flatMap(([check, outcome]) =>
    ODD_INPUT.includes(check) ? [] : outcome,
  );
  const functions = await functionRows(runner, evidence.steps, () => watchCalls(runner, evidence));
  return {
    faults: findingsIn(inPlay, 'failed'),
    ...rulesOf(evidence),
    requirements: [...gameRows(evidence), ...functions],
  };
}

/** An answer that is slower than best play sets its own pace, unless that is down to chance. */
async function fromGuesser(runner: Runner, examined: Examined): Promise<Seen> {
  const { guesser, range, hunts, pace, isRandom } = examined;
  const guesses = Math.max(
    pace.enough,
    ...(isRandom ? [] : pace.bars.map((bar) => bar.guesses ?? 0)),
  );
  const rows = [...REQUIREMENTS].flatMap(([id, { ofGuesser }]) =>
    ofGuesser ? { id, points: POINTS, text: textOf(id, true) } : [],
  );
  const functions = await functionRows(runner, guesser.steps, () => watchGuesser(runner, hunts));
  return {
    faults: findingsIn([...faultsOf(examined, runner).values()], 'failed'),
    range,
    guesses,
    ...wayInOf(guesser.steps),
    requirements: [...rows, ...functions],
  };
}
