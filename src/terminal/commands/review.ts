import { HistoryReader } from '../../game/history/reader.js';
import type { GameRecord } from '../../game/history/record.js';
import { reviewGame } from '../../game/review.js';
import { say, span } from '../../game/words/phrasing.js';
import { describeVerdict } from '../../game/words/verdict.js';
import { drawReview } from '../draw/review-table.js';
import { Screen } from '../draw/screen.js';
import { Failure } from '../exit.js';
import { historyPath } from '../history/location.js';
import { historyLines, warnOfSkipped } from '../history/read.js';
import { writeJson, writeLines } from '../io/output.js';

export async function reviewLastGame(flags: { json?: boolean; plain?: boolean }): Promise<void> {
  const file = historyPath();
  const reader = new HistoryReader();
  let last: GameRecord | undefined;
  for (const record of reader.records(historyLines(file))) last = record;
  warnOfSkipped(file, reader);
  if (!last) throw new Failure('there is no saved game to review yet. Finish one first.');

  const review = reviewGame(last);
  const verdict = describeVerdict(review);
  const { id, mode, range, budget, outcome, helped } = last;
  if (flags.json)
    return writeJson({ id, mode, range, budget, outcome, helped, verdict, turns: review.turns });
  const screen = new Screen(flags.plain);
  await writeLines([
    ...screen.lines([
      say(`Your last game: ${mode}, ${span(range)}, ${outcome}`, 'heading'),
      say(verdict),
    ]),
    '',
    ...drawReview(screen, review),
  ]);
}
