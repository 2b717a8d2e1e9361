// Makes zips, sound and otherwise.
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

/** A name that ends in a slash is an empty folder. `modes` gives some entries a Unix mode. */
export function zipOf(files, modes = {}) {
  const zip = new ZipFile();
  for (const [name, contents] of Object.entries(files)) {
    if (name.endsWith('/')) zip.addEmptyDirectory(name);
    else zip.addBuffer(Buffer.from(contents), name, { mode: modes[name] });
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** For names that yazl won't write. Both must be ASCII, and of one length. */
export const renamed = (zip, from, to) =>
  Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');

const firstHeader = (zip) => zip.indexOf('PK\x01\x02');

export function withFlags(zip, flags) {
  zip.writeUInt16LE(flags, firstHeader(zip) + 8);
  return zip;
}

export function claimingSize(zip, bytes) {
  zip.writeUInt32LE(bytes, firstHeader(zip) + 24);
  return zip;
}

export function claimingEntries(zip, count) {
  zip.writeUInt16LE(count, zip.lastIndexOf('PK\x05\x06') + 10);
  return zip;
}
