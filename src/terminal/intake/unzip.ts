import { isUtf8 } from 'node:buffer';
import { createWriteStream, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import {
  type Entry,
  getFileNameLowLevel,
  openPromise,
  validateFileName,
  type ZipFile,
} from 'yauzl';
import { isClutter } from './names.js';

/** For each PATH, with all the zips in it. Bytes are counted as unpacked. */
export const ARCHIVE_LIMITS = {
  bytes: 1024 * 2 ** 20,
  entries: 50_000,
  zipDepth: 4,
  folderDepth: 32,
} as const;

export type Budget = { bytes: number; entries: number };

/** Its message finishes a sentence that starts with the zip's name. */
export class RefusedZip extends Error {}

type NamedEntry = { readonly name: string; readonly entry: Entry };

const UTF8_FLAG = 0x800;
const FILE_TYPE_BITS = 0o170000;
const SYMLINK = 0o120000;

/** Unpacks into an empty folder. `share` is how much of the remaining budget this zip may take. */
export async function unzip(
  path: string,
  folder: string,
  budget: Budget,
  share: number,
): Promise<void> {
  let zip: ZipFile | undefined;
  try {
    // yauzl stops an entry that outgrows its header, so the sizes that were budgeted hold.
    const options = { autoClose: false, decodeStrings: false, validateEntrySizes: true };
    zip = await openPromise(path, options);
    for (const { name, entry } of await entriesWithin(zip, budget, share)) {
      const target = join(folder, name);
      const isFolder = name.endsWith('/');
      mkdirSync(isFolder ? target : dirname(target), { recursive: true });
      if (!isFolder)
        await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(target));
    }
  } catch (error) {
    if (error instanceof RefusedZip) throw error;
    const { message, syscall, code } = error as NodeJS.ErrnoException;
    throw new RefusedZip(syscall ? `could not be unpacked (${code})` : `is damaged (${message})`);
  } finally {
    zip?.close();
  }
}

/** Reads only the zip's index, and charges the budget if all of it fits. */
async function entriesWithin(zip: ZipFile, budget: Budget, share: number): Promise<NamedEntry[]> {
  const mostEntries = Math.floor(budget.entries * share);
  const mostBytes = budget.bytes * share;
  if (zip.entryCount > mostEntries)
    throw new RefusedZip(`holds ${zip.entryCount} files, over the limit of ${mostEntries}`);
  const entries: NamedEntry[] = [];
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    const steps = name.split('/').filter((step) => step !== '.' && step !== '');
    if (validateFileName(name) !== null || isSymlink(entry) || steps.some(isClutter)) continue;
    if (entry.isEncrypted()) throw new RefusedZip('is encrypted with a password');
    if (!entry.canDecodeFileData())
      throw new RefusedZip('is compressed in a way that hilo cannot read');
    if (steps.length > ARCHIVE_LIMITS.folderDepth)
      throw new RefusedZip(`has folders over the limit of ${ARCHIVE_LIMITS.folderDepth} deep`);
    bytes += entry.uncompressedSize;
    if (bytes > mostBytes)
      throw new RefusedZip(`unpacks to over the limit of ${Math.floor(mostBytes / 2 ** 20)} MB`);
    entries.push({ name, entry });
  }
  budget.bytes -= bytes;
  budget.entries -= entries.length;
  return entries;
}

/** macOS writes UTF-8 without saying so, and with the accents apart from their letters. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = isUtf8(fileNameRaw) ? UTF8_FLAG : generalPurposeBitFlag;
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false).normalize('NFC');
}

function isSymlink(entry: Entry): boolean {
  return ((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === SYMLINK;
}
