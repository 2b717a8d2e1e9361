// Whether a guesser tells how many guesses it took, and tells it truly.

import { inGuesses } from '../../../common/text/english.js';
import { couldNot, failed, PASSED } from '../checks/check.js';
import { hasCrashed } from '../crash-findings.js';
import { shortestOf } from '../game.js';
import { countsNamed, withDigits } from '../reading/counts.js';
import { numbersIn } from '../reading/output-text.js';
import { asksAgain, type GuesserCheck } from './checks.js';
import { type Hunt, isFound } from './games.js';
import { findsMost } from './pace.js';

/** A secret that it names without asking may count as a guess, or not. */
const isCount = ({ turns, ending }: Hunt, told: number): boolean =>
  told === turns.length || (ending === 'named' && told === turns.length - 1);

const endsWell = (hunt: Hunt): boolean =>
  isFound(hunt) && !hasCrashed(hunt.last) && !asksAgain(hunt);

export const countsRight: GuesserCheck = ({ hunts }) => {
  const games = hunts.filter(endsWell);
  const named = games.map(({ last }) => countsNamed(last.text));
  // "I never need 8 guesses" is said in every game.
  const isBoast = (claim: number): boolean =>
    claim > 1 && named.every((all) => all.includes(claim));
  const wrong = games.flatMap((hunt, place) => {
    const claims = named[place]?.filter((claim) => !isBoast(claim)) ?? [];
    return claims.length > 0 && !claims.some((claim) => isCount(hunt, claim))
      ? { ...hunt, claims }
      : [];
  });
  const hunt = shortestOf(wrong);
  if (!hunt) return PASSED;
  const sentence = `It found ${hunt.secret} in ${inGuesses(hunt.turns.length)}, and says that it took ${hunt.claims[0]}.`;
  return failed('wrong-count-told', sentence, hunt);
};

export const tellsCount: GuesserCheck = ({ hunts }) => {
  // A first guess that is right may get words, and no number.
  const games = findsMost(hunts)
    ? hunts.filter((hunt) => endsWell(hunt) && hunt.turns.length > 1)
    : [];
  const numbers = ({ last }: Hunt): number[] => numbersIn(withDigits(last.text));
  const untold = games.filter((hunt) => !numbers(hunt).some((told) => isCount(hunt, told)));
  const isSilent = (hunt: Hunt): boolean =>
    numbers(hunt).every((one) => one === hunt.secret || countsNamed(hunt.last.text).includes(one));
  const silent = shortestOf(untold.filter(isSilent));
  if (silent)
    return failed(
      'unmet',
      `It found ${silent.secret} in ${inGuesses(silent.turns.length)}, and did not say so.`,
      silent,
    );
  if (games.length === 0) return couldNot('look for the count', 'too few games came to their end');
  return untold.length > 0
    ? couldNot('find the count', 'no number at the end is always the guesses taken')
    : PASSED;
};
