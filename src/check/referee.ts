import { type Evidence, firstGames } from './checks/evidence.js';
import { CHECKS, type CheckName } from './checks/table.js';
import { compileFinding } from './crash-findings.js';
import { isFair } from './game.js';
import { confusionIn } from './learning/confusion.js';
import { learntFrom } from './learning/learnt.js';
import { EXPERIMENTS, type Experiment } from './playing/experiments.js';
import { Trial, type TrialOptions } from './playing/trial.js';
import { chooseRange } from './reading/stated-range.js';
import { NotUnderstood, type Outcome, type Report, Unplayable } from './report.js';
import { DoesNotCompile } from './running/blame.js';
import { Dialogue } from './running/dialogue.js';
import { type Program, withLaunch } from './running/program.js';

/** A check is missing where one that it relies on has failed. */
export type Outcomes = Partial<Record<CheckName, Outcome>>;

/** These explain replies that would otherwise be unclear. */
const EXPLAINING: readonly CheckName[] = [
  'crashes',
  'hints',
  'range',
  'winning',
  'firstWin',
  'lastGuess',
];

/** Plays a program and judges it. Throws CannotStart if it cannot be run on this machine. */
export async function check(program: Program, options: TrialOptions): Promise<Report> {
  let dialogue: Dialogue | undefined;
  let { range } = chooseRange(options, '');
  const bare = (): Omit<Report, 'verdict'> => ({
    games: dialogue?.runs ?? 0,
    range,
    findings: [],
    warnings: [],
    untested: [],
    limitTested: false,
    confusion: null,
    learnt: null,
  });
  try {
    return await withLaunch(program, async (launch) => {
      dialogue = new Dialogue(launch, options.timeout * 1000);
      const trial = await Trial.open(dialogue, options);
      ({ range } = trial.way);
      const outcomes = await examine(trial);
      return reportOf(trial.evidence, outcomes, dialogue.runs);
    });
  } catch (error) {
    if (error instanceof NotUnderstood)
      return { verdict: 'not-understood', ...bare(), confusion: error.confusion };
    if (error instanceof Unplayable)
      return { verdict: 'bug', ...bare(), findings: [error.finding] };
    if (error instanceof DoesNotCompile)
      return { verdict: 'bug', ...bare(), findings: [compileFinding(error.message)] };
    throw error;
  }
}

/** Plays what each check needs, and then judges them all on every game. */
export async function examine(trial: Trial): Promise<Outcomes> {
  const done = new Set<Experiment>();
  const failures = new Set<CheckName>();
  for (const [name, { needs, relies, judge }] of rows()) {
    if (relies.some((other) => failures.has(other) && spoilsOthers(other, trial.evidence)))
      continue;
    for (const experiment of needs.filter((one) => !done.has(one))) {
      done.add(experiment);
      await EXPERIMENTS[experiment](trial);
    }
    const isReliedOn = rows().some(([, other]) => other.relies.includes(name));
    if (isReliedOn && judge(trial.evidence).status === 'failed') failures.add(name);
  }
  return judgeAll(trial.evidence);
}

export function judgeAll(evidence: Evidence): Outcomes {
  const outcomes: Outcomes = {};
  for (const [name, { relies, judge }] of rows())
    if (
      !relies.some((other) => outcomes[other]?.status === 'failed' && spoilsOthers(other, evidence))
    )
      outcomes[name] = judge(evidence);
  return outcomes;
}

/** Swapped hints can be followed all the same. */
function spoilsOthers(failure: CheckName, { reader }: Evidence): boolean {
  return failure !== 'hints' || !reader.hints.isSwapped;
}

function rows(): [CheckName, (typeof CHECKS)[CheckName]][] {
  return Object.entries(CHECKS) as ReturnType<typeof rows>;
}

/** Throws NotUnderstood if too many games were unclear for no reason that a check has found. */
export function demandUnderstanding(evidence: Evidence, outcomes: Outcomes): void {
  const confusion = confusionIn(firstGames(evidence).filter(isFair));
  if (confusion && EXPLAINING.every((name) => outcomes[name]?.status !== 'failed'))
    throw new NotUnderstood(confusion);
}

function reportOf(evidence: Evidence, outcomes: Outcomes, games: number): Report {
  demandUnderstanding(evidence, outcomes);
  const found = (areWarnings: boolean): Report['findings'] =>
    rows().flatMap(([name, { isWarning = false }]) => {
      const outcome = outcomes[name];
      return outcome?.status === 'failed' && isWarning === areWarnings ? [outcome.finding] : [];
    });
  const untested = Object.values(outcomes).flatMap((one) =>
    one.status === 'untested' ? [one.reason] : [],
  );
  if (!outcomes.winning && outcomes.hints?.status === 'failed')
    untested.push('The secret, the wins and a second game: that needs hints that can be trusted.');
  return {
    verdict: found(false).length > 0 ? 'bug' : 'nothing-found',
    games,
    range: evidence.range,
    findings: found(false),
    warnings: found(true),
    untested,
    limitTested: outcomes.limit?.status !== 'untested',
    confusion: null,
    learnt: learntFrom(evidence),
  };
}
