import { randomUUID } from 'node:crypto';
import { localDate } from '../../game/calendar.js';
import {
  asDailyAttempt,
  formatRecord,
  MAX_RECORD_BYTES,
  makeRecord,
  setsRecords,
} from '../../game/history/record.js';
import { statisticsOf } from '../../game/history/statistics.js';
import { exceedsBytes } from '../../game/input/text.js';
import type { GameResult } from '../../game/result.js';
import { describeStreak } from '../../game/words/history.js';
import { type Message, say } from '../../game/words/phrasing.js';
import { causeOf } from '../exit.js';
import { warn } from '../io/output.js';
import { appendLines } from './append.js';
import { savedDailies } from './daily.js';
import { historyPath } from './location.js';

let hasWarned = false;

/** Gives what there is to tell the player. A failure never stops play, and is reported once. */
export function saveGame(result: GameResult): Message[] {
  const path = historyPath();
  try {
    const now = new Date();
    const isDailyAttempt = result.date !== undefined && setsRecords(result);
    const earlier = isDailyAttempt ? savedDailies(path) : [];
    const record = makeRecord(asDailyAttempt(result, earlier), randomUUID(), now);
    const line = formatRecord(record);
    if (exceedsBytes(line, MAX_RECORD_BYTES)) throw new Error('its record would be over 1 MB');
    appendLines(path, [line]);
    if (!isDailyAttempt) return [];
    const streak = statisticsOf([...earlier, record], localDate(now)).modes.daily?.currentStreak;
    return [say(describeStreak(streak ?? 0, record))];
  } catch (error) {
    if (!hasWarned)
      warn(`this game wasn't saved to ${path}: ${causeOf(error).replace(/\.$/, '')}.`);
    hasWarned = true;
    return [];
  }
}
