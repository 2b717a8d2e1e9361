import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, test } from 'vitest';
import { ASSIGNMENT_SCHEMA, formatAssignment, parseAssignment } from './assignment.js';
import { BUILT_IN } from './built-in.js';
import { notesOnRenaming } from './renamed.js';
import { REQUIREMENTS } from './requirements.js';

const CLASSIC = formatAssignment(BUILT_IN[0]);

test.each(BUILT_IN)('$name is worth 100 points, and is read back as it is shown', (assignment) => {
  expect(assignment.requirements.reduce((sum, { points }) => sum + points, 0)).toBe(100);
  expect(parseAssignment(formatAssignment(assignment)).value).toEqual(assignment);
});

test('a version 1 file opens, with a comment, a last comma and an id in capitals', () => {
  const source = `{ "version": 1, "name": "Week 3", "range": { "min": 0, "max": 9 }, // small
    "requirements": [{ "id": "Win", "points": 2.5, "text": "It can be won." },] }`;
  expect(parseAssignment(source).value).toEqual({
    version: 1,
    name: 'Week 3',
    range: { min: 0, max: 9 },
    asks: [],
    requirements: [{ id: 'win', points: 2.5, text: 'It can be won.' }],
  });
});

test.each([
  ['"guesses": 7,', '"guesses": 7', /^line 7 is not JSON: comma expected/],
  ['"version": 1', '"version": 3', /^"version" must be 1.*newer hilo/],
  ['"guesses"', '"gueses"', /^"gueses" is not a field here.*guesses/],
  ['"name": "classic",', '', /^"name" is missing/],
  ['"max": 100', '"max": 0', /^"range" must have its min below its max/],
  ['"points": 10', '"points": "10"', /^"points" of requirement 7 \(again\) must be a number/],
  [
    '"id": "win"',
    '"id": "wins"',
    /^requirement 3 \(wins\) has an id that hilo does not test\. Did you mean "win"\?.*"look"/,
  ],
  ['"id": "win"', '"id": "runs"', /^requirement 3 \(runs\) has the id of an earlier one/],
])('%s changed to %s gets a message that names the place', (right, wrong, message) => {
  expect(parseAssignment(CLASSIC.replace(right, wrong)).error).toMatch(message);
});

const withRow = (row) =>
  parseAssignment(
    JSON.stringify({
      $schema: 'assignment.schema.json',
      version: 2,
      name: 'Mine',
      range: { min: 1, max: 9 },
      requirements: [{ id: 'judge', points: 1, text: 'It judges.', ...row }],
    }),
  );
const JUDGE = { name: 'The judge', function: 'judge', parameters: ['guess', 'secret'] };

test.each([
  [
    { ...JUDGE, examples: [{ args: [1, 2] }, {}] },
    '"args" of example 2 of requirement 1 (The judge) is missing.',
  ],
  [
    { ...JUDGE, examples: [{ args: [1] }] },
    '(The judge) has 2 parameters, but its example 1 gives 1 argument.',
  ],
  [{ ...JUDGE, examples: [{ args: [1, 2], returns: {} }] }, '(The judge) must be a number, text'],
  [{ ...JUDGE, function: 'judge()' }, 'has "judge()" where a name belongs'],
  [{ id: 'runs', examples: [] }, '(runs) needs "function"'],
  [{ id: 'files' }, '(files) needs "files"'],
  [{ id: undefined }, '"id" of requirement 1 (It judges.) is missing.'],
  [{ ...JUDGE, extra: true }, '"requirements" cannot all be extra credit.'],
])('a wrong row is named: %j', (row, message) => {
  expect(withRow(row).error).toContain(message);
});

test('a row that only renames a function says what it will be tested for', () => {
  const notesOn = (row) => notesOnRenaming(withRow(row).value);
  expect(notesOn({ id: 'guess-win', function: 'judge' })).toEqual([
    expect.stringContaining('judge(40, 20) should print its message and return False.'),
  ]);
  expect([notesOn({ id: 'guess-win', ...JUDGE }), BUILT_IN.flatMap(notesOnRenaming)]).toEqual([
    [],
    [],
  ]);
});

test('the rows of a guesser do not mix with those of a game in which the player guesses', () => {
  expect(parseAssignment(CLASSIC.replace('"id": "runs"', '"id": "finds"')).error).toMatch(
    /^requirement 2 \(hints\) is for a game in which the player guesses/,
  );
});

test('a guesser cannot be asked for the impossible', () => {
  const source = formatAssignment({ ...BUILT_IN.at(-1), guesses: 6 });
  expect(parseAssignment(source).error).toMatch(/^"guesses" is too few/);
});

test('the docs list every id, and their sample is an assignment', () => {
  const page = readFileSync('docs/assignments.md', 'utf8');
  const [, ids] = /### The ids(.*?)###/s.exec(page);
  expect([...REQUIREMENTS.keys()].filter((id) => !ids.includes(`\`${id}\``))).toEqual([]);
  expect(parseAssignment(/```json(.*?)```/s.exec(page)[1]).ok).toBe(true);
});

// After a change to the validator, run this file with -u.
test('the published JSON Schema is that of the validator', async () => {
  const schema = toJsonSchema(ASSIGNMENT_SCHEMA, { errorMode: 'ignore' });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    '../../../docs/assignment.schema.json',
  );
});
