import { coachingFor } from '../strategy/coach.js';
import { type GameResult, rulesOf } from './result.js';
import { gradeGame, type ReviewedTurn } from './review.js';

export const MOST_STARS = 3;
const MOST_WITH_HELP = 1;

/** Stars are for skill, not luck. Null where skill cannot be graded: in Numble and reverse. */
export function starsOf(result: GameResult): number | null {
  const earned = starsForPlay(result);
  return earned !== null && result.helped ? Math.min(earned, MOST_WITH_HELP) : earned;
}

/** The first of the worst guesses, if better guesses would have earned more stars. */
export function turnThatCostAStar(
  result: GameResult,
  turns: readonly ReviewedTurn[],
): ReviewedTurn | undefined {
  const most = result.helped ? MOST_WITH_HELP : MOST_STARS;
  if ((starsOf(result) ?? most) === most) return undefined;
  return turns.find(isSlip) ?? turns.find((turn) => turn.grade === 'fine');
}

function starsForPlay(result: GameResult): number | null {
  const coaching = coachingFor(rulesOf(result));
  if (coaching === 'duel' || coaching === 'hosting') return null;
  const won = result.outcome === 'won';
  if (coaching === 'liar') return won ? MOST_STARS : 0;
  const { turns } = gradeGame(result);
  if (turns.every((turn) => turn.grade === 'best')) return MOST_STARS;
  if (!won) return 0;
  return turns.some(isSlip) ? 1 : 2;
}

function isSlip({ grade }: ReviewedTurn): boolean {
  return grade === 'mistake' || grade === 'wasted';
}
