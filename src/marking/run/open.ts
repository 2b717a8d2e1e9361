// Chooses a runner for a program on this machine.

import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { languageOf } from '../source/file-names.js';
import { Blocked, cannotStart } from './blame.js';
import { type Built, withoutHarness } from './build/compiler.js';
import { inPython, pythonBehind, TOOLCHAINS } from './build/toolchains.js';
import { reachOf, realPathOf } from './confine/reach.js';
import type { Sandbox } from './confine/sandbox.js';
import { looseProgram } from './files-beside.js';
import { findCommand } from './process/executables.js';
import { launchFor, NOT_FOUND } from './process/launch.js';
import { ProcessRunner } from './process/process-runner.js';
import type { CommandProgram, Program, SourceProgram } from './program.js';
import { withRebuilding } from './rebuilding.js';
import { withHost } from './replay/process-host.js';
import { ReplayRunner } from './replay/replay-runner.js';
import { blockedRunner } from './reply.js';
import type { Runner } from './runner.js';
import { partsBeside, sourceOf } from './sources.js';
import { removeFolder } from './temporary.js';
import { Workspace } from './workspace.js';

export interface RunOptions {
  /** Seconds to wait for a reply. */
  readonly timeout: number;
  readonly sandbox: Sandbox;
  /** It is known that replay cannot serve it. */
  readonly needsProcesses?: boolean;
}

const NO_PROGRAM =
  'it is no source file that hilo knows, and no command that may be run. Give the command that runs it, such as -- ruby guess.rb or -- ./guess';

/** Where replay cannot serve the program, `use` is called again with a runner of processes. */
export async function withRunner<T>(
  program: Program,
  { timeout, sandbox, needsProcesses }: RunOptions,
  use: (runner: Runner) => Promise<T>,
): Promise<T> {
  const timeoutMs = 1000 * timeout;
  const workspace = new Workspace(sandbox);
  try {
    const { harness, plain } = await ('command' in program
      ? fromCommand(program, workspace)
      : fromSource(program, workspace));
    const { main, program: copied } = workspace;
    const outline = await workspace.outline;
    const useWithSource = (runner: Runner): Promise<T> => {
      // Python's harness alone calls a function, and takes a file's new text itself.
      const canCall = runner.kind === 'replay' && languageOf(main ?? '') === 'python';
      Object.assign(runner, { outline, canCall });
      if (canCall || !copied) return use(runner);
      return withRebuilding(
        runner,
        copied,
        (other, hold) =>
          withRunner(other, { timeout, sandbox, needsProcesses: runner.kind === 'process' }, hold),
        use,
      );
    };
    let why = `hilo cannot replay ${main ? 'a shell script' : 'a command'}.`;
    if (main && harness && !needsProcesses) {
      const replayed = await withHost(harness, workspace, timeoutMs, async (host) => {
        const runner = new ReplayRunner(host, sourceOf(main), timeoutMs, workspace.note);
        return { result: await useWithSource(runner), why: runner.unserved };
      });
      if (replayed.why === undefined) return replayed.result;
      why = `hilo could not replay it, because ${replayed.why}.`;
    }
    const note = [workspace.note, why, 'So it was played blind: hilo could not see what it draws.']
      .filter(Boolean)
      .join(' ');
    return await useWithSource(
      new ProcessRunner(await launchFor(await plain(), workspace), timeoutMs, note),
    );
  } catch (error) {
    if (!(error instanceof Blocked)) throw error;
    const outline = blamesSource(error) ? await workspace.outline : undefined;
    return use({ ...blockedRunner(error.obstacle, workspace.note), outline });
  } finally {
    removeFolder(workspace.root);
  }
}

async function fromCommand(
  { command, classmates = [] }: CommandProgram,
  workspace: Workspace,
): Promise<Built> {
  const [name = '', ...args] = command;
  const file = findCommand(name);
  if (!file) throw cannotStart(existsSync(name) ? NO_PROGRAM : NOT_FOUND);
  const [script = ''] = args;
  const isPlainPython =
    /^python[\d.]*(?:\.exe)?$/i.test(basename(name)) &&
    basename(name) === name &&
    args.length === 1 &&
    languageOf(script) === 'python' &&
    existsSync(script) &&
    dirname(resolve(script)) === process.cwd();
  // `python3 guess.py` is replayed too.
  const python = isPlainPython && (await pythonBehind(file, workspace));
  if (python) {
    return inPython(
      python,
      await workspace.copyIn(await looseProgram(script, classmates.length > 0)),
      workspace,
    );
  }
  // Any other path leads to the program itself, which is no toolchain.
  const isTool = basename(name) === name || basename(dirname(file)) === 'bin';
  if (isTool) workspace.tool(file);
  workspace.allow(reachOf(isTool ? args : command, classmates.map(realPathOf)));
  workspace.hide(classmates);
  return withoutHarness({ file, args });
}

/** Alone first, because the files beside it may be older attempts. */
async function fromSource(program: SourceProgram, workspace: Workspace): Promise<Built> {
  const language = languageOf(program.main);
  if (!language) throw cannotStart('its language is not known.');
  if (program.files.every(({ name }) => name !== program.main))
    throw cannotStart('there is no such file.');
  const main = await workspace.copyIn(program);
  const buildWith = (parts: readonly string[]): Promise<Built> =>
    TOOLCHAINS[language]([main, ...parts], workspace, program.origin);
  try {
    return await buildWith([]);
  } catch (alone) {
    // Java and C# keep their packages in folders below.
    const parts = await partsBeside(main, ['java', 'c#'].includes(language) ? 3 : 0);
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
