import { localDate } from '../calendar.js';
import type { GameResult } from '../result.js';
import { describeStreak } from '../words/history.js';
import { type Message, say } from '../words/phrasing.js';
import { type GameRecord, makeRecord, setsRecords } from './record.js';
import { statisticsOf } from './statistics.js';

export interface Kept {
  readonly record: GameRecord;
  /** What to tell the player once it is stored. */
  readonly news: readonly Message[];
}

/**
 * Readies a finished game for the history, which is read only for a daily attempt. A second
 * attempt is marked as practice now, and not later by finish times, which a clock can reorder.
 */
export function keep(
  result: GameResult,
  id: string,
  now: Date,
  history: () => Iterable<GameRecord>,
): Kept {
  if (result.date === undefined || !setsRecords(result)) {
    return { record: makeRecord(result, id, now), news: [] };
  }
  const dailies = [...history()].filter((other) => other.date !== undefined);
  const replayed = dailies.some((other) => other.date === result.date && setsRecords(other));
  const record = makeRecord({ ...result, replayed }, id, now);
  const days = statisticsOf([...dailies, record], localDate(now)).modes[result.mode]?.currentStreak;
  return { record, news: [say(describeStreak(days ?? 0, record))] };
}
