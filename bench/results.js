import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { makeChallenge, startGame, step, viewOf } from '../dist/index.js';
import { alternate, reportRatio, runToEnd, scratch } from './measure.js';

export async function measure() {
  // The library reads results, but only the front ends make them.
  const outfile = join(scratch, 'result-codes.mjs');
  await build({ entryPoints: ['src/game/result-codes.ts'], bundle: true, format: 'esm', outfile });
  const { formatResult } = await import(pathToFileURL(outfile));
  const code = makeChallenge({ secret: 42, seed: 'bench' });
  const lines = Array.from({ length: 10_000 }, (_, pupil) => {
    const guesses = [50 + (pupil % 50), 1 + (pupil % 40), 42];
    const { game } = guesses.reduce(
      (now, guess) => step(now.game, `${guess}`),
      startGame({ code, seed: '' }),
    );
    return `Mine: ${formatResult(viewOf(game).result, `${pupil}`, `Pupil ${pupil}`, false)}`;
  });
  const timed = (count) => () => {
    const { ms, stdout } = runToEnd(['results', '-'], { input: lines.slice(0, count).join('\n') });
    assert.equal(`${stdout}`.match(/^Pupil \d/gm).length, count);
    return ms;
  };
  const [few, many] = await alternate(3, timed(1000), timed(10_000));
  reportRatio('Results: 10,000 / 1,000', many, few, 12);
}
