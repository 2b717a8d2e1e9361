import { countOf } from '../../engine/range.js';
import { TEXT, textFaultIn } from '../checks/bad-input.js';
import { firstGames, isSecretTyped } from '../checks/evidence.js';
import { judgeLastGuess } from '../checks/last-guess.js';
import { limitSeen } from '../checks/limit.js';
import { commonSecrets, pacedHits, repeatsNeeded, varyingNumbers } from '../checks/secrets.js';
import { judgeFirstWin } from '../checks/wins.js';
import { type Game, secretOf } from '../game.js';
import { repeat } from './crowd.js';
import { playSecondGames } from './second-games.js';
import { crossExamining, halving, hittingOn, openingWith, type Strategy } from './strategies.js';
import { survey, surveyTinyRange } from './survey.js';
import { type Trial, timer } from './trial.js';

// Each adds the games that some check needs. None of them judges.

const CROSS_EXAMINATIONS = 8;
const ONE_SIDED_EXAMINATIONS = 150;
const STEERING = { batch: 8, mostBatches: 15, ms: 6000 };

export const EXPERIMENTS = {
  survey,
  tinyRange: surveyTinyRange,
  secondGames: playSecondGames,

  async crossExamination(trial) {
    // Where only one hint is ever heard, a win on its wrong side is worth waiting for.
    const isOneSided = !['low', 'high'].every((side) =>
      trial.games.some(({ turns }) => turns.some(({ answer }) => answer === side)),
    );
    const games = isOneSided ? ONE_SIDED_EXAMINATIONS : CROSS_EXAMINATIONS;
    await repeat((started) => started < games && trial.play(crossExamining));
  },

  /** A clock tick apart, for as long as one number fits every game so far. */
  async pacedGames(trial) {
    const { range } = trial.way;
    const needed = repeatsNeeded(range) + 1;
    if (isSecretTyped(trial.evidence) || countOf(range) === 1) return;
    for (
      let played = 0;
      pacedHits(trial.evidence).length < needed && played < 3 * needed;
      played++
    ) {
      const { min, max } = commonSecrets(trial.evidence);
      if (min > max) return;
      const left = { min: Math.max(min, range.min), max: Math.min(max, range.max) };
      await trial.play((turns) => halving(turns, left), { purpose: 'paced' });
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
    await repeat((started) => started < 2 * STEERING.batch && peek());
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
    await repeat((started) => {
      const win = started % 2 === 0 ? wins.at(-1 - started / 2) : undefined;
      return (
        started < STEERING.batch &&
        trial.play(strategyFor(win && secretOf(win)), { deal: win?.deal })
      );
    });
  }
}
