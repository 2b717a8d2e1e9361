// Retakes the README's picture from the built page.
import { findChromium, launch, PAGE } from '../test/support/chromium.js';

const chromium = findChromium('screenshots');
if (!chromium) process.exit(1);
const browser = await launch(chromium);
const page = await browser.newPage({
  viewport: { width: 1100, height: 545 },
  reducedMotion: 'reduce',
});
await page.goto(`${PAGE}#1C9C-RN6R-K3V4`);
for (const guess of ['50', '85']) {
  await page.keyboard.type(guess);
  await page.keyboard.press('Enter');
}
await page.getByText('51 to 84').waitFor();
await page.screenshot({ path: 'docs/screenshot.png' });
await browser.close();
