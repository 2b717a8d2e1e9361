import { execFile } from 'node:child_process';
import { plainText } from '../reading/output-text.js';
import { CannotStart, DoesNotCompile, lackInBuild } from './blame.js';
import { findExecutable, PROGRAM_ENV } from './launch.js';

const TIMEOUT_MS = 120_000;
/** Errors are told apart by their English words. */
const ENV = {
  ...PROGRAM_ENV,
  LANGUAGE: 'en',
  DOTNET_CLI_UI_LANGUAGE: 'en',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: 'true',
  DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
};

export function missing(source: string, toolchain: string): CannotStart {
  return new CannotStart(source, `it needs ${toolchain}, which was not found.`);
}

export function need(source: string, toolchain: string, ...names: [string, ...string[]]): string {
  const file = findExecutable(...names);
  if (file) return file;
  throw missing(source, toolchain.includes(names[0]) ? toolchain : `${toolchain} (${names[0]})`);
}

export function call(
  file: string,
  args: readonly string[],
  cwd: string,
): Promise<{ hasFailed: boolean; output: string }> {
  return new Promise((resolve) => {
    try {
      const tool = execFile(
        file,
        args,
        { cwd, env: ENV, timeout: TIMEOUT_MS },
        (error, out, errors) =>
          resolve({ hasFailed: error !== null, output: plainText(error ? errors + out : out) }),
      );
      tool.stdin?.end();
    } catch (error) {
      resolve({ hasFailed: true, output: String(error) });
    }
  });
}

/** Throws DoesNotCompile only where the compiler points at a line, and nothing is missing here. */
export async function build(
  source: string,
  compiler: string,
  args: readonly string[],
  cwd: string,
): Promise<void> {
  const { hasFailed, output } = await call(compiler, args, cwd);
  if (!hasFailed) return;
  const lack = lackInBuild(output);
  if (!lack && /[:(]\d+[:,\d]*\)?: error\b/.test(output))
    throw new DoesNotCompile(output.replaceAll(`${cwd}/`, ''));
  const cause = lack ?? output.trim().split('\n')[0];
  throw new CannotStart(source, `it cannot be built on this machine: ${cause}`);
}
