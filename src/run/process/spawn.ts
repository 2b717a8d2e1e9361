// Every process that runs or builds a program starts here.
import { type ChildProcessWithoutNullStreams, spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import spawn from 'cross-spawn';
import pLimit from 'p-limit';
import { MOST_OUTPUT, plainText } from '../output.js';

export interface Command {
  readonly file: string;
  readonly args: readonly string[];
  /** Without it, the current folder. */
  readonly cwd?: string;
  /** On top of what every program gets. */
  readonly env?: Readonly<Record<string, string>>;
}

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
  readonly hasStarted: boolean;
}

/** For the last output to arrive, when the program has gone but a child of it holds the pipe. */
const DRAIN_MS = 200;
const LONGEST_CALL_MS = 120_000;

const ENV = {
  PYTHONUNBUFFERED: '1',
  PYTHONUTF8: '1',
  PYTHONIOENCODING: 'utf-8',
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_NOLOGO: '1',
  // Its debugging sockets would be left behind by every run that is killed.
  DOTNET_EnableDiagnostics: '0',
  // A program built with AddressSanitizer refuses to run under stdbuf without this.
  ASAN_OPTIONS: 'verify_asan_link_order=0',
  // If the program is hilo itself, these games are not the user's.
  HILO_UNDER_CHECK: '1',
};

export const CORES: number = availableParallelism();

/** Waits for a free core. Whatever starts a process does so inside this, and never twice over. */
export const inTurn: <T>(work: () => Promise<T>) => Promise<T> = pLimit(CORES);

const running = new Set<Spawned>();
// Before the scratch folders go.
process.prependListener('exit', () => {
  for (const spawned of running) spawned.stop();
});

/** A process in a group of its own, so that its children end with it. */
export class Spawned {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  readonly ended: Promise<Exit>;

  private readonly process: ChildProcessWithoutNullStreams;
  private isGroupAlive = true;

  constructor({ file, args, cwd, env }: Command) {
    const child = spawn(file, args, {
      cwd,
      env: { ...process.env, ...ENV, ...env },
      detached: process.platform !== 'win32',
    }) as ChildProcessWithoutNullStreams;
    running.add(this);
    this.process = child;
    // A program may end without reading what was sent.
    this.stdin = child.stdin.on('error', () => {});
    this.stdout = child.stdout.setEncoding('utf8');
    this.stderr = child.stderr.setEncoding('utf8');
    this.ended = new Promise((resolve) => {
      child.on('error', () => resolve({ code: null, signal: null, hasStarted: false }));
      child.on('close', (code, signal) => resolve({ code, signal, hasStarted: true }));
      child.on('exit', (code, signal) => {
        // Later its number could be another's. A child that it left behind keeps the number taken.
        this.isGroupAlive = process.platform !== 'win32' && this.signalGroup(0);
        setTimeout(resolve, DRAIN_MS, { code, signal, hasStarted: true }).unref();
      });
    });
  }

  /** Undefined once it has ended. */
  get pid(): number | undefined {
    const { pid, exitCode, signalCode } = this.process;
    return (exitCode ?? signalCode) === null ? pid : undefined;
  }

  stop(): void {
    const { pid } = this.process;
    if (!running.delete(this)) return;
    if (pid !== undefined && this.isGroupAlive) {
      if (process.platform === 'win32') spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
      else this.signalGroup('SIGKILL');
    }
    for (const stream of this.process.stdio) stream?.destroy();
  }

  /** False if the whole group has ended. */
  private signalGroup(signal: 'SIGKILL' | 0): boolean {
    try {
      return process.kill(-Number(this.process.pid), signal);
    } catch {
      return false;
    }
  }
}

/** Runs a tool to its end. */
export function call(
  command: Command,
): Promise<{ hasFailed: boolean; output: string; errors: string }> {
  return inTurn(async () => {
    const tool = new Spawned(command);
    const heard = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const)
      tool[stream].on('data', (chunk) => {
        heard[stream] = (heard[stream] + chunk).slice(0, MOST_OUTPUT);
      });
    tool.stdin.end();
    const timer = setTimeout(() => tool.stop(), LONGEST_CALL_MS);
    const { code } = await tool.ended;
    clearTimeout(timer);
    tool.stop();
    const [output, errors] = [plainText(heard.stdout), plainText(heard.stderr)];
    return { hasFailed: code !== 0, output, errors };
  });
}
