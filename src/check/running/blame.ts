// Whose fault an error is. In doubt it is the machine's, which accuses nobody.

export class CannotStart extends Error {
  constructor(
    what: string,
    readonly why: string,
  ) {
    super(`cannot start ${what}: ${why}`);
  }
}

/** The source is wrong for every compiler. The message is what this one said. */
export class DoesNotCompile extends Error {}

const anyOf = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'im');

const STACK_TRACE = anyOf(
  'traceback|exception|panic|terminate called|runtime error',
  String.raw`\bline \d+|\.\w+:\d+|^\s+at `,
);

/** A missing module, file, console or newer toolchain, as a running program meets it. */
const LACKS_AT_RUN = anyOf(
  'ModuleNotFound|ImportError|MODULE_NOT_FOUND|NoClassDefFound|DllNotFound|command not found',
  "can't open file|cannot open shared|Could not find or load|UnsupportedClassVersion",
  "Missing parentheses in call|name '(?:raw_input|xrange)'|SyntaxError: f-string|Non-UTF-8",
  'Cannot use import statement|(?:prompt|alert|document|window|require) is not defined',
  'FileNotFound|PermissionError|JSONDecode|Unpickling|ENOENT|ENXIO|UnicodeEncodeError',
  'termios|ioctl|not a tty|curses|TclError|Headless|PlatformNotSupported',
  String.raw`System\.console|java\.io\.Console|Console\w*\.(?:ReadKey|Clear|[gs]et_|SetCursor|SetWindow)`,
);

/** The same, as a compiler meets it. */
const LACKS_AT_BUILD = anyOf(
  'No such file or directory|file not found|undefined (?:reference|symbol)|multiple definition',
  String.raw`\b(?:\w+_s|_?getche?|_?kbhit|Sleep|clrscr|randomize|_tmain|itoa|SetConsole\w+)\b\W.*(?:declar|identifier)`,
  String.raw`main\W* must return|does not exist|preview feature|not supported in|symbol: +(?:class|variable) [A-Z]`,
  String.raw`error (?:CS0246|CS0234|CS5001|CS0017|CS8\d+|NU\d+|NETSDK|MSB)|CS0103: The name '[A-Z]`,
);

const SYNTAX_ERROR = /^(?:Syntax|Indentation|Tab)Error\b|: line \d+: syntax error/m;

/** A program that prints its own complaint and exits has not crashed, whatever its exit code. */
export function isCrash(code: number | null, signal: string | null, errors: string): boolean {
  return code !== 0 && (signal !== null || STACK_TRACE.test(errors));
}

/** The line that says what this machine lacks, if that is why a program stopped. */
export function lackIn(errors: string): string | undefined {
  return errors
    .split('\n')
    .findLast((line) => LACKS_AT_RUN.test(line))
    ?.trim();
}

export function isSyntaxError(errors: string): boolean {
  return SYNTAX_ERROR.test(errors);
}

export function lackInBuild(errors: string): string | undefined {
  return errors
    .split('\n')
    .find((line) => LACKS_AT_BUILD.test(line))
    ?.trim();
}
