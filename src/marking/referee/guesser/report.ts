// What `check` says of a program that does the guessing.

import { span } from '../../../common/text/english.js';
import type { Runner } from '../../run/runner.js';
import { setupLearnt } from '../learnt.js';
import { offersAnotherGame } from '../reading/questions.js';
import { findingsIn, gapsIn, type Report } from '../report.js';
import { type GuesserCheck, isQuick } from './checks.js';
import { type Examined, faultsOf } from './examine.js';
import { noticesLies, protestIn, refusesNonsense } from './manners.js';

const ONE_GAME = 'It offers another game, and hilo played only the first.';

export function guesserReport(examined: Examined, runner: Runner): Partial<Report> {
  const { guesser, range, allowed, pace, hunts, budget } = examined;
  const outcomes = faultsOf(examined, runner);
  if (budget !== undefined) outcomes.set(isQuick, isQuick(examined));
  const all = [...outcomes.values()];
  const findings = findingsIn(all, 'failed');
  const { numbers = [], constants = [] } = runner.outline ?? {};
  const isTopMissed = [...numbers, ...constants].some(({ value }) => value === range.max + 1);
  const top = isTopMissed
    ? ` It never guesses ${range.max + 1}, although its source has that number.`
    : '';
  const unstated = `hilo could not tell its range from its words, and so played ${span(range)}, as far as its guesses go.${top} To test the ends, give them with --min and --max.`;
  const playsAgain = hunts.some(({ last }) => offersAnotherGame(last.text));
  const passes = (check: GuesserCheck): boolean => outcomes.get(check)?.status === 'passed';
  const manners = [
    ...(passes(refusesNonsense) ? ['After an answer that means nothing, it asks again.'] : []),
    ...(passes(noticesLies)
      ? [`To answers that contradict each other, it says "${protestIn(examined)}"`]
      : []),
  ];
  return {
    verdict: findings.length > 0 ? 'bug' : 'nothing-found',
    range,
    findings,
    warnings: findingsIn(all, 'warned'),
    untested: [...gapsIn(all), ...(allowed ? [] : [unstated]), ...(playsAgain ? [ONE_GAME] : [])],
    limitTested: (outcomes.get(isQuick)?.status ?? 'untested') !== 'untested',
    guesser: {
      setup: setupLearnt(guesser.steps),
      answers: guesser.protocol,
      secrets: pace.bars.map(({ secret, guesses }) => ({ secret, guesses })),
      enough: pace.enough,
      sentences: [...pace.sentences, ...manners],
    },
  };
}
