import { countOf, type Range } from '../engine/range.js';
import {
  demandFittingWins,
  demandHints,
  demandTimelyLosses,
  demandUnderstanding,
  isUnderstood,
} from './confusion.js';
import { Dialogue } from './dialogue.js';
import { findLoopAtEndOfInput, findTextFault } from './findings/bad-input.js';
import { findContradiction } from './findings/hints.js';
import { findLostLastGuess } from './findings/last-guess.js';
import { findWrongLimit, walkToLimit } from './findings/limit.js';
import {
  endsNeverDrawn,
  findEndNeverDrawn,
  findFixedSecret,
  findSecretOutOfRange,
  gamesToSeeAnEnd,
} from './findings/secrets.js';
import { type Game, playGame } from './game.js';
import { launchFor } from './launch.js';
import { PhraseBook, type Phrases } from './phrases.js';
import { type Finding, NotUnderstood, type Outcome, type Report } from './report.js';
import { type ChosenRange, chooseRange } from './stated-range.js';
import { crossExamining, endsFirst, halving } from './strategies.js';
import { Trial } from './trial.js';

export interface CheckOptions extends Partial<Range>, Phrases {
  readonly guesses?: number;
  readonly setup?: readonly string[];
  /** How many games to survey the secrets with. By default, as many as a few seconds allow. */
  readonly games?: number;
  /** Seconds to wait for a reply. */
  readonly timeout: number;
}

const SURVEY = { games: 200, ms: 3000, msWhileAnEndIsUnseen: 30_000 };
const STEERING_MS = 6000;
const HALVING_GAMES = 4;
const CROSS_EXAMINATIONS = 12;
/** After the very first reply, in case it was the start of the rules and not an answer. */
const FIRST_REPLY_QUIET_MS = 1000;

/** Plays a program and judges it. Throws CannotStart if it cannot be run at all. */
export async function check(command: readonly string[], options: CheckOptions): Promise<Report> {
  const dialogue = new Dialogue(
    launchFor(command),
    new PhraseBook(options),
    options.setup ?? [],
    options.timeout * 1000,
  );
  // The range may be stated in the opening, which is known only once the first game has begun.
  const chosen = (): ChosenRange => chooseRange(options, dialogue.opening);
  const first = await playGame(dialogue, (turns) => halving(chosen().range)(turns), {
    afterTurn: 1,
    quietMs: FIRST_REPLY_QUIET_MS,
  });
  const { range, isKnown } = chosen();
  const trial = new Trial(dialogue, range, isKnown);
  trial.games.push(first);
  try {
    const { outcomes, limit, warning } = await examine(trial, options);
    const findings = outcomes.flatMap((outcome) => outcome.finding ?? []);
    return {
      verdict: findings.length > 0 ? 'bug' : 'nothing-found',
      games: dialogue.runs,
      range,
      findings,
      warnings: warning ? [warning] : [],
      untested: outcomes.flatMap((outcome) => outcome.untested ?? []),
      limitTested: limit.untested === undefined,
      confusion: null,
    };
  } catch (error) {
    if (!(error instanceof NotUnderstood)) throw error;
    const { confusion } = error;
    return {
      verdict: 'not-understood',
      games: dialogue.runs,
      range,
      findings: [],
      warnings: [],
      untested: [],
      limitTested: false,
      confusion,
    };
  }
}

async function examine(
  trial: Trial,
  options: CheckOptions,
): Promise<{ outcomes: Outcome[]; limit: Outcome; warning?: Finding }> {
  const { range } = trial;
  demandUnderstanding(trial, trial.games);
  demandUnderstanding(
    trial,
    await trial.playWhile((started) => (started < HALVING_GAMES ? halving(range) : null)),
  );
  const survey = await surveySecrets(trial, options.games);
  demandUnderstanding(trial, survey);
  demandHints(trial);
  // A sound program may refuse a guess that it has ruled out, so these need not be understood.
  await trial.playWhile((started) =>
    started < CROSS_EXAMINATIONS && trial.games.every(isUnderstood) ? crossExamining(range) : null,
  );

  const [text, warning, walk] = await Promise.all([
    findTextFault(trial),
    findLoopAtEndOfInput(trial),
    walkToLimit(trial, options.guesses, timer(STEERING_MS)),
  ]);
  demandTimelyLosses(trial);
  const limit = await findWrongLimit(trial, walk, options.guesses);
  const contradiction = findContradiction(trial);
  if (contradiction) {
    const untested = 'The secret and the last guess: that needs hints that can be trusted.';
    return { outcomes: [{ finding: contradiction, untested }, limit, text], limit, warning };
  }
  demandFittingWins(trial);

  const outOfRange = findSecretOutOfRange(trial);
  const fixed = await findFixedSecret(trial);
  const ends = outOfRange.finding || fixed.finding ? {} : findEndNeverDrawn(trial, survey);
  const lastGuess = await findLostLastGuess(trial, walk, timer(STEERING_MS));
  const win = trial.games.some((game) => game.ending === 'won')
    ? {}
    : { untested: 'A win: no game was won.' };
  return { outcomes: [outOfRange, fixed, ends, limit, lastGuess, text, win], limit, warning };
}

function surveySecrets(trial: Trial, games: number | undefined): Promise<Game[]> {
  const [hasTime, hasMoreTime] = [timer(SURVEY.ms), timer(SURVEY.msWhileAnEndIsUnseen)];
  const canSettleEnds = trial.isRangeKnown && gamesToSeeAnEnd(countOf(trial.range)) < SURVEY.games;
  const wantsMore = (started: number): boolean => {
    if (games !== undefined) return started < games;
    return (
      started < SURVEY.games &&
      (hasTime() || (canSettleEnds && hasMoreTime() && endsNeverDrawn(trial).length > 0))
    );
  };
  return trial.playWhile((started) =>
    wantsMore(started) && trial.games.every(isUnderstood) ? endsFirst(trial.range) : null,
  );
}

/** Tells whether its time is still running. */
function timer(ms: number): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() < end;
}
