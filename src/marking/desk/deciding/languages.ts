import { StreamLanguage } from '@codemirror/language';
import { c, cpp, csharp, java } from '@codemirror/legacy-modes/mode/clike';
import { javascript } from '@codemirror/legacy-modes/mode/javascript';
import { shell } from '@codemirror/legacy-modes/mode/shell';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { isHeader, languageOf } from '../../source/file-names.js';

const MODES = { c, 'c++': cpp, 'c#': csharp, java, javascript, shell };
const COLOURS = new Map(
  Object.entries(MODES).map(([language, mode]) => [language, StreamLanguage.define(mode)]),
);
/** A wrapped line of code would look wrongly indented, so only prose is wrapped. */
const PLAIN: Extension = EditorView.lineWrapping;

/** Undefined for Python, which the editor knows. */
export function coloursFor(name: string): Extension | undefined {
  const language = isHeader(name) ? 'c++' : languageOf(name);
  return language === 'python' ? undefined : (COLOURS.get(language ?? '') ?? PLAIN);
}
