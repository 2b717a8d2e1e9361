import type { Range } from '../../engine/range.js';
import type { Review, ReviewedTurn } from '../../game/review.js';
import { percent, say, span } from '../../game/words/phrasing.js';
import { ANSWER_WORDS, describeReview, reviewNotes } from '../../game/words/review.js';
import type { Screen } from './screen.js';
import { drawTable, fits } from './table.js';

type Column = readonly [heading: string, cellOf: (turn: ReviewedTurn) => string | null];

/** A table where it fits, and otherwise a sentence for each turn. */
export function drawReview(screen: Screen, review: Review): string[] {
  const { turns, result } = review;
  const isDuel = result.names.length > 1;
  const chance = (value: number | null): string | null => (value === null ? null : percent(value));
  const numbers = (range: Range | null): string | null => range && span(range);
  const everyColumn: Column[] = [
    ['Round', (turn) => (isDuel ? `${turn.round}` : null)],
    ['Turn', (turn) => `${turn.turn}`],
    ['Who', (turn) => (isDuel ? (result.names[turn.seat] ?? '') : null)],
    ['Range left', numbers],
    ['Guess', (turn) => `${turn.guess}`],
    ['Answer', (turn) => ANSWER_WORDS[turn.answer] + (turn.lie ? ' (the lie)' : '')],
    ['Best', (turn) => numbers(turn.best)],
    ['Before', (turn) => chance(turn.chanceBefore)],
    ['After', (turn) => chance(turn.chanceAfter)],
    ['Grade', (turn) => turn.grade],
  ];
  const columns = everyColumn.filter(([, cellOf]) => turns.some((turn) => cellOf(turn) !== null));
  const [head = '', ...rows] = drawTable([
    columns.map(([heading]) => heading),
    ...turns.map((turn) => columns.map(([, cellOf]) => cellOf(turn) ?? '')),
  ]);
  if (screen.plain || rows.length === 0 || !fits(screen, [head, ...rows])) {
    return screen.lines(describeReview(review));
  }
  const notes = reviewNotes(review).map((note) => say(note, 'quiet'));
  return [screen.paint(head, 'heading'), ...rows, ...screen.lines(notes)];
}
