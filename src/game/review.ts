import { type Answer, compare } from '../engine/answer.js';
import type { Range } from '../engine/range.js';
import { addTurn, rangeLeft } from '../engine/round.js';
import { roundUnder } from '../engine/rules.js';
import { assess, type Coaching, coachingFor, type Grade } from '../strategy/coach.js';
import { planAgainstLiar } from '../strategy/liar-solver.js';
import { type GameResult, rulesOf } from './result.js';

/** `min` and `max` are the range left before the guess. Null means "has no meaning here". */
export interface ReviewedTurn extends Range {
  /** Both count from 1. */
  readonly round: number;
  readonly turn: number;
  readonly seat: number;
  readonly guess: number;
  readonly answer: Answer;
  readonly lie: boolean;
  readonly best: Range | null;
  readonly chanceBefore: number | null;
  readonly chanceAfter: number | null;
  readonly grade: Grade | null;
}

export interface Review {
  readonly coaching: Coaching;
  readonly result: GameResult;
  readonly turns: readonly ReviewedTurn[];
}

/** Every turn with its grade, but without the liar's best guesses, which take a search. */
export function gradeGame(result: GameResult): Review {
  return replay(result, false);
}

export function reviewGame(result: GameResult): Review {
  return replay(result, true);
}

function replay(result: GameResult, withSearch: boolean): Review {
  const rules = rulesOf(result);
  const coaching = coachingFor(rules);
  const turns = result.rounds.flatMap(({ secret, turns: played }, index) => {
    let round = roundUnder(rules);
    return played.map((turn): ReviewedTurn => {
      const { seat, guess, answer } = turn;
      const { min, max } = rangeLeft(round);
      const assessed = assess(coaching, round, guess);
      const plan = withSearch && coaching === 'liar' ? planAgainstLiar(round.knowledge) : null;
      round = addTurn(round, turn);
      return {
        round: index + 1,
        turn: round.used,
        seat,
        min,
        max,
        guess,
        answer,
        lie: answer !== compare(guess, secret),
        best: (assessed ?? plan)?.best ?? null,
        chanceBefore: assessed?.chanceBefore ?? null,
        chanceAfter: assessed?.chanceAfter ?? null,
        grade: assessed?.grade ?? null,
      };
    });
  });
  return { coaching, result, turns };
}
