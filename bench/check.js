import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import {
  alternate,
  BARE_NODE,
  median,
  report,
  reportRatio,
  runToEnd,
  timeToPrompt,
} from './measure.js';

const ROUNDS = 7;
const STARTS = 11;
const IN_OTHER_LANGUAGES = [
  'examples/marathon.c',
  'bench/answers/custom/bounds.cpp',
  'bench/answers/classic/GuessNumber.java',
  'examples/Hotseat.cs',
  'bench/answers/hotseat/awaits.cjs',
];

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

/** The compiler's time is not hilo's to shorten, so only the rest has a limit. */
async function measureLanguages() {
  // Only now, because other parts take `timeBareNode` from this file.
  const { languageOf, looseProgram, sandboxFor, TOOLCHAINS, Workspace } = await import(
    './from-source.js'
  );
  const sandbox = await sandboxFor({});
  for (const path of IN_OTHER_LANGUAGES) {
    const language = languageOf(path);
    const timeBuild = async () => {
      const workspace = new Workspace(sandbox);
      const main = await workspace.copyIn(await looseProgram(path, true));
      const start = performance.now();
      await TOOLCHAINS[language]([main], workspace);
      const ms = performance.now() - start;
      rmSync(workspace.root, { recursive: true });
      return ms;
    };
    const [bareMs, buildMs, checkMs] = await alternate(
      ROUNDS,
      timeBareNode,
      timeBuild,
      // An answer may crash on a typed word, where its assignment does not ask about that.
      () => runToEnd(['check', '--json', path], { exitCodes: [0, 1] }).ms,
    );
    report(`Check in ${language}: seconds to build`, buildMs / 1000, null, path);
    reportRatio(`Check in ${language}: the rest / bare Node`, checkMs - buildMs, bareMs, 60);
  }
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
  reportRatio('Check of the model answer / bare Node', pythonMs, bareMs, 30);
  reportRatio('Confined check / trusted, in Python', pythonMs, trustedMs, 1.2);
  const guesser = await alternate(ROUNDS, () => timeCheck('examples/guesser.py'), timeBareNode);
  reportRatio('Check of the model guesser / bare Node', ...guesser, 30);
  const inC = await alternate(ROUNDS, ...confinedAndTrusted('examples/marathon.c'));
  reportRatio('Confined check / trusted, in C', ...inC, 3);
  await measureLanguages();
}
