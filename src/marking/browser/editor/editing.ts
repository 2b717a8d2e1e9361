// What it takes to write Python, on a keyboard or a tablet.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { EditorState, type Extension, type Transaction } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { mending } from './mending.js';
import { straightened } from './pasted.js';

export const LONGEST_SOURCE = 100_000;

interface Listeners {
  readonly onChange: (source: string, transactions: readonly Transaction[]) => void;
  /** A change was refused, because the text would pass LONGEST_SOURCE. */
  readonly onTooLong?: () => void;
}

/** Tab indents, so Escape and then Tab is the way out. */
export function editing({ onChange, onTooLong }: Listeners): Extension {
  return [
    history(),
    mending,
    indentOnInput(),
    bracketMatching(),
    keymap.of([
      { key: 'Tab', run: indentMore, shift: indentLess },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.inputHandler.of((view, from, to, typed) => {
      const insert = straightened(typed);
      // More than a key's worth is a paste, whose strings may mean their curly quotes.
      if (insert === typed || typed.length > 1) return false;
      const selection = { anchor: from + insert.length };
      view.dispatch({ changes: { from, to, insert }, selection, userEvent: 'input.type' });
      return true;
    }),
    // CodeMirror would splice a dropped file into a line.
    EditorView.domEventHandlers({
      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
    }),
    EditorState.transactionFilter.of((change) => {
      const { length } = change.newDoc;
      if (length <= Math.max(LONGEST_SOURCE, change.startState.doc.length)) return change;
      onTooLong?.();
      return [];
    }),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (docChanged) onChange(state.doc.toString(), transactions);
    }),
  ];
}
