import { localDate } from '../game/calendar.js';
import { MODES } from '../game/modes.js';
import type { GameResult } from '../game/result.js';
import { type GameRecord, makeRecord, setsRecords } from './record.js';
import { statisticsOf } from './statistics.js';

export interface Recorded {
  readonly record: GameRecord;
  /** The daily streak with this game, or null if it was no attempt at today's puzzle. */
  readonly streak: number | null;
}

/**
 * Readies a finished game for the history, which is read only for a daily attempt. A second
 * attempt is marked as practice now, and not later by finish times, which a clock can reorder.
 */
export function recordGame(
  result: GameResult,
  id: string,
  now: Date,
  history: () => Iterable<GameRecord>,
): Recorded {
  if (!MODES[result.mode].isDaily || !setsRecords(result)) {
    return { record: makeRecord(result, id, now), streak: null };
  }
  const dailies = [...history()].filter((other) => other.mode === result.mode);
  const replayed = dailies.some((other) => other.date === result.date && setsRecords(other));
  const record = makeRecord({ ...result, replayed }, id, now);
  const { modes } = statisticsOf([...dailies, record], localDate(now));
  return { record, streak: modes[result.mode]?.currentStreak ?? 0 };
}
