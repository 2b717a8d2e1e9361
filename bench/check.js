import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { median, report, reportRatio, runToEnd } from './measure.js';

const PROGRAM = 'test/games/sound/tricky-words.py';
const STARTS = 41;
const ROUNDS = 5;

/** One start of the program, on the interpreter itself and not a shim. */
function timeStart(python) {
  const start = performance.now();
  assert.equal(spawnSync(python, [PROGRAM], { input: '' }).status, 0);
  return performance.now() - start;
}

export function measure() {
  const python = `${execFileSync('python3', ['-c', 'import sys; print(sys.executable)'])}`.trim();
  const rounds = Array.from({ length: ROUNDS }, () => {
    const startMs = median(Array.from({ length: STARTS }, () => timeStart(python)));
    const { ms, stdout } = runToEnd(['check', '--json', PROGRAM]);
    return { ms, startMs, ...JSON.parse(stdout) };
  });
  assert.ok(rounds.every(({ verdict }) => verdict === 'nothing-found'));
  const [ms, games, startMs] = ['ms', 'games', 'startMs'].map((key) =>
    median(rounds.map((round) => round[key])),
  );
  reportRatio('Check / one start of the program', ms, startMs, 200);
  report('Check: runs of the program', games, null);
}
