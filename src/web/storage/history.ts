import { keep } from '../../game/history/keep.js';
import { type Entry, HistoryReader } from '../../game/history/reader.js';
import { formatRecord, type GameRecord } from '../../game/history/record.js';
import type { GameResult } from '../../game/result.js';
import type { Message } from '../../game/words/phrasing.js';
import { randomText } from '../random.js';
import type { Shelf } from './shelf.js';

const PREFIX = 'hilo:game:';

/** Each record has a new key of its own, so two tabs never write over each other, or over damage. */
export class StoredHistory {
  constructor(private readonly shelf: Shelf) {}

  /** Oldest first. */
  read(): { entries: Entry[]; reader: HistoryReader } {
    const keys = this.shelf.keys().filter((key) => key.startsWith(PREFIX));
    const reader = new HistoryReader();
    const entries = [...reader.entries(keys.map((key) => this.shelf.get(key) ?? ''))];
    entries.sort((a, b) => Date.parse(a.record.finishedAt) - Date.parse(b.record.finishedAt));
    return { entries, reader };
  }

  /** Gives what there is to tell the player. */
  save(result: GameResult): readonly Message[] {
    const earlier = (): GameRecord[] => this.read().entries.map((entry) => entry.record);
    const { record, news } = keep(result, randomText(), new Date(), earlier);
    this.add(formatRecord(record));
    return news;
  }

  import(text: string): HistoryReader {
    const reader = new HistoryReader(this.read().reader.knownIds);
    for (const { line } of reader.entries(text.split('\n'))) this.add(line);
    return reader;
  }

  export(): string {
    return this.read()
      .entries.map(({ line }) => `${line}\n`)
      .join('');
  }

  private add(line: string): void {
    this.shelf.set(PREFIX + randomText(), line);
  }
}
