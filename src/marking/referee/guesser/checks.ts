// What can be wrong with a guesser that is answered honestly.

import { inGuesses, span } from '../../../common/text/english.js';
import { contains, countOf, guessesNeeded, type Range } from '../../../core/engine/range.js';
import { couldNot, failed, PASSED, type Shown, TOO_SLOW } from '../checks/check.js';
import { crashFinding, hasCrashed } from '../crash-findings.js';
import { shortestOf } from '../game.js';
import { lastPieceOf, piecesOf } from '../reading/output-text.js';
import type { Outcome } from '../report.js';
import { type GuesserGames, type Hunt, isFound, isOnCourse, type Turn } from './games.js';
import { findsMost, groundLost, listed, slowestOf } from './pace.js';
import { nextGuess } from './protocol.js';

export interface GuesserEvidence extends GuesserGames {
  /** Where the secrets came from. */
  readonly range: Range;
  /** Where it may guess. Undefined if nobody has said. */
  readonly allowed: Range | undefined;
  /** The most guesses that it may take. Without one, as many as best play needs. */
  readonly budget: number | undefined;
}

export type GuesserCheck = (evidence: GuesserEvidence) => Outcome;

const LONGEST_CIRCLE = 3;
const ANNOUNCED = /\byour (?:secret )?number (?:is|was):? (-?\d+)(?![,.]?\d|[^.!\n]*\?)/i;

const inWords = ({ answer }: Turn): string => answer.replace('-', ' ');

export const survives: GuesserCheck = ({ hunts }) => {
  const hunt = shortestOf(hunts.filter(({ last }) => hasCrashed(last)));
  if (!hunt) return PASSED;
  const when = isFound(hunt)
    ? `when it was told that ${hunt.secret} was right`
    : `on honest answers, when the secret was ${hunt.secret}`;
  return { status: 'failed', finding: crashFinding('guess-crashes', when, hunt.last) };
};

export const findsAll: GuesserCheck = ({ hunts, range, isRandom, hasHints }) => {
  const missed = hunts.filter(({ ending }) => ending === 'gave-up' || ending === 'stuck');
  const hunt = shortestOf(missed);
  if (!hunt) return doubtAbout(hunts.find((one) => !isFound(one)));
  const { secret, turns, ending } = hunt;
  const secrets = [...new Set(missed.map((one) => one.secret))];
  const wasted = turns.slice(turns.findLastIndex(({ isWasted }) => !isWasted) + 1);
  const circle = [...new Set(wasted.slice(wasted.length / 2).map(({ guess }) => guess))];
  const isEndless = ending === 'stuck' && circle.length <= LONGEST_CIRCLE;
  const does =
    ending === 'gave-up'
      ? `stops after ${inGuesses(turns.length)}`
      : isEndless
        ? `guesses ${circle.join(' and ')} again and again`
        : `made ${wasted.length} guesses in a row that could not be right, and hilo stopped there`;
  const never = isRandom
    ? 'can miss'
    : isEndless || ending === 'gave-up'
      ? 'never finds'
      : 'did not find';
  const which = secrets.length === countOf(range) ? 'any secret' : listed(secrets);
  const sentence = `It ${never} ${which}. ${secrets.length > 1 ? `With ${secret}, it` : 'It'} ${does}.`;
  return failed(
    'never-found',
    sentence,
    hunt,
    (hasHints && whyAstray(hunts)) || whyMissed(hunt, range),
  );
};

function doubtAbout(hunt: Hunt | undefined): Outcome {
  if (!hunt) return PASSED;
  const what = `tell whether it finds ${hunt.secret}`;
  if (hunt.ending === 'left')
    return couldNot(what, `it was still guessing after ${hunt.turns.length} guesses`);
  if (hunt.ending === 'crashed') return couldNot(what, 'it crashed first');
  return couldNot(what, hunt.last.status === 'hangs' ? TOO_SLOW : 'one of its replies was unclear');
}

/** From where its second guess goes after each answer to the same first one. */
function whyAstray(hunts: readonly Hunt[]): string {
  const [down, up] = (['too-high', 'too-low'] as const).map((answer) => {
    const [first, second] =
      hunts.find(({ turns }) => turns[0]?.answer === answer && turns[1])?.turns ?? [];
    return first && second && { from: first.guess, to: second.guess };
  });
  if (!down || !up || down.from !== up.from) return '';
  if (down.to === up.to)
    return 'It does the same after "too high" as after "too low". Look at how the answer is compared, capital letters included.';
  return down.to > down.from && up.to < up.from
    ? 'It goes up after "too high", and down after "too low". The two are swapped.'
    : '';
}

