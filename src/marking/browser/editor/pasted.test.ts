import { insertNewlineAndIndent } from '@codemirror/commands';
import { python } from '@codemirror/lang-python';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { mending } from './mending.js';
import { readingOf } from './pasted.js';

function mended(doc) {
  const { characters, tabs } = readingOf(doc);
  return `${EditorState.create({ doc }).update({ changes: [...characters, ...tabs] }).newDoc}`;
}

test.each([
  ['print(„Hallo“,\u00a0‘du’)', `print("Hallo", 'du')`],
  ['print(“It’s low”, ‘It’s # low’)', `print("It’s low", 'It’s # low')`],
  [`print(“Don't", "go”)\nx = ‘a'`, `print("Don't", "go")\nx = 'a'`],
  ['if x:\n\u00a0\u00a0\u00a0\u00a0pri\u200bnt(x\u202f–\u20091)\u2060', 'if x:\n    print(x - 1)'],
  ['\ufeffx = “”\n\u200by = ‘’', `x = ""\ny = ''`],
  ['“””Says “hi”\n\tto all.”””\nx = “', '"""Says “hi”\n\tto all."""\nx = "'],
  ['print("“a”") # it’s\nprint(“b”)', 'print("“a”") # it’s\nprint("b")'],
  ['if x:\n    a\n\tif y:\n\t\u00a0\u00a0b', 'if x:\n    a\n    if y:\n      b'],
])('%j is mended', (pasted, code) => expect(mended(pasted)).toBe(code));

test.each([
  `print('It’s “low”\u00a0– 👩\u200d💻', "\\"‘a’")  # “so”\u00a0`,
  `'''It’s\n\t“here”\n'''\nif größe:\n    pass`,
  'if x:\n\tprint(1,\n\t      2)\n  # a note\n  \n\ty = 1',
  `print("Say “hi”, don't\\\n“stop”")`,
])('%j is left alone', (code) => expect(mended(code)).toBe(code));

function edited(doc, pasted) {
  let state = EditorState.create({ doc, extensions: [python(), mending] });
  const changes = { from: doc.length, insert: pasted };
  const selection = { anchor: doc.length + pasted.length };
  state = state.update({ changes, selection, userEvent: 'input.paste' }).state;
  insertNewlineAndIndent({ state, dispatch: (change) => (state = change.state) });
  return `${state.doc}`;
}

test.each([
  ['', 'if a:\n\tif b:', 'if a:\n\tif b:\n\t\t'],
  ['', 'if a:', 'if a:\n    '],
  ['if a:\n    b\n', 'if c:\n\td', 'if a:\n    b\nif c:\n    d\n    '],
  ['if a:\n\tb\n', 'if c:\n    d', 'if a:\n    b\nif c:\n    d\n    '],
])('%j with a paste of %j and Enter has one kind of indentation', (doc, pasted, after) =>
  expect(edited(doc, pasted)).toBe(after),
);
