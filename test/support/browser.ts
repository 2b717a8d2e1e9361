import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findChromium, launch, PAGE } from './chromium.js';

export const CHROMIUM = findChromium('browser tests');

const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

let browser = null;
let troubles = [];

/** Call inside a describe. Any console error or network request fails the test that caused it. */
export function useBrowser() {
  beforeAll(async () => {
    browser = await launch(CHROMIUM);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = troubles;
    troubles = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => browser.close());
}

export const newProfile = (options) => browser.newContext({ reducedMotion: 'reduce', ...options });

/** A tab whose time passes only by `page.clock.runFor`. */
export async function openPaused(hash) {
  const profile = await newProfile();
  await profile.clock.install({ time: 0 });
  const tab = await openTab(profile, { hash });
  await profile.clock.pauseAt(600_000);
  return tab;
}

export async function openTab(profile, { hash = '', address = PAGE } = {}) {
  const page = await profile.newPage();
  page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on(
    'request',
    (request) =>
      request.url().startsWith(new URL('.', address).href) || troubles.push(request.url()),
  );
  await page.goto(address + hash);
  const button = (name) => page.getByRole('button', { name, exact: true });
  return {
    page,
    button,
    click: (name) => button(name).click(),
    async choose(title, games = 'Games') {
      await button(games).click();
      await button(title).click();
    },
    /** Into whatever has the focus, as a keyboard player would. */
    async type(...lines) {
      for (const line of lines) {
        await page.keyboard.insertText(`${line}`);
        await page.keyboard.press('Enter');
      }
    },
    shows: (text, selector = 'main') =>
      expect.poll(() => page.locator(selector).innerText(), { timeout: 15_000 }).toMatch(text),
    says: (text) =>
      expect.poll(() => page.getByRole('log').textContent(), { timeout: 15_000 }).toMatch(text),
    language: () => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`),
    async exported() {
      await button('Stats').click();
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button('Export').click(),
      ]);
      return download.path();
    },
    async expectAccessible() {
      // Loading axe costs more than running it, so a page loads it once.
      if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE};0`);
      const violations = await page.evaluate(async () => {
        const rules = { 'target-size': { enabled: true } };
        return (await window.axe.run({ rules, resultTypes: ['violations'] })).violations;
      });
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual(
        [],
      );
      const state = await page.evaluate(() => ({
        hasFocus: document.activeElement !== document.body,
        scrollsSideways: document.documentElement.scrollWidth > innerWidth,
      }));
      expect(state).toEqual({ hasFocus: true, scrollsSideways: false });
    },
  };
}
