import type { Answer } from '../../engine/answer.js';
import type { Coaching, Grade } from '../../strategy/coach.js';
import type { GameResult } from '../result.js';
import { gradeGame, type Review, type ReviewedTurn } from '../review.js';
import { type Message, percent, say, span } from './phrasing.js';

/** Other words than the answers' own, which scripts count. */
export const ANSWER_WORDS: Readonly<Record<Answer, string>> = {
  'too-high': 'go lower',
  'too-low': 'go higher',
  correct: 'found',
};

const GRADE_MEANINGS: Readonly<Record<Grade, string>> = {
  best: 'no guess was better',
  fine: 'wins as often, but more slowly',
  mistake: 'gave up some chance of winning',
  wasted: 'could not have been right',
};

const ALL_OR_NOTHING_MEANINGS: Readonly<Record<Grade, string>> = {
  ...GRADE_MEANINGS,
  fine: 'did not change who wins, but ruled out fewer numbers',
  mistake: 'let a certain win get away',
};

/** Different shapes, so that colour is not the only signal. */
const GRADE_SYMBOLS: Readonly<Record<Grade, string>> = {
  best: '🟩',
  fine: '🟡',
  mistake: '🔻',
  wasted: '❌',
};

const NOTES: Readonly<Record<Coaching, string>> = {
  odds: 'The percentages are your best chance of winning, before and after you chose each guess.',
  'all-or-nothing': 'Against this host a win is either certain or impossible.',
  liar: 'There are no grades against a liar. The best guesses are those that make a win certain soonest.',
  duel: 'There are no grades here: a guess that helps you also helps the computer.',
  hosting: 'There are no grades here: the guesses were mine.',
};

/** How to read this review, with only the grades that it uses. */
export function reviewNotes({ coaching, turns }: Review): string[] {
  const meanings = coaching === 'all-or-nothing' ? ALL_OR_NOTHING_MEANINGS : GRADE_MEANINGS;
  const used = Object.entries(meanings).filter(([grade]) =>
    turns.some((turn) => turn.grade === grade),
  );
  return [NOTES[coaching], ...used.map(([grade, meaning]) => `${grade}: ${meaning}`)];
}

function describeTurn(turn: ReviewedTurn, { names, rounds }: GameResult): string {
  const { best, chanceBefore, chanceAfter, grade } = turn;
  const label =
    rounds.length > 1
      ? `Round ${turn.round}, turn ${turn.turn}, ${names[turn.seat]}`
      : `Turn ${turn.turn}`;
  const parts = [
    `${label}: range ${span(turn)}, guess ${turn.guess}, ${ANSWER_WORDS[turn.answer]}${turn.lie ? ' (the lie)' : ''}.`,
  ];
  if (best) parts.push(`Best: ${span(best)}.`);
  if (chanceBefore !== null && chanceAfter !== null) {
    parts.push(`Chance: ${percent(chanceBefore)}, then ${percent(chanceAfter)}.`);
  }
  if (grade) parts.push(`Grade: ${grade}.`);
  return parts.join(' ');
}

export function describeReview(review: Review): Message[] {
  return [
    ...review.turns.map((turn) => say(describeTurn(turn, review.result))),
    ...reviewNotes(review).map((note) => say(note, 'quiet')),
  ];
}

/** Lines to send to a friend. They give away no guess, direction or secret. */
export function describeShare(result: GameResult): Message[] {
  const grades = gradeGame(result).turns.flatMap((turn) => turn.grade ?? []);
  const [round] = result.rounds;
  const tries = `${result.outcome === 'lost' ? 'X' : round?.turns.length}/${result.budget}`;
  const score = result.rounds.length > 1 ? result.outcome : tries;
  const caveats = [result.helped && '(with hints)', result.replayed && '(replay)'];
  const title = ['hilo', result.mode, result.date, score, ...caveats];
  const lines = [say(title.filter(Boolean).join(' '))];
  if (grades.length === 0) return lines;
  const symbols = grades.map((grade) => GRADE_SYMBOLS[grade]).join('');
  return [...lines, say(symbols, 'picture'), say(grades.join(' '))];
}
