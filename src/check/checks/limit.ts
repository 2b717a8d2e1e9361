import { type Game, hasEnded, isFair, isHint, shortestOf } from '../game.js';
import { isSoftLoss } from '../reading/phrases.js';
import type { Outcome } from '../report.js';
import { type Evidence, failed, firstGames, mayCountShort, PASSED, untested } from './evidence.js';
import { ordinaryTurns } from './ordinary.js';

const TOPIC = 'The number of guesses allowed';

/** Games whose every guess counted, on the range that the limit is for. */
function countedGames(evidence: Evidence): Game[] {
  return firstGames(evidence).filter(
    (game) => !game.deal.range && isFair(game) && game.turns.slice(0, -1).every(isHint),
  );
}

/** Lost in so many words, or with a hint, so that it cannot be a win that was misread. */
function isPlainLoss({ ending, turns, isExact }: Game): boolean {
  const last = turns.at(-1);
  // A loss without a hint could be the late end of the reply before.
  return (
    ending === 'lost' &&
    last !== undefined &&
    (isHint(last) || (isExact && !isSoftLoss(last.reply)))
  );
}

/** How many guesses a game that runs out of them has had, if that is always the same. */
export function limitSeen(evidence: Evidence): number | undefined {
  const lengths = countedGames(evidence)
    .filter(({ ending, isExact }) => ending === 'lost' && isExact)
    .map(({ turns }) => turns.length);
  const [longest] = lengths.sort((a, b) => b - a);
  return longest !== undefined &&
    lengths.filter((length) => length === longest).length > lengths.length / 2
    ? longest
    : undefined;
}

/** Holds every game's length against the limit. */
export function judgeLimit(evidence: Evidence): Outcome {
  if (!evidence.limit) return untested(`${TOPIC}: it states none, so give it with --guesses.`);
  if (mayCountShort(evidence)) return untested(`${TOPIC}: a set-up answer may count as one.`);
  const { guesses: expected, isPromise } = evidence.limit;
  const games = countedGames(evidence);
  const ordinary = ordinaryTurns(evidence);
  const seen = limitSeen(evidence);
  if (!isPromise && (seen === undefined || Math.abs(seen - expected) > 1))
    return untested(
      `${TOPIC}: its ${expected} may be only a target. If it is a limit, give it with --guesses.`,
    );

  const tooShort = shortestOf(
    games.filter(
      (game) =>
        game.turns.length < expected &&
        isPlainLoss(game) &&
        hasEnded(game.turns.at(-1) ?? { next: 'unknown' }),
    ),
  );
  const tooLong = games.filter(
    (game) =>
      game.turns.length > expected &&
      ordinary(game) >= expected &&
      (game.isExact || game.turns.slice(expected).some(isHint)) &&
      game.turns[expected]?.next !== 'crashes',
  );
  const game =
    tooShort ??
    tooLong.find(({ turns }) => turns.length === seen) ??
    shortestOf(tooLong.filter(({ ending }) => ending === 'left')) ??
    tooLong[0];
  if (game) {
    const { length } = game.turns;
    const isLimit = game.ending === 'lost';
    return failed({
      kind: 'wrong-guess-count',
      sentence: `It allowed ${isLimit ? '' : 'at least '}${length} ${length === 1 ? 'guess' : 'guesses'}, not ${expected}.`,
      cause:
        seen === length && Math.abs(length - expected) === 1
          ? 'The count is off by one. Check where it starts, and < against <=.'
          : 'The limit is another number, is never checked, or is not counted once for each guess.',
      transcript: (isLimit ? game : (game.turns[expected] ?? game)).transcript,
    });
  }
  if (seen === expected) return PASSED;
  if (seen !== undefined && seen < expected)
    return untested(`${TOPIC}: it went on after what looked like a loss.`);
  const [doubt] = games.flatMap((one) =>
    one.turns.length > expected ? one.turns.slice(ordinary(one)) : [],
  );
  const reason = doubt
    ? `the reply "${doubt.reply.trim().replace(/\s+/g, ' ').slice(0, 100)}" might have begun a new game`
    : 'no game was seen to run out of them';
  return untested(
    `${TOPIC}: ${reason}. If it has its own words for a loss, give them with --lose.`,
  );
}
