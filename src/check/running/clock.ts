import { randomInt } from 'node:crypto';
import { rmSync } from 'node:fs';
import { globSync } from 'tinyglobby';

// A program that seeds from the clock shows one secret a second. libfaketime gives each run a time
// of its own, and so a secret of its own.

/** A generator seeded from the clock gives a new secret after this long. */
export const CLOCK_TICK_MS = 1100;

const LIBRARY = ['faketime/libfaketime.so.1', '*/faketime/libfaketime.so.1'];
const FOLDERS = ['/usr/lib', '/usr/lib64', '/usr/local/lib'];
const DECADE_MS = 10 * 365 * 86_400_000;

export function findClockLibrary(): string | undefined {
  if (process.platform !== 'linux') return undefined;
  return FOLDERS.flatMap((cwd) => globSync(LIBRARY, { cwd, absolute: true }))[0];
}

/** In the past, so that no program meets the year 2038. */
export function randomTime(): number {
  return Date.now() - randomInt(DECADE_MS);
}

/** The clock starts at `time`, and runs on from there. */
export function clockEnv(library: string, time: number): NodeJS.ProcessEnv {
  return {
    LD_PRELOAD: [process.env.LD_PRELOAD, library].filter(Boolean).join(':'),
    FAKETIME: `@${new Date(time).toISOString().slice(0, 19).replace('T', ' ')}`,
    FAKETIME_DONT_FAKE_MONOTONIC: '1',
  };
}

/** libfaketime removes these itself, unless its process is killed. */
export function removeClockFiles(pid: number): void {
  for (const name of [`faketime_shm_${pid}`, `sem.faketime_sem_${pid}`])
    rmSync(`/dev/shm/${name}`, { force: true });
}
