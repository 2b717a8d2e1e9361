// `hilo mark` as a command. Its marks for each requirement are in slow/mark.test.ts.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, hilo, scratch } from './support/command.js';
import { canRun } from './support/toolchains.js';
import { zipOf } from './support/zips.js';

const MODEL = readFileSync('examples/guessNumber.py', 'utf8');

test.runIf(canRun('.py'))("a class's zip becomes a table, a spreadsheet and pages", async () => {
  const zip = await zipOf({
    'Zoë Núñez_11_assignsubmission_file/work.zip': await zipOf({
      'guess.py': MODEL,
      'chart.pdf': '',
    }),
    '=Bo_12_assignsubmission_file_/guess.py': 'def broken(',
    'Cy_13_assignsubmission_file/chart.pdf': '',
  });
  const [folder, temporary] = [folderOf({ 'class.zip': zip }), scratch()];
  const [out, junit] = [join(folder, 'new/marks'), join(folder, 'junit.xml')];
  const run = await hilo(
    ['mark', 'classic', join(folder, 'class.zip'), '--out', out, '--junit', junit],
    '',
    { env: { TMPDIR: temporary } },
  );
  expect(run).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('no sandbox') });
  expect(run.stdout).toMatch(/=Bo +X.*Cy +\?.*Zoë Núñez +\+.* 65\/100 +35.*Missed most:\s+runs/s);
  expect([readdirSync(out).length, readdirSync(temporary)]).toEqual([5, []]);
  expect(readFileSync(join(out, 'marks.csv'), 'utf8')).toMatch(/^\uFEFF.*'=Bo.*Zoë Núñez/s);
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toContain('work.zip/chart.pdf');
  expect(readFileSync(junit, 'utf8').match(/<failure/g)).toHaveLength(1);
});

test("a teacher's own assignment, saved as UTF-16, marks one submission for Gradescope", async () => {
  const { stdout } = await hilo(['mark', 'classic', '--show']);
  const mine = Buffer.from(`\uFEFF${stdout.replace('"points": 5', '"points": 25')}`, 'utf16le');
  const folder = folderOf({ 'mine.json': mine, 'submission/chart.pdf': '' });
  const [results, submission] = [join(folder, 'results/results.json'), join(folder, 'submission')];
  const run = await hilo([
    'mark',
    join(folder, 'mine.json'),
    submission,
    '--json',
    '--gradescope',
    results,
  ]);
  expect([run.exitCode, JSON.parse(run.stdout).submissions]).toMatchObject([
    3,
    [{ points: 0, undecidedPoints: 120, maxPoints: 120 }],
  ]);
  expect(JSON.parse(readFileSync(results, 'utf8')).tests.filter((one) => 'score' in one)).toEqual(
    [],
  );
});

test.each([
  [[], /missing required/],
  [['clasic', 'examples'], /built-in ones are classic/],
  [['package.json', 'examples'], /not an assignment: "version"/],
  [['classic'], /name the submissions/],
  [['classic', 'nowhere.zip'], /nowhere.zip/],
  [['classic', 'examples/custom.py', 'examples/marathon.c', '--gradescope', 'x'], /one submission/],
  [['classic', 'examples/custom.py', '--out', 'package.json'], /package.json/],
])('mark %j exits 2', async (args, advice) => {
  expect(await hilo(['mark', ...args])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(advice),
  });
});
