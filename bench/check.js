import { spawnSync } from 'node:child_process';
import { median, reportRatio, runToEnd } from './measure.js';

const PROGRAM = [process.execPath, 'examples/classic.js'];

function timeStarts(count) {
  const start = performance.now();
  for (let run = 0; run < count; run++) spawnSync(PROGRAM[0], PROGRAM.slice(1));
  return performance.now() - start;
}

/** A whole check of a sound program, against only starting it as often, one run after another. */
export function measure() {
  const rounds = Array.from({ length: 3 }, () => {
    const { ms, stdout } = runToEnd(['check', '--guesses', '7', '--json', '--', ...PROGRAM]);
    const { games } = JSON.parse(stdout);
    return { ms, games, startsMs: timeStarts(games) };
  });
  const [ms, games, startsMs] = ['ms', 'games', 'startsMs'].map((key) =>
    median(rounds.map((round) => round[key])),
  );
  reportRatio(`Check / starting the program ${games} times`, ms, startsMs, null);
}
