import { countPossible } from '../engine/knowledge.js';
import { contains, countOf, middleOf, type Range } from '../engine/range.js';
import { addTurn } from '../engine/round.js';
import { roundUnder } from '../engine/rules.js';
import { rulesOf } from '../game/result.js';
import type { Review, ReviewedTurn } from '../game/review.js';
import type { Grade } from '../strategy/coach.js';
import { sidesOf } from '../strategy/solver.js';
import type { Words } from './language.js';
import { joined } from './message.js';

/** A grade as the player is shown it. */
export type Look = Grade | 'lucky';

type Sentences = Words['coach']['turns'];

export function lookOf(turn: ReviewedTurn): Look | null {
  if (turn.grade === 'mistake' && turn.answer === 'correct') return 'lucky';
  // Once the game is lost, a lopsided guess is "best" only because nothing can be worse.
  if (turn.grade === 'best' && turn.chanceBefore === 0 && !isEven(turn)) return 'fine';
  return turn.grade;
}

/** The best guesses as the player is shown them: once the game is lost, only the middle. */
export function bestShown(turn: ReviewedTurn): Range | null {
  if (turn.chanceBefore !== 0) return turn.best;
  const { fewest } = splitOf(turn);
  return { min: turn.max - fewest, max: turn.min + fewest };
}

/** What each guess did, by counts. */
export function describeTurns({ coach }: Words, review: Review): string[] {
  if (review.coaching === 'liar') return againstLiar(coach.turns, review);
  return review.turns.map((turn) => describeTurn(coach.turns, turn));
}

/** The most numbers that the guess could leave, beside the middle's figure. */
export function splitOf(turn: ReviewedTurn): {
  guess: number;
  most: number;
  middle: number;
  fewest: number;
} {
  const { guess } = turn;
  const most = Math.max(...sidesOf(turn, guess));
  return { guess, most, middle: middleOf(turn), fewest: Math.floor(countOf(turn) / 2) };
}

function isEven(turn: ReviewedTurn): boolean {
  const { most, fewest } = splitOf(turn);
  return most === fewest;
}

function describeTurn(said: Sentences, turn: ReviewedTurn): string {
  const { guess, answer, grade } = turn;
  const count = countOf(turn);
  const split = splitOf(turn);
  if (!contains(turn, guess)) return said.wasted(guess, count);
  if (answer === 'correct') {
    if (count === 1) return said.onlyOne(guess);
    if (grade === 'mistake') return said.lucky(split);
    return grade === 'fine' ? said.foundOffCentre(split) : said.found(guess, count);
  }
  if (grade === null) {
    const [below, above] = sidesOf(turn, guess);
    return said.left(guess, answer === 'too-high' ? below : above, count);
  }
  if (isEven(turn)) return said.halved(guess, count, split.most);
  return lookOf(turn) === 'best' ? said.asGood(split) : said.lopsided(split);
}

/** A liar leaves gaps in the range, so the numbers are counted afresh. */
function againstLiar(said: Sentences, { result, turns }: Review): string[] {
  let round = roundUnder(rulesOf(result));
  return turns.map((turn) => {
    const before = countPossible(round.knowledge);
    round = addTurn(round, turn);
    const after = countPossible(round.knowledge);
    const { guess, answer, lie } = turn;
    if (answer === 'correct') return before === 1 ? said.onlyOne(guess) : said.found(guess, before);
    return joined(said.leftByLiar(guess, after), lie && said.theLie);
  });
}
