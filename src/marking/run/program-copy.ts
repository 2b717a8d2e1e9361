// The files that a program runs in, whichever runner takes them.
import type { SourceText } from '../source/file.js';
import { moduleOf } from '../source/file-names.js';
import { type Outline, outlineOf } from '../source/outline.js';
import { projectOf } from '../source/summary.js';
import { cannotStart } from './blame.js';
import { bytesIfSound, FILE_LIMIT, type SourceProgram, withinLimit } from './program.js';
import { inUtf8 } from './source-encoding.js';

export interface CopiedFile {
  readonly name: string;
  readonly contents: Uint8Array | string;
}

export interface ProgramCopy {
  readonly files: readonly CopiedFile[];
  /** The main file's text. */
  readonly source: string;
  /** It is read while the program is built. */
  readonly outline: Promise<Outline | undefined>;
  /** Says which files were too many or too large to copy, and which were not UTF-8. */
  readonly note: string | undefined;
}

/** Throws `Blocked` where the program cannot be run from them. */
export async function copyOf(program: SourceProgram): Promise<ProgramCopy> {
  const { kept, leftOut } = withinLimit(program);
  if (leftOut.includes(program.main)) throw cannotStart(`it is too large: ${FILE_LIMIT}.`);
  const more = leftOut.length > 1 ? ` and ${leftOut.length - 1} more` : '';
  const notes =
    leftOut.length > 0 ? [`It ran without ${leftOut.at(-1)}${more}: ${FILE_LIMIT}.`] : [];
  const files: CopiedFile[] = [];
  const texts: SourceText[] = [];
  let source = '';
  // The main file comes first.
  for (const file of kept) {
    const { name } = file;
    const bytes = await bytesIfSound(file);
    if (!bytes && name === program.main) throw cannotStart('it cannot be read.');
    if (!bytes) continue;
    const { contents, text, note, obstacle } = await inUtf8(name, bytes);
    if (name === program.main) source = text;
    // An old draft beside the program must not stop it.
    if (obstacle && (name === program.main || source.includes(moduleOf(name))))
      throw cannotStart(obstacle);
    if (note) notes.push(note);
    files.push({ name, contents });
    texts.push({ name, text });
  }
  const outline = projectOf({ name: program.main, text: source }, texts).then(outlineOf);
  return { files, source, outline, note: notes.join(' ') || undefined };
}
