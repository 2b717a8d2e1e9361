import { crashFinding } from '../crash-findings.js';
import { isFair, shortestOf } from '../game.js';
import type { Outcome } from '../report.js';
import { type Evidence, failed, firstGames, PASSED, untested } from './evidence.js';

export function judgeCrashes(evidence: Evidence): Outcome {
  const crashes = firstGames(evidence).filter(
    (game) => game.ending === 'crashed' && game.isRangeKnown === evidence.isKnown && isFair(game),
  );
  const crash = shortestOf(crashes);
  if (!crash) return PASSED;
  if (crashes.length === 1) return untested('One game ended in a crash, which did not come again.');
  return failed(crashFinding(crash.turns.at(-1)?.next === 'floods', crash.transcript));
}
