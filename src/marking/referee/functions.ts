// A function that an assignment asks for, judged by examples. It needs no game that can be played.

import { distance } from 'fastest-levenshtein';
import type { Plain, Runner } from '../run/runner.js';
import type { Definition } from '../source/functions.js';
import type { Outline } from '../source/outline.js';
import { withCause } from './causes/causes.js';
import { couldNot, failed, NOTHING_SHOWN, PASSED, warned } from './checks/check.js';
import { crashFinding } from './crash-findings.js';
import { hasWords } from './reading/output-text.js';
import type { Finding, Outcome } from './report.js';

export interface Example {
  readonly args: readonly Plain[];
  /** The lines that it must ask for, all of them. */
  readonly types?: readonly string[];
  /** Without it, it may return anything. */
  readonly returns?: Plain;
  /** Words that it must print, or true for any. */
  readonly prints?: string | true;
}

export interface Caller {
  readonly runner: Runner;
  /** The answers that take the program to its first guess. */
  readonly setup: readonly string[];
  /** Then a crash of the function is likely to be that same one. */
  readonly hasGameCrashed: boolean;
}

const NEAR = 2;
/** A short name has less room for a slip: `ask` is not `add`. */
const LETTERS_TO_A_SLIP = 4;
const ROUNDING = 1e-9;
const MOST_NAMED = 6;

function gapBetween(name: string, wanted: string): number {
  const bare = (one: string): string => one.toLowerCase().replaceAll('_', '');
  return name === wanted ? -1 : distance(bare(name), bare(wanted));
}

function isNear(name: string, wanted: string): boolean {
  return gapBetween(name, wanted) <= Math.min(NEAR, wanted.length / LETTERS_TO_A_SLIP);
}

/** By its own name, or else by one such as get_guess. */
export function functionNamed({ functions }: Outline, wanted: string): Definition | undefined {
  const gap = ({ name }: Definition): number => gapBetween(name, wanted);
  return functions
    .filter(({ name }) => isNear(name, wanted))
    .toSorted((a, b) => gap(a) - gap(b))[0];
}

/** For text that could not be parsed. */
export function mayName({ files }: Outline, wanted: string): boolean {
  return files.some(({ text }) => text.split(/\W+/).some((word) => isNear(word, wanted)));
}

export function placeOf({ name, file, line }: Definition): string {
  return `${name}, on line ${line} of ${file}`;
}

export function exampleInWords(
  name: string,
  { args, types = [], returns, prints }: Example,
): string {
  const typed = types.length > 0 ? `, with ${inTurn(types)} typed,` : '';
  const duties = [
    prints && `print ${prints === true ? 'its message' : written(prints)}`,
    returns !== undefined && `return ${written(returns)}`,
  ].filter(Boolean);
  return `${callInWords(name, args)}${typed} should ${duties.join(' and ') || 'finish'}.`;
}

function callInWords(name: string, args: readonly Plain[]): string {
  return `${name}(${args.map(written).join(', ')})`;
}

function inTurn(lines: readonly string[]): string {
  return lines.map((line) => line || 'Enter').join(' and then ');
}

/** A script may do without a main. */
export function judgeAllInMain({ functions }: Outline): Outcome {
  const others = functions.filter(({ name }) => name.toLowerCase() !== 'main' && name !== '_tmain');
  if (others.length === 0) return PASSED;
  const names = others.slice(0, MOST_NAMED).map(placeOf).join('; ');
  const more = others.length > MOST_NAMED ? `; and ${others.length - MOST_NAMED} more` : '';
  return failed('unmet', `Some of the code is outside main, in ${names}${more}.`, NOTHING_SHOWN);
}

export function missingFunction(name: string): Outcome {
  return failed('unmet', `The function ${name} is missing.`, NOTHING_SHOWN);
}

export function judgeUse({ name, isUsed }: Definition, wanted: string): Outcome {
  if (!isUsed) return failed('unmet', `The game never calls ${name}.`, NOTHING_SHOWN);
  const sentence = `The assignment calls this function ${wanted}, and yours is ${name}.`;
  return name === wanted ? PASSED : warned(failed('unmet', sentence, NOTHING_SHOWN));
}

