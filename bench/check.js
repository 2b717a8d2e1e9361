import assert from 'node:assert/strict';
import { alternate, BARE_NODE, median, reportRatio, runToEnd, timeToPrompt } from './measure.js';

const ROUNDS = 7;
const STARTS = 11;

export async function timeBareNode() {
  const starts = [];
  while (starts.length < STARTS) starts.push(await timeToPrompt(BARE_NODE));
  return median(starts);
}

function timeCheck(...args) {
  const { ms, stdout } = runToEnd(['check', '--json', ...args]);
  assert.deepEqual(JSON.parse(stdout).untested, []);
  return ms;
}

export async function measure() {
  const confinedAndTrusted = (...args) => [
    () => timeCheck(...args),
    () => timeCheck('--trust', ...args),
  ];
  const [bareMs, pythonMs, trustedMs] = await alternate(
    ROUNDS,
    timeBareNode,
    ...confinedAndTrusted('examples/guessNumber.py'),
  );
  reportRatio('Check of the model answer / bare Node', pythonMs, bareMs, 60);
  reportRatio('Confined check / trusted, in Python', pythonMs, trustedMs, 1.2);
  const inC = await alternate(ROUNDS, ...confinedAndTrusted('examples/marathon.c'));
  reportRatio('Confined check / trusted, in C', ...inC, 3);
}
