import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Outline } from '../source/outline.js';
import { cannotStart } from './blame.js';
import { isWithin, realPathOf, toolchainOf } from './confine/reach.js';
import type { Job, Sandbox } from './confine/sandbox.js';
import { call } from './process/spawn.js';
import type { SourceProgram } from './program.js';
import { copyOf } from './program-copy.js';
import { temporaryFolder } from './temporary.js';

export type Call = Pick<Job, 'file' | 'args' | 'env'>;

/** One program's private folder, and all that its compiler and its runs may reach. */
export class Workspace {
  readonly root: string = temporaryFolder();
  /** The copy of the main file. A command has none. */
  main: string | undefined;
  note: string | undefined;
  outline: Promise<Outline | undefined> | undefined;
  program: SourceProgram | undefined;

  private readonly reads = new Set([this.root]);
  private readonly hides = [realPathOf(homedir())];
  private readonly files = join(this.root, 'files');
  private env: Job['env'];

  constructor(readonly sandbox: Sandbox) {}

  async copyIn(program: SourceProgram): Promise<string> {
    const { files, note, outline } = await copyOf(program);
    this.outline = outline;
    this.program = program;
    this.note = note;
    if (program.origin) this.hide([dirname(program.origin)]);
    for (const { name, contents } of files) {
      const path = join(this.files, name);
      try {
        if (!isWithin(this.files, path)) continue;
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, contents);
      } catch {
        if (name === program.main) throw cannotStart('it cannot be read.');
      }
    }
    this.main = join(this.files, program.main);
    return this.main;
  }

  allow(paths: readonly string[], env: Job['env'] = {}): void {
    for (const path of paths) this.reads.add(path);
    this.env = { ...this.env, ...env };
  }

  hide(paths: readonly string[]): void {
    this.hides.push(...paths.map(realPathOf));
  }

  /** Gives back the executable, whose installation may now be read. */
  tool(executable: string): string {
    this.allow(toolchainOf(executable));
    return executable;
  }

  buildFolder(): string {
    return mkdtempSync(join(this.root, 'build-'));
  }

  /** A run of the program: in a fresh copy of its files, or else in the current folder. */
  jobFor({ file, args, env }: Call): Job {
    const { root, main } = this;
    // The current folder may lie among the system's files, as /usr/src/app does.
    const cwd = realPathOf('.');
    const isGiven = [...this.reads].some((path) => isWithin(path, cwd));
    const hides = isGiven ? this.hides : [...this.hides, cwd];
    const place = main ? { cwd: dirname(main), copies: this.files } : { cwd: process.cwd() };
    return {
      file,
      args,
      env: { ...this.env, ...env },
      root,
      reads: [...this.reads],
      hides,
      ...place,
    };
  }

  /** Runs a tool to its end. It may write to `folder`. */
  call(tool: Call, folder: string, cwd: string = folder): ReturnType<typeof call> {
    return call(this.sandbox, { ...this.jobFor(tool), copies: undefined, cwd, writes: folder });
  }
}
