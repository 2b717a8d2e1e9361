import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { BUILT_IN } from '../../../src/marking/assignment/built-in.js';
import { fileNameOf, starterFor } from '../../../src/marking/workshop/pupil/starter.js';
import { CHROMIUM, newProfile, openTab, useBrowser } from '../../support/browser.js';
import { folderOf, hilo, scratch } from '../../support/command.js';
import { canRun } from '../../support/toolchains.js';
import { workbenchIn, workshopFile } from '../../support/workshop.js';

const [CLASSIC] = BUILT_IN;
const MODEL = readFileSync('examples/guessNumber.py', 'utf8');

describe('hilo workshop', () => {
  test('writes one file, and replaces nothing unasked', async () => {
    const folder = folderOf({ 'old.html': 'mine', 'mine.json': JSON.stringify(CLASSIC) });
    const workshop = (...args) => hilo(['workshop', ...args], '', { cwd: folder });
    expect((await workshop('--out', 'old.html')).stderr).toContain('--force');
    expect((await workshop('mine.json', '--out', 'mine.json', '--force')).exitCode).toBe(1);
    expect((await workshop('clasic', '--out', 'new.html')).stderr).toContain('built-in ones are');
    expect((await workshop('mine.json', '--out', 'old.html', '--force')).exitCode).toBe(0);
    expect(statSync(join(folder, 'old.html')).size / 1e6).toSatisfy((mb) => mb > 5 && mb <= 20);
  });

  test('without --out, opens a copy in the data folder', async () => {
    const home = join(scratch(), 'new');
    const { stdout } = await hilo(['workshop', 'hotseat'], '', { home, env: { PATH: '' } });
    const path = fileURLToPath(stdout.trim().split('\n').at(-1));
    expect(path).toBe(join(home, 'workshop.html'));
    expect(
      readFileSync(path, 'utf8').includes('id="assignment">{"version":1,"name":"hotseat"'),
    ).toBe(true);
  });
});

describe.runIf(canRun('.py'))('the starting file', () => {
  async function marksOf(assignment, source) {
    const file = fileNameOf(assignment);
    const cwd = folderOf({ [file]: source });
    const { stdout } = await hilo(['mark', assignment.name, file, '--json'], '', { cwd });
    return JSON.parse(stdout).submissions[0];
  }

  test.each(BUILT_IN)('earns no points in $name', async (assignment) => {
    expect((await marksOf(assignment, starterFor(assignment))).points).toBe(0);
  });

  test('does not document the functions for the pupil', async () => {
    const game = `secret = random.randint(1, 100)
while (guess := int(input("Guess: "))) != secret:
    print("Too High" if guess > secret else "Too Low")
print("You win")`;
    const { requirements } = await marksOf(CLASSIC, starterFor(CLASSIC) + game);
    expect(
      requirements.filter(({ id }) => id.endsWith('-doc')).map(({ status }) => status),
    ).toEqual(['failed', 'failed']);
  });
});

