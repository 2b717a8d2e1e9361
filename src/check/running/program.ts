import { existsSync, mkdtempSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CannotStart, DoesNotCompile } from './blame.js';
import { type Launch, launchFor } from './launch.js';
import { removeFolder, Scratch } from './scratch.js';
import { languageOf, partsBeside } from './sources.js';
import { TOOLCHAINS } from './toolchains.js';

/** A command runs as it is, in the current folder. A source file is built, and runs in a copy. */
export type Program = { readonly command: readonly string[] } | { readonly source: string };

/** Throws CannotStart or DoesNotCompile. Nothing that it made outlasts `use`. */
export async function withLaunch<T>(
  program: Program,
  use: (launch: Launch) => Promise<T>,
): Promise<T> {
  if ('command' in program) return use(launchFor(program.command));
  const { source } = program;
  const scratch = scratchFor(source);
  try {
    return await use(launchFor(await commandFor(source, scratch), scratch));
  } finally {
    removeFolder(scratch.root);
  }
}

function scratchFor(source: string): Scratch {
  if (!existsSync(source)) throw new CannotStart(source, 'there is no such file.');
  try {
    return new Scratch(source);
  } catch (error) {
    if (error instanceof CannotStart) throw error;
    throw new CannotStart(source, 'it, or a file that it names, cannot be read.');
  }
}

/** Alone first, because the files beside it may be other pupils'. */
async function commandFor(source: string, { root }: Scratch): Promise<string[]> {
  const language = languageOf(source);
  if (!language) throw new CannotStart(source, 'its language is not known.');
  const buildWith = (parts: readonly string[]): Promise<string[]> =>
    TOOLCHAINS[language]([source, ...parts], mkdtempSync(join(root, 'build-')));
  try {
    return await buildWith([]);
  } catch (alone) {
    // Java and C# keep their packages in folders below.
    const parts = partsBeside(source, ['java', 'c#'].includes(language) ? 3 : 0);
    if (parts.length === 0) throw alone;
    return buildWith(parts).catch((together: unknown) => {
      const blamesPart =
        together instanceof DoesNotCompile &&
        parts.some((part) => together.message.includes(basename(part)));
      throw blamesPart && alone instanceof DoesNotCompile ? alone : together;
    });
  }
}
