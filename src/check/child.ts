import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { CannotStart, type Launch } from './launch.js';
import { excerpt, plainText } from './output-text.js';
import type { Said } from './report.js';

/** More than this in answer to one line is a flood, and the program is ended. */
const MOST_OUTPUT = 64 * 1024;
/** For the last output to arrive, when the program has gone but a child of it holds the pipe. */
const DRAIN_MS = 200;

const running = new Set<Child>();
process.on('exit', () => {
  for (const child of running) child.stop();
});

/** One run of the program, in a process group of its own so that its children end with it. */
export class Child {
  /** Standard output since the last line was sent. */
  private output = '';
  /** Kept apart: a stack trace can quote a source line that holds any phrase. */
  errors = '';
  hasFlooded = false;
  exit: { readonly code: number | null; readonly signal: string | null } | null = null;

  private readonly said: { by: Said['by']; text: string }[] = [];
  private readonly process: ChildProcessWithoutNullStreams;
  private failure: Error | null = null;
  private onChange: () => void = () => {};

  constructor(private readonly launch: Launch) {
    this.process = spawn(launch.file, launch.args, {
      env: launch.env,
      detached: process.platform !== 'win32',
    });
    running.add(this);
    const end = (code: number | null, signal: string | null): void => {
      this.exit ??= { code, signal };
      this.onChange();
    };
    this.process.on('error', (error) => {
      this.failure = error;
      end(null, null);
    });
    this.process.on('close', end);
    this.process.on('exit', (code, signal) => setTimeout(end, DRAIN_MS, code, signal).unref());
    // A program may end without reading what was sent.
    this.process.stdin.on('error', () => {});
    this.process.stdout
      .setEncoding('utf8')
      .on('data', (chunk: string) => this.hear(chunk, 'output'));
    this.process.stderr
      .setEncoding('utf8')
      .on('data', (chunk: string) => this.hear(chunk, 'errors'));
  }

  get reply(): string {
    return plainText(this.output);
  }

  get transcript(): Said[] {
    return this.said.map(({ by, text }) => ({ by, text: excerpt(text) }));
  }

  /** Null closes the input. */
  send(line: string | null): void {
    [this.output, this.errors] = ['', ''];
    this.said.push({ by: 'player', text: line ?? '(end of input)' });
    if (line === null) this.process.stdin.end();
    else this.process.stdin.write(`${line}\n`);
  }

  /**
   * Waits until the program ends or floods, `limitMs` have passed, or it has been quiet for as
   * long as `quietMsFor` asks, given the reply so far.
   */
  async wait(
    limitMs: number,
    quietMsFor: (reply: string) => number = () => limitMs,
  ): Promise<void> {
    await new Promise<void>((resolve) => {
      let quiet: NodeJS.Timeout | undefined;
      const finish = (): void => {
        clearTimeout(quiet);
        clearTimeout(limit);
        this.onChange = () => {};
        resolve();
      };
      const limit = setTimeout(finish, limitMs);
      this.onChange = () => {
        clearTimeout(quiet);
        const quietMs = this.exit || this.hasFlooded ? 0 : quietMsFor(this.reply);
        if (quietMs === 0) finish();
        else quiet = setTimeout(finish, Math.min(quietMs, limitMs));
      };
      this.onChange();
    });
    this.throwIfNeverStarted();
  }

  stop(): void {
    const { pid } = this.process;
    if (!running.delete(this) || pid === undefined) return;
    try {
      if (process.platform === 'win32') spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // The whole group has ended already.
    }
    for (const stream of this.process.stdio) stream?.destroy();
  }

  private hear(chunk: string, stream: 'output' | 'errors'): void {
    const kept = chunk.slice(0, MOST_OUTPUT);
    this[stream] += kept;
    const last = this.said.at(-1);
    if (last?.by === 'program') last.text += kept;
    else this.said.push({ by: 'program', text: kept });
    if (this.output.length + this.errors.length >= MOST_OUTPUT) {
      this.hasFlooded = true;
      this.stop();
    }
    this.onChange();
  }

  private throwIfNeverStarted(): void {
    if (this.failure)
      throw new CannotStart(
        `cannot start ${this.launch.file}: it was not found, or may not be run.`,
      );
    const [, cause] = /^\S*stdbuf: (.*)/.exec(this.errors) ?? [];
    if (cause && [126, 127].includes(this.exit?.code ?? 0))
      throw new CannotStart(`cannot start it: ${cause}.`);
  }
}
