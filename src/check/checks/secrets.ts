import { contains, countOf, type Range } from '../../engine/range.js';
import {
  ALL_NUMBERS,
  type Game,
  isHint,
  numbersFitting,
  secretOf,
  shortestOf,
  type Turn,
} from '../game.js';
import { NAME_THE_RANGE } from '../learning/confusion.js';
import { numbersIn } from '../reading/output-text.js';
import type { Outcome } from '../report.js';
import {
  type Evidence,
  failed,
  firstGames,
  isSecretTyped,
  NEGLIGIBLE,
  PASSED,
  untested,
} from './evidence.js';
import { ordinaryTurns } from './ordinary.js';

export function judgeRange(evidence: Evidence): Outcome {
  if (isSecretTyped(evidence)) return PASSED;
  const ordinary = ordinaryTurns(evidence);
  const strays = firstGames(evidence).flatMap((game) => {
    const { min, max } = game.range;
    const pointsOutside = ({ guess, answer }: Turn): boolean =>
      (guess === min && answer === 'high') || (guess === max && answer === 'low');
    const place = game.turns.findIndex(pointsOutside);
    const turn = game.turns[place];
    return turn && place <= ordinary(game) ? [{ ...turn, game }] : [];
  });
  const stray = shortestOf(strays.filter(({ game }) => game.isRangeKnown)) ?? strays[0];
  if (!stray) return PASSED;

  const { guess, answer, transcript, game } = stray;
  const sentence = `It said that ${guess} was too ${answer}, so its secret was outside ${game.range.min} to ${game.range.max}.`;
  if (!game.isRangeKnown)
    return untested(`${sentence} That may not be the range that it means. ${NAME_THE_RANGE}`);
  const cause =
    answer === 'high'
      ? 'The draw starts too low. Most generators count from 0, so add the lower bound.'
      : 'The draw goes too far. Check whether the generator includes its upper bound.';
  return failed({ kind: 'secret-out-of-range', sentence, cause, transcript });
}

/** The numbers that could have been the secret of every game. */
export function commonSecrets(evidence: Evidence): Range {
  const games = firstGames(evidence).filter(({ deal }) => !deal.range);
  const ordinary = ordinaryTurns(evidence);
  return numbersFitting(
    ALL_NUMBERS,
    games.flatMap((game) => game.turns.slice(0, ordinary(game) + 1)),
  );
}

/** How many games with one secret are too many for chance. */
export function repeatsNeeded(range: Range): number {
  return Math.ceil(Math.log(NEGLIGIBLE) / -Math.log(countOf(range)));
}

/** Games that ended on the one number that all games leave, even if their words were not learnt. */
export function pacedHits(evidence: Evidence): Game[] {
  const { min, max } = commonSecrets(evidence);
  return firstGames(evidence).filter(({ purpose, turns }) => {
    const last = turns.at(-1);
    return (
      purpose === 'paced' &&
      last !== undefined &&
      !isHint(last) &&
      last.guess === min &&
      min === max
    );
  });
}

export function judgeChange(evidence: Evidence): Outcome {
  const { min, max } = commonSecrets(evidence);
  if (isSecretTyped(evidence) || countOf(evidence.range) === 1 || min > max) return PASSED;
  const wins = pacedHits(evidence);
  const win = shortestOf(wins);
  if (!win || wins.length <= repeatsNeeded(evidence.range))
    return untested('Whether the secret changes: too little of it was seen.');
  return failed({
    kind: 'secret-never-changes',
    sentence: `The secret was ${min} every time, in ${wins.length} games started more than a second apart.`,
    cause:
      'The random generator is never seeded or always has the same seed, or the secret is written into the program.',
    transcript: win.transcript,
  });
}

/** The numbers of a game's opening that are not the same in every game, by their place in it. */
export function varyingNumbers(evidence: Evidence): (game: Pick<Game, 'opening'>) => number[] {
  const all = firstGames(evidence)
    .filter(({ deal }) => !deal.range)
    .map(({ opening }) => numbersIn(opening));
  const [first = []] = all;
  const isSteady = first.map((value, place) => all.every((numbers) => numbers[place] === value));
  return ({ opening }) =>
    numbersIn(opening).filter(
      (value, place) => !isSteady[place] && contains(evidence.range, value),
    );
}

export function judgePrinting(evidence: Evidence): Outcome {
  const games = firstGames(evidence).filter(({ deal }) => !deal.range);
  const [varying, ordinary] = [varyingNumbers(evidence), ordinaryTurns(evidence)];
  const showsSecret = (game: Game): boolean => {
    const fitting = numbersFitting(ALL_NUMBERS, game.turns.slice(0, ordinary(game) + 1));
    return varying(game).some((value) => contains(fitting, value));
  };
  // A secret from outside the range is printed too, but is not among the candidates.
  if (isSecretTyped(evidence) || games.filter(showsSecret).length < 0.8 * games.length)
    return PASSED;
  // Games that share a secret may share a seed, so each secret counts once.
  const wins = [
    ...new Map(
      games.filter(({ ending }) => ending === 'won').map((game) => [secretOf(game), game]),
    ).values(),
  ];
  const chance = wins.reduce(
    (soFar, game) => soFar * Math.min(1, varying(game).length / countOf(game.range)),
    1,
  );
  const win = shortestOf(wins);
  if (!win || !games.filter(({ ending }) => ending === 'won').every(showsSecret)) return PASSED;
  if (chance >= NEGLIGIBLE)
    return untested(
      'Whether a number in its opening is the secret: too few games were won to tell.',
    );
  return failed({
    kind: 'secret-printed',
    sentence: `It printed the secret, here ${secretOf(win)}, before the first guess of every game.`,
    cause: 'A line that was put in for testing is still there.',
    transcript: win.transcript,
  });
}
