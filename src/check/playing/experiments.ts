import { countOf, type Range } from '../../engine/range.js';
import { TEXT, textFaultIn } from '../checks/bad-input.js';
import { endsNeverDrawn, gamesToSeeAnEnd, independenceOf } from '../checks/ends.js';
import { firstGames, isSecretTyped } from '../checks/evidence.js';
import { judgeLastGuess } from '../checks/last-guess.js';
import { limitSeen } from '../checks/limit.js';
import { commonSecrets, judgeRange, repeatsNeeded, varyingNumbers } from '../checks/secrets.js';
import { judgeFirstWin } from '../checks/wins.js';
import { type Game, secretOf } from '../game.js';
import { playSecondGames } from './second-games.js';
import {
  crossExamining,
  endsFirst,
  halving,
  hittingOn,
  openingWith,
  type Strategy,
} from './strategies.js';
import { type Trial, timer } from './trial.js';

// Each adds the games that some check needs. None of them judges.

const SURVEY = {
  games: 200,
  ms: 3000,
  mostGames: 1000,
  msIfQuick: 1200,
  msWhileAnEndIsUnseen: 30_000,
};
const CROSS_EXAMINATIONS = 8;
const STEERING = { batch: 8, mostBatches: 15, ms: 6000 };

export const EXPERIMENTS = {
  survey,
  tinyRange,
  secondGames: playSecondGames,

  crossExamination: (trial) =>
    trial.repeat((started) => started < CROSS_EXAMINATIONS && trial.play(crossExamining)),

  /** A clock tick apart, for as long as one number fits every game so far. */
  async pacedGames(trial) {
    const needed = repeatsNeeded(trial.way.range);
    for (let played = 0, wins = 0; wins <= needed && played < 3 * needed; played++) {
      const { min, max } = commonSecrets(trial.evidence);
      if (min > max || isSecretTyped(trial.evidence) || countOf(trial.way.range) === 1) return;
      const narrowed = {
        min: Math.max(min, trial.way.range.min),
        max: Math.min(max, trial.way.range.max),
      };
      const { ending } = await trial.play((turns) => halving(turns, narrowed), {
        purpose: 'paced',
      });
      if (ending === 'won') wins++;
    }
  },

  /** Opens with a number from the opening that changes from game to game. */
  async printedNumbers(trial) {
    const varying = varyingNumbers(trial.evidence);
    if (
      isSecretTyped(trial.evidence) ||
      firstGames(trial.evidence).every((game) => varying(game).length === 0)
    )
      return;
    const peek = async (): Promise<Game> =>
      trial.keep(
        await trial.sit((sitting) =>
          sitting.play(openingWith(varying(sitting).slice(0, 1), halving)),
        ),
      );
    await trial.repeat((started) => started < 2 * STEERING.batch && peek());
  },

  firstGuesses: (trial) =>
    steer(
      trial,
      () => judgeFirstWin(trial.evidence).status === 'untested',
      1,
      (secret) => openingWith(secret === undefined ? [] : [secret], halving),
    ),

  async lastGuesses(trial) {
    const limit = limitSeen(trial.evidence);
    if (limit === undefined) return;
    await steer(
      trial,
      () => judgeLastGuess(trial.evidence).status === 'untested',
      STEERING.mostBatches,
      (secret) => hittingOn(limit, secret),
    );
  },

  async text(trial) {
    for (let tries = 0; tries < 3; tries++) {
      const reply = await trial.sit(({ run }) => run.say(TEXT), {}, true);
      trial.probes.push({ line: TEXT, reply });
      if (!textFaultIn(trial.evidence, reply)) return;
    }
  },

  async endOfInput(trial) {
    trial.probes.push({ line: null, reply: await trial.sit(({ run }) => run.say(null)) });
  },
} satisfies Record<string, (trial: Trial) => Promise<void>>;

export type Experiment = keyof typeof EXPERIMENTS;

async function survey(trial: Trial): Promise<void> {
  const { games: wanted } = trial.options;
  const { range, isKnown } = trial.way;
  const [hasTime, isQuick] = [timer(SURVEY.ms), timer(SURVEY.msIfQuick)];
  const start = performance.now();
  const play = (): Promise<Game> => trial.play(endsFirst(halving), { purpose: 'survey' });
  await trial.repeat((started) => {
    const wantsMore =
      started < (wanted ?? SURVEY.games)
        ? wanted !== undefined || hasTime()
        : wanted === undefined && started < SURVEY.mostGames && isQuick();
    return wantsMore && play();
  });

  // An end that has not come up is worth more games, if enough of them can be played to tell.
  const played = trial.games.filter(({ purpose }) => purpose === 'survey');
  const needed = 1.1 * gamesToSeeAnEnd(range) - played.length;
  const canTell =
    (needed * (performance.now() - start)) / played.length < SURVEY.msWhileAnEndIsUnseen &&
    independenceOf(played) > 0.7;
  if (
    wanted !== undefined ||
    !isKnown ||
    !canTell ||
    choosesRange(trial) ||
    isSecretTyped(trial.evidence) ||
    judgeRange(trial.evidence).status === 'failed'
  )
    return;
  await trial.repeat(
    (started) => started < needed && endsNeverDrawn(range, trial.games).length > 0 && play(),
  );
}

function choosesRange({ way, options }: Trial): boolean {
  return (
    options.max === undefined &&
    way.steps.some(({ role, isGiven }) => (role === 'max' || role === 'bounds') && !isGiven)
  );
}

/** Each end comes up in a few games on a range of three. */
async function tinyRange(trial: Trial): Promise<void> {
  if (!choosesRange(trial) || isSecretTyped(trial.evidence)) return;
  const { min } = trial.way.range;
  for (const more of [3, 9]) {
    const range: Range = { min, max: min + more };
    const play = (): Promise<Game> =>
      trial.sit((sitting) => sitting.play(endsFirst(halving), 'survey'), { range });
    const first = await play();
    if (!first.isRangeKnown || first.turns.length === 0) continue;
    const games = [trial.keep(first)];
    const most = 2 * gamesToSeeAnEnd(first.range);
    await trial.repeat((started) => {
      const wantsMore =
        started < most / 4 || (started < most && endsNeverDrawn(first.range, games).length > 0);
      return wantsMore && play().then((game) => games.push(trial.keep(game)));
    });
    return;
  }
}

/** Deals won games again, since the same clock or the same typed secret gives the same game. */
async function steer(
  trial: Trial,
  wantsMore: () => boolean,
  mostBatches: number,
  strategyFor: (secret: number | undefined) => Strategy,
): Promise<void> {
  const hasTime = timer(STEERING.ms);
  for (let batch = 0; batch < mostBatches && hasTime() && wantsMore(); batch++) {
    const wins = firstGames(trial.evidence).filter(
      ({ ending, deal }) => ending === 'won' && !deal.range,
    );
    await trial.repeat((started) => {
      const win = started % 2 === 0 ? wins.at(-1 - started / 2) : undefined;
      return (
        started < STEERING.batch &&
        trial.play(strategyFor(win && secretOf(win)), { deal: win?.deal })
      );
    });
  }
}
