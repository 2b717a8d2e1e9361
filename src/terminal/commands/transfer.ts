import { existsSync, statSync } from 'node:fs';
import { type Entry, HistoryReader } from '../../game/history/reader.js';
import { withoutControls } from '../../game/input/text.js';
import { describeImport, describeRefusal } from '../../game/words/history.js';
import { counted } from '../../game/words/phrasing.js';
import { causeOf, Failure } from '../exit.js';
import { appendLines } from '../history/append.js';
import { historyPath } from '../history/location.js';
import { historyLines, linesOf, warnOfSkipped } from '../history/read.js';
import { writeNewFile } from '../io/new-file.js';
import { writeLines } from '../io/output.js';

const BATCH_CHARACTERS = 256 * 1024;

export async function exportHistory(target: string | undefined, force: boolean): Promise<void> {
  const history = historyPath();
  const reader = new HistoryReader();
  const batches = batchesOf(reader.entries(historyLines(history)));
  if (target === undefined || target === '-') {
    for (const batch of batches) await writeLines(batch);
  } else {
    if (isSameFile(target, history))
      throw new Failure(`${target} is the history itself. Choose another file.`);
    writeNewFile(target, force, batches);
    await writeLines([`Exported ${counted(reader.read, 'game')} to ${withoutControls(target)}.`]);
  }
  warnOfSkipped(history, reader);
}

function isSameFile(...paths: [string, string]): boolean {
  const [one, other] = paths.map((path) => (existsSync(path) ? statSync(path) : null));
  return !!one && one.dev === other?.dev && one.ino === other.ino;
}

export async function importHistory(source: string): Promise<void> {
  const history = historyPath();
  const knownIds = new Set<string>();
  for (const record of new HistoryReader().records(historyLines(history))) knownIds.add(record.id);

  // Only valid records are ever added, so a file without any changes nothing.
  const reader = new HistoryReader(knownIds);
  for (const batch of batchesOf(reader.entries(linesOf(source)))) {
    try {
      appendLines(history, batch);
    } catch (error) {
      throw new Failure(`cannot write ${history}: ${causeOf(error)}. Importing again is safe.`);
    }
  }
  if (reader.refusal) throw new Failure(describeRefusal(source, reader.refusal));
  warnOfSkipped(source, reader);
  await writeLines([describeImport(reader)]);
}

function* batchesOf(entries: Iterable<Entry>): Generator<string[]> {
  let batch: string[] = [];
  let size = 0;
  for (const { line } of entries) {
    batch.push(line);
    size += line.length;
    if (size < BATCH_CHARACTERS) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
