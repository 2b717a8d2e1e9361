import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { findChromium, launch, PAGE } from '../test/support/chromium.js';
import { median, report, reportRatio } from './measure.js';

const CODE = '1C9C-RN6R-K3V4';
const GUESSES = [50, 75, 62, 68, 71, 73, 74];
const THINKING_MS = 800;
const GAMES = 15;

/** In the page: from Enter to the end of the first frame in which the text has changed. */
function timeNextAnswer(selector) {
  const textNow = () => document.querySelector(selector).textContent;
  const before = textNow();
  window.answered = new Promise((done) => {
    const watch = (pressed) =>
      requestAnimationFrame(() => {
        if (textNow() === before) return watch(pressed);
        // A message sent during a frame arrives once that frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now() - pressed);
        port2.postMessage(null);
      });
    addEventListener('keydown', (event) => watch(event.timeStamp), { once: true, capture: true });
  });
}

/** Each turn of one whole game, in a new browser profile. */
async function timeGame(browser, address, selector, lastWords) {
  const page = await browser.newPage();
  await page.goto(address);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', {
    rate: 4,
  });
  const times = [];
  for (const [turn, guess] of GUESSES.entries()) {
    await page.keyboard.type(`${guess}`);
    await page.evaluate(timeNextAnswer, selector);
    // The uneven pauses spread the key presses over the frame.
    await setTimeout(THINKING_MS + turn * 2.4);
    await page.keyboard.press('Enter');
    times.push(await page.evaluate(() => window.answered));
  }
  assert.match(await page.textContent(selector), lastWords);
  await page.close();
  return times;
}

export async function measure() {
  report('Page: KB gzipped', gzipSync(readFileSync(new URL(PAGE))).length / 1000, 45);
  const chromium = findChromium("page's timings");
  if (!chromium) return;
  const browser = await launch(chromium);
  const [echo, hilo] = [[], []];
  for (let game = 0; game < GAMES; game++) {
    echo.push(
      await timeGame(browser, pathToFileURL('bench/programs/echo.html').href, '#answer', /74/),
    );
    hilo.push(await timeGame(browser, `${PAGE}#${CODE}`, '.details', /Perfect play/));
  }
  await browser.close();
  reportRatio(
    'Page: Enter to painted answer / echo page',
    median(hilo.flat()),
    median(echo.flat()),
    2,
  );
  const turn = (games, index) => median(games.map((times) => times.at(index)));
  reportRatio('Page: the same, first turn only', turn(hilo, 0), turn(echo, 0), null);
  reportRatio('Page: the same, winning turn only', turn(hilo, -1), turn(echo, -1), null);
}
