import {
  closeSync,
  fdatasyncSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/**
 * Adds whole lines in one write to a file opened for appending, which the system keeps apart
 * from other processes' writes. Nothing is ever rewritten, so no lock is needed.
 */
export function appendLines(path: string, lines: readonly string[]): void {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, 'a+');
  try {
    // An export copied into place may be UTF-16, and the new lines will be read as the old ones are.
    const encoding = getBOMEncoding(bytesAt(file, 0, 2)) ?? 'utf-8';
    const added = encode(`${lines.join('\n')}\n`, encoding);
    writeFileSync(file, Buffer.concat([missingEnd(file, encode('\n', encoding)), added]));
    // So that a power cut costs no saved game. A device, such as /dev/null, cannot be synced.
    if (fstatSync(file).isFile()) fdatasyncSync(file);
  } finally {
    closeSync(file);
  }
}

/**
 * A crash can tear the last line, even inside a character. It must not take the next record too.
 * A line that another process is still writing looks torn as well, which costs only an empty line.
 */
function missingEnd(file: number, lineEnd: Buffer): Buffer {
  const { size } = fstatSync(file);
  const { length } = lineEnd;
  const filler = Buffer.alloc(size % length);
  const isWhole =
    size === 0 || (filler.length === 0 && bytesAt(file, size - length, length).equals(lineEnd));
  return Buffer.concat(isWhole ? [] : [filler, lineEnd]);
}

function bytesAt(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, position));
}

function encode(text: string, encoding: string): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  const bytes = Buffer.from(text, 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
