import { closeSync, fstatSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/**
 * Adds whole lines in one write to a file opened for appending, which the system keeps apart
 * from other processes' writes. Nothing is ever rewritten, so no lock is needed.
 */
export function appendLines(path: string, lines: readonly string[]): void {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, 'a+');
  try {
    writeFileSync(file, `${endsMidLine(file) ? '\n' : ''}${lines.join('\n')}\n`);
  } finally {
    closeSync(file);
  }
}

/** A crash can tear the last line, and it must not take the next record with it. */
function endsMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last.toString() !== '\n';
}
