import { type ChildProcessWithoutNullStreams, spawnSync } from 'node:child_process';
import { rm } from 'node:fs';
import spawn from 'cross-spawn';
import { CannotStart } from './blame.js';
import { clockEnv, removeClockFiles } from './clock.js';
import type { Launch } from './launch.js';
import { isWaitingForInput } from './waiting.js';

/** More than this in answer to one line is a flood, and the program is ended. */
const MOST_OUTPUT = 64 * 1024;
/** For the last output to arrive, when the program has gone but a child of it holds the pipe. */
const DRAIN_MS = 200;

const running = new Set<Child>();
// Before the scratch folders go.
process.prependListener('exit', () => {
  for (const child of running) child.stop();
});

/** One run of the program, in a process group of its own so that its children end with it. */
export class Child {
  /** What each stream has brought since the last line was sent. */
  output = '';
  errors = '';
  hasFlooded = false;
  exit: { readonly code: number | null; readonly signal: string | null } | null = null;
  /** Called when it has printed something, or ended. */
  onChange: () => void = () => {};

  private readonly process: ChildProcessWithoutNullStreams;
  private readonly folder: string | undefined;
  private hasFailedToStart = false;
  private isGroupAlive = true;

  constructor(
    private readonly launch: Launch,
    time: number,
  ) {
    const { file, args, env, clockLibrary, scratch } = launch;
    this.folder = scratch?.copy();
    try {
      this.process = spawn(file, args, {
        cwd: this.folder,
        env: clockLibrary ? { ...env, ...clockEnv(clockLibrary, time) } : env,
        detached: process.platform !== 'win32',
      }) as ChildProcessWithoutNullStreams;
    } catch {
      throw this.cannotStart();
    }
    running.add(this);
    const end = (code: number | null, signal: string | null): void => {
      this.exit ??= { code, signal };
      this.onChange();
    };
    this.process.on('error', () => {
      this.hasFailedToStart = true;
      end(null, null);
    });
    this.process.on('close', end);
    this.process.on('exit', (code, signal) => {
      // Later its number could be another's. A child that it left behind keeps the number taken.
      this.isGroupAlive = process.platform !== 'win32' && this.signalGroup(0);
      setTimeout(end, DRAIN_MS, code, signal).unref();
    });
    // A program may end without reading what was sent.
    this.process.stdin?.on('error', () => {});
    this.process.stdout?.setEncoding('utf8').on('data', (chunk) => this.hear(chunk, 'output'));
    this.process.stderr?.setEncoding('utf8').on('data', (chunk) => this.hear(chunk, 'errors'));
  }

  get isWaiting(): boolean {
    const { pid, exitCode, signalCode } = this.process;
    return pid !== undefined && (exitCode ?? signalCode) === null && isWaitingForInput(pid);
  }

  /** Null closes the input. */
  send(line: string | null): void {
    [this.output, this.errors] = ['', ''];
    if (line === null) this.process.stdin.end();
    else this.process.stdin.write(`${line}\n`);
  }

  stop(): void {
    const { pid } = this.process;
    if (!running.delete(this)) return;
    if (pid !== undefined && this.isGroupAlive) {
      if (process.platform === 'win32') spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
      else this.signalGroup('SIGKILL');
    }
    for (const stream of this.process.stdio ?? []) stream?.destroy();
    if (pid !== undefined && this.launch.clockLibrary) removeClockFiles(pid);
    // No run waits for this. Whatever is left goes with the folder above it.
    if (this.folder) rm(this.folder, { recursive: true, force: true }, () => {});
  }

  throwIfNeverStarted(): void {
    if (this.hasFailedToStart) throw this.cannotStart();
    const [, cause] = /^\S*stdbuf: (.*)/.exec(this.errors) ?? [];
    if (cause && this.exit) throw new CannotStart('it', `${cause}.`);
  }

  private cannotStart(): CannotStart {
    return new CannotStart(this.launch.file, 'it was not found, or may not be run.');
  }

  /** False if the whole group has ended. */
  private signalGroup(signal: 'SIGKILL' | 0): boolean {
    try {
      return process.kill(-Number(this.process.pid), signal);
    } catch {
      return false;
    }
  }

  private hear(chunk: string, stream: 'output' | 'errors'): void {
    this[stream] += chunk.slice(0, MOST_OUTPUT);
    if (this.output.length + this.errors.length >= MOST_OUTPUT) {
      this.hasFlooded = true;
      this.stop();
    }
    this.onChange();
  }
}
