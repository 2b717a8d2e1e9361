import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CHROMIUM, newProfile, openTab, useBrowser } from '../../support/browser.js';
import { folderOf, hilo, scratch } from '../../support/command.js';
import { openDesk } from '../../support/desk.js';
import { hostOf } from '../../support/host.js';
import { canRun } from '../../support/toolchains.js';
import { workbenchIn, workshopFile } from '../../support/workshop.js';

/** By pupil: each requirement's id, its status and the sentence of its failure. */
const judgementsIn = (submissions) =>
  Object.fromEntries(
    submissions.map(({ pupil, requirements }) => [
      pupil,
      requirements.map(({ id, status, detail }) => [
        id,
        status,
        status === 'failed' ? detail : null,
      ]),
    ]),
  );

describe.runIf(CHROMIUM)('the workshop', () => {
  useBrowser();
  const open = async (profile, address, hash) =>
    workbenchIn(await openTab(profile, { address, hash }));

  test.runIf(canRun('.py'))(
    'agrees with hilo mark on every Python program',
    { timeout: 600_000 },
    async () => {
      const games = Object.fromEntries(
        globSync('*/*.py', { cwd: 'test/marking/games' }).map((path) => [
          path.replace('/', ' ').replace('.py', ''),
          readFileSync(join('test/marking/games', path), 'utf8'),
        ]),
      );
      const files = Object.entries(games).map(([pupil, source]) => [
        `${pupil}/guessNumber.py`,
        source,
      ]);
      const folder = folderOf(Object.fromEntries(files));
      const marking = hilo(['mark', 'classic', folder, '--as', 'class', '--json']);

      const desk = await openDesk(await newProfile(), await workshopFile('classic'), '#mark');
      await desk.drop(folder);
      await desk.shows(/faulty/, 'tbody');
      const waiting = () => desk.page.locator('tbody td:empty').count();
      await expect.poll(waiting, { timeout: 500_000, interval: 1000 }).toBe(0);
      const inTable = await desk.page.evaluate(() =>
        [...document.querySelectorAll('tbody tr')].map((row) => [
          row.querySelector('bdi').textContent,
          [...row.querySelectorAll('td[class]')].map(({ className, title }) => [
            className,
            className === 'failed' ? title : null,
          ]),
        ]),
      );
      const inCommand = judgementsIn(JSON.parse((await marking).stdout).submissions);
      expect(Object.keys(inCommand)).toHaveLength(files.length);
      expect(Object.fromEntries(inTable)).toEqual(
        Object.fromEntries(
          Object.entries(inCommand).map(([pupil, marks]) => [
            pupil,
            marks.map(([, ...mark]) => mark),
          ]),
        ),
      );

      // The desk and the editor play through one function, so a few show that the editor does.
      const tab = await open(await newProfile(), await workshopFile('classic'));
      for (const pupil of ['sound few-words', 'faulty crashes-on-win', 'faulty keeps-secret']) {
        await tab.write(games[pupil]);
        expect((await tab.check()).sort()).toEqual(inCommand[pupil].sort());
      }
    },
  );

  test('lets a program reach neither the network nor the storage, and survives it', async () => {
    const reached = [];
    const server = createServer((_, response) => response.end());
    server.on('connection', () => reached.push('a connection'));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const target = `127.0.0.1:${server.address().port}`;

    // The site is the harder case, as the page itself may connect to its host. Refusals are logged,
    // so this tab is not one that fails on a logged error.
    const { address } = await hostOf('dist/site');
    const page = await (await newProfile()).newPage();
    await page.goto(`${address}workshop/#classic`);
    const button = (name) => page.getByRole('button', { name, exact: true });
    const tab = workbenchIn({ page, button, click: (name) => button(name).click() });
    // In the first Python, `js` is behind a proxy that refuses more, which would prove less.
    await tab.run('');
    const said = await tab.run(`import js
def request(url):
    asking = js.XMLHttpRequest.new()
    asking.open("GET", url, False)
    asking.send()
    return asking.status
tries = {
    "origin": lambda: js.origin,
    "localStorage": lambda: js.localStorage,
    "indexedDB": lambda: js.indexedDB.open("hilo-desk"),
    "caches": lambda: js.caches,
    "fetch": lambda: js.fetch("http://${target}/") and "sent",
    "socket": lambda: js.WebSocket.new("ws://${target}/") and "sent",
    "events": lambda: js.EventSource.new("http://${target}/") and "sent",
    "script": lambda: js.importScripts("http://${target}/"),
    "eval": lambda: js.eval("import('http://${target}/')"),
    "server": lambda: request("http://${target}/"),
    "own host": lambda: request("${address}"),
}
for name, attempt in tries.items():
    try:
        print(name, attempt())
    except Exception as error:
        print(name, "refused:", error)`);
    expect(said).toContain('origin null');
    for (const name of [
      'localStorage',
      'indexedDB',
      'caches',
      'script',
      'eval',
      'server',
      'own host',
    ])
      expect(said).toContain(`${name} refused`);

    expect(await tab.run('a = []\nwhile True: a.append(bytes(10**7))')).toContain('MemoryError');
    expect(await tab.run('f = open("a", "w")\nwhile True: f.write("a" * 10**6)')).toContain(
      'No space',
    );
    expect(await tab.run('import os\nprint("Bye")\nos.abort()\nprint()')).toMatch(
      /^Bye\s+.* on line 3\. Your work is safe/,
    );
    expect(await tab.run('import numpy')).toContain('The module numpy is not in the workshop');
    expect((await tab.check()).filter(([, status]) => status === 'passed')).toEqual([]);
    expect(await page.locator('.check').innerText()).toContain('The module numpy');
    expect(reached).toEqual([]);
  });

  test('on a site, is fetched only when it is used, and then works offline', async () => {
    const folder = scratch();
    await hilo(['web', '--site', folder]);
    const host = await hostOf(folder);
    const profile = await newProfile();
    const tab = await open(profile, host.address, '#games');
    const { page } = tab;
    const isKept = () =>
      page.evaluate(
        async () =>
          (await navigator.serviceWorker.getRegistration())?.active?.state === 'activated' &&
          (await navigator.serviceWorker.getRegistration()).scope === new URL('.', location).href,
      );
    await expect.poll(isKept, { timeout: 30_000 }).toBe(true);
    expect(host.asked.filter((path) => path.includes('workshop'))).toEqual([]);

    await page.getByRole('link', { name: /Python/ }).click();
    await tab.shows('Python is ready');
    await expect.poll(isKept, { timeout: 30_000 }).toBe(true);
    host.state = 'offline';
    await page.reload();
    await page.getByRole('link', { name: /^classic/ }).click();
    expect(await tab.run('print(6 * 8)')).toContain('48');
  });
});
