// Retakes the docs' pictures: the built page, the marks of a made-up class, the workshop and its form.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findChromium, launch, PAGE } from '../test/support/chromium.js';

const chromium = findChromium('screenshots');
if (!chromium) process.exit(1);
const browser = await launch(chromium);
const page = await browser.newPage({
  viewport: { width: 1100, height: 600 },
  reducedMotion: 'reduce',
});
await page.goto(`${PAGE}#1C9C-RN6R-K3V4`);
for (const guess of ['50', '85']) {
  await page.keyboard.type(guess);
  await page.keyboard.press('Enter');
}
await page.getByText('51 to 84').waitFor();
await page.screenshot({ path: 'docs/screenshot.png' });

const SLIPS = [
  ['', ''],
  ['first <= guess <= last', 'True'],
  ['range(GUESSES)', 'range(GUESSES + 1)'],
  ['input("Play again? (y/n) ")', '"n"'],
  ['first <= guess', 'first < guess'],
  ['def main():', 'def main()'],
];
const ANSWER = readFileSync('test/marking/answers/compare.py', 'utf8');
const scratch = mkdtempSync(join(tmpdir(), 'hilo-picture-'));
// The desk names a class after what was marked.
const folder = join(scratch, 'Period 3');
mkdirSync(folder);
const model = readFileSync('examples/guessNumber.py', 'utf8');
for (const [i, [right, wrong]] of SLIPS.entries())
  writeFileSync(
    join(folder, `Pupil ${i + 1}_${i}_assignsubmission_file_guess.py`),
    model.replace(right, wrong),
  );
spawnSync(process.execPath, [
  'dist/hilo.cjs',
  'mark',
  'classic',
  folder,
  '--out',
  join(folder, 'marks'),
]);
await page.setViewportSize({ width: 1100, height: 860 });
await page.goto(pathToFileURL(join(folder, 'marks/index.html')).href);
await page.getByRole('link', { name: 'Decide', exact: true }).click();
await page.getByRole('link', { name: 'Pupil 1' }).waitFor();
await page.keyboard.type('ffh', { delay: 100 });
await page.getByRole('link', { name: 'Class', exact: true }).click();
await page.mouse.move(0, 0);
await page.screenshot({ path: 'docs/marks.png' });

const workshop = join(folder, 'workshop.html');
spawnSync(process.execPath, ['dist/hilo.cjs', 'workshop', 'classic', '--out', workshop]);
await page.setViewportSize({ width: 1366, height: 768 });
await page.goto(pathToFileURL(workshop).href);
await page.getByRole('textbox', { name: 'Your program' }).fill(model.replace(...SLIPS[2]));
await page.keyboard.press('ControlOrMeta+Home');
await page.getByRole('button', { name: 'Check' }).click();
await page.getByRole('heading', { name: /of 100 points/ }).waitFor();
await page.screenshot({ path: 'docs/workshop.png' });

const guesser = join(folder, 'guesser.html');
spawnSync(process.execPath, ['dist/hilo.cjs', 'workshop', 'guesser', '--out', guesser]);
await page.goto(pathToFileURL(guesser).href);
await page
  .getByRole('textbox', { name: 'Your program' })
  .fill(
    readFileSync('examples/guesser.py', 'utf8')
      .replace('(low + high) // 2', 'low + (high - low) // 3')
      .replace('= FIRST,', '= 3,'),
  );
await page.getByRole('button', { name: 'Check' }).click();
await page.locator('.pace').screenshot({ path: 'docs/guesser.png' });

await page.goto(`${pathToFileURL(workshop).href}#make`);
await page.getByRole('textbox', { name: 'Your answer' }).fill(ANSWER);
await page.getByRole('button', { name: 'Use what I typed' }).click();
await page.getByLabel('Name of the assignment').fill('Week 5');
await page
  .getByLabel('The task, in your own words')
  .fill('Write a game that your family can play. Let compare do the comparing, and test it first.');
await page.getByText('Your answer gets').waitFor();
await page.screenshot({ path: 'docs/make.png' });
rmSync(scratch, { recursive: true });
await browser.close();
