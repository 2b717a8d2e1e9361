import type { GameResult } from '../../game/result.js';
import { attemptsIn, recordGame } from '../../history/attempts.js';
import { type Entry, HistoryReader } from '../../history/reader.js';
import { formatRecord, type GameRecord } from '../../history/record.js';
import { randomText } from '../random.js';
import type { SafeStorage } from './safe-storage.js';

const PREFIX = 'hilo:game:';

/** Each record has a new key of its own, so two tabs never write over each other, or over damage. */
export class StoredHistory {
  constructor(private readonly storage: SafeStorage) {}

  /** Oldest first. */
  read(): { entries: Entry[]; reader: HistoryReader } {
    const keys = this.storage.keys().filter((key) => key.startsWith(PREFIX));
    const reader = new HistoryReader();
    const entries = [...reader.entries(keys.map((key) => this.storage.get(key) ?? ''))];
    entries.sort((a, b) => Date.parse(a.record.finishedAt) - Date.parse(b.record.finishedAt));
    return { entries, reader };
  }

  add(result: GameResult): GameRecord {
    const attempts = (): GameRecord[] => attemptsIn(this.read().entries.map(({ line }) => line));
    const record = recordGame(result, randomText(), new Date(), attempts);
    this.put(formatRecord(record));
    return record;
  }

  import(text: string): HistoryReader {
    const reader = new HistoryReader(this.read().reader.knownIds);
    for (const { line } of reader.entries(text.split('\n'))) this.put(line);
    return reader;
  }

  export(): string {
    return this.read()
      .entries.map(({ line }) => `${line}\n`)
      .join('');
  }

  private put(line: string): void {
    this.storage.set(PREFIX + randomText(), line);
  }
}
