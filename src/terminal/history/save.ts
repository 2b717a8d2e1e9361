import { randomUUID } from 'node:crypto';
import { keep } from '../../game/history/keep.js';
import { HistoryReader } from '../../game/history/reader.js';
import { formatRecord, type GameRecord, MAX_RECORD_BYTES } from '../../game/history/record.js';
import { exceedsBytes } from '../../game/input/text.js';
import type { GameResult } from '../../game/result.js';
import type { Message } from '../../game/words/phrasing.js';
import { causeOf } from '../exit.js';
import { warn } from '../io/output.js';
import { appendLines } from './append.js';
import { historyPath } from './location.js';
import { historyLines } from './read.js';

let hasWarned = false;

/** Gives what there is to tell the player. A failure never stops play, and is reported once. */
export function saveGame(result: GameResult): readonly Message[] {
  const path = historyPath();
  try {
    const dailies = (): Iterable<GameRecord> => new HistoryReader().records(linesWithDate(path));
    const { record, news } = keep(result, randomUUID(), new Date(), dailies);
    const line = formatRecord(record);
    if (exceedsBytes(line, MAX_RECORD_BYTES)) throw new Error('its record would be over 1 MB');
    appendLines(path, [line]);
    return news;
  } catch (error) {
    if (!hasWarned)
      warn(`this game wasn't saved to ${path}: ${causeOf(error).replace(/\.$/, '')}.`);
    hasWarned = true;
    return [];
  }
}

/** Far quicker than validating the lines of every other mode. */
function* linesWithDate(path: string): Generator<string> {
  for (const line of historyLines(path)) if (line.includes('"date"')) yield line;
}
