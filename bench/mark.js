import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { timeBareNode } from './check.js';
import { report, reportRatio, runToEnd, scratch } from './measure.js';

const PROGRAM = 'examples/guessNumber.py';
const PUPILS = 90;

export async function measure() {
  const folder = join(scratch, 'class');
  mkdirSync(folder);
  for (let pupil = 1; pupil <= PUPILS; pupil++)
    copyFileSync(PROGRAM, join(folder, `pupil${pupil}_${pupil}_${pupil}_guess.py`));
  const bareMs = await timeBareNode();
  const { ms, megabytes, stdout } = runToEnd(['mark', 'classic', folder, '--json']);
  assert.deepEqual(
    JSON.parse(stdout).submissions.map(({ points }) => points),
    Array(PUPILS).fill(90),
  );
  reportRatio(`Mark, each of ${PUPILS} / bare Node`, ms / PUPILS, bareMs, 45);
  report('Mark: peak MB', megabytes, 250);
}
