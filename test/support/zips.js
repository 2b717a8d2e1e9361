// Makes zips, sound and otherwise.
import {
  TextWriter,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js';

/** A name that ends in a slash is an empty folder. `options` are zip.js's, for every entry. */
export async function zipOf(files, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, contents] of Object.entries(files)) {
    if (name.endsWith('/')) await zip.add(name, undefined, { directory: true });
    else await zip.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(contents))));
  }
  return Buffer.from(await zip.close());
}

/** Each file's text by its name. */
export async function unzipped(bytes) {
  const zip = new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes)), { useWebWorkers: false });
  const files = {};
  for (const entry of await zip.getEntries())
    files[entry.filename] = await entry.getData(new TextWriter());
  return files;
}

/** Changes bytes behind the zip's back. Both are Latin-1, and of one length. */
export const patched = (zip, from, to) =>
  Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');

export function claimingSize(zip, bytes) {
  zip.writeUInt32LE(bytes, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}
