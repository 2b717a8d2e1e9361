import { localDate } from '../../game/calendar.js';
import { HistoryReader } from '../../game/history/reader.js';
import { type ModeStatistics, statisticsOf } from '../../game/history/statistics.js';
import { withoutControls } from '../../game/input/text.js';
import { MODE_NAMES, type ModeName } from '../../game/mode-names.js';
import { chartsOf, describeFigures, describeTotals } from '../../game/words/history.js';
import { Screen } from '../draw/screen.js';
import { drawBars } from '../draw/table.js';
import { historyPath } from '../history/location.js';
import { historyLines, warnOfSkipped } from '../history/read.js';
import { writeJson, writeLines } from '../io/output.js';

export async function showStats(flags: { json?: boolean; plain?: boolean }): Promise<void> {
  const file = historyPath();
  const reader = new HistoryReader();
  const stats = statisticsOf(reader.records(historyLines(file)), localDate(new Date()));
  warnOfSkipped(file, reader);
  if (flags.json) return writeJson({ ...stats, file });

  const screen = new Screen(flags.plain);
  await writeLines([
    ...screen.fit(describeTotals(stats)),
    ...MODE_NAMES.flatMap((name) => {
      const mode = stats.modes[name];
      return mode ? drawMode(screen, name, mode) : [];
    }),
    '',
    'Your history is kept in',
    withoutControls(file),
  ]);
}

function drawMode(screen: Screen, name: ModeName, stats: ModeStatistics): string[] {
  return [
    '',
    screen.paint(name, 'heading'),
    ...describeFigures(name, stats).flatMap(([label, value]) => screen.fit(`  ${label}: ${value}`)),
    ...chartsOf(stats).flatMap(({ title, bars }) => [
      screen.paint(`  ${title}`, 'quiet'),
      ...drawBars(screen, bars),
    ]),
  ];
}
