// Both front ends, built with a made-up language, show no word that is not from the catalogue.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { execa } from 'execa';
import { beforeAll, describe, expect, test } from 'vitest';
import { forPage } from './support/bracketed.js';
import { CHROMIUM, newProfile, openTab, useBrowser } from './support/browser.js';
import { scratch } from './support/command.js';

const SAMPLE = resolve('test/samples/history-v1.jsonl');
const folder = scratch();
const bracketed = {
  name: 'bracketed',
  setup: (plugin) =>
    plugin.onResolve({ filter: /words\/en\/index/ }, ({ importer }) =>
      /main\.tsx?$/.test(importer) ? { path: resolve('test/support/bracketed.ts') } : undefined,
    ),
};

beforeAll(async () => {
  const options = { bundle: true, plugins: [bracketed], define: { HILO_VERSION: '"0"' } };
  await build({
    ...options,
    entryPoints: ['src/terminal/main.ts'],
    platform: 'node',
    outfile: join(folder, 'hilo.cjs'),
  });
  mkdirSync(join(folder, 'web'));
  await build({
    ...options,
    entryPoints: ['src/web/main.tsx'],
    outfile: join(folder, 'web/page.js'),
  });
  writeFileSync(
    join(folder, 'web/index.html'),
    '<meta charset="utf-8"><div id="app"></div><script src="page.js"></script>',
  );
});

/** Game codes, flags, addresses and file names are the same in every language. */
const NOT_WORDS = /\b1[0-9A-Z]{3,4}(-[0-9A-Z]+)+|--[a-z]+|(file:)?\/\S+|\S+\.jsonl?\b|^hilo:/gm;

function strayWords(text) {
  const outside = text.replace(/⟦[^⟦⟧]*⟧/g, ' ');
  return outside === text
    ? (text.replace(NOT_WORDS, '').match(/\p{L}+/gu) ?? [])
    : strayWords(outside);
}

test('a word outside brackets is noticed, even one handed to a message', () => {
  expect(strayWords(`⟦a ⟦b⟧⟧ 1C9C-RN6R-K3V4 oops ${forPage.game.matchWon('won')}`)).toEqual([
    'oops',
    'won',
  ]);
});

const WRONG = ['help', '?', '1.000', '', 'review', 'hint'];
const misses = (count, guess = 1) => [...WRONG, 5000, ...Array(count).fill(guess)];
/** Lines that take each mode through its refusals to its end. */
const SCRIPTS = {
  classic: misses(7),
  marathon: [99, 100, '', ...misses(15)],
  custom: ['?', 9, 1, ...misses(4)],
  hotseat: ['?', 7, ...misses(3), 7],
  numble: ['', ...WRONG, 999, ...Array(9).fill(1)],
  reverse: [...WRONG, 'undo', 'high', 'higher', 'undo', ...Array(6).fill('lower'), 'yes'],
  evil: misses(7),
  liar: [50, 25, 75, ...misses(9)],
  daily: misses(10, 'min'),
};

describe('the terminal', () => {
  const run = async (home, args, lines = []) => {
    const { all } = await execa(process.execPath, [join(folder, 'hilo.cjs'), ...args], {
      input: lines.map((line) => `${line}\n`).join(''),
      env: {
        HILO_HOME: home,
        FAKE_NOW: '2026-12-25T12:00',
        NODE_OPTIONS: `--import ${pathToFileURL('test/support/fake-clock.js')}`,
      },
      all: true,
      reject: false,
    });
    return all.replace(/> .*/g, '');
  };

  test.each(Object.entries(SCRIPTS))('%s', async (mode, script) => {
    const home = scratch();
    const lines = script.map((line) => (line === 'min' ? 837 : line));
    const played = await run(home, [mode, '--seed', '39'], [...lines, '?', 'review', 'y']);
    expect(played).toMatch(/⟦Play again.*\?⟧/);
    expect(strayWords(played + (await run(home, ['review', '--plain'])))).toEqual([]);
  });

  test('the tools, and what can go wrong with them', async () => {
    const [home, copy] = [scratch(), join(scratch(), 'copy')];
    writeFileSync(join(home, 'history.jsonl'), '{\n'.repeat(30));
    const calls = [
      ['review'],
      ['import', SAMPLE],
      ['import', join(folder, 'missing')],
      ['import', resolve('package.json')],
      ['stats'],
      ['stats', '--plain'],
      ['export', copy],
      ['export', copy],
      ['web', '--out', copy, '--force'],
      ['solve', '--min', '200', '--guesses', '3'],
      ['solve', '--plain'],
      ['marathon', '--max', '5'],
      ['play', '1C9C-RN6R-K3V5'],
    ];
    for (const args of calls) {
      const text = await run(home, args);
      expect([args, text.includes('⟦'), strayWords(text)]).toEqual([args, true, []]);
    }
  });
});

