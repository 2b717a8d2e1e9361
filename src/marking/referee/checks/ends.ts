import { countOf, type Range } from '../../../core/engine/range.js';
import { type Evidence, isSecretTyped, knownGames, NEGLIGIBLE } from '../evidence.js';
import { endsNeverDrawn, gamesToSeeAnEnd, independenceOf } from '../facts/secrets.js';
import { numbersFitting, type PlayedGame, shortestOf } from '../game.js';
import { textsAlong } from '../learning/setup.js';
import { playEnds } from '../playing/games.js';
import type { Outcome } from '../report.js';
import { NAME_THE_RANGE } from '../report.js';
import type { Check } from './check.js';
import { couldNot, failed, PASSED, says } from './check.js';
import { hints } from './hints.js';
import { FIRST_MISS } from './misses.js';
import { drawCause, gamesOnTheirRange, secretChanges, secretInRange } from './secrets.js';
import { firstWin, judgeEachSecret, WHOLE_GAME } from './wins.js';

/** Fewer changes of secret than this share of those expected mean that games are not independent. */
const LEAST_INDEPENDENCE = 0.7;
const SMALL_PART = 0.6;
const BETWEEN = 'neither end comes up, and "between" may be meant to leave them out';

/** On the tiny range, if the program let hilo choose one. */
export const endsDrawn: Check = {
  needs: [playEnds],
  after: [...FIRST_MISS, hints, secretInRange, secretChanges],
  judge(evidence) {
    if (isSecretTyped(evidence)) return PASSED;
    if (evidence.known) return judgeKnownEnds(evidence);
    const all = gamesOnTheirRange(evidence);
    const tiny = all.filter(
      ({ deal, isRangeKnown, turns, purpose }) =>
        deal.range && purpose === 'survey' && isRangeKnown && turns.length > 0,
    );
    const games = tiny.length > 0 ? tiny : all.filter(({ deal }) => !deal.range);
    const { range = evidence.range, isRangeKnown } = games[0] ?? {};
    const unseen = endsNeverDrawn(range, games);
    if (unseen.length === 0) return PASSED;
    const question = `tell whether the secret can be ${unseen.join(' or ')}`;
    if (!isRangeKnown)
      return couldNot(question, 'the game does not say what its range is', NAME_THE_RANGE);

    const needed = gamesToSeeAnEnd(range);
    // These were all played alike, so they differ only as their secrets do.
    const survey = games.filter(({ purpose }) => purpose === 'survey');
    const independence = independenceOf(survey);
    if (independence < LEAST_INDEPENDENCE && survey.length >= 20)
      return couldNot(
        question,
        'games that start together share a secret, as they do when the seed is the clock',
      );
    const huddle = huddleIn(range, survey);
    if (huddle) return huddle;
    for (const end of unseen) {
      const tries = games
        .filter(({ purpose }) => purpose === 'survey' || purpose === 'end')
        .flatMap(({ turns }) => turns.filter(({ guess }) => guess === end));
      const [miss] = tries;
      if (!miss || tries.length * Math.min(1, independence) < needed) continue;
      if (unseen.length === 2 && !includesEnds(games[0]?.opening ?? ''))
        return couldNot(question, BETWEEN);
      const sentence = `The secret was never ${end} in ${tries.length} games. A fair draw from ${range.min} to ${range.max} does that less than once in a million checks.`;
      return failed('end-never-drawn', sentence, miss);
    }
    return couldNot(
      question,
      'too few games were played',
      `That takes --games ${Math.ceil(needed * 1.1)}.`,
    );
  },
};

function includesEnds(opening: string): boolean {
  return /from|\d ?(?:to|-|through) ?\d|inclu/i.test(opening);
}

/** Every secret lay in so small a part of the range that chance cannot explain it. */
function huddleIn(range: Range, games: readonly PlayedGame[]): Outcome | undefined {
  const fitting = games.map(({ turns }) => numbersFitting(range, turns));
  const min = Math.min(...fitting.map((one) => one.min));
  const max = Math.max(...fitting.map((one) => one.max));
  const share = countOf({ min, max }) / countOf(range);
  const draws = games.length * Math.min(1, independenceOf(games));
  const game = shortestOf(games);
  if (!game || share > SMALL_PART || draws < 2 || draws * share ** (draws - 1) >= NEGLIGIBLE)
    return undefined;
  const sentence = `Its range is ${range.min} to ${range.max}, but in ${games.length} games the secret was always from ${min} to ${max}.`;
  return failed('secret-from-part-of-range', sentence, game);
}

/** The draw's own size says what it can give. */
function judgeKnownEnds(evidence: Evidence): Outcome {
  const { range, isKnown, known, steps, opening } = evidence;
  const question = 'tell whether the secret can be each end of the range';
  if (!known?.draw) return couldNot(question, 'it could not see how the secret is drawn');
  if (!isKnown)
    return couldNot(question, 'the game does not say what its range is', NAME_THE_RANGE);
  const drawn = known.draw.range;
  const short = [drawn.min - range.min, range.max - drawn.max];
  const end = drawn.max < range.max ? 'max' : 'min';
  const games = knownGames(evidence);
  const game = games.find(({ secret }) => secret === drawn[end]) ?? shortestOf(games);
  if (!game || short.every((by) => by <= 0)) return PASSED;
  if (short.every((by) => by === 1) && !includesEnds(textsAlong(steps, opening).join()))
    return couldNot(question, BETWEEN);
  const cause = drawCause(evidence);
  return short.every((by) => by <= 1)
    ? failed(
        'end-never-drawn',
        `The secret is never ${range[end]}, though its range is ${range.min} to ${range.max}.`,
        game,
        cause,
        evidence.known?.draw,
      )
    : failed(
        'secret-from-part-of-range',
        `Its range is ${range.min} to ${range.max}, but the secret is always from ${drawn.min} to ${drawn.max}.`,
        game,
        cause,
        evidence.known?.draw,
      );
}

/** A secret at an end of the range can be guessed like any other. */
export const endsWin: Check = {
  needs: [playEnds],
  after: [...WHOLE_GAME, firstWin],
  isContradicted: says('win'),
  judge: (evidence) =>
    judgeEachSecret(
      evidence,
      knownGames(evidence).filter(({ purpose }) => purpose === 'end'),
    ),
};
