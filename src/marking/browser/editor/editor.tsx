// Source with line numbers and Python's colours, to read or to change.
import { python } from '@codemirror/lang-python';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, lineNumbers } from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { colours } from './colours.js';
import { markedLines, markLines } from './marked-lines.js';

interface Props {
  /** Its name for a screen reader. */
  readonly label: string;
  /** The text to start from. Another one starts afresh, with nothing to undo. */
  readonly source: string;
  /** Counted from 1. The first is scrolled into view. */
  readonly marked?: readonly number[];
  /** `editing(...)` from editing.ts. Without it the text can only be read. */
  readonly editing?: Extension;
  /** Colours for a language other than Python. */
  readonly language?: Extension;
  readonly onView?: (view: EditorView) => void;
}

const READ_ONLY = [EditorState.readOnly.of(true), EditorView.editable.of(false)];

export function Editor(props: Props): JSX.Element {
  const { label, source, marked = [], editing, language, onView } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);

  useLayoutEffect(() => {
    const made = new EditorView({
      parent: parent.current ?? undefined,
      doc: source,
      extensions: [
        lineNumbers(),
        highlightSpecialChars(),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        language ?? python(),
        colours,
        markedLines,
        editing ?? READ_ONLY,
      ],
    });
    view.current = made;
    onView?.(made);
    return () => made.destroy();
  }, [source, editing]);
  useLayoutEffect(() => {
    if (view.current) markLines(view.current, marked);
  }, [source, editing, marked.join()]);

  return <div class="editor" ref={parent} />;
}