describe.skipIf(!CHROMIUM)('the page', () => {
  useBrowser();
  const { play, frame, settings } = forPage.page;

  async function open() {
    const profile = await newProfile();
    await profile.clock.setFixedTime('2026-12-25T12:00');
    const tab = await openTab(profile, {
      address: pathToFileURL(join(folder, 'web/index.html')).href,
    });
    // Collects all that is ever shown or labelled, however briefly. The logo is a picture.
    await tab.page.evaluate(() => {
      window.seen = new Set();
      const look = () => {
        for (const element of document.querySelectorAll('title, #app :not(.logo *)')) {
          const own = [...element.childNodes]
            .filter((node) => node instanceof Text)
            .map((node) => node.data);
          const labels = ['aria-label', 'title', 'placeholder'].map((name) =>
            element.getAttribute(name),
          );
          for (const text of [...own, ...labels, element.readOnly && element.value])
            if (text) window.seen.add(text);
        }
      };
      new MutationObserver(look).observe(document, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
      look();
    });
    const expectNoStrayWords = async () => {
      const seen = await tab.page.evaluate(() => [...window.seen]);
      expect(seen.length).toBeGreaterThan(30);
      expect(seen.flatMap(strayWords)).toEqual([]);
    };
    return { ...tab, expectNoStrayWords };
  }

  test('every mode, with its review and what it shares', async () => {
    const tab = await open();
    const isOver = () => tab.button(play.review).isVisible();
    for (const [mode, script] of Object.entries(SCRIPTS)) {
      await tab.choose(forPage.modes[mode].title, frame.screens.games);
      if (mode === 'reverse') {
        for (const name of [play.undo, play.higher, play.undo, play.yes]) await tab.click(name);
      } else {
        for (const line of script)
          if (!(await isOver())) await tab.type(line === 'min' ? 837 : line);
      }
      while (!(await isOver())) {
        if (await tab.button(play.nextRound).isVisible())
          await tab.button(play.nextRound).press('Space');
        else await tab.type(1, '');
      }
      for (const name of [play.review, play.share]) await tab.click(name);
    }
    await tab.click(frame.screens.stats);
    await tab.expectNoStrayWords();
  });

  test('every other screen, and what can go wrong on it', async () => {
    const tab = await open();
    await tab.page.getByLabel(settings.labels.guesses, { exact: true }).fill('0');
    await tab.page.keyboard.press('Enter');
    await tab.click(frame.screens.levels);
    await tab.page.locator('.levels button').first().click();
    await tab.click(frame.screens.explore);
    for (const text of ['', '?']) await tab.page.getByLabel(settings.labels.min).fill(text);
    await tab.click(frame.screens.friends);
    await tab.type('?');
    await tab.click(frame.screens.stats);
    for (const [file, report] of [
      [SAMPLE, 'Added'],
      ['package.json', 'not a history'],
    ]) {
      await tab.page.locator('[type=file]').setInputFiles(file);
      await tab.shows(report);
    }
    await tab.click(forPage.page.stats.export);
    await tab.expectNoStrayWords();
  });
});
