// These can be found before any game has been played.
import { excerpt } from '../run/output.js';
import type { Reply } from '../run/runner.js';
import type { Outline } from '../source/outline.js';
import { placeOf } from './causes/error-place.js';
import type { Finding, FindingKind } from './report.js';

type Crash = Pick<Reply, 'status' | 'errors' | 'line' | 'text' | 'transcript'>;

/** Less than this came before the loop, and not from it. */
export const FLOOD_LENGTH = 2000;

/** `when` finishes the sentence "It crashed". */
export function crashFinding(kind: FindingKind, when: string, crash: Crash): Finding {
  const { status, errors, text, transcript } = crash;
  if (status === 'crashes') {
    const { error, file, line = crash.line } = placeOf(errors);
    const sentence = `It crashed ${when}.`;
    const cause = shadowedModule(errors, error);
    return { kind, sentence, cause, file, line, symptom: { stop: 'crash', error }, transcript };
  }
  const does = text.length > FLOOD_LENGTH ? 'printed' : 'ran';
  return {
    kind,
    sentence: `It ${does} without stopping ${when}.`,
    cause: 'A loop goes round and round without reading another line.',
    line: crash.line,
    symptom: { stop: 'loop' },
    transcript,
  };
}

export function compileFinding(errors: string): Finding {
  const { error, file, line } = placeOf(errors);
  return {
    kind: 'does-not-compile',
    sentence: 'The source does not compile.',
    cause: '',
    file,
    line,
    symptom: { stop: 'compile', error },
    transcript: [{ by: 'program', text: excerpt(errors) }],
  };
}

/** Undefined where it may have had a reason to end. */
export function neverAsksFinding(
  { calls, functions }: Outline,
  { text, transcript }: Reply,
): Finding | undefined {
  const mayAsk = calls.some(({ name }) => name === 'input');
  if (!mayAsk || (functions.every(({ isUsed }) => isUsed) && text.trim() !== '')) return undefined;
  const sentence = 'It ended without asking for a guess.';
  return { kind: 'never-asks', sentence, cause: '', transcript };
}

function shadowedModule(errors: string, error: string): string {
  const [, module] = /module '(\w+)'|from '(\w+)'/.exec(error)?.filter(Boolean) ?? [];
  return module && errors.includes(`"${module}.py"`)
    ? `The file ${module}.py is imported in place of Python's own module ${module}. Change the file's name.`
    : '';
}

/** An endless loop counts too. */
export function hasCrashed({ status }: Pick<Reply, 'status'>): boolean {
  return status === 'crashes' || status === 'loops';
}
