import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { encodingOf, type HistoryReader } from '../../game/history/reader.js';
import { MAX_RECORD_BYTES } from '../../game/history/record.js';
import { describeSkipped } from '../../game/words/history.js';
import { counted } from '../../game/words/phrasing.js';
import { causeOf, codeOf, Failure } from '../exit.js';
import { LineSplitter } from '../io/line-splitter.js';
import { warn } from '../io/output.js';

const CHUNK_BYTES = 64 * 1024;

/** One line at a time, so that neither a long file nor a long line fills the memory. */
export function* linesOf(path: string): Generator<string> {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const splitter = new LineSplitter(MAX_RECORD_BYTES);
    const buffer = Buffer.alloc(CHUNK_BYTES);
    let size = readSync(file, buffer);
    const decoder = new TextDecoder(encodingOf(buffer));
    for (; size > 0; size = readSync(file, buffer)) {
      yield* splitter.push(decoder.decode(buffer.subarray(0, size), { stream: true }));
    }
    yield* splitter.end();
  } catch (error) {
    throw cannotRead(path, causeOf(error));
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** A history that has not been started is simply empty. */
export function historyLines(path: string): Iterable<string> {
  let isFile: boolean;
  try {
    isFile = statSync(path).isFile();
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return [];
    throw cannotRead(path, causeOf(error));
  }
  if (!isFile) throw cannotRead(path, 'it is not an ordinary file');
  return linesOf(path);
}

function cannotRead(path: string, cause: string): Failure {
  return new Failure(`cannot read ${path}: ${cause}.`);
}

export function warnOfSkipped(path: string, { skipped, unreadable }: HistoryReader): void {
  for (const line of skipped) warn(`${path}: ${describeSkipped(line)}, and was skipped.`);
  const unlisted = unreadable - skipped.length;
  if (unlisted > 0) warn(`${path}: skipped ${counted(unlisted, 'more unreadable line')}.`);
}
