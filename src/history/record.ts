import type { GameResult } from '../game/result.js';

export const RECORD_VERSION = 1;
export const MAX_RECORD_BYTES: number = 1024 * 1024;

/** A finished game as it is stored. docs/formats.md describes it. */
export interface GameRecord extends GameResult {
  readonly version: typeof RECORD_VERSION;
  /** Unique, so that importing a record twice adds nothing. */
  readonly id: string;
  /** An ISO 8601 time. */
  readonly finishedAt: string;
}

/** The core has no clock and no randomness, so the front end supplies the id and the time. */
export function makeRecord(result: GameResult, id: string, finishedAt: Date): GameRecord {
  return { version: RECORD_VERSION, id, finishedAt: finishedAt.toISOString(), ...result };
}

/** One line of a history file, without its line end. */
export function formatRecord(record: GameRecord): string {
  return JSON.stringify(record);
}

export function setsRecords(result: GameResult): boolean {
  return !result.helped && !result.replayed;
}
