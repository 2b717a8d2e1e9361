import { countOf, type Range } from '../../engine/range.js';
import { type Game, isHint } from '../game.js';
import { NAME_THE_RANGE } from '../learning/confusion.js';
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

/** Fewer changes of secret than this share of those expected mean that games are not independent. */
const LEAST_INDEPENDENCE = 0.7;

export function gamesToSeeAnEnd(range: Range): number {
  return Math.ceil(Math.log(NEGLIGIBLE) / Math.log1p(-1 / countOf(range)));
}

export function endsNeverDrawn(range: Range, games: readonly Game[]): number[] {
  const mayHaveBeenDrawn = (end: number): boolean =>
    games.some(({ turns }) => turns.some((turn) => turn.guess === end && !isHint(turn)));
  return [...new Set([range.min, range.max])].filter((end) => !mayHaveBeenDrawn(end));
}

/** On the tiny range, if the program let hilo choose one. */
export function judgeEnds(evidence: Evidence): Outcome {
  if (isSecretTyped(evidence)) return PASSED;
  const tiny = firstGames(evidence).filter(
    ({ deal, isRangeKnown, turns }) => deal.range && isRangeKnown && turns.length > 0,
  );
  const games = tiny.length > 0 ? tiny : firstGames(evidence).filter(({ deal }) => !deal.range);
  const { range = evidence.range, isRangeKnown } = games[0] ?? {};
  const unseen = endsNeverDrawn(range, games);
  if (unseen.length === 0) return PASSED;
  const question = `Whether the secret reaches ${unseen.join(' and ')}, and no further`;
  if (!isRangeKnown) return untested(`${question}. ${NAME_THE_RANGE}`);

  const needed = gamesToSeeAnEnd(range);
  // These were all played alike, so they differ only as their secrets do.
  const survey = games.filter(({ purpose }) => purpose === 'survey');
  const independence = independenceOf(survey);
  if (independence < LEAST_INDEPENDENCE && survey.length >= 20)
    return untested(
      `${question}: games started together share a secret, as when the seed is the clock. With libfaketime installed, hilo gives a C program a new clock for each.`,
    );
  for (const end of unseen) {
    const tries = survey.flatMap(({ turns }) => turns.filter(({ guess }) => guess === end));
    const [miss] = tries;
    if (!miss || tries.length * Math.min(1, independence) < needed) continue;
    if (
      unseen.length === 2 &&
      !/from|\d ?(?:to|-|through) ?\d|inclu/i.test(games[0]?.opening ?? '')
    )
      return untested(
        `${question}: neither came up, but "between" may be meant to leave them out.`,
      );
    return failed({
      kind: 'end-never-drawn',
      sentence: `The secret was never ${end} in ${tries.length} games. A fair draw from ${range.min} to ${range.max} does that less than once in a million checks.`,
      cause: 'The draw is one short. Many generators leave out their upper bound.',
      transcript: miss.transcript,
    });
  }
  return untested(`${question}: that takes --games ${Math.ceil(needed * 1.1)}.`);
}

/** How often a game differs from the one before it, against what independent draws would give. */
export function independenceOf(games: readonly Game[]): number {
  const courses = games.map(({ turns }) => turns.map((turn) => turn.answer).join());
  const times = new Map<string, number>();
  for (const course of courses) times.set(course, (times.get(course) ?? 0) + 1);
  const sameByChance = [...times.values()].reduce((sum, n) => sum + (n / games.length) ** 2, 0);
  const changes = courses.filter((course, i) => i > 0 && course !== courses[i - 1]).length;
  return changes === 0 ? 0 : changes / ((games.length - 1) * (1 - sameByChance));
}
