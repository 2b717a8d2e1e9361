import { setTimeout } from 'node:timers/promises';
import { countOf, type Range } from '../../engine/range.js';
import { NAME_THE_RANGE } from '../confusion.js';
import { type Game, isHint, numbersFitting, type Turn } from '../game.js';
import { NotUnderstood, type Outcome } from '../report.js';
import { halving } from '../strategies.js';
import type { Trial } from '../trial.js';

/** A sound program may look this faulty by chance no more often than this. */
const NEGLIGIBLE = 1e-6;
/** A generator seeded from the clock gives a new secret after this long. */
const CLOCK_TICK_MS = 1100;
/** Fewer changes of secret than this share of those expected mean that games are not independent. */
const LEAST_INDEPENDENCE = 0.7;

export function findSecretOutOfRange(trial: Trial): Outcome {
  const { range, games } = trial;
  const isOrdinary = trial.ordinaryReplies();
  const pointsOutside = ({ guess, answer }: Turn): boolean =>
    (guess === range.min && answer === 'high') || (guess === range.max && answer === 'low');
  const [turn] = games
    .flatMap(
      ({ turns }) =>
        turns.find((one, i) => pointsOutside(one) && turns.slice(0, i).every(isOrdinary)) ?? [],
    )
    .sort((a, b) => a.transcript.length - b.transcript.length);
  if (!turn) return {};

  const { guess, answer, transcript } = turn;
  const sentence = `It said that ${guess} was too ${answer}, so its secret was outside ${range.min} to ${range.max}.`;
  if (!trial.isRangeKnown) {
    throw new NotUnderstood({
      reason: `${sentence} That may not be the range that it means.`,
      advice: NAME_THE_RANGE,
      transcript,
    });
  }
  const cause =
    answer === 'high'
      ? 'The draw starts too low. Most generators count from 0, so add the lower bound.'
      : 'The draw goes too far. Check whether the generator includes its upper bound.';
  return { finding: { kind: 'secret-out-of-range', sentence, cause, transcript } };
}

/** Keeps playing, a clock tick apart, for as long as one number fits every game so far. */
export async function findFixedSecret(trial: Trial): Promise<Outcome> {
  const count = countOf(trial.range);
  if (count === 1) return {};
  const winsNeeded = 1 + Math.ceil(Math.log(NEGLIGIBLE) / Math.log(1 / count));
  const fitting = (): Range =>
    numbersFitting(
      trial.range,
      trial.games.flatMap((game) => game.turns),
    );
  const wins: Game[] = [];
  for (let left = fitting(); left.min <= left.max; left = fitting()) {
    const last = wins.at(-1);
    if (last && wins.length >= winsNeeded) {
      const sentence = `The secret was ${left.min} every time, in ${wins.length} games started more than a second apart.`;
      const cause =
        'The random generator is never seeded or always has the same seed, or the secret is written into the program.';
      return {
        finding: { kind: 'secret-never-changes', sentence, cause, transcript: last.transcript },
      };
    }
    if (last) await setTimeout(CLOCK_TICK_MS);
    const game = await trial.play(halving(left));
    if (game.ending === 'won') wins.push(game);
    else if (!game.turns.some(isHint))
      return { untested: 'Whether the secret changes: too little of it was seen.' };
  }
  return {};
}

export function gamesToSeeAnEnd(count: number): number {
  return Math.ceil(Math.log(NEGLIGIBLE) / Math.log1p(-1 / count));
}

export function endsNeverDrawn({ range, games }: Trial): number[] {
  const mayHaveBeenDrawn = (end: number): boolean =>
    games.some(({ turns }) => turns.some((turn) => turn.guess === end && !isHint(turn)));
  return [...new Set([range.min, range.max])].filter((end) => !mayHaveBeenDrawn(end));
}

/** `games` were all played in the same way, ends first, and are in starting order. */
export function findEndNeverDrawn(trial: Trial, games: readonly Game[]): Outcome {
  const { range } = trial;
  const unseen = endsNeverDrawn(trial);
  if (unseen.length === 0) return {};
  const question = `Whether the secret reaches ${unseen.join(' and ')}, and no further`;
  if (!trial.isRangeKnown) return { untested: `${question}. ${NAME_THE_RANGE}` };
  const needed = gamesToSeeAnEnd(countOf(range));
  const independence = independenceOf(games);
  if (
    unseen.length === 2 &&
    /between/i.test(trial.dialogue.opening) &&
    games.length * independence >= needed
  ) {
    return {
      untested: `${question}: neither came up, but "between" may be meant to leave them out.`,
    };
  }
  for (const end of unseen) {
    const misses = games.flatMap(({ turns }) =>
      turns.filter((turn) => turn.guess === end && isHint(turn)),
    );
    const [miss] = misses;
    if (
      !miss ||
      independence < LEAST_INDEPENDENCE ||
      misses.length * Math.min(1, independence) < needed
    )
      continue;
    const sentence = `The secret was never ${end} in ${misses.length} games. A fair draw from ${range.min} to ${range.max} does that less than once in a million checks.`;
    const cause = 'The draw is one short. Many generators leave out their upper bound.';
    return { finding: { kind: 'end-never-drawn', sentence, cause, transcript: miss.transcript } };
  }
  return independence < LEAST_INDEPENDENCE && games.length >= 20
    ? {
        untested: `${question}: games started together share a secret, as when the seed is the clock.`,
      }
    : { untested: `${question}: that takes --games ${Math.ceil(needed * 1.1)}.` };
}

/** How often a game differs from the one before it, against what independent draws would give. */
function independenceOf(games: readonly Game[]): number {
  const courses = games.map(({ turns }) => turns.map((turn) => turn.answer).join());
  const times = new Map<string, number>();
  for (const course of courses) times.set(course, (times.get(course) ?? 0) + 1);
  const sameByChance = [...times.values()].reduce((sum, n) => sum + (n / games.length) ** 2, 0);
  const changes = courses.filter((course, i) => i > 0 && course !== courses[i - 1]).length;
  return changes === 0 ? 0 : changes / ((games.length - 1) * (1 - sameByChance));
}
