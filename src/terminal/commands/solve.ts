import { rangeBetween } from '../../engine/range.js';
import { solve } from '../../strategy/solver.js';
import type { TerminalWords } from '../../words/language.js';
import { say } from '../../words/message.js';
import { describeSolution, raceFor } from '../../words/solution.js';
import { Screen } from '../draw/screen.js';
import { drawTable, fits } from '../draw/table.js';
import { warn, writeJson, writeLines } from '../io/output.js';

export interface SolveFlags {
  readonly min: number;
  readonly max: number;
  readonly guesses?: number;
  readonly json?: boolean;
  readonly plain?: boolean;
}

export async function solveRange(words: TerminalWords, flags: SolveFlags): Promise<void> {
  if (flags.min > flags.max) warn(words.terminal.swapped);
  const range = rangeBetween(flags.min, flags.max);
  const solution = solve(range, flags.guesses);
  if (flags.json) return writeJson({ ...range, ...solution });

  const screen = new Screen(flags.plain);
  const { title, headings, rows, conclusion } = raceFor(words, solution);
  const table = drawTable([headings, ...rows.map((row) => row.map(String))]);
  const sentences = rows.map((row) => say(words.terminal.raceRow(...row)));
  await writeLines([
    ...screen.lines(describeSolution(words, range, solution).map((line) => say(line))),
    '',
    ...screen.lines([say(words.terminal.introduces(title), 'heading')]),
    ...(screen.plain || !fits(screen, table) ? screen.lines(sentences) : table),
    '',
    ...screen.fit(conclusion),
  ]);
}