export function judgeComment({ name, file, line, isDocumented }: Definition): Outcome {
  const sentence = `${name}, on line ${line}, has no docstring or comment of its own.`;
  return isDocumented ? PASSED : failed('unmet', sentence, NOTHING_SHOWN, '', { file, line });
}

export async function judgeExample(
  { runner, setup, hasGameCrashed }: Caller,
  { file, name, line }: Definition,
  { args, types = [], returns, prints }: Example,
): Promise<Outcome> {
  const typed: string[] = [];
  const reply = await runner.run({ seed: 0, call: { file, name, args, setup } }, async (run) => {
    for (const typing of types) {
      if (run.reply.status !== 'waits') break;
      typed.push(typing);
      await run.say(typing);
    }
    return run.reply;
  });
  const {
    status,
    returned,
    value = returned ? undefined : null,
    errors,
    obstacle,
    transcript,
  } = reply;
  const call = callInWords(name, args);
  const due = written(returns ?? null);
  const gaveNothing = status === 'exits' && value === null && due !== 'None';
  const example = {
    name,
    returns: due,
    gaveNothing,
    gaveText: value === due,
    askedAgain: typed.length > 1,
  };
  const failWith = (finding: Finding): Outcome => ({
    status: 'failed',
    finding: withCause({ ...finding, symptom: { ...finding.symptom, example } }, runner.outline),
  });
  const fail = (sentence: string): Outcome =>
    failWith({ kind: 'unmet', sentence, cause: '', file, line, transcript });
  const cannotCall = (why: string): Outcome => couldNot(`try ${call}`, why);

  if (obstacle) return cannotCall('the program does not start');
  if (status === 'hangs') return cannotCall('it did not answer in time');
  if (returned === null)
    return cannotCall('it is in a class, or the program stops before it is defined');
  if (status === 'crashes' || status === 'loops') {
    if (hasGameCrashed) return cannotCall('it crashes, as the game does. Mend that first');
    if (/^NameError/m.test(errors)) return cannotCall('it uses a name that only the game sets');
    return failWith(crashFinding('unmet', `in ${call}`, reply));
  }
  const last = typed.at(-1);
  if (status === 'waits')
    return fail(
      last === undefined
        ? `${call} asked for input, and did not return.`
        : `${call} did not take ${last}.`,
    );
  if (typed.length < types.length)
    return fail(
      last === undefined
        ? `${call} asked for no input, and should have.`
        : `${call} took ${last}, and should have asked again.`,
    );
  const when = typed.length > 0 ? `After ${inTurn(typed)} was typed, ` : '';
  if (returns !== undefined && !isSame(value, returns)) {
    const gave = gaveNothing ? 'nothing' : returned?.replace(/^'(.*)'$/, '"$1"');
    return fail(`${when}${call} returned ${gave}, not ${due}.`);
  }
  if (!prints) return PASSED;
  const printed = transcript.map(({ by, text }) => (by === 'program' ? text : '')).join('');
  if (printed.trim() === '') return fail(`${when}${call} printed nothing.`);
  return prints === true || hasWords(printed, prints)
    ? PASSED
    : fail(`${when}${call} did not print ${written(prints)}.`);
}

/** As in Python. */
export function written(value: Plain): string {
  if (Array.isArray(value)) return `[${value.map(written).join(', ')}]`;
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return value === null ? 'None' : JSON.stringify(value);
}

/** 1 will do for True, as it does in an `if`, and a fraction may have been worked out another way. */
function isSame(value: Plain | undefined, due: Plain): boolean {
  if (Array.isArray(due))
    return (
      Array.isArray(value) &&
      value.length === due.length &&
      due.every((one, place) => isSame(value[place], one))
    );
  if (typeof value !== 'number' || typeof due === 'string' || due === null) return value === due;
  return Math.abs(value - Number(due)) < ROUNDING;
}
