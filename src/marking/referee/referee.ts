import type { Runner } from '../run/runner.js';
import type { Outcomes } from './blame.js';
import { borneOut, firstFaults, isSpoilt } from './blame.js';
import { explained, withCause } from './causes/causes.js';
import type { Check } from './checks/check.js';
import { untested } from './checks/check.js';
import { crashes } from './checks/crashes.js';
import { faultsAnd } from './checks/faults.js';
import { hints } from './checks/hints.js';
import { lastGuess } from './checks/last-guess.js';
import { guessLimit } from './checks/limit.js';
import { secretInRange } from './checks/secrets.js';
import { firstWin, winning } from './checks/wins.js';
import { type Evidence, firstGames, hasHints } from './evidence.js';
import { isFair } from './game.js';
import { type Examined, examineGuesser } from './guesser/examine.js';
import { guesserReport } from './guesser/report.js';
import { findGuesser } from './guesser/way-in.js';
import { confusionIn } from './learning/stops.js';
import { learntFrom } from './learnt.js';
import type { Experiment } from './playing/trial.js';
import { Trial, type TrialOptions } from './playing/trial.js';
import { chooseRange } from './reading/stated-range.js';
import type { NotStarted, Outcome, Report, Stop } from './report.js';
import { findingsIn, gapsIn, RAISE_THE_TIMEOUT } from './report.js';

export type Examination = Stop | { readonly evidence: Evidence; readonly outcomes: Outcomes };

/** These explain replies that would otherwise be unclear. */
const EXPLAINING: readonly Check[] = [crashes, hints, secretInRange, winning, firstWin, lastGuess];

const CUT_SHORT = untested(
  'hilo left out some checks, because the program had used all its time.',
  RAISE_THE_TIMEOUT,
);

/**
 * Plays what each check needs, and then judges them all on every game. So a later game may yet
 * overturn what `onProgress` is told. One slip may fail several checks: see `firstFaults`.
 */
export async function examine(
  runner: Runner,
  options: TrialOptions,
  asked: readonly Check[] = [],
  onProgress?: (soFar: Outcomes, left: readonly Check[]) => void,
): Promise<Examination> {
  const trial = await Trial.open(runner, options);
  if ('finding' in trial) return { finding: withCause(trial.finding, runner.outline) };
  if (!(trial instanceof Trial)) return trial;
  const checks = faultsAnd(asked);
  // Without the secret, a fault leaves hilo unable to read the games at all.
  const isUnreadable = (check: Check, outcomes: Outcomes): boolean =>
    !trial.way.known && isSpoilt(check, outcomes, trial.evidence);
  const finished = new Map<Experiment, boolean>();
  const soFar = new Map<Check, Outcome>();
  for (const [place, check] of checks.entries()) {
    if (isUnreadable(check, soFar)) continue;
    for (const experiment of check.needs.filter((one) => !finished.has(one))) {
      if (!runner.isSpent) await experiment(trial);
      finished.set(experiment, !runner.isSpent);
    }
    if (onProgress || !trial.way.known) soFar.set(check, borneOut(check, trial.evidence));
    onProgress?.(firstFaults(soFar, trial.evidence), checks.slice(place + 1));
  }

  const { evidence } = trial;
  // What this machine lacks does no harm once a game has been decided.
  const blocked = evidence.games
    .flatMap(({ turns }) => turns)
    .find(
      ({ obstacle, answer, saysLost, reply }) =>
        obstacle && !((answer === 'win' || saysLost) && reply.trim()),
    );
  if (blocked?.obstacle) return { reason: blocked.obstacle.text };
  const outcomes = new Map<Check, Outcome>();
  for (const check of checks) {
    if (isUnreadable(check, outcomes) || !check.needs.every((one) => finished.has(one))) continue;
    const outcome = explained(borneOut(check, evidence), runner.outline);
    const isWhole = check.needs.every((one) => finished.get(one));
    outcomes.set(check, isWhole || outcome.status === 'failed' ? outcome : CUT_SHORT);
  }
  const confusion = !evidence.known && confusionIn(firstGames(evidence).filter(isFair));
  const isExplained = EXPLAINING.some((check) => outcomes.get(check)?.status === 'failed');
  return confusion && !isExplained ? { confusion } : { evidence, outcomes };
}

/** For a program that may do the guessing itself. Only replay makes it cheap to find that out. */
export async function examineEither(
  runner: Runner,
  options: TrialOptions,
): Promise<Examination | Examined> {
  const search = runner.kind === 'replay' ? await findGuesser(runner, options) : undefined;
  if (typeof search?.found === 'object') return examineGuesser(runner, search, options);
  const examination = await examine(runner, options);
  // What a guesser did with numbers for answers is no fault of its own.
  const mayGuess =
    search?.unanswered &&
    !search.found &&
    !('evidence' in examination && hasHints(examination.evidence));
  return mayGuess ? examineGuesser(runner, search, options) : examination;
}

/** Plays a program, and says what is wrong with it. */
export async function check(runner: Runner, options: TrialOptions): Promise<Report | NotStarted> {
  const examination = await examineEither(runner, options);
  if ('reason' in examination)
    return {
      verdict: 'not-started',
      reason: [examination.reason, runner.note].filter(Boolean).join(' '),
    };
  const report: Report = {
    verdict: 'bug',
    games: runner.runs,
    range: chooseRange(options, '').range,
    findings: [],
    warnings: [],
    untested: [],
    limitTested: false,
    confusion: null,
    learnt: null,
    guesser: null,
    note: runner.note ?? null,
  };
  if ('finding' in examination) return { ...report, findings: [examination.finding] };
  if ('confusion' in examination) return { ...report, verdict: 'not-understood', ...examination };
  if ('guesser' in examination) return { ...report, ...guesserReport(examination, runner) };

  const { evidence } = examination;
  const outcomes = firstFaults(examination.outcomes, evidence);
  const all = [...outcomes.values()];
  const findings = findingsIn(all, 'failed');
  const gaps = gapsIn(all);
  if (!outcomes.has(winning) && outcomes.get(hints)?.status === 'failed' && !evidence.known)
    gaps.push(
      'hilo could not test the secret, a win or a second game, because the hints are wrong.',
    );
  return {
    ...report,
    verdict: findings.length > 0 ? 'bug' : 'nothing-found',
    range: evidence.range,
    findings,
    warnings: findingsIn(all, 'warned'),
    untested: [...new Set(gaps)],
    limitTested: (examination.outcomes.get(guessLimit)?.status ?? 'untested') !== 'untested',
    learnt: learntFrom(evidence),
  };
}
