// Chooses a runner for a program on this machine.
import { existsSync, mkdtempSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Blocked, cannotStart } from './blame.js';
import { pythonBehind, TOOLCHAINS } from './build/toolchains.js';
import { findExecutable } from './process/executables.js';
import { launchFor } from './process/launch.js';
import { ProcessRunner } from './process/process-runner.js';
import { withPythonHost } from './replay/python-host.js';
import { ReplayRunner } from './replay/replay-runner.js';
import { blockedRunner } from './reply.js';
import type { Runner } from './runner.js';
import { removeFolder, Scratch } from './scratch.js';
import { languageOf, partsBeside } from './sources.js';

/** A command runs as it is, in the current folder. A source file is built, and runs in a copy. */
export type Program = { readonly command: readonly string[] } | { readonly source: string };

export interface RunOptions {
  /** Seconds to wait for a reply. */
  readonly timeout: number;
}

/** Where replay cannot serve the program, `use` is called again with a runner of processes. */
export async function withRunner<T>(
  program: Program,
  { timeout }: RunOptions,
  use: (runner: Runner) => Promise<T>,
): Promise<T> {
  const timeoutMs = 1000 * timeout;
  let scratch: Scratch | undefined;
  try {
    const script = 'command' in program ? await pythonScriptIn(program.command) : undefined;
    const source = 'source' in program ? program.source : script?.source;
    scratch = source === undefined ? undefined : scratchFor(source);
    const command =
      script?.command ??
      ('command' in program
        ? program.command
        : await commandFor(program.source, scratch as Scratch));
    let note: string | undefined;
    if (scratch && languageOf(scratch.main) === 'python') {
      const { source: text } = scratch;
      const [result, unserved] = await withPythonHost(
        command[0] ?? '',
        scratch,
        timeoutMs,
        async (host) => {
          const runner = new ReplayRunner(host, text, timeoutMs);
          return [await use(runner), runner.unserved] as const;
        },
      );
      if (unserved === undefined) return result;
      note = `hilo could not replay it, because ${unserved}. So each game ran in a process of its own, where the secret cannot be seen.`;
    }
    const launch = await launchFor(command, 'source' in program ? scratch : undefined);
    return await use(new ProcessRunner(launch, timeoutMs, note));
  } catch (error) {
    if (error instanceof Blocked) return use(blockedRunner(error.obstacle));
    throw error;
  } finally {
    if (scratch) removeFolder(scratch.root);
  }
}

/** `python3 guess.py` is replayed too, where a copy of the script's folder is all that it needs. */
async function pythonScriptIn([name = '', source = '', ...rest]: readonly string[]): Promise<
  { source: string; command: string[] } | undefined
> {
  const isPlain = rest.length === 0 && languageOf(source) === 'python' && existsSync(source);
  const file = /^python[\d.]*(?:\.exe)?$/i.test(basename(name)) && findExecutable(name);
  const python =
    isPlain && file && resolve(dirname(source)) === process.cwd() && (await pythonBehind(file));
  return python ? { source, command: [python, source] } : undefined;
}

function scratchFor(source: string): Scratch {
  if (!existsSync(source)) throw cannotStart('there is no such file.');
  try {
    return new Scratch(source);
  } catch (error) {
    if (error instanceof Blocked) throw error;
    throw cannotStart('it, or a file that it names, cannot be read.');
  }
}

/** Alone first, because the files beside it may be other pupils'. */
async function commandFor(source: string, { root }: Scratch): Promise<string[]> {
  const language = languageOf(source);
  if (!language) throw cannotStart('its language is not known.');
  const buildWith = (parts: readonly string[]): Promise<string[]> =>
    TOOLCHAINS[language]([source, ...parts], mkdtempSync(join(root, 'build-')));
  try {
    return await buildWith([]);
  } catch (alone) {
    // Java and C# keep their packages in folders below.
    const parts = partsBeside(source, ['java', 'c#'].includes(language) ? 3 : 0);
    if (parts.length === 0) throw alone;
    return buildWith(parts).catch((together: unknown) => {
      const blamesPart =
        blamesSource(together) && parts.some((part) => together.message.includes(basename(part)));
      throw blamesPart && blamesSource(alone) ? alone : together;
    });
  }
}

function blamesSource(error: unknown): error is Blocked {
  return error instanceof Blocked && error.obstacle.blames === 'source';
}
