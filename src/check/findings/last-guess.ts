import { ALL_NUMBERS, type Game, isHint, numbersFitting, type Turn } from '../game.js';
import { shapesOf } from '../output-text.js';
import { isSoftLoss } from '../phrases.js';
import type { Outcome } from '../report.js';
import { hittingOn, openingWith } from '../strategies.js';
import type { Trial } from '../trial.js';
import type { Walk } from './limit.js';

const STEERED_GAMES = { least: 8, most: 120 };
const REVEALED = /(?<!your )(?:number|answer|secret|\bit)\b[a-z ]{0,24}(?:was|is)[: ]+(-?\d+)/i;

/** Steers games until one is hit on its very last guess. */
export async function findLostLastGuess(
  trial: Trial,
  walk: Walk,
  hasTime: () => boolean,
): Promise<Outcome> {
  if (!walk.isLimit)
    return {
      untested: 'A right last guess: the limit on the guesses, if it has one, was not found.',
    };
  const { range, games } = trial;
  const limit = walk.turns.length;
  const isHitLast = hitLastTest(trial, limit);
  const isEarlyWin = ({ ending, turns }: Game): boolean => ending === 'won' && turns.length < limit;

  await trial.playWhile((started) => {
    if (games.some(isHitLast) && (limit === 1 || games.some(isEarlyWin))) return null;
    if (started >= (hasTime() ? STEERED_GAMES.most : STEERED_GAMES.least)) return null;
    // A secret from the clock comes again, and its two neighbours prove it without hitting it.
    const recent = games.findLast((game) => game.ending === 'won')?.turns.at(-1)?.guess;
    const isWorthTrying = recent !== undefined && limit > 2 && started % 2 === 1;
    return openingWith(
      range,
      isWorthTrying ? [recent - 1, recent + 1] : [],
      hittingOn(range, limit),
    );
  });
  const hit = games.find(isHitLast)?.turns.at(-1);
  if (!hit) return { untested: 'A right last guess: no game could be steered to one.' };

  // Only a line from a real loss, which no other winner hears, shows that this guess lost.
  const winners = lastLinesOf(games.filter(isEarlyWin));
  const losers = lastLinesOf(games.filter((game) => game.ending === 'lost' && !isHitLast(game)));
  const lines = shapesOf(hit.reply);
  const lossLines = lines.filter(
    (line) =>
      losers.has(line) &&
      !winners.has(line) &&
      trial.dialogue.read(line.replaceAll('#', '1')).saysLost,
  );
  const isWin = hit.answer === 'win';
  const hasLost = isWin
    ? lossLines.some((line) => !isSoftLoss(line))
    : lossLines.length > 0 && lines.every((line) => losers.has(line));
  if (isWin && lossLines.length === 0) return {};
  if (!hasLost || winners.size === 0)
    return {
      untested:
        "A right last guess: its reply had some of a loser's words, so look at it yourself.",
    };
  return {
    finding: {
      kind: 'right-last-guess-loses',
      sentence: `The last guess, ${hit.guess}, was the secret, but it ${isWin ? 'announced a loss as well as a win' : 'lost the game'}.`,
      cause: 'The loss is decided by the count of guesses alone. Check for a right guess first.',
      transcript: hit.transcript,
    },
  };
}

function lastLinesOf(games: readonly Game[]): Set<string> {
  return new Set(games.flatMap(({ turns }) => shapesOf(turns.at(-1)?.reply ?? '')));
}

/** Gives a test for games that ended on turn `limit` with a guess that was certainly the secret. */
function hitLastTest(trial: Trial, limit: number): (game: Game) => boolean {
  const isOrdinary = trial.ordinaryReplies();
  const canTrustReveals = revealsSecrets(trial);
  return ({ turns }) => {
    const last = turns.at(-1);
    if (!last || turns.length !== limit || isHint(last)) return false;
    if (last.answer === 'win') return true;
    const before = turns.slice(0, -1);
    const { min, max } = numbersFitting(ALL_NUMBERS, before);
    const isPinned = min === last.guess && max === last.guess;
    return (
      (isPinned || (canTrustReveals && revealedBy(last) === last.guess)) && before.every(isOrdinary)
    );
  };
}

function revealedBy({ reply }: Turn): number {
  return Number(REVEALED.exec(reply)?.[1]);
}

/** The number in a loss could be the guess or a count, unless it fits the hints and is not the guess. */
function revealsSecrets({ games }: Trial): boolean {
  const losses = games.flatMap(({ ending, turns }) => {
    const last = turns.at(-1);
    if (ending !== 'lost' || !last) return [];
    return [{ guess: last.guess, number: revealedBy(last), ...numbersFitting(ALL_NUMBERS, turns) }];
  });
  return (
    losses.some(({ guess, number }) => guess !== number) &&
    losses.every(({ min, max, number }) => min <= number && number <= max)
  );
}
