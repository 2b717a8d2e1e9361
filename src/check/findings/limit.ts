import { type Game, isBareLoss, type Strategy, type Turn } from '../game.js';
import type { Outcome } from '../report.js';
import { walking } from '../strategies.js';
import type { Trial } from '../trial.js';

/** Without --guesses, a game that lasts this long is taken to have no limit. */
const LONGEST_WALK = 25;
const LIMIT_TOPIC = 'The number of guesses allowed';
const LEAST_WALKS = 6;
const MOST_WALKS = 40;

/** Distinct guesses in one game, all of which the program asked for. */
export interface Walk {
  readonly turns: readonly Turn[];
  /** Whether the last of them lost the game. If not, it might have gone on. */
  readonly isLimit: boolean;
  /** The reply that cut the count short, because it might have begun a new game. */
  readonly doubt?: string;
}

/** Misses until the game is lost. A walk that hits the secret by chance is tried again. */
export async function walkToLimit(
  trial: Trial,
  expected: number | undefined,
  hasTime: () => boolean,
): Promise<Walk> {
  const most = expected === undefined ? LONGEST_WALK : expected + 2;
  let longest: Walk = { turns: [], isLimit: false };
  for (let tries = 0; tries < MOST_WALKS && (tries < LEAST_WALKS || hasTime()); tries++) {
    const game = await playOut(trial, walking(trial.range, tries % 2 === 1, most));
    if (!game) continue;
    const walk = askedFor(trial, game);
    if (walk.isLimit) return walk;
    if (walk.turns.length >= longest.turns.length) longest = walk;
    if (game.ending !== 'won') break;
  }
  return longest;
}

/** A loss without a hint may be the late end of the reply before, so play again and wait there. */
async function playOut(trial: Trial, strategy: Strategy): Promise<Game | null> {
  const hasty = await trial.play(strategy);
  if (!isBareLoss(hasty)) return hasty;
  const afterTurn = hasty.turns.length - 1;
  const patient = await trial.play(strategy, { afterTurn, quietMs: trial.dialogue.timeoutMs });
  return isBareLoss(patient) && patient.turns.length !== afterTurn + 1 ? null : patient;
}

/** The turns up to the first reply that might have ended the game. */
function askedFor(trial: Trial, { turns, ending }: Game): Walk {
  const isOrdinary = trial.ordinaryReplies();
  const odd = turns.findIndex((turn) => !isOrdinary(turn));
  if (odd < 0) return { turns, isLimit: ending === 'lost' };
  if (ending === 'lost' && odd === turns.length - 1) return { turns, isLimit: true };
  // Unknown words may be the late end of the reply before, so that guess is not counted.
  return { turns: turns.slice(0, odd), isLimit: false, doubt: turns[odd]?.reply };
}

/** A warning can sound like a loss. After a real one, no further guess is asked for or judged. */
async function reallyEnds({ dialogue, range }: Trial, { turns }: Walk): Promise<boolean> {
  for (let tries = 0; tries < MOST_WALKS; tries++) {
    const hasEnded = await dialogue.run(async (child) => {
      for (let step = 0; step <= turns.length; step++) {
        if (child.exit) return step === turns.length;
        if (step === turns.length && dialogue.endsWithPrompt(child.reply)) return false;
        const guess = tries % 2 === 0 ? range.min + step : range.max - step;
        const { answer, saysLost } = await dialogue.ask(child, guess);
        if (step === turns.length) return answer === 'none' && !saysLost;
        if (answer === 'win') break;
      }
      return null;
    });
    if (hasEnded !== null) return hasEnded;
  }
  return false;
}

export async function findWrongLimit(
  trial: Trial,
  walk: Walk,
  expected: number | undefined,
): Promise<Outcome> {
  const { turns, isLimit } = walk;
  if (expected === undefined) return { untested: `${LIMIT_TOPIC}: give it with --guesses.` };
  const last = turns.at(-1);
  if (!last || (!isLimit && turns.length <= expected)) {
    const doubt = walk.doubt?.trim().replace(/\s+/g, ' ').slice(0, 100);
    const reason = doubt
      ? `the reply "${doubt}" might have begun a new game`
      : 'no game was seen to run out of them';
    return {
      untested: `${LIMIT_TOPIC}: ${reason}. If it has its own words for a loss, give them with --lose.`,
    };
  }
  if (turns.length === expected) return {};
  if (turns.length < expected && !(await reallyEnds(trial, walk))) {
    return { untested: `${LIMIT_TOPIC}: it went on after what looked like a loss.` };
  }
  const isOffByOne = isLimit && Math.abs(turns.length - expected) === 1;
  return {
    finding: {
      kind: 'wrong-guess-count',
      sentence: `It allowed ${isLimit ? '' : 'at least '}${turns.length} ${turns.length === 1 ? 'guess' : 'guesses'}, not ${expected}.`,
      cause: isOffByOne
        ? 'The count is off by one. Check where it starts, and < against <=.'
        : 'The limit is another number, is never checked, or is not counted once for each guess.',
      transcript: (turns[expected] && !isLimit ? turns[expected] : last).transcript,
    },
  };
}
