// The page as a child plays it: by touch, level by level.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../src/game/levels.js';
import { CHROMIUM, newProfile, openTab, useBrowser, visit } from './support/browser.js';

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const MILLION = LEVELS.find(({ settings }) => settings.max === 1_000_000).number;
const numberIn = (text) => Number(text.replaceAll(',', ''));

async function possibleIn(tab) {
  const [min, max = min] = (await tab.page.locator('.caption b').innerText())
    .split(' to ')
    .map(numberIn);
  return { min, max };
}

async function expectLargeTargets({ page }) {
  const small = await page.evaluate(() =>
    [...document.querySelectorAll('button, input:not(.unseen), select, summary, [role=slider]')]
      .filter((element) => Math.min(element.offsetWidth, element.offsetHeight) < 44)
      .map((element) => element.outerHTML),
  );
  expect(small).toEqual([]);
}

describe.skipIf(!CHROMIUM)('touch and levels on the page', () => {
  useBrowser();

  test('a game of a million is won by touch alone, and no keyboard opens', async () => {
    const tab = await openTab(await newProfile(PHONE), { hash: `#level-${MILLION}` });
    const [field, tape] = [tab.page.locator('#entry'), tab.page.getByRole('slider')];
    await expectLargeTargets(tab);
    await tab.expectAccessible();
    while (await field.isVisible()) {
      const { min, max } = await possibleIn(tab);
      const wanted = Math.floor((min + max) / 2);
      const [live, whole] = [
        await tab.page.locator('.tape').first().boundingBox(),
        await tape.boundingBox(),
      ];
      await tape.tap({ position: { x: live.x + live.width / 2 - whole.x, y: whole.height / 2 } });
      // Clicks stand for the taps on a nudge, which would take a minute one by one.
      await tab.page.evaluate(async (target) => {
        const off = () =>
          target - Number(document.querySelector('#entry').value.replaceAll(',', ''));
        let onChange = null;
        const observer = new MutationObserver(() => onChange());
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
        while (off() !== 0) {
          const step = Math.min(10_000, 10 ** Math.floor(Math.log10(Math.abs(off()))));
          const label = (off() < 0 ? '−' : '+') + step;
          const drawn = new Promise((done) => {
            onChange = done;
          });
          [...document.querySelectorAll('.nudges button')]
            .find((button) => button.textContent.replace(',', '') === label)
            .click();
          await drawn;
        }
        observer.disconnect();
      }, wanted);
      expect([
        numberIn(await tab.page.locator('.chosen').innerText()),
        await field.getAttribute('inputmode'),
      ]).toEqual([wanted, 'none']);
      await tab.button('Guess').tap();
    }
    await tab.shows(/Congratulations.*of 20 used/s);
    expect(await tab.page.locator('.stars .filled').count()).toBe(3);
  }, 120_000);

  test('a short range is tiles, and a tap on the field brings the keyboard', async () => {
    const tab = await openTab(await newProfile(PHONE), { hash: '#level-1' });
    await tab.button('5').tap();
    expect(await tab.page.locator('#entry').inputValue()).toBe('5');
    await tab.page.locator('#entry').tap();
    expect(await tab.page.locator('#entry').getAttribute('inputmode')).toBe('numeric');
    await expectLargeTargets(tab);
    await tab.expectAccessible();
  });

  test('the tape is a slider for the arrow keys, and a miss has one arrow in both places', async () => {
    const tab = await visit('#1C9C-RN6R-K3V4');
    const tape = tab.page.getByRole('slider');
    for (const key of ['End', 'PageDown', 'ArrowLeft']) await tape.press(key);
    expect(await tape.getAttribute('aria-valuenow')).toBe('89');
    await tape.press('Enter');
    await tab.shows(/89\s+Too High/, '.turns');
    const arrowIn = (selector) => tab.page.locator(`${selector} path`).getAttribute('d');
    expect(await arrowIn('#headline')).toBe(await arrowIn('.turns'));
  });

  test('careful play wins every level, one after another, and the path shows the stars', async () => {
    const tab = await visit('#levels');
    await tab.page.locator('[aria-current=step]').click();
    for (const { number, mode } of LEVELS) {
      await tab.shows(`Level ${number}`, 'h1');
      while (await tab.page.locator('#entry').isVisible()) {
        if (mode === 'liar') {
          await tab.type('hint');
          await tab.type(/try (\d+)/.exec(await tab.page.locator('#details').innerText())[1]);
        } else {
          const { min, max } = await possibleIn(tab);
          await tab.type(Math.floor((min + max) / 2));
        }
      }
      await tab.shows('Congratulations', '#headline');
      if (number < LEVELS.length) await tab.button('Next level').press('Space');
    }
    await tab.click('Levels');
    expect(await tab.page.locator('.stars .filled').count()).toBe(3 * (LEVELS.length - 1) + 1);
    await tab.expectAccessible();
  }, 120_000);

  test("the picker marks games in progress, and today's daily when it is done", async () => {
    const profile = await newProfile(PHONE);
    await profile.clock.setFixedTime('2026-12-25T12:00');
    const tab = await openTab(profile, { hash: '#evil' });
    await tab.type(50);
    await tab.choose('Daily');
    await tab.type(1098);
    await tab.click('Games');
    await tab.shows(/Evil[^\n]*\n[^\n]*\s*In progress\s+Liar.*Done today/s);
    await expectLargeTargets(tab);
    await tab.expectAccessible();
  });

  test('in reverse, a contradiction and a mistaken Yes can be taken back', async () => {
    const tab = await visit('#reverse');
    const press = (name) => tab.button(name).press('Space');
    for (const name of ['Higher', ...Array(5).fill('Lower')]) await press(name);
    await press('Take back my answer to 50');
    await tab.shows(/Is it 50.*None yet/s);
    for (const name of ['Yes', 'Undo', 'Higher', 'Yes']) await press(name);
    await tab.shows('Got it in 2 guesses');
    expect(JSON.parse(readFileSync(await tab.exported(), 'utf8')).rounds[0].secret).toBe(75);
  });

  test('after a liar game, the turns mark the lie', async () => {
    const tab = await visit('#1YHZ-5R2H-YG5P');
    await tab.type(...Array(12).fill(1));
    await tab.shows('12 of 12 used', '.side');
    expect(await tab.page.locator('.turns mark').count()).toBe(1);
  });

  test('Explore fits a million on a projector, marks the budget, and keeps its fields', async () => {
    const tab = await visit('#explore', { viewport: { width: 1920, height: 1080 } });
    await tab.page.getByLabel('Upper bound').fill('1000000');
    await tab.page.getByLabel('Guesses').fill('15');
    await tab.page.reload();
    await tab.shows(/1,000,000.*run out here, after 15/s);
    expect(
      await tab.page.evaluate(() => document.documentElement.scrollHeight),
    ).toBeLessThanOrEqual(1080);
  });
});
