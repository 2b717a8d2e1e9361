import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findChromium, launch } from '../test/support/chromium.js';
import { alternate, report, reportRatio, runToEnd, scratch } from './measure.js';

const MODEL = 'examples/guessNumber.py';
const ROUNDS = 7;
const READY = 'Python is ready.';
const TYPES = { '.mjs': 'text/javascript', '.wasm': 'application/wasm' };
const BARE_PAGE = `<p class="python-status"></p><script type="module">
  import { loadPyodide } from './pyodide.mjs';
  document.querySelector('p').textContent = (await loadPyodide()).runPython('"${READY}"');
</script>`;

/** Pyodide as its makers ship it, with nothing to unpack and no sandbox. */
async function serveBarePyodide() {
  const server = createServer(({ url }, response) => {
    if (url === '/') return response.setHeader('content-type', 'text/html').end(BARE_PAGE);
    response.setHeader('content-type', TYPES[extname(url)] ?? 'application/octet-stream');
    createReadStream(join('node_modules/pyodide', basename(url)))
      .on('error', () => response.writeHead(404).end())
      .pipe(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { address: `http://127.0.0.1:${server.address().port}/`, server };
}

/** Each visit has a profile of its own, so nothing is cached. `use` gets a clock that starts with it. */
async function visit(browser, address, use) {
  const page = await browser.newPage();
  const start = performance.now();
  await page.goto(address, { waitUntil: 'commit' });
  const result = await use(page, () => performance.now() - start);
  await page.close();
  return result;
}

/** A locator would look less and less often. */
const showing = (page, selector, text) =>
  page.waitForFunction(
    ([where, wanted]) => document.querySelector(where)?.textContent.includes(wanted),
    [selector, text],
    { polling: 20 },
  );

async function readyMs(page, clock) {
  await showing(page, '.python-status', READY);
  return clock();
}

async function typingMs(page, clock) {
  await page.getByRole('textbox', { name: 'Your program' }).pressSequentially('§');
  await showing(page, '.cm-content', '§');
  const ms = clock();
  assert.notEqual(await page.textContent('.python-status'), READY);
  return ms;
}

async function checkingMs(page, clock) {
  await page.getByRole('textbox', { name: 'Your program' }).fill(readFileSync(MODEL, 'utf8'));
  const start = await readyMs(page, clock);
  await page.keyboard.press('Control+Shift+Enter');
  await showing(page, '.check h2', '90 of 100 points');
  return clock() - start;
}

export async function measure() {
  const file = join(scratch, 'workshop.html');
  runToEnd(['workshop', 'classic', '--out', file]);
  report('Workshop: the one file, MB', statSync(file).size / 1e6, 20);

  const chromium = findChromium("workshop's timings");
  if (!chromium) return;
  const [browser, bare] = await Promise.all([launch(chromium), serveBarePyodide()]);
  const inWorkshop = (use) => () => visit(browser, pathToFileURL(file).href, use);
  const [typing, ready, bareReady, checking, marking] = await alternate(
    ROUNDS,
    inWorkshop(typingMs),
    inWorkshop(readyMs),
    () => visit(browser, bare.address, readyMs),
    inWorkshop(checkingMs),
    () => runToEnd(['mark', 'classic', MODEL, '--json']).ms,
  );
  await browser.close();
  bare.server.close();
  reportRatio('Workshop: first key typed / Python ready', typing, ready, 1);
  reportRatio('Workshop: Python ready / bare Pyodide', ready, bareReady, 1.3);
  reportRatio('Workshop: Check / hilo mark', checking, marking, 3);
}
