import type { Extension } from '@codemirror/state';
import { languageOf } from '../../../run/source-text.js';

const PLAIN: Extension = [];

/** Undefined for Python, which the editor knows. */
export function coloursFor(name: string): Extension | undefined {
  return languageOf(name) === 'python' ? undefined : PLAIN;
}
