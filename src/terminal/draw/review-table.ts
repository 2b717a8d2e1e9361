import type { Review } from '../../game/review.js';
import type { Words } from '../../words/language.js';
import { say } from '../../words/message.js';
import {
  describeReview,
  describeStory,
  type ReviewColumn,
  reviewNotes,
  reviewRows,
} from '../../words/review.js';
import type { Screen } from './screen.js';
import { drawTable, fits } from './table.js';

/** What each guess did, then the figures: in a table where it fits, and otherwise in sentences. */
export function drawReview(words: Words, screen: Screen, review: Review): string[] {
  const turns = reviewRows(words, review).map((row) => row.cells);
  const columns = (Object.keys(turns[0] ?? {}) as ReviewColumn[]).filter((column) =>
    turns.some((cells) => cells[column]),
  );
  const [head = '', ...rows] = drawTable(
    [words.coach.review.headings, ...turns].map((cells) =>
      columns.map((column) => cells[column] || ''),
    ),
  );
  if (screen.plain || rows.length === 0 || !fits(screen, [head, ...rows])) {
    return screen.lines(describeReview(words, review));
  }
  const notes = reviewNotes(words, review).map((note) => say(note, 'quiet'));
  const sentences = describeStory(words, review, ({ label, sentence }) =>
    say(words.coach.review.didThis(label, sentence)),
  );
  return [
    ...screen.lines(sentences),
    '',
    screen.paint(head, 'heading'),
    ...rows,
    ...screen.lines(notes),
  ];
}
