import { existsSync } from 'node:fs';
import { globSync, isDynamicPattern } from 'tinyglobby';
import type { Program } from '../run/open.js';
import { findExecutable } from '../run/process/executables.js';
import { isFolder, languageOf, NOT_THE_PUPILS, programsIn } from '../run/sources.js';

export const PLACEHOLDER = '{}';

/** A row of a class's table: a program, or why there is none. */
export type Target = { readonly file: string } & (
  | { readonly program: Program }
  | { readonly reason: string }
);

/** Not where a word is anything else, or where `node` is both a folder here and the command. */
export function namesSources(words: readonly string[]): boolean {
  const [first = ''] = words;
  const isCommand = words.length > 1 && !languageOf(first) && findExecutable(first) !== undefined;
  return !isCommand && words.every((word) => languageOf(word) || isFolder(word) || isPattern(word));
}

/** For `mark`, whose `--` the parser and PowerShell both swallow. A pupil's program is never one. */
export function isCommand([first = '']: readonly string[]): boolean {
  return (
    !languageOf(first) &&
    !/\.zip$/i.test(first) &&
    !isFolder(first) &&
    findExecutable(first) !== undefined
  );
}

export function isPattern(word: string): boolean {
  return !existsSync(word) && /[*?[]/.test(word) && isDynamicPattern(withSlashes(word));
}

/** Windows leaves a pattern to the program. */
export function expand(word: string): string[] {
  if (!isPattern(word)) return [word];
  const options = {
    onlyFiles: false,
    expandDirectories: false,
    ignore: NOT_THE_PUPILS,
    caseSensitiveMatch: false,
  };
  return globSync(withSlashes(word), {
    ...options,
    absolute: /^(?:[a-z]:)?[\\/]/i.test(word),
  }).sort();
}

export function sourceTargets(words: readonly string[]): Target[] {
  return words.flatMap((word): Target[] => {
    const paths = expand(word).filter((path) => languageOf(path) || isFolder(path));
    if (paths.length === 0)
      return [{ file: word, reason: `no source file or folder matches ${word}.` }];
    return paths.flatMap((path): Target[] => {
      const sources = isFolder(path) ? programsIn(path) : [path];
      if (sources.length === 0)
        return [{ file: path, reason: `cannot start ${path}: it holds no source file.` }];
      return sources.map((source) => ({ file: source, program: { source } }));
    });
  });
}

export function commandTargets(command: readonly string[], files: readonly string[]): Target[] {
  return files
    .flatMap((word) => (expand(word).length > 0 ? expand(word) : [word]))
    .map((file) => {
      if (!existsSync(file)) return { file, reason: 'there is no such file.' };
      // A bare name as the command would be looked for on PATH, and not here.
      const pathFor = (place: number): string =>
        place === 0 && !/[\\/]/.test(file) ? `./${file}` : file;
      return {
        file,
        program: {
          command: command.map((word, place) => word.split(PLACEHOLDER).join(pathFor(place))),
        },
      };
    });
}

function withSlashes(word: string): string {
  return process.platform === 'win32' ? word.replaceAll('\\', '/') : word;
}
