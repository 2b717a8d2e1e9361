// Whose fault an error is. In doubt it is the machine's, which accuses nobody.
import { distance } from 'fastest-levenshtein';
import type { Obstacle } from './runner.js';

const anyOf = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'im');

const STACK_TRACE = anyOf(
  'traceback|exception|panic|terminate called|runtime error',
  String.raw`\bline \d+|\.\w+:\d+|^\s+at `,
);
/** Windows has no signals, and ends a program that crashes with a code from here up. */
const FIRST_WINDOWS_FAULT = 0xc000_0000;

const PYTHON_2 = /Missing parentheses in call|name '(?:raw_input|xrange)'/;
const SYNTAX_ERROR = /^(?:Syntax|Indentation|Tab)Error\b|: line \d+: syntax error/m;

const NO_MODULE = /No module named '([^']+)|Cannot find (?:module|package) '([^']+)/;
const OUT_OF_MEMORY =
  /\bMemoryError|OutOfMemory|std::bad_alloc|heap out of memory|Array buffer allocation failed/;

/** What a program used up, or has to do without. Each sentence is given what its pattern caught. */
const WANTS: readonly (readonly [RegExp, (name: string) => string])[] = [
  [
    /No space left|File too large|ENOSPC|EFBIG/,
    () => 'it wrote so much to its files that it filled the folder that hilo gives a program.',
  ],
  [
    OUT_OF_MEMORY,
    () =>
      'it used up all the memory that hilo gives a program. Look for a list that is huge, or never stops growing.',
  ],
  [
    /(?:No such file or directory:|ENOENT: .*, \w+|Could not find file) ['"](.+?)['"]|FileNotFoundException: (.+) \(|NoSuchFileException: (.+)|Cannot find module '((?:\.|.*\.\w+(?=')).*?)'/,
    (name) => `it needs the file ${name}, which was not handed in with it.`,
  ],
  [
    /require is not defined/,
    () =>
      'it calls require, which an ES module does not have. Use import, or end its name in .cjs.',
  ],
  [
    NO_MODULE,
    (name) => `it imports ${name}, which was not handed in with it and is not installed here.`,
  ],
];

/** A missing library, console or newer toolchain, as a running program meets it. */
const LACKS_AT_RUN = anyOf(
  'ModuleNotFound|ImportError|MODULE_NOT_FOUND|NoClassDefFound|DllNotFound|command not found',
  "can't open file|cannot open shared|Could not find or load|UnsupportedClassVersion|Non-UTF-8",
  'Main method (?:is )?not (?:found|static)',
  'Cannot use import statement|(?:prompt|alert|document|window) is not defined',
  'FileNotFound|PermissionError|JSONDecode|Unpickling|ENOENT|ENXIO|UnicodeEncodeError',
  'Read-only file system|Network is unreachable|ConnectionRefused|gaierror|URLError|EROFS',
  'termios|ioctl|not a tty|curses|TclError|Headless|PlatformNotSupported',
  String.raw`java\.io\.Console\.|Console\w*\.(?:ReadKey|Clear|[gs]et_|SetCursor|SetWindow)`,
);

/** What only another platform, or a newer compiler, has. */
const ELSEWHERE = anyOf(
  String.raw`\b(?:\w+_s|_?getche?|_?kbhit|clrscr|randomize|_tmain|itoa|SetConsole\w+|nullptr|constexpr)\b\W.*(?:declar|identifier|unknown type)`,
  String.raw`(?:reference to|symbol:?) \W?(?:\w+_s|_?getche?|_?kbhit|Sleep)\b|\WSleep\W.*(?:declar|identifier)`,
  String.raw`\b(?:print|println|format|ranges|views)\b.*(?:not a member|not been declared|in namespace|No such file|file not found)`,
  String.raw`found for nextInt\(int,int\)|symbol: +(?:class var\b|variable (?:IO|StdIn)\b|method (?:isBlank|strip|repeat)\()`,
  String.raw`main\W* must return|preview feature|not supported in|multiple definition|error (?:CS5001|CS0017|CS8\d+)`,
);

/** Each catches the name of something that was not found. */
const NOT_FOUND = [
  /cannot import name '\w+' from (?:partially initialized module )?'(\w+)'/,
  /error: ([^\s:]+): No such file|'([^']+)' file not found/,
  /undefined (?:reference to|symbol:?) \W?_?(\w+)/,
  /package (\S+) does not exist|symbol: +(?:class|variable) ([A-Z]\w*[a-z]\w*)/,
  /CS0(?:246|234): [^']*'(\w+)'|CS0103: The name '([A-Z]\w*)'/,
];

