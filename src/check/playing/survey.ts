import { countOf, type Range } from '../../engine/range.js';
import { endsNeverDrawn, gamesToSeeAnEnd, independenceOf } from '../checks/ends.js';
import { isSecretTyped } from '../checks/evidence.js';
import { judgeRange } from '../checks/secrets.js';
import type { Game } from '../game.js';
import { repeat } from './crowd.js';
import { endsFirst, halving } from './strategies.js';
import { type Trial, timer } from './trial.js';

/** A compiled program starts so quickly that it can be watched for a stray secret in a hundred. */
const SURVEY = { games: 200, gamesIfCompiled: 700, ms: 6000 };
const WHILE_AN_END_IS_UNSEEN = { games: 300, ms: 12_000, msIfItCanTell: 30_000 };
/** The second is for a program that refuses the first. */
const TINY_SPANS = [3, 9];

/** Looks at many secrets, each game trying both ends of the range first. */
export async function survey(trial: Trial): Promise<void> {
  const play = (): Promise<Game> => trial.play(endsFirst(halving), { purpose: 'survey' });
  const { games: wanted } = trial.options;
  if (wanted !== undefined) return repeat((started) => started < wanted && play());

  const start = performance.now();
  const elapsed = (): number => performance.now() - start;
  const usual = trial.dialogue.launch.hasStdbuf ? SURVEY.gamesIfCompiled : SURVEY.games;
  await repeat((started) => started < usual && elapsed() < SURVEY.ms && play());

  // An end that has not come up suggests a draw that is short, or shifted.
  const { range, isKnown } = trial.way;
  const played = trial.games.filter(({ purpose }) => purpose === 'survey');
  const isWorthMore =
    isKnown &&
    countOf(range) <= WHILE_AN_END_IS_UNSEEN.games &&
    independenceOf(played) > 0.7 &&
    played.some(({ turns }) => turns.length > 1);
  if (!isWorthMore || choosesRange(trial) || isSecretTyped(trial.evidence)) return;
  if (judgeRange(trial.evidence).status === 'failed') return;
  const { games, ms, msIfItCanTell } = WHILE_AN_END_IS_UNSEEN;
  const needed = 1.1 * gamesToSeeAnEnd(range);
  const canTell = (needed * elapsed()) / played.length < msIfItCanTell;
  const [most, hasTime] = canTell ? [needed, timer(1.5 * msIfItCanTell)] : [games, timer(ms)];
  await repeat(
    (started) =>
      played.length + started < most &&
      hasTime() &&
      endsNeverDrawn(range, trial.games).length > 0 &&
      play(),
  );
}

/** Each end comes up in a few games on a range of four. */
export async function surveyTinyRange(trial: Trial): Promise<void> {
  if (!choosesRange(trial) || isSecretTyped(trial.evidence)) return;
  const { min } = trial.way.range;
  for (const more of TINY_SPANS) {
    const range: Range = { min, max: min + more };
    const play = (): Promise<Game> =>
      trial.sit((sitting) => sitting.play(endsFirst(halving), 'survey'), { range });
    const first = await play();
    if (!first.isRangeKnown || first.turns.length === 0) continue;
    const games = [trial.keep(first)];
    const most = 2 * gamesToSeeAnEnd(first.range);
    await repeat((started) => {
      const wantsMore =
        started < most / 4 || (started < most && endsNeverDrawn(first.range, games).length > 0);
      return wantsMore && play().then((game) => games.push(trial.keep(game)));
    });
    return;
  }
}

function choosesRange({ way, options }: Trial): boolean {
  return (
    options.max === undefined &&
    way.steps.some(({ role, isGiven }) => (role === 'max' || role === 'bounds') && !isGiven)
  );
}
