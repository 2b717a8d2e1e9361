import { randomUUID } from 'node:crypto';
import { exceedsBytes } from '../../game/input/lines.js';
import type { GameResult } from '../../game/result.js';
import { recordGame } from '../../history/attempts.js';
import { HistoryReader } from '../../history/reader.js';
import { formatRecord, type GameRecord, MAX_RECORD_BYTES } from '../../history/record.js';
import type { TerminalWords } from '../../words/language.js';
import { joined, type Message } from '../../words/message.js';
import { describeRecorded } from '../../words/statistics.js';
import { causeOf, Failure } from '../exit.js';
import { warn } from '../io/output.js';
import { appendLines } from './append.js';
import { historyPath } from './location.js';
import { historyLines } from './read.js';

let hasWarned = false;

/** Gives what there is to tell the player. A failure never stops play, and is reported once. */
export function addToHistory(words: TerminalWords, result: GameResult): readonly Message[] {
  const path = historyPath();
  try {
    const dailies = (): Iterable<GameRecord> =>
      new HistoryReader().records(linesWithDate(words, path));
    const recorded = recordGame(result, randomUUID(), new Date(), dailies);
    const line = formatRecord(recorded.record);
    if (exceedsBytes(line, MAX_RECORD_BYTES)) throw new Error(words.terminal.recordTooLong);
    appendLines(path, [line]);
    return describeRecorded(words, recorded);
  } catch (error) {
    const { notSaved, notSavedTo } = words.terminal;
    if (!hasWarned)
      warn(
        error instanceof Failure
          ? joined(error.message, notSaved)
          : notSavedTo(path, causeOf(words, error)),
      );
    hasWarned = true;
    return [];
  }
}

/** Far quicker than validating the lines of every other mode. */
function* linesWithDate(words: TerminalWords, path: string): Generator<string> {
  for (const line of historyLines(words, path)) if (line.includes('"date"')) yield line;
}
