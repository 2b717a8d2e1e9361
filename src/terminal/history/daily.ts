import { HistoryReader } from '../../game/history/reader.js';
import type { GameRecord } from '../../game/history/record.js';
import { historyLines } from './read.js';

export function savedDailies(path: string): GameRecord[] {
  return [...new HistoryReader().records(linesWithDate(path))].filter((record) => record.date);
}

/** Far quicker than validating the lines of every other mode. */
function* linesWithDate(path: string): Generator<string> {
  for (const line of historyLines(path)) if (line.includes('"date"')) yield line;
}
