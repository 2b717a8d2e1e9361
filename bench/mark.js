import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { median, report, reportRatio, runToEnd, scratch } from './measure.js';

const PROGRAM = 'examples/guessNumber.py';
const PUPILS = 30;
const CHECKS = 7;

export function measure() {
  const folder = join(scratch, 'class');
  mkdirSync(folder);
  for (let pupil = 1; pupil <= PUPILS; pupil++)
    copyFileSync(PROGRAM, join(folder, `pupil${pupil}_${pupil}_${pupil}_guess.py`));
  const checkMs = median(Array.from({ length: CHECKS }, () => runToEnd(['check', PROGRAM]).ms));
  const { ms, megabytes, stdout } = runToEnd(['mark', 'classic', folder, '--json']);
  assert.deepEqual(
    JSON.parse(stdout).submissions.map(({ points }) => points),
    Array(PUPILS).fill(65),
  );
  reportRatio(`Mark, each of ${PUPILS} / one check`, ms / PUPILS, checkMs, 1);
  report('Mark: peak MB', megabytes, 200);
}
