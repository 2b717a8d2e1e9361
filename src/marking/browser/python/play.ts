// Marks one program in the page, with the runner and the requirements that `hilo mark` uses.
import type { Assignment } from '../../assignment/assignment.js';
import { type Played, type PlayOptions, play, unplayed } from '../../assignment/marker.js';
import { Blocked } from '../../run/blame.js';
import type { SourceProgram } from '../../run/program.js';
import { copyOf } from '../../run/program-copy.js';
import { ReplayRunner } from '../../run/replay/replay-runner.js';
import { blockedRunner } from '../../run/reply.js';
import type { Runner } from '../../run/runner.js';
import { type Python, TIMEOUT_MS } from './python.js';

interface Options extends PlayOptions {
  readonly signal?: AbortSignal;
  /** Stands between the referee and the runner. */
  readonly through?: (runner: ReplayRunner) => Runner;
}

/** Rejects only if Python cannot be started, or the signal is aborted. */
export async function playInPage(
  python: Python,
  assignment: Assignment,
  program: SourceProgram,
  { signal, through, ...options }: Options = {},
): Promise<Played> {
  const use = async (runner: ReplayRunner): Promise<Played> => {
    const played = await play(assignment, through?.(runner) ?? runner, options);
    if (runner.unserved === undefined) return played;
    return unplayed(
      `It cannot be played in a browser, because ${runner.unserved}. The command hilo mark may be able to play it.`,
    );
  };
  try {
    return await withRunner(python, program, use, signal);
  } catch (error) {
    if (error instanceof Blocked) return play(assignment, blockedRunner(error.obstacle));
    throw error;
  }
}

/** Rejects as `playInPage` does, and with `Blocked` where the program cannot be read. */
export async function withRunner<T>(
  python: Python,
  program: SourceProgram,
  use: (runner: ReplayRunner) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const { files, source, outline, note } = await copyOf(program);
  return python.withHost(
    { files, main: program.main },
    async (host) => {
      const runner = new ReplayRunner(host, source, TIMEOUT_MS, note);
      return use(Object.assign(runner, { outline: await outline, canCall: true }));
    },
    signal,
  );
}

export function oneFile(main: string, source: string): SourceProgram {
  const bytes = new TextEncoder().encode(source);
  return { main, files: [{ name: main, size: bytes.length, read: () => bytes }] };
}
