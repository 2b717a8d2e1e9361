import { existsSync, statSync } from 'node:fs';
import { withoutControls } from '../../game/input/lines.js';
import { type Entry, HistoryReader } from '../../history/reader.js';
import type { TerminalWords } from '../../words/language.js';
import { joined } from '../../words/message.js';
import { describeImport, describeRefusal } from '../../words/transfer.js';
import { causeOf, Failure } from '../exit.js';
import { appendLines } from '../history/append.js';
import { historyPath } from '../history/location.js';
import { historyLines, linesOf, warnOfSkipped } from '../history/read.js';
import { writeNewFile } from '../io/new-file.js';
import { writeLines } from '../io/output.js';

const BATCH_CHARACTERS = 256 * 1024;

export async function exportHistory(
  words: TerminalWords,
  target: string | undefined,
  force: boolean,
): Promise<void> {
  const history = historyPath();
  const reader = new HistoryReader();
  const batches = batchesOf(reader.entries(historyLines(words, history)));
  if (target === undefined || target === '-') {
    for (const batch of batches) await writeLines(batch);
  } else {
    if (isSameFile(target, history)) throw new Failure(words.terminal.isTheHistory(target));
    writeNewFile(words, target, force, batches);
    await writeLines([words.history.exported(reader.read, withoutControls(target))]);
  }
  warnOfSkipped(words, history, reader);
}

function isSameFile(...paths: [string, string]): boolean {
  const [one, other] = paths.map((path) => (existsSync(path) ? statSync(path) : null));
  return !!one && one.dev === other?.dev && one.ino === other.ino;
}

export async function importHistory(words: TerminalWords, source: string): Promise<void> {
  const history = historyPath();
  const knownIds = new Set<string>();
  for (const record of new HistoryReader().records(historyLines(words, history)))
    knownIds.add(record.id);

  // Only valid records are ever added, so a file without any changes nothing.
  const reader = new HistoryReader(knownIds);
  for (const batch of batchesOf(reader.entries(linesOf(words, source)))) {
    try {
      appendLines(history, batch);
    } catch (error) {
      const { cannotWrite, importAgain } = words.terminal;
      throw new Failure(joined(cannotWrite(history, causeOf(words, error)), importAgain));
    }
  }
  if (reader.refusal) throw new Failure(describeRefusal(words, source, reader.refusal));
  warnOfSkipped(words, source, reader);
  await writeLines([describeImport(words, reader)]);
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
