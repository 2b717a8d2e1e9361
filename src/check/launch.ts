import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export class CannotStart extends Error {}

export interface Launch {
  readonly file: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly hasStdbuf: boolean;
}

/** How to run a command so that its output arrives as it is printed. */
export function launchFor([command = '', ...args]: readonly string[]): Launch {
  const env = {
    ...process.env,
    PYTHONUNBUFFERED: '1',
    // A program built with AddressSanitizer refuses to run under stdbuf without this.
    ASAN_OPTIONS: `verify_asan_link_order=0:${process.env.ASAN_OPTIONS ?? ''}`,
    // If the program is hilo itself, these games are not the user's.
    HILO_UNDER_CHECK: '1',
  };
  const stdbuf = findExecutable('stdbuf') ?? findExecutable('gstdbuf');
  if (!stdbuf) return { file: command, args, env, hasStdbuf: false };
  // Behind stdbuf, a missing command would look like a program that fails at once.
  const file = findExecutable(command);
  if (!file) throw new CannotStart(`cannot start ${command}: it was not found, or may not be run.`);
  return { file: stdbuf, args: ['-o0', file, ...args], env, hasStdbuf: true };
}

function findExecutable(command: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = command.includes('/') ? [command] : folders.map((folder) => join(folder, command));
  return paths.map((path) => resolve(path)).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
