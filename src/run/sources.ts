import { readFileSync, statSync } from 'node:fs';
import { dirname, extname, join, parse, relative } from 'node:path';
import { globSync } from 'tinyglobby';

export type Language = 'python' | 'javascript' | 'shell' | 'c' | 'c++' | 'java' | 'c#';

const LANGUAGES: Readonly<Record<string, Language>> = {
  '.py': 'python',
  '.js': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
  '.sh': 'shell',
  '.c': 'c',
  '.cpp': 'c++',
  '.cc': 'c++',
  '.cxx': 'c++',
  '.java': 'java',
  '.cs': 'c#',
};

/** What tools leave among a pupil's files. Hidden files are passed over too. */
export const NOT_THE_PUPILS: string[] = [
  '**/{__MACOSX,__pycache__,node_modules,venv,obj,CMakeFiles,cmake-build-*}/**',
];
const DEEPEST = 8;
const LONGEST_SOURCE_BYTES = 2 * 1024 * 1024;

const READS_INPUT = /\binput\b|stdin|readline|\bread\b|\bgets\b|prompt|getpass/i;
const HAS_MAIN: Readonly<Record<Language, RegExp>> = {
  python: READS_INPUT,
  javascript: READS_INPUT,
  shell: READS_INPUT,
  c: /\b(?:_t)?main\s*\(/,
  'c++': /\b(?:_t)?main\s*\(/,
  java: /\bvoid\s+main\s*\(/,
  // Or statements at the top level.
  'c#': /\bMain\s*\(|^(?:Console\.|var |int |Random |while\b|do\b)/m,
};

export function languageOf(path: string): Language | undefined {
  return LANGUAGES[extname(path).toLowerCase()];
}

/** Empty for a file that is too long or cannot be read. Running it will say which. */
export function sourceOf(path: string): string {
  try {
    return statSync(path).size > LONGEST_SOURCE_BYTES
      ? ''
      : new TextDecoder().decode(readFileSync(path));
  } catch {
    return '';
  }
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The source files in a folder that a program starts from. An unfinished script is one too. */
export function programsIn(folder: string): string[] {
  const sources = sourcesIn(folder, DEEPEST).map((path) => ({ path, text: sourceOf(path) }));
  const scripts = sources.filter(({ path, text }) => isScript(path) && !isTest(text));
  const isImported = (path: string): boolean =>
    scripts.some(
      (other) =>
        other.path !== path &&
        !relative(dirname(other.path), path).startsWith('..') &&
        imports(other.text, parse(path).name),
    );
  const programs = sources.filter(({ path, text }) =>
    isScript(path)
      ? !isTest(text) && !isImported(path) && parse(path).name !== '__init__'
      : hasMain(path, text),
  );
  return (programs.length > 0 ? programs : sources).map(({ path }) => path);
}

/** The files beside a program, in its language, that have no `main` of their own. */
export function partsBeside(program: string, depth: number): string[] {
  return sourcesIn(dirname(program), depth).filter(
    (path) =>
      join(path) !== join(program) &&
      languageOf(path) === languageOf(program) &&
      !hasMain(path, sourceOf(path)),
  );
}

/** A `random.py` beside a game is some pupil's game, and not the module that was meant. */
export function imports(text: string, module: string): boolean {
  const lines =
    text.match(/^[ \t]*(?:import|from|source|\.) [^#\n]*|\b(?:require|import)\(.*?\)/gm) ?? [];
  return module !== 'random' && lines.some((line) => line.split(/[^\p{L}\d_-]+/u).includes(module));
}

function isScript(path: string): boolean {
  return ['python', 'javascript', 'shell'].includes(languageOf(path) ?? '');
}

function sourcesIn(cwd: string, deep: number): string[] {
  return globSync('**', { cwd, deep, ignore: NOT_THE_PUPILS, followSymbolicLinks: false })
    .filter(languageOf)
    .sort()
    .map((path) => join(cwd, path));
}

export function readsInput(text: string): boolean {
  return READS_INPUT.test(text);
}

export function hasMain(path: string, text: string): boolean {
  const language = languageOf(path);
  return language !== undefined && HAS_MAIN[language].test(text);
}

function isTest(text: string): boolean {
  return /\b(?:unittest|pytest|node:test|def test_)/.test(text);
}
