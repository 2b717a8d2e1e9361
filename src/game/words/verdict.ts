import { countOf } from '../../engine/range.js';
import type { Review, ReviewedTurn } from '../review.js';
import { counted, percent } from './phrasing.js';

/** From this many numbers up, even a well-chosen hit owes more to luck than to skill. */
const LUCKY_COUNT = 10;

/** One line that tells skill from luck. */
export function describeVerdict(review: Review): string {
  const { coaching, turns, result } = review;
  const won = result.outcome === 'won';
  switch (coaching) {
    case 'odds':
      return won ? winVerdict(turns) : lossVerdict(turns);
    case 'all-or-nothing':
      return adversaryVerdict(turns, won);
    case 'liar':
      if (!won) return 'A lie is hard to catch, but careful play always wins this game.';
      return turns.some((turn) => turn.lie)
        ? 'You got past the lie.'
        : 'Every answer was true this time.';
    case 'duel': {
      const found = (seat: number): number =>
        turns.filter((turn) => turn.seat === seat && turn.answer === 'correct').length;
      return `You found ${counted(found(0), 'number')} and the computer found ${found(1)}. In this game luck counts for more than skill.`;
    }
    case 'hosting':
      return 'No magic: I always ask about the middle of what is left.';
  }
}

function lostChance(turn: ReviewedTurn): number {
  return (turn.chanceBefore ?? 0) - (turn.chanceAfter ?? 0);
}

function costliest(turns: readonly ReviewedTurn[]): ReviewedTurn | undefined {
  return turns
    .filter((turn) => lostChance(turn) > 0)
    .sort((a, b) => lostChance(b) - lostChance(a))[0];
}

function cost(turn: ReviewedTurn): string {
  const [before, after] = [percent(turn.chanceBefore ?? 0), percent(turn.chanceAfter ?? 0)];
  const change = before === after ? 'a little' : `from ${before} to ${after}`;
  return `guessing ${turn.guess} on turn ${turn.turn} cut your chance of winning ${change}`;
}

function winVerdict(turns: readonly ReviewedTurn[]): string {
  const hit = turns.at(-1);
  const count = hit ? countOf(hit) : 0;
  const odds = `${count} numbers were still possible`;
  if (turns.every((turn) => turn.grade === 'best')) {
    return count >= LUCKY_COUNT
      ? `Perfect play, and lucky too: ${odds}.`
      : 'Perfect play: every guess was one of the best.';
  }
  if (count >= LUCKY_COUNT || hit?.grade === 'mistake') return `That was a lucky hit: ${odds}.`;
  const slip = costliest(turns);
  return slip ? `You took a risk and were lucky: ${cost(slip)}.` : safeButSlow(turns);
}

function lossVerdict(turns: readonly ReviewedTurn[]): string {
  const slip = costliest(turns);
  if (!slip) return 'That was just bad luck: nobody could have had a better chance.';
  const advice = slip.grade === 'wasted' ? 'keep to' : 'stay nearer the middle of';
  return `Next time, ${advice} the numbers that are left: ${cost(slip)}.`;
}

function adversaryVerdict(turns: readonly ReviewedTurn[], won: boolean): string {
  if (won) {
    const isPerfect = turns.every((turn) => turn.grade === 'best');
    return isPerfect ? 'Perfect play: you cornered me, and that is all skill.' : safeButSlow(turns);
  }
  const slip = costliest(turns);
  return slip
    ? `Guessing ${slip.guess} on turn ${slip.turn} let me escape: it left me too many numbers to hide in.`
    : 'Nobody could have won that: there were too few guesses to corner me.';
}

function safeButSlow(turns: readonly ReviewedTurn[]): string {
  const wasted = turns.find((turn) => turn.grade === 'wasted');
  return wasted
    ? `You never risked the win, but your guess on turn ${wasted.turn} could not have been right.`
    : 'You never risked the win, but guessing nearer the middle is usually quicker.';
}
