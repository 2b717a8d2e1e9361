import { countOf } from '../engine/range.js';
import type { Review, ReviewedTurn } from '../game/review.js';
import type { Words } from './language.js';

/** From this many numbers up, even a well-chosen hit owes more to luck than to skill. */
const LUCKY_COUNT = 10;

type Verdicts = Words['coach']['verdict'];
type Slip = ReviewedTurn & { readonly before: number; readonly after: number };

/** One line that tells skill from luck. */
export function describeVerdict({ coach: { verdict } }: Words, review: Review): string {
  const { coaching, turns, result } = review;
  const won = result.outcome === 'won';
  switch (coaching) {
    case 'odds':
      return won ? winVerdict(verdict, turns) : lossVerdict(verdict, turns);
    case 'all-or-nothing': {
      if (won) return isPerfect(turns) ? verdict.cornered : safeButSlow(verdict, turns);
      const slip = costliest(turns);
      return slip ? verdict.escaped(slip) : verdict.unwinnable;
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

function costliest(turns: readonly ReviewedTurn[]): Slip | undefined {
  const lost = ({ before, after }: Slip): number => before - after;
  return turns
    .filter((turn) => (turn.chanceBefore ?? 0) > (turn.chanceAfter ?? 0))
    .map((turn) => ({ ...turn, before: turn.chanceBefore ?? 0, after: turn.chanceAfter ?? 0 }))
    .sort((a, b) => lost(b) - lost(a))[0];
}

function winVerdict(verdict: Verdicts, turns: readonly ReviewedTurn[]): string {
  const hit = turns.at(-1);
  const count = hit ? countOf(hit) : 0;
  if (isPerfect(turns))
    return count >= LUCKY_COUNT ? verdict.perfectAndLucky(count) : verdict.perfect;
  if (count >= LUCKY_COUNT || hit?.grade === 'mistake') return verdict.luckyHit(count);
  const slip = costliest(turns);
  return slip ? verdict.luckyRisk(slip) : safeButSlow(verdict, turns);
}

function lossVerdict(verdict: Verdicts, turns: readonly ReviewedTurn[]): string {
  const slip = costliest(turns);
  if (!slip) return verdict.badLuck;
  return slip.grade === 'wasted' ? verdict.keepToWhatIsLeft(slip) : verdict.stayNearTheMiddle(slip);
}

function safeButSlow(verdict: Verdicts, turns: readonly ReviewedTurn[]): string {
  const wasted = turns.find((turn) => turn.grade === 'wasted');
  return wasted ? verdict.safeButWasted(wasted.turn) : verdict.safeButSlow;
}
