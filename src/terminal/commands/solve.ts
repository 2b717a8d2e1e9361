import { rangeBetween } from '../../engine/range.js';
import { say } from '../../game/words/phrasing.js';
import { describeRace, describeSolution } from '../../game/words/solution.js';
import { halvingSteps, solve } from '../../strategy/solver.js';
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

export async function solveRange(flags: SolveFlags): Promise<void> {
  if (flags.min > flags.max) warn('those bounds were reversed, so they are swapped.');
  const range = rangeBetween(flags.min, flags.max);
  const solution = solve(range, flags.guesses);
  if (flags.json) return writeJson({ ...range, ...solution });

  const screen = new Screen(flags.plain);
  const steps = halvingSteps(solution.count).map((left, made) => [
    `${made}`,
    `${left}`,
    `${solution.count - made}`,
  ]);
  const table = drawTable([['Guesses', 'Halving', 'Counting up'], ...steps]);
  const sentences = steps.map(([made, halving, counting]) =>
    say(`After ${made}: ${halving} by halving, ${counting} by counting up.`),
  );
  await writeLines([
    ...screen.lines(describeSolution(range, solution).map((line) => say(line))),
    '',
    ...screen.lines([say('Numbers still possible, at worst:', 'heading')]),
    ...(screen.plain || !fits(screen, table) ? screen.lines(sentences) : table),
    '',
    ...screen.fit(describeRace(solution)),
  ]);
}
