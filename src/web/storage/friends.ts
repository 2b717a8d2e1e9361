import { parseName, STORED_NAMES } from '../../game/input/names.js';
import { type Found, findResults, type ResultTable, tablesOf } from '../../history/results.js';
import type { SafeStorage } from './safe-storage.js';

const NAME_KEY = 'hilo:name';
const RESULT = 'hilo:result:';
const SET = 'hilo:set:';

/** The player's name, the challenges set here, and other people's results. */
export class Friends {
  constructor(private readonly storage: SafeStorage) {}

  /** Null until the player has been asked. */
  get name(): string | null {
    const stored = this.storage.get(NAME_KEY);
    return stored === null ? null : parseName(stored);
  }

  set name(name: string) {
    this.storage.set(NAME_KEY, name);
  }

  noteSet(code: string): void {
    this.storage.set(SET + code, '');
  }

  hasSet(code: string): boolean {
    return this.storage.get(SET + code) !== null;
  }

  /** Gives how many were new. */
  add(results: Found['results']): number {
    // The order of arrival tells a name's first attempt from its second.
    let place = Math.max(0, ...this.lines().slice(-1).map(placeOf));
    const before = place;
    for (const { id, name, text } of results) {
      const stored = this.storage.get(RESULT + id);
      if (stored === null || name !== STORED_NAMES.unnamed)
        this.storage.set(RESULT + id, `${stored === null ? ++place : placeOf(stored)} ${text}`);
    }
    return place - before;
  }

  /** The latest game comes first. */
  tables(): ResultTable[] {
    return tablesOf(findResults(this.lines().join('\n')).results).reverse();
  }

  remove({ rows }: ResultTable): void {
    for (const { id } of rows) this.storage.remove(RESULT + id);
  }

  private lines(): string[] {
    const lines = this.storage.keysFrom(RESULT).map((key) => this.storage.get(key) ?? '');
    return lines.sort((a, b) => placeOf(a) - placeOf(b));
  }
}

function placeOf(line: string): number {
  return Number.parseInt(line, 10) || 0;
}
