import type { GameResult } from '../game/result.js';
import { HistoryReader } from './reader.js';
import { type GameRecord, isAttempt, makeRecord, setsRecords } from './record.js';
import { statisticsOf } from './statistics.js';

/** The attempts among a history's lines. */
export function attemptsIn(lines: Iterable<string>): GameRecord[] {
  const dated: string[] = [];
  // Far quicker than validating the lines of every other mode.
  for (const line of lines) if (line.includes('"date"')) dated.push(line);
  return [...new HistoryReader().records(dated)].filter(isAttempt);
}

/** Older histories can hold a helped attempt and then one that counted. */
export function attemptOn(
  attempts: readonly GameRecord[],
  date: string | undefined,
): GameRecord | undefined {
  const onDate = attempts.filter((attempt) => attempt.date === date);
  return onDate.find(setsRecords) ?? onDate[0];
}

export function streakOf(attempts: readonly GameRecord[], today: string): number {
  const [daily] = Object.values(statisticsOf(attempts, today).modes);
  return daily?.currentStreak ?? 0;
}

/**
 * An attempt that another has overtaken, from a second terminal or an import, is marked as practice
 * now, and not later by finish times, which a clock can reorder.
 */
export function recordGame(
  result: GameResult,
  id: string,
  now: Date,
  attempts: () => readonly GameRecord[],
): GameRecord {
  const isOvertaken = isAttempt(result) && attemptOn(attempts(), result.date) !== undefined;
  return makeRecord(isOvertaken ? { ...result, replayed: true } : result, id, now);
}

/** The first finished game of a code among a history's lines. */
export function firstPlayed(lines: Iterable<string>, code: string): GameRecord | undefined {
  const alike: string[] = [];
  for (const line of lines) if (line.includes(code)) alike.push(line);
  const records = [...new HistoryReader().records(alike)].filter((record) => record.code === code);
  return records.sort((a, b) => Date.parse(a.finishedAt) - Date.parse(b.finishedAt))[0];
}
