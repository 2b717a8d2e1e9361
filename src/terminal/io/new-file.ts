import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { TerminalWords } from '../../words/language.js';
import { causeOf, codeOf, Failure } from '../exit.js';

/** Writes batches of lines to a file that, without `force`, must not exist yet. */
export function writeNewFile(
  words: TerminalWords,
  path: string,
  force: boolean,
  batches: Iterable<readonly string[]>,
): void {
  try {
    const file = openSync(path, force ? 'w' : 'wx');
    for (const batch of batches) writeFileSync(file, `${batch.join('\n')}\n`);
    closeSync(file);
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (codeOf(error) === 'EEXIST') throw new Failure(words.terminal.alreadyExists(path));
    throw new Failure(words.terminal.cannotWrite(path, causeOf(words, error)));
  }
}
