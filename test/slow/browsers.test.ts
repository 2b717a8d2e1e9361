import { expect, test } from 'vitest';
import { PAGE } from '../support/chromium.js';
import { hostOf } from '../support/host.js';
import { FIREFOX, openFirefox, openWebKit, WEBKIT } from '../support/other-browsers.js';

const SECRET_74 = '#1C9C-RN6R-K3V4';
const STATS = '//header//button[normalize-space()="Stats"]';

async function playIn(browser, address) {
  const eventually = (expression) =>
    expect.poll(() => browser.read(expression), { timeout: 30_000 });
  const headline = () => eventually(`document.querySelector('#headline')?.textContent ?? ''`);
  async function guess(number) {
    await eventually('document.activeElement?.id').toBe('entry');
    await browser.send(`${number}`);
  }

  await browser.go(address + SECRET_74);
  await guess(50);
  await headline().toMatch(/low/i);
  await guess(80);
  await headline().toMatch(/high/i);

  await browser.read('window.isOldPage = true');
  await browser.reload();
  await eventually('!window.isOldPage').toBe(true);
  await headline().toMatch(/high/i);
  await guess(74);
  await headline().toMatch(/\b3 guesses/);

  await browser.click(STATS);
  await eventually('location.hash').toBe('#stats');
  await eventually(`!document.querySelector('#headline')`).toBe(true);
  await eventually('document.body.innerText').toMatch(/classic/i);
}

for (const [name, program, open] of [
  ['Firefox', FIREFOX, openFirefox],
  ['WebKit', WEBKIT, openWebKit],
]) {
  test.runIf(program)(
    `${name} plays a game, reloads and opens Stats, in the single file and on the site`,
    { timeout: 180_000 },
    async () => {
      // Starting the browser is most of the work, and the two origins share no storage.
      const [browser, { address }] = await Promise.all([open(), hostOf('dist')]);
      await playIn(browser, PAGE);
      await playIn(browser, `${address}site/`);
    },
  );
}
