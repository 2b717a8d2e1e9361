import { middleOf } from '../engine/range.js';
import type { Review, ReviewedTurn } from '../game/review.js';
import { turnThatCostAStar } from '../game/stars.js';
import type { Words } from './language.js';
import { type Line, say } from './message.js';
import { nameInSentence } from './names.js';
import { bestShown, describeTurns, type Look, lookOf } from './turns.js';

export type ReviewColumn = keyof Words['coach']['review']['headings'];

/** One turn in words, for a table, a picture or a sentence. */
export interface ReviewRow {
  readonly turn: ReviewedTurn;
  readonly label: string;
  /** What the guess did, by counts. */
  readonly sentence: string;
  /** The grade as it is shown, which `cells.grade` puts in words. */
  readonly look: Look | null;
  /** False where a column has no meaning. */
  readonly cells: Readonly<Record<ReviewColumn, string | false>> &
    Readonly<Record<'range' | 'guess' | 'answer', string>>;
  /** The best guesses and the chances, as sentences. */
  readonly remarks: readonly string[];
}

export function reviewRows(words: Words, reviewed: Review): ReviewRow[] {
  const { turns, result } = reviewed;
  const { review } = words.coach;
  const { figure, span, percent } = words.numbers;
  const isDuel = result.names.length > 1;
  const sentences = describeTurns(words, reviewed);
  return turns.map((turn, index) => {
    const look = lookOf(turn);
    const bestGuesses = bestShown(turn);
    const { chanceBefore, chanceAfter } = turn;
    const answer = review.answers[turn.answer];
    const cells = {
      round: isDuel && `${turn.round}`,
      turn: `${turn.turn}`,
      who: isDuel && nameInSentence(words, result.names[turn.seat], turn.seat),
      range: span(turn),
      guess: figure(turn.guess),
      answer: turn.lie ? review.lie(answer) : answer,
      best: bestGuesses !== null && span(bestGuesses),
      before: chanceBefore !== null && percent(chanceBefore),
      after: chanceAfter !== null && percent(chanceAfter),
      grade: look !== null && review.grades[look],
    };
    const { who, best, before, after } = cells;
    return {
      turn,
      label: who ? review.turnInRound(turn.round, turn.turn, who) : review.turn(turn.turn),
      sentence: sentences[index] ?? '',
      look,
      cells,
      remarks: [
        ...(best ? [review.best(best)] : []),
        ...(before && after ? [review.chance(before, after)] : []),
      ],
    };
  });
}

/** How to read this review, with only the grades that it uses. */
export function reviewNotes({ coach: { review } }: Words, { coaching, turns }: Review): string[] {
  const meanings = {
    ...review.meanings,
    ...(coaching === 'all-or-nothing' && review.meaningsAgainstAdversary),
  };
  const used = Object.entries(meanings).filter(([grade]) =>
    turns.some((turn) => lookOf(turn) === grade),
  );
  return [review.notes[coaching], ...used.map(([, meaning]) => meaning)];
}

/** Names the guess that cost a star. Null if none did, or the mode has no stars. */
export function describeStars({ coach: { starCost } }: Words, review: Review): string | null {
  const costly = turnThatCostAStar(review.result, review.turns);
  if (!costly) return null;
  const { turn, guess, grade } = costly;
  return grade === 'wasted'
    ? starCost.wasted(turn, guess)
    : starCost.offCentre(turn, guess, middleOf(costly));
}

export function describeReview(words: Words, review: Review): Line[] {
  const { move, grade } = words.coach.review;
  const starCost = describeStars(words, review);
  return [
    ...reviewRows(words, review).map(({ label, cells, sentence, remarks }) =>
      say([
        move(label, cells.range, cells.guess, cells.answer),
        sentence,
        ...remarks,
        cells.grade && grade(cells.grade),
      ]),
    ),
    ...(starCost === null ? [] : [say(starCost)]),
    ...reviewNotes(words, review).map((note) => say(note, 'quiet')),
  ];
}
