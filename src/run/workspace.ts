import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { cannotStart } from './blame.js';
import { isWithin, realPathOf, toolchainOf } from './confine/reach.js';
import type { Job, Sandbox } from './confine/sandbox.js';
import { call } from './process/spawn.js';
import { FILE_LIMIT, type SourceProgram, withinLimit } from './program.js';
import { inUtf8 } from './source-encoding.js';
import { moduleOf } from './source-text.js';
import { sourceOf } from './sources.js';
import { temporaryFolder } from './temporary.js';

export type Call = Pick<Job, 'file' | 'args' | 'env'>;

/** One program's private folder, and all that its compiler and its runs may reach. */
export class Workspace {
  readonly root: string = temporaryFolder();
  /** The copy of the main file. A command has none. */
  main: string | undefined;
  /** Says which files were too many or too large to copy, and which were not UTF-8. */
  note: string | undefined;

  private readonly reads = new Set([this.root]);
  private readonly hides = [realPathOf(homedir())];
  private readonly files = join(this.root, 'files');
  private env: Job['env'];

  constructor(readonly sandbox: Sandbox) {}

  async copyIn(program: SourceProgram): Promise<string> {
    const { kept, leftOut } = withinLimit(program);
    if (leftOut.includes(program.main)) throw cannotStart(`it is too large: ${FILE_LIMIT}.`);
    if (leftOut.length > 0) {
      const more = leftOut.length > 1 ? ` and ${leftOut.length - 1} more` : '';
      this.note = `It ran without ${leftOut.at(-1)}${more}: ${FILE_LIMIT}.`;
    }
    if (program.origin) this.hide([dirname(program.origin)]);
    const unreadable = new Map<string, string>();
    for (const file of kept) {
      const path = join(this.files, file.name);
      try {
        if (!isWithin(this.files, path)) continue;
        mkdirSync(dirname(path), { recursive: true });
        const { contents, note, obstacle } = inUtf8(file.name, await file.read());
        writeFileSync(path, contents);
        if (note) this.note = this.note ? `${this.note} ${note}` : note;
        if (obstacle) unreadable.set(file.name, obstacle);
      } catch {
        if (file.name === program.main) throw cannotStart('it cannot be read.');
      }
    }
    // An old draft beside the program must not stop it.
    for (const [name, obstacle] of unreadable)
      if (
        name === program.main ||
        sourceOf(join(this.files, program.main)).includes(moduleOf(name))
      )
        throw cannotStart(obstacle);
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
