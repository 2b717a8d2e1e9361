// Reads a PATH into a tree, in which a zip is a folder.
import { mkdtempSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isClutter, isZip, stemOf } from './names.js';
import { ARCHIVE_LIMITS, type Budget, RefusedZip, unzip } from './unzip.js';

export type Item = {
  readonly kind: 'file' | 'folder' | 'zip';
  readonly name: string;
  /** Where it is on disk. For a zip, where it was unpacked. */
  readonly path: string;
  readonly children: readonly Item[];
  /** Why it could not be opened: the rest of a sentence that starts with its name. */
  readonly problem?: string;
};

/** So that one pupil's huge zip leaves room for the rest of the class. */
const INNER_ZIP_SHARE = 0.5;

export function readTree(given: string, scratch: string): Promise<Item> {
  const budget: Budget = { bytes: ARCHIVE_LIMITS.bytes, entries: ARCHIVE_LIMITS.entries };
  const root = realpathSync(given);

  async function read(name: string, path: string, isFolder: boolean, depth: number): Promise<Item> {
    if (isFolder) return readFolder({ kind: 'folder', name, path, children: [] }, depth);
    const file: Item = { kind: 'file', name, path, children: [] };
    if (!isZip(name)) return file;
    const { zipDepth } = ARCHIVE_LIMITS;
    if (depth >= zipDepth)
      return { ...file, problem: `is nested over the limit of ${zipDepth} zips deep` };
    const folder = mkdtempSync(join(scratch, 'zip-'));
    try {
      await unzip(path, folder, budget, path === root ? 1 : INNER_ZIP_SHARE);
    } catch (error) {
      if (!(error instanceof RefusedZip)) throw error;
      rmSync(folder, { recursive: true, force: true });
      return { ...file, problem: error.message };
    }
    return readFolder({ ...file, kind: 'zip', path: folder }, depth + 1);
  }

  async function readFolder(folder: Item, depth: number): Promise<Item> {
    const children: Item[] = [];
    try {
      for (const entry of readdirSync(folder.path, { withFileTypes: true })) {
        if (isClutter(entry.name) || !(entry.isFile() || entry.isDirectory())) continue;
        const path = join(folder.path, entry.name);
        children.push(await read(entry.name.normalize('NFC'), path, entry.isDirectory(), depth));
      }
    } catch (error) {
      const { syscall, code } = error as NodeJS.ErrnoException;
      if (syscall !== 'scandir') throw error;
      return { ...folder, problem: `could not be read (${code})` };
    }
    return { ...folder, children };
  }

  return read(basename(resolve(given)).normalize('NFC'), root, statSync(root).isDirectory(), 0);
}

export function titleOf({ kind, name }: Item): string {
  return kind === 'folder' ? name : stemOf(name);
}

/** Everything at or under these items, each named by its path from their folder. */
export function everythingIn(items: readonly Item[], prefix = ''): Item[] {
  return items.flatMap((item) => [
    { ...item, name: prefix + item.name },
    ...everythingIn(item.children, `${prefix}${item.name}/`),
  ]);
}
