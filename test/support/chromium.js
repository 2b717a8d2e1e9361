// Plain JavaScript, because the benchmark and the screenshot script use it too.
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { findProgram } from './programs.js';

export const PAGE = pathToFileURL('dist/web/index.html').href;

const NAMES = [
  // It has no browser window to build, so it opens a page several times faster.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

/** Null, with a notice about `purpose`, if this machine has no Chromium. */
export function findChromium(purpose) {
  const { HILO_CHROMIUM } = process.env;
  const howToGet =
    'Install Chromium (on Debian: apt-get install chromium), or set HILO_CHROMIUM to its path.';
  return findProgram(HILO_CHROMIUM ? [HILO_CHROMIUM] : NAMES, purpose, howToGet);
}

export function launch(executablePath) {
  return chromium.launch({ executablePath });
}
