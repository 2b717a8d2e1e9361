import { spawnSync } from 'node:child_process';
import { basename, resolve } from 'node:path';
import which from 'which';
import { CannotStart } from './blame.js';
import { clockEnv, findClockLibrary } from './clock.js';
import type { Scratch } from './scratch.js';
import { MAY_SEE_WAITING } from './waiting.js';

/** All that is needed to start one run of a program. */
export interface Launch {
  readonly file: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly hasStdbuf: boolean;
  readonly maySeeWaiting: boolean;
  /** libfaketime, if each run is to have a clock of its own. */
  readonly clockLibrary?: string;
  /** Gives each run its folder. Without it, that is the current one. */
  readonly scratch?: Scratch;
}

/** These neither print through C's buffers nor seed from the clock's seconds. */
const NEEDS_NO_HELP = /^(?:python|pypy|node|java|dotnet|mono)[\d.]*(?:\.exe)?$/i;

export const PROGRAM_ENV: NodeJS.ProcessEnv = {
  ...process.env,
  PYTHONUNBUFFERED: '1',
  PYTHONUTF8: '1',
  PYTHONIOENCODING: 'utf-8',
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_NOLOGO: '1',
  // Its debugging sockets would be left behind by every run that is killed.
  DOTNET_EnableDiagnostics: '0',
  // A program built with AddressSanitizer refuses to run under stdbuf without this.
  ASAN_OPTIONS: `verify_asan_link_order=0:${process.env.ASAN_OPTIONS ?? ''}`,
  // If the program is hilo itself, these games are not the user's.
  HILO_UNDER_CHECK: '1',
};

export function findExecutable(...names: string[]): string | undefined {
  const found = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return found ? resolve(found) : undefined;
}

/** How to run a command so that its output arrives as it is printed. */
export function launchFor([command = '', ...args]: readonly string[], scratch?: Scratch): Launch {
  const file = findExecutable(command);
  if (!file) throw new CannotStart(command, 'it was not found, or may not be run.');
  const plain = { file, args, env: PROGRAM_ENV, maySeeWaiting: MAY_SEE_WAITING, scratch };
  if (NEEDS_NO_HELP.test(basename(command))) return { ...plain, hasStdbuf: false };

  const [stdbuf, library] = [findExecutable('stdbuf', 'gstdbuf'), findClockLibrary()];
  const hasStdbuf = stdbuf !== undefined && runsCleanly(stdbuf, ['-o0', 'true']);
  const hasClock = library !== undefined && runsCleanly('true', [], clockEnv(library, 0));
  return {
    ...plain,
    ...(hasStdbuf && { file: stdbuf, args: ['-o0', file, ...args] }),
    ...(hasClock && { clockLibrary: library }),
    hasStdbuf,
  };
}

/** A helper that does not work here is left out, since its complaints are not the program's. */
function runsCleanly(file: string, args: string[], env?: NodeJS.ProcessEnv): boolean {
  const { status, stderr } = spawnSync(file, args, {
    env: { ...PROGRAM_ENV, ...env },
    timeout: 5000,
  });
  return status === 0 && stderr.length === 0;
}
