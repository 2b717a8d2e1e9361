import { expect, test } from 'vitest';
import { BUILT_IN } from '../../assignment/built-in.js';
import { REQUIREMENTS } from '../../assignment/requirements.js';
import { starterFor } from '../pupil/starter.js';
import { draftOf, functionRow, NOTHING, withEntry } from './draft.js';
import { NUMBER, VALUES } from './notations.js';
import { readDraft } from './read-draft.js';

const OWN = {
  version: 2,
  name: 'Week 5',
  task: 'Two\n<b>lines</b>',
  range: { min: -5, max: 30 },
  asks: ['name'],
  setup: ['', 'medium'],
  requirements: [
    {
      id: 'compare',
      points: 2.5,
      text: 'The game calls compare(a, b), which compares.',
      name: 'compare',
      function: 'compare',
      parameters: ['a', 'b'],
      examples: [
        { args: ['it\'s "True"', [1, null]], returns: '' },
        { args: [2, true], returns: null, types: ['7'], prints: true },
      ],
    },
    { id: 'levels', points: 3, text: 'It has levels.', extra: true, look: [] },
  ],
};
const typed = (draft, entries) => ({ ...draft, entries: { ...draft.entries, ...entries } });

test.each([...BUILT_IN, OWN])('$name comes out of the form as it went in', (assignment) => {
  expect(readDraft(draftOf(assignment), '').value).toEqual({ ...assignment, version: 2 });
});

test('every kind has a tick box, and at most its own boxes are left to fill in', () => {
  const draft = draftOf(NOTHING);
  const [ids, ofGuesser] = [draft, draftOf(BUILT_IN.at(-1))].map(({ rows }) =>
    rows.map(({ id }) => id),
  );
  expect(new Set([...ids, ...ofGuesser])).toEqual(new Set(REQUIREMENTS.keys()));
  expect([ids.includes('finds'), ofGuesser.includes('hints')]).toEqual([false, false]);
  expect([...readDraft(draft, '').error.keys()]).toEqual(['rows']);
  const rows = draft.rows.map((row) => ({ ...row, isTicked: true }));
  for (const [place, fault] of readDraft({ ...draft, rows }, '').error ?? [])
    expect([place, fault]).toEqual([expect.not.stringMatching(/text$/), 'Fill this in.']);
});

test('each wrong entry has its own message', () => {
  const draft = typed(draftOf(OWN), {
    name: ' ',
    max: '-9',
    guesses: 'six',
    starter: '# a\nx = 1',
  });
  draft.rows[0].examples[1].returns = 'high';
  draft.rows[0].examples[0].args = '1';
  draft.rows[1].entries.points = '-1';
  expect(Object.fromEntries(readDraft(draft, 'x = 1\n').error)).toEqual({
    name: 'Fill this in.',
    max: 'This must be above the lowest number.',
    guesses: 'This must be a whole number from 1 to 1000.',
    starter: expect.stringContaining('your whole answer'),
    'compare/0/args': 'Give 2 values, one for each parameter.',
    'compare/1/returns': expect.stringContaining('"high" in quotes'),
    'levels/points': 'This must be a number from 0 to 1000.',
  });
});

test('values are read as teachers type them', () => {
  expect(VALUES.read(`'a "b"', True, None, -2.5`).value).toEqual(['a "b"', true, null, -2.5]);
  expect(VALUES.read('“high”').value).toEqual(['high']);
  expect(['2,5', '1,000', ' 7 '].map((text) => NUMBER.read(text).value)).toEqual([2.5, 1000, 7]);
});

test("a sentence follows its row's boxes, unless it is the teacher's own", () => {
  const draft = draftOf(OWN);
  const renamed = (row) => withEntry(row, 'function', 'judge').entries.text;
  expect(renamed(draft.rows[0])).toBe('The game calls judge(a, b), which compares.');
  expect(renamed(functionRow(draft))).toBe('The game calls judge().');
  expect(renamed(withEntry(draft.rows[0], 'text', 'Mine.'))).toBe('Mine.');
  const words = draft.rows.find(({ id }) => id === 'words');
  expect(withEntry(words, 'says', 'Down\nUp').entries.text).toBe('The hints say "Down" and "Up".');
});

test("the starter is the teacher's, or has only what the task asks for", () => {
  expect(starterFor({ ...OWN, starter: 'x = 1\n' })).toBe('x = 1\n');
  expect(starterFor(OWN)).toBe(
    'import random\n\n\ndef compare(a, b):\n    pass\n\n\n# Write the game here.\n',
  );
});
