import { localDate, minutesToMidnight } from '../game/calendar.js';
import type { Board } from '../game/view.js';
import type { Words } from './language.js';
import { type Line, say } from './message.js';

/** Which day's puzzle this is, and whether it counts. */
export function describeStanding(
  { game }: Words,
  date: string,
  standing: NonNullable<Board['daily']>,
): Line {
  const puzzle = standing === 'practice' ? game.practiceOf(date) : game.puzzleOf(date);
  return say([puzzle, game.standings[standing]]);
}

/** When the puzzle after this date's comes. */
export function describeNextPuzzle(
  { history }: Words,
  date: string | undefined,
  now: Date,
): string {
  if (date !== localDate(now)) return history.nextPuzzleIsOut;
  const minutes = minutesToMidnight(now);
  return history.nextPuzzle(Math.floor(minutes / 60), minutes % 60);
}
