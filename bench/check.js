import assert from 'node:assert/strict';
import { alternate, BARE_NODE, median, reportRatio, runToEnd, timeToPrompt } from './measure.js';

const ROUNDS = 7;
const STARTS = 11;

export async function timeBareNode() {
  const starts = [];
  while (starts.length < STARTS) starts.push(await timeToPrompt(BARE_NODE));
  return median(starts);
}

function timeCheck() {
  const { ms, stdout } = runToEnd(['check', '--json', 'examples/guessNumber.py']);
  assert.deepEqual(JSON.parse(stdout).untested, []);
  return ms;
}

export async function measure() {
  const [bareMs, checkMs] = await alternate(ROUNDS, timeBareNode, timeCheck);
  reportRatio('Check of the model answer / bare Node', checkMs, bareMs, 60);
}
