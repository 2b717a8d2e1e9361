import type { Reply } from '../../run/runner.js';
import { crashFinding, hasCrashed } from '../crash-findings.js';
import { type Evidence, firstGames, probesOf } from '../evidence.js';
import { isFair, type PlayedGame, shortestOf } from '../game.js';
import { playEverySecret } from '../playing/every-secret.js';
import { playGames } from '../playing/games.js';
import { guessOutside } from '../playing/odd-lines.js';
import type { Check } from './check.js';
import { couldNot, PASSED, TOO_SLOW } from './check.js';

export const crashes: Check = {
  needs: [playGames, playEverySecret],
  judge(evidence) {
    const unbegun = firstGames(evidence).find(
      ({ instead, deal }) => deal.forced && instead && hasCrashed(instead),
    );
    if (unbegun?.instead) {
      const when =
        unbegun.deal.secret === undefined
          ? 'before the first guess'
          : `before the first guess, when the secret was ${unbegun.deal.secret}`;
      return { status: 'failed', finding: crashFinding('crashes-at-start', when, unbegun.instead) };
    }
    const games = firstGames(evidence).filter(
      (game) => game.isRangeKnown === evidence.isKnown && isFair(game),
    );
    const crashes = games.filter(({ ending }) => ending === 'crashed');
    const game = shortestOf(crashes);
    const last = game?.turns.at(-1);
    if (!game || !last) {
      const hasHung = games.some(({ turns }) => turns.at(-1)?.next === 'hangs');
      return hasHung ? couldNot('see that every guess gets a reply', TOO_SLOW) : PASSED;
    }
    if (crashes.length === 1 && !evidence.known)
      return couldNot('rule out a crash', 'one game ended in one, which did not come again');
    const status = last.next === 'loops' ? 'loops' : 'crashes';
    const crash = { ...last, status, text: last.reply } as const;
    return {
      status: 'failed',
      finding: crashFinding('guess-crashes', whenOf(evidence, game, crashes), crash),
    };
  },
};

function whenOf({ reader }: Evidence, game: PlayedGame, crashes: readonly PlayedGame[]): string {
  const guess = game.turns.at(-1)?.guess;
  const isHit = ({ turns, secret }: PlayedGame): boolean => turns.at(-1)?.guess === secret;
  const last = reader.endings.missesSurvived + 1;
  if (crashes.every(isHit)) return `on the right guess, ${guess}`;
  return last > 2 && crashes.every(({ turns }) => turns.length === last)
    ? 'when the guesses ran out'
    : `on the valid guess ${guess}`;
}

/** A program may raise an error of its own at a number that it does not take. */
export const outsideSurvived: Check = {
  needs: [guessOutside],
  after: [crashes],
  judge(evidence) {
    const probe = probesOf(evidence, 'outside', 'outside-again')
      .filter(({ reply }) => !isUsualCrash(evidence, reply))
      .find(
        ({ effect, reply }) =>
          effect === 'loops' ||
          (effect === 'crashes' && !/^\s*(?:raise|assert|throw)\b/m.test(reply.errors)),
      );
    if (!probe) return PASSED;
    const when = `on the guess ${probe.line}, which is outside the range`;
    return { status: 'failed', finding: crashFinding('outside-crashes', when, probe.reply) };
  },
};

/** Valid guesses meet this same crash, so an odd line is not what caused it. */
export function isUsualCrash({ games }: Evidence, { status, errors }: Reply): boolean {
  return games.some(
    ({ turns, ending }) =>
      ending === 'crashed' && turns.at(-1)?.next === status && turns.at(-1)?.errors === errors,
  );
}
