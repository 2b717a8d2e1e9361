import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { hilo, scratch } from './command.js';

/** The address of the one file that `hilo workshop --out` writes. */
export async function workshopFile(...args) {
  const path = join(scratch(), 'workshop.html');
  expect((await hilo(['workshop', ...args, '--out', path])).exitCode).toBe(0);
  return pathToFileURL(path).href;
}

/** The pupil's screen, in a tab from `openTab`. */
export function workbenchIn(tab) {
  const { page, click } = tab;
  const panel = (name) => page.getByRole('tabpanel', { name });
  return {
    ...tab,
    source: () =>
      page
        .locator('.cm-line')
        .allTextContents()
        .then((lines) => lines.join('\n')),
    async write(source) {
      await page.getByRole('textbox', { name: 'Your program' }).focus();
      await page.keyboard.press('Control+a');
      await page.keyboard.insertText(source);
    },
    /** Gives what the console shows when the program has ended. */
    async run(source) {
      await this.write(source);
      await click('Run');
      await expect.poll(() => tab.button('Stop').isDisabled(), { timeout: 50_000 }).toBe(true);
      return panel('Console').innerText();
    },
    /** Gives each requirement's id, its status and the sentence of its failure. */
    async check() {
      await click('Check');
      await page
        .locator('.check h2', { hasText: /points|not checked/ })
        .waitFor({ timeout: 120_000 });
      return page
        .locator('.check li')
        .evaluateAll((rows) =>
          rows.map((row) => [
            row.dataset.id,
            row.className,
            row.querySelector('.sentence')?.textContent ?? null,
          ]),
        );
    },
  };
}
