import { countOf, findable } from '../engine/range.js';
import type { Review, ReviewedTurn } from '../game/review.js';
import type { Words } from './language.js';
import { splitOf } from './turns.js';

/** From this many numbers up, even a well-chosen hit owes more to luck than to skill. */
const LUCKY_COUNT = 10;

type Verdicts = Words['coach']['verdict'];
type Slip = ReviewedTurn & Parameters<Verdicts['escaped']>[0];

/** One line that tells skill from luck. */
export function describeVerdict({ coach: { verdict } }: Words, review: Review): string {
  const { coaching, turns, result } = review;
  const won = result.outcome === 'won';
  switch (coaching) {
    case 'odds':
      return won ? winVerdict(verdict, review) : lossVerdict(verdict, review);
    case 'all-or-nothing': {
      if (won) return isPerfect(turns) ? verdict.cornered : safeWin(verdict, turns);
      const slip = costliest(review);
      if (slip) return verdict.escaped(slip);
      const [count, { budget }] = [countOf(result.range), result];
      return verdict.unwinnable({ count, budget, covered: findable(count, budget) });
    }
    case 'liar':
      if (!won) return verdict.lostToLiar;
      return turns.some((turn) => turn.lie) ? verdict.pastTheLie : verdict.allTrue;
    case 'duel': {
      const found = (seat: number): number =>
        turns.filter((turn) => turn.seat === seat && turn.answer === 'correct').length;
      return verdict.duel(found(0), found(1));
    }
    case 'hosting':
      return verdict.hosting;
  }
}

function isPerfect(turns: readonly ReviewedTurn[]): boolean {
  return turns.every((turn) => turn.grade === 'best');
}

function costliest({ turns, result }: Review): Slip | undefined {
  const lost = (turn: ReviewedTurn): number => (turn.chanceBefore ?? 0) - (turn.chanceAfter ?? 0);
  const [worst] = turns.filter((turn) => lost(turn) > 0).sort((a, b) => lost(b) - lost(a));
  if (!worst) return undefined;
  const [count, budget] = [splitOf(worst).most, result.budget - worst.turn];
  return { ...worst, count, budget, covered: findable(count, budget) };
}

function winVerdict(verdict: Verdicts, review: Review): string {
  const { turns } = review;
  const hit = turns.at(-1);
  const count = hit ? countOf(hit) : 0;
  if (isPerfect(turns))
    return count >= LUCKY_COUNT ? verdict.perfectAndLucky(count) : verdict.perfect;
  if (count >= LUCKY_COUNT || hit?.grade === 'mistake') return verdict.luckyHit(count);
  const slip = costliest(review);
  return slip ? verdict.luckyRisk(slip) : safeWin(verdict, turns);
}

function lossVerdict(verdict: Verdicts, review: Review): string {
  const slip = costliest(review);
  if (!slip) return verdict.badLuck;
  return slip.grade === 'wasted' ? verdict.keepToWhatIsLeft(slip) : verdict.stayNearTheMiddle(slip);
}

/** What a winner could do better is left to the review. */
function safeWin(verdict: Verdicts, turns: readonly ReviewedTurn[]): string {
  return turns.some((turn) => turn.grade === 'wasted') ? verdict.safeWithSpare : verdict.safe;
}
