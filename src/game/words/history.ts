import type { RecordFault } from '../history/parse-record.js';
import type { HistoryReader, SkippedLine } from '../history/reader.js';
import type { BestResult, ModeStatistics, Statistics, TrendPart } from '../history/statistics.js';
import type { ModeName } from '../mode-names.js';
import { MODES } from '../modes.js';
import type { GameResult } from '../result.js';
import { counted, guesses, percent } from './phrasing.js';

const RECORD_FAULTS: Readonly<Record<RecordFault, string>> = {
  'too-long': 'is over 1 MB long',
  'not-json': 'is damaged, or not JSON',
  'not-a-record': 'is not a valid game record',
  'newer-version': 'comes from a newer version of hilo',
};

export function describeSkipped({ lineNumber, fault }: SkippedLine): string {
  return `line ${lineNumber} ${RECORD_FAULTS[fault]}`;
}

export function describeRefusal(file: string, refusal: SkippedLine): string {
  return `${file} is not a history that hilo can read: ${describeSkipped(refusal)}. Nothing was changed.`;
}

export function describeImport({ read, duplicates, unreadable }: HistoryReader): string {
  if (read + duplicates + unreadable === 0) return 'That file is empty: added 0 games.';
  const reasons = [
    duplicates > 0 && `${duplicates} already here`,
    unreadable > 0 && `${unreadable} unreadable`,
  ];
  const why = reasons.filter(Boolean).join(', ');
  return `Added ${counted(read, 'game')}, skipped ${duplicates + unreadable}${why && ` (${why})`}.`;
}

export function describeStreak(days: number, attempt: GameResult): string {
  const caveat = attempt.replayed ? ' Only your first try of the day counts.' : '';
  return `Daily streak: ${counted(days, 'day')}.${caveat}`;
}

export function describeTotals({ played, won }: Statistics): string {
  if (played === 0) return 'No games yet. Finish one, and it will show up here.';
  return `${counted(played, 'game')} played, ${won} won. Games with hints, from a code or played before set no records.`;
}

/** Labels and values. Where the computer does the guessing, only the count of games applies. */
export function describeFigures(mode: ModeName, stats: ModeStatistics): [string, string][] {
  const games: [string, string] = ['Games', `${stats.played}`];
  if (MODES[mode].host === 'person') return [games];
  return [
    games,
    ['Wins', `${stats.won} (${percent(stats.won / stats.played)})`],
    ['Current streak', `${stats.currentStreak}`],
    ['Best streak', `${stats.bestStreak}`],
    ['Best result', describeBest(stats.best)],
  ];
}

function describeBest(best: BestResult | null): string {
  if (!best) return 'none yet';
  return 'points' in best
    ? counted(best.points, 'point')
    : `${guesses(best.guesses)} (${best.range.min} to ${best.range.max})`;
}

/** One bar of a chart. `size` runs from 0 to 1. */
export interface Bar {
  readonly label: string;
  readonly size: number;
  readonly value: string;
}

export interface Chart {
  readonly title: string;
  readonly bars: readonly Bar[];
}

/** Beyond this, counts that never came up get no empty bar. */
const MOST_BARS = 20;

export function chartsOf({ histogram, bestGuessShare }: ModeStatistics): Chart[] {
  const taken = Object.keys(histogram).map(Number);
  const [fewest, most] = [Math.min(...taken), Math.max(...taken)];
  const tallest = Math.max(...Object.values(histogram));
  const between = Array.from(
    { length: Math.min(most - fewest + 1, MOST_BARS) },
    (_, i) => fewest + i,
  );
  const rows = between.includes(most) ? between : taken;
  const guessBar = (count: number): Bar => {
    const times = histogram[count] ?? 0;
    return { label: guesses(count), size: times / tallest, value: `${times}` };
  };
  return [
    { title: 'Numbers found, by guesses taken', bars: rows.map(guessBar) },
    { title: 'Share of best guesses over time', bars: bestGuessShare.map(trendBar) },
  ].filter((chart) => chart.bars.length > 0);
}

function trendBar({ firstGame, lastGame, share }: TrendPart): Bar {
  const label = firstGame === lastGame ? `game ${firstGame}` : `games ${firstGame}-${lastGame}`;
  return { label, size: share, value: percent(share) };
}
