// Shows what came in with a paste and would stop Python, and mends it in one step.
import { indentUnit } from '@codemirror/language';
import { EditorState, type Extension, StateField } from '@codemirror/state';
import { Decoration, EditorView, type Panel, showPanel } from '@codemirror/view';
import { type Mend, type Reading, readingOf } from './pasted.js';

const MARK = Decoration.mark({ class: 'to-mend' });

const reading = StateField.define<Reading>({
  create: ({ doc }) => readingOf(doc.toString()),
  update: (before, { docChanged, newDoc }) => (docChanged ? readingOf(newDoc.toString()) : before),
});

const mendsIn = ({ characters, tabs }: Reading): Mend[] => [...characters, ...tabs];

function offer(view: EditorView): Panel {
  const dom = Object.assign(document.createElement('div'), {
    className: 'mending',
    role: 'status',
  });
  const words = document.createElement('span');
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'soft',
    textContent: 'Mend them',
  });
  button.onclick = () => {
    view.dispatch({ changes: mendsIn(view.state.field(reading)) });
    view.focus();
  };
  dom.append(words, button);
  const update = (): void => {
    const { characters, tabs } = view.state.field(reading);
    const { number } = view.state.doc.lineAt((characters[0] ?? tabs[0])?.from ?? 0);
    const says =
      characters.length > 0
        ? `Python cannot read the marked characters, such as curly quotes or special spaces. The first is on line ${number}.`
        : `Some lines are indented with spaces, and the marked ones with tabs. The first is line ${number}.`;
    if (words.textContent !== says) words.textContent = says;
  };
  update();
  return { dom, update };
}

export const mending: Extension = [
  reading,
  indentUnit.from(reading, ({ unit }) => unit),
  showPanel.from(reading, (read) => (mendsIn(read).length > 0 ? offer : null)),
  EditorView.decorations.from(reading, (read) =>
    Decoration.set(
      mendsIn(read).map(({ from, to }) => MARK.range(from, to)),
      true,
    ),
  ),
  // A paste that would mix the two kinds of indentation leaves spaces.
  EditorState.transactionFilter.of((change) => {
    if (!change.isUserEvent('input.paste') && !change.isUserEvent('input.drop')) return change;
    return [change, { changes: readingOf(change.newDoc.toString()).tabs, sequential: true }];
  }),
];