describe.runIf(CHROMIUM)('the workshop', () => {
  useBrowser();
  const open = async (profile, address, hash) =>
    workbenchIn(await openTab(profile, { address, hash }));

  test('takes a pupil from a first mistake to the file that they hand in', async () => {
    const profile = await newProfile({ viewport: { width: 1366, height: 660 } });
    const tab = await open(profile, await workshopFile());
    const { page } = tab;
    await page.getByRole('link', { name: /^classic/ }).click();
    await tab.shows(/has 7 guesses[\s\S]*Too Low \.\.\.[\s\S]*In all\s+100/);
    await tab.expectAccessible();

    await page.keyboard.type('if True:\nprint(“<b>hi</b>”)\nprint(guess)');
    await page.keyboard.press('Control+Enter');
    await page.locator('.marked-line', { hasText: 'print(guess)' }).waitFor();
    await tab.shows(
      /^<b>hi<\/b>\n[\s\S]*line 32\n {2}print\(guess\)\nNameError[^\n]*$/,
      '.console',
    );
    await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    expect(await page.evaluate(() => document.activeElement.role)).toBe('tab');

    expect(await tab.run('while True:\n    print("x" * 70)')).toMatch(/line 2.*for ever/);
    await tab.write('from colorama import Fore\nprint(Fore.RED + "Hm")\ninput()');
    await tab.click('Run');
    await tab.shows('Hm', '.console .ansi-red');
    await tab.click('Stop');
    await tab.shows(/Hm\s+You stopped the program on line 3/);
    await tab.write('print(9 ** 9 ** 9)');
    await tab.click('Run');
    await tab.shows(/Running/);
    await tab.click('Stop');
    await tab.shows(/You stopped/);
    const draw = 'import random\nprint(random.getrandbits(64))';
    expect(await tab.run(draw)).not.toBe(await tab.run(draw));

    await tab.write(MODEL.replace('randint(FIRST, LAST)', 'randrange(FIRST, LAST)'));
    expect((await tab.check()).filter(([, status]) => status !== 'passed')).toEqual([
      ['secret', 'failed', 'The secret is never 100, though its range is 1 to 100.'],
      ['documentation', 'by-eye', null],
    ]);
    await page.locator('.marked-line', { hasText: 'randrange' }).waitFor();
    await tab.click('Run this game');
    await tab.shows(/99\nCongratulations/, '.console');
    await page.getByRole('textbox', { name: 'Your answer' }).waitFor();
    await tab.type('y', 0);
    await tab.shows(/\(y\/n\) y\n[\s\S]*0\nPlease type/, '.console');
    await page.emulateMedia({ colorScheme: 'dark' });
    await tab.expectAccessible();
    await page.setViewportSize({ width: 768, height: 950 });
    await page.getByRole('tab', { name: 'Results' }).click();
    await tab.expectAccessible();

    await tab.write(MODEL);
    await tab.shows(/You have changed your program/);
    await tab.click('Run this game');
    await tab.shows(/still 99[\s\S]*99\nCongratulations[\s\S]*now goes right/, '.console');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.keyboard.press('Control+s'),
    ]);
    expect(download.suggestedFilename()).toBe('guessNumber.py');
    expect(readFileSync(await download.path(), 'utf8')).toBe(MODEL);
  });

  test("draws a guesser's every secret, and plays the one that is chosen", async () => {
    const guesser = readFileSync('examples/guesser.py', 'utf8');
    const tab = await open(await newProfile(), await workshopFile('guesser'));
    const bars = tab.page.locator('.bars button');
    await tab.write(guesser.replace('guess + 1', 'guess').replace('guess - 1', 'guess'));
    expect((await tab.check())[0]).toEqual([
      'finds',
      'failed',
      expect.stringContaining('never finds 100'),
    ]);
    expect([await bars.count(), await bars.locator('.missed').count()]).toEqual([100, 1]);
    await tab.expectAccessible();
    await bars.nth(24).click();
    await tab.shows(/50\? h\nIs it 25\? c\n/, '.console');

    await tab.write(guesser);
    await tab.page.getByRole('tab', { name: 'Results' }).click();
    await tab.page.locator('.fault').getByRole('button', { name: 'Run this game' }).click();
    await tab.shows(
      /100 took 7 guesses[\s\S]*88\? l[\s\S]*100\? c[\s\S]*now goes right/,
      '.console',
    );
  });

  test('keeps work through a reload and a second tab, until it is cleared', async () => {
    const mine = { ...CLASSIC, name: 'Year 7 </script><!--', file: undefined };
    const address = await workshopFile(
      join(folderOf({ 'a.json': JSON.stringify(mine) }), 'a.json'),
    );
    // Cut short, as by a download that failed. The editor must work without Python.
    const whole = readFileSync(fileURLToPath(address), 'utf8');
    writeFileSync(fileURLToPath(address), whole.slice(0, whole.indexOf('id="python">') + 4012));
    const profile = await newProfile();
    const one = await open(profile, address);
    await one.shows(
      /Year_7_script\.py[\s\S]*Python did not load: .*cut short[\s\S]*Year 7 <\/script>/,
    );
    expect(await one.run('first = 1')).toMatch(/Python did not load/);
    await one.page.reload();
    const two = await open(profile, address);
    expect(await two.source()).toBe('first = 1');
    await two.write('second = 2');
    await expect.poll(one.source).toBe('second = 2');

    await one.write('#'.repeat(100_001));
    await one.shows(/at most 100,000 characters/);
    const file = { name: 'old.py', mimeType: 'text/plain', buffer: Buffer.from('third = 3') };
    await one.page.getByLabel('Open').setInputFiles(file);
    await one.click('Keep my work');
    expect(await one.source()).toBe('second = 2');
    const dataTransfer = await one.page.evaluateHandle(() => {
      const dropped = new DataTransfer();
      dropped.items.add(new File(['third = 3'], 'old.py'));
      return dropped;
    });
    await one.page.dispatchEvent('.cm-content', 'drop', { dataTransfer });
    await one.click('Replace it');
    await expect.poll(two.source).toBe('third = 3');
    await one.click('Undo');
    await expect.poll(two.source).toBe('second = 2');

    await one.click('Redo');
    await one.page.reload();
    await one.click('Earlier programs');
    await one.expectAccessible();
    await one.click('Bring it back');
    await expect.poll(two.source).toBe('second = 2');
    await one.write('x\u200b = “It’s”');
    await one.click('Mend them');
    expect(await one.source()).toBe('x = "It’s"');

    await one.click('Clear this computer');
    await one.click('Remove it all');
    for (const tab of [one, two]) {
      await expect.poll(tab.source).toMatch(/^# IPO chart/);
      await tab.click('Undo');
      expect(await tab.source()).toMatch(/^# IPO chart/);
    }
    expect(await one.page.evaluate(() => localStorage.length)).toBe(0);

    const blocked = await newProfile();
    await blocked.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new Error('blocked');
        },
      }),
    );
    await (await open(blocked, address)).shows(/not saving your work.*Press Download/);
  });
});