function whyMissed({ secret, turns }: Hunt, { min, max }: Range): string {
  const [before, last] = turns.slice(-2);
  if (!before || !last) return '';
  if (!Number.isInteger(last.guess))
    return 'Its guesses are not whole numbers. Divide so that the fraction is dropped: in Python, write // for /.';
  if (before.guess !== last.guess || Math.abs(last.guess - secret) !== 1) return '';
  const [end, step] = last.guess < secret ? ['lowest', '+'] : ['highest', '-'];
  const edge =
    secret === min || secret === max
      ? ` If it does that already, its search begins without ${secret}.`
      : '';
  return `After "${inWords(last)}", it can still choose the same guess. The ${end} number left must be guess ${step} 1.${edge}`;
}

/** A secret that is missed explains the guesses of its own game, so only the other games count. */
function firstGuess(
  hunts: readonly Hunt[],
  complain: (guess: number, before: readonly Turn[]) => string | false | undefined,
): (Shown & { readonly sentence: string }) | undefined {
  const firstIn = ({ turns }: Hunt): (Shown & { sentence: string })[] => {
    for (const [place, { guess, reply, isWasted }] of turns.entries()) {
      const sentence = isWasted && complain(guess, turns.slice(0, place));
      if (sentence) return [{ sentence, transcript: reply.transcript }];
    }
    return [];
  };
  return shortestOf(hunts.filter(isOnCourse).flatMap(firstIn));
}

export const staysInRange: GuesserCheck = ({ hunts, allowed }) => {
  const found = firstGuess(
    hunts,
    (guess) =>
      allowed &&
      !contains(allowed, guess) &&
      `It guesses ${guess}, which is outside ${span(allowed)}.`,
  );
  return found ? failed('guess-outside', found.sentence, found) : PASSED;
};

export const neverRepeats: GuesserCheck = ({ hunts }) => {
  const found = firstGuess(
    hunts,
    (guess, before) =>
      before.some((turn) => turn.guess === guess) && `It guesses ${guess} twice in one game.`,
  );
  return found ? failed('guess-repeated', found.sentence, found) : PASSED;
};

export const heedsAnswers: GuesserCheck = ({ hunts, hasHints }) => {
  const found = firstGuess(hunts, (guess, before) => {
    if (!hasHints || before.some((turn) => turn.guess === guess)) return false;
    const told = before.findLast((turn) => guess < turn.guess === (turn.answer === 'too-low'));
    return (
      told && `It was told that ${told.guess} is ${inWords(told)}, and later guesses ${guess}.`
    );
  });
  return found ? failed('answer-ignored', found.sentence, found) : PASSED;
};

/** Not a new game, which says something first or begins as this one did. */
export function asksAgain({ secret, turns, last, ending }: Hunt): boolean {
  const next = nextGuess(last);
  const question = piecesOf(turns.at(-1)?.reply.text ?? '');
  if (ending !== 'found' || next === undefined || lastPieceOf(last.text) !== question.at(-1))
    return false;
  const isSilent = piecesOf(last.text).every((piece) => question.includes(piece));
  return next === secret || (isSilent && next !== turns[0]?.guess);
}

/** Not if it happens only now and then: a new game may begin with the same number. */
export const stopsWhenRight: GuesserCheck = ({ hunts }) => {
  const all = hunts.filter(asksAgain);
  const hunt = all.length > hunts.filter(isFound).length / 2 && all.length > 1 && shortestOf(all);
  if (!hunt) return PASSED;
  const sentence = `It was told that ${hunt.secret} is right, and goes on guessing.`;
  return failed('plays-on-after-win', sentence, hunt);
};

export const namesSecret: GuesserCheck = ({ hunts }) => {
  const named = ({ last }: Hunt): number => Number(ANNOUNCED.exec(last.text)?.[1]);
  const hunt = shortestOf(
    hunts.filter((one) => one.ending === 'found' && Math.abs(named(one) - one.secret) > 0),
  );
  if (!hunt) return PASSED;
  const sentence = `It was told that ${hunt.secret} is right, and says that the number was ${named(hunt)}.`;
  return failed('wrong-reveal', sentence, hunt);
};

export const isQuick: GuesserCheck = ({ hunts, range, budget: given, hasHints }) => {
  const enough = guessesNeeded(countOf(range));
  const budget = given ?? enough;
  const hunt = slowestOf(hunts);
  if (hunt?.ending === 'left' && hunt.turns.length < budget) return doubtAbout(hunt);
  if (!hunt || (isFound(hunt) && hunt.turns.length <= budget))
    return findsMost(hunts) ? PASSED : couldNot('judge its speed', 'it misses most secrets');
  const takes = `${hunt.ending === 'left' ? 'over ' : ''}${inGuesses(hunt.turns.length)}`;
  const bar = budget === enough ? 'are enough' : 'are allowed';
  const cause = hasHints
    ? groundLost(hunt, enough)
    : 'It never asks whether a guess is too high or too low.';
  return failed(
    'wrong-guess-count',
    `It takes ${takes} to find ${hunt.secret}, and ${budget} ${bar}.`,
    hunt,
    cause,
  );
};
