// How each kind of value is written in a box of the form, and read from it.
import { err, ok, type Result } from '../../../common/result.js';
import { straightened } from '../../browser/editor/pasted.js';
import { written } from '../../referee/functions.js';
import type { Plain } from '../../run/runner.js';

export interface Notation {
  /** The text is never blank. The assignment's schema checks the value afterwards. */
  read(text: string): Result<unknown, string>;
  write(value: unknown): string;
}

export const ENTER = '(Enter)';
export const ANYTHING = '(anything)';

const PYTHON_WORDS: Readonly<Record<string, string>> = {
  True: 'true',
  False: 'false',
  None: 'null',
};
const QUOTED_OR_WORD = /"(?:[^"\\]|\\.)*"|'((?:[^'\\]|\\.)*)'|[A-Z]\w*/g;

const listed = (value: unknown): unknown[] => value as unknown[];
const partsOf = (text: string, between: string): string[] =>
  text
    .split(between)
    .map((part) => part.trim())
    .filter(Boolean);

export const TEXT: Notation = { read: ok, write: String };

export const NUMBER: Notation = {
  // 2,5 is how much of the world writes 2.5, but 1,000 is a thousand.
  read: (text) => ok(Number(text.replace(/,(?=\d{3}\b)/g, '').replace(',', '.'))),
  write: String,
};

export const NAMES: Notation = {
  read: (text) => ok(partsOf(text, ',')),
  write: (value) => listed(value).join(', '),
};

export const LINES: Notation = {
  read: (text) => ok(partsOf(text, '\n').map((line) => (line === ENTER ? '' : line))),
  write: (value) =>
    listed(value)
      .map((line) => line || ENTER)
      .join('\n'),
};

export const PRINTED: Notation = {
  read: (text) => ok(text.trim() === ANYTHING || text),
  write: (value) => (value === true ? ANYTHING : String(value)),
};

export const VALUE: Notation = {
  read: (text) => fromPython(text, 'must be one value, such as 7, True or "high" in quotes'),
  write: (value) => written(value as Plain),
};

export const VALUES: Notation = {
  read: (text) => fromPython(`[${text}]`, 'must be values with commas between, such as 30, "easy"'),
  write: (value) => (value as Plain[]).map(written).join(', '),
};

function fromPython(text: string, fault: string): Result<unknown, string> {
  // A tablet curls the quotes that are typed. Inside straight ones, curly ones are text.
  const straight = /["']/.test(text) ? text : straightened(text);
  const json = straight.replace(QUOTED_OR_WORD, (whole, inside?: string) =>
    inside === undefined
      ? (PYTHON_WORDS[whole] ?? whole)
      : `"${inside.replace(/\\.|"/g, (part) => ({ "\\'": "'", '"': '\\"' })[part] ?? part)}"`,
  );
  try {
    return ok(JSON.parse(json));
  } catch {
    return err(fault);
  }
}
