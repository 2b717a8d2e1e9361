export interface Streaks {
  readonly currentStreak: number;
  readonly bestStreak: number;
}

/** Wins in a row. */
export function runStreaks(wins: readonly boolean[]): Streaks {
  let [currentStreak, bestStreak] = [0, 0];
  for (const won of wins) {
    currentStreak = won ? currentStreak + 1 : 0;
    bestStreak = Math.max(bestStreak, currentStreak);
  }
  return { currentStreak, bestStreak };
}

/** Days won in a row. It goes by the puzzles' own dates, which no clock or time zone moves. */
export function dailyStreaks(wonByDay: ReadonlyMap<number, boolean>, today: number): Streaks {
  const days = [...wonByDay.keys()].sort((a, b) => a - b);
  const wins = days.flatMap((day) => {
    const won = wonByDay.get(day) === true;
    return wonByDay.has(day - 1) ? [won] : [false, won];
  });
  // Today's puzzle may still be to come, so only a missed yesterday ends the streak.
  const hasLapsed = (days.at(-1) ?? today) < today - 1;
  return runStreaks(hasLapsed ? [...wins, false] : wins);
}