/** Every machine has these, so missing one, or something spelt nearly like one, is a typo. */
const EVERYWHERE = `random secrets time math datetime
  stdio.h stdlib.h time.h math.h string.h stdbool.h ctype.h iostream cstdlib ctime string limits
  main printf scanf puts fgets gets getchar rand srand atoi strcmp fflush exit tolower toupper
  java.util java.io Scanner Random System Math Integer ThreadLocalRandom InputMismatchException
  BufferedReader InputStreamReader IOException ArrayList SecureRandom Console Convert`.split(/\s+/);

/** A program that prints its own complaint and exits has not crashed, whatever its exit code. */
export function isCrash(code: number | null, signal: string | null, errors: string): boolean {
  const isKilled = signal !== null || (code ?? 0) >= FIRST_WINDOWS_FAULT;
  return code !== 0 && (isKilled || STACK_TRACE.test(errors));
}

/** Undefined where the error is the running program's own. */
export function obstacleIn(errors: string): Obstacle | undefined {
  if (errors === '') return undefined;
  if (PYTHON_2.test(errors))
    return { blames: 'machine', text: 'it is written for Python 2, and hilo runs Python 3.' };
  if (SYNTAX_ERROR.test(errors) && !/Non-UTF-8/.test(errors))
    return { blames: 'source', text: errors };
  const lack = errors
    .split('\n')
    .findLast((line) => LACKS_AT_RUN.test(line) || WANTS.some(([pattern]) => pattern.test(line)));
  if (!lack || isTypo(missingName(lack))) return undefined;
  for (const [pattern, say] of WANTS) {
    const match = pattern.exec(errors);
    if (match) return { blames: 'machine', text: say(match.slice(1).find(Boolean) ?? '') };
  }
  return { blames: 'machine', text: `this machine lacks something: ${lack.trim()}` };
}

/** The source is blamed only where the compiler points at it, and nothing is missing here. */
export function obstacleInBuild(errors: string): Obstacle {
  const lines = errors.split('\n');
  const lack = lines.find((line) => {
    const name = missingName(line);
    return ELSEWHERE.test(line) || (name !== undefined && !isTypo(name));
  });
  if (!lack && (/[:(]\d+[:,\d]*\)?: error\b/.test(errors) || lines.some(missingName)))
    return { blames: 'source', text: errors };
  const cause = (lack ?? errors.trim().split('\n')[0] ?? '').trim();
  return { blames: 'machine', text: `it cannot be built on this machine: ${cause}` };
}

/** The module that an error, or hilo's sentence about it, says is not there. A misspelt one is none. */
export function missingModule(text: string): string | undefined {
  const name = (NO_MODULE.exec(text) ?? /it imports ([^,]+), which/.exec(text))
    ?.slice(1)
    .find(Boolean);
  return isTypo(name) ? undefined : name;
}

function missingName(line: string): string | undefined {
  return (
    NO_MODULE.exec(line)?.[1]?.split('.')[0] ||
    NOT_FOUND.flatMap((pattern) => pattern.exec(line)?.slice(1) ?? []).find(Boolean)
  );
}

function isTypo(name = ''): boolean {
  const typed = name.toLowerCase();
  return EVERYWHERE.some(
    (known) => distance(typed, known.toLowerCase()) <= (known.length > 4 ? 2 : 1),
  );
}

/** Ends a build. `open.ts` hands its obstacle on as data. */
export class Blocked extends Error {
  constructor(readonly obstacle: Obstacle) {
    super(obstacle.text);
  }
}

export function cannotStart(why: string): Blocked {
  return new Blocked({ blames: 'machine', text: why });
}
