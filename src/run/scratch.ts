import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, parse } from 'node:path';
import { globSync } from 'tinyglobby';
import { cannotStart } from './blame.js';
import { imports, NOT_THE_PUPILS, sourceOf } from './sources.js';

const MOST = { files: 200, bytes: 2 * 1024 * 1024, depth: 4 };

const open = new Set<string>();
process.on('exit', () => {
  for (const folder of open) removeFolder(folder);
});

/** A private folder that lasts until it is removed, or hilo ends. */
export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hilo-')));
  open.add(folder);
  return folder;
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    open.delete(folder);
  } catch {
    // Windows holds a folder while its process ends, so it is tried again at exit.
  }
}

/** A program's files, which are copied afresh for each run. */
export class Scratch {
  readonly root: string = temporaryFolder();
  /** The main file's name, and its text. */
  readonly main: string;
  readonly source: string;
  private readonly files: Map<string, Buffer>;
  private copies = 0;

  constructor(source: string) {
    this.files = filesNamedFrom(source);
    this.main = parse(source).base;
    this.source = sourceOf(source);
  }

  copy(): string {
    const folder = join(this.root, `run-${this.copies++}`);
    for (const [path, bytes] of this.files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }
    return folder;
  }
}

/** The source, and what it or such a file names beside it. Its folder could be all of Downloads. */
function filesNamedFrom(source: string): Map<string, Buffer> {
  const { dir, base } = parse(source);
  const cwd = dir || '.';
  if (statSync(source).size > MOST.bytes)
    throw cannotStart(`it is over ${MOST.bytes / 2 ** 20} MB.`);
  const files = new Map([[base, readFileSync(source)]]);
  const options = { ignore: NOT_THE_PUPILS, followSymbolicLinks: false, expandDirectories: false };
  const unnamed = new Set(globSync('*', { ...options, cwd, onlyFiles: false }));
  let room = MOST.bytes;
  for (const bytes of files.values()) {
    const text = bytes.toString();
    for (const entry of unnamed) {
      if (!names(text, entry)) continue;
      unnamed.delete(entry);
      const within = entry.endsWith('/')
        ? globSync('**', { ...options, cwd: join(cwd, entry), deep: MOST.depth })
        : [''];
      for (const path of within.map((rest) => entry + rest)) {
        const { size } = statSync(join(cwd, path));
        if (files.has(path) || files.size >= MOST.files || size > room) continue;
        room -= size;
        files.set(path, readFileSync(join(cwd, path)));
      }
    }
  }
  return files;
}

/** By its whole name, or without its extension in a line that imports it. */
function names(text: string, entry: string): boolean {
  const { base, name } = parse(entry);
  if (!entry.endsWith('/')) return text.includes(base) || imports(text, name);
  return imports(text, base) || ['/', '\\', '"', "'"].some((end) => text.includes(base + end));
}
