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
