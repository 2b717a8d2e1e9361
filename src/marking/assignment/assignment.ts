import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import * as v from 'valibot';
import { err, ok, type Result } from '../../common/result.js';
import { withoutControls } from '../../common/text/lines.js';
import { countOf, guessesNeeded, LIMIT } from '../../core/engine/range.js';
import type { Plain } from '../run/runner.js';
import { guessingIn, isForGuesser, kindOf } from './requirements.js';
import { mistakeIn } from './row-mistakes.js';

const ASKED = ['min', 'max', 'name', 'secret'] as const;
const MOST_GUESSES = 1000;
export const MOST_BYTES = 100_000;
const LONGEST_LABEL = 40;
const ITEMS = new Map<unknown, string>([
  ['requirements', 'requirement'],
  ['examples', 'example'],
]);

const wholeIn = (min: number, max: number): v.GenericSchema<number> => {
  const message =
    max === LIMIT ? 'must be a whole number' : `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
};
const text = v.pipe(
  v.string('must be text in double quotes'),
  v.trim(),
  v.nonEmpty('cannot be empty'),
);
const texts = v.array(text, 'must be a list of texts in [ ]');
const typed = v.string('must be text in double quotes');
const lines = v.array(typed, 'must be a list of texts in [ ]');
const POINTS = 'must be a number from 0 to 1000';

const fields = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, (issue: v.StrictObjectIssue) => string> =>
  v.strictObject(entries, ({ expected, received }) => {
    if (expected === 'never')
      return `is not a field here. The fields are ${Object.keys(entries).join(', ')}`;
    return received === 'undefined' ? 'is missing' : 'must be a group of fields in { }';
  });

const plain: v.GenericSchema<Plain> = v.union(
  [v.number(), v.string(), v.boolean(), v.null(), v.array(v.lazy(() => plain))],
  'must be a number, text, true, false, null or a list of those',
);

/** An editor shows the description, from the JSON Schema. */
const mayHave = <Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.OptionalSchema<v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>>, undefined> =>
  v.optional(v.pipe(schema, v.description(description)));

const exampleSchema = fields({
  args: v.array(plain, 'must be a list in [ ]'),
  returns: mayHave(plain, 'What it must return. null is None.'),
  types: mayHave(lines, 'The lines that it must ask for, all of them.'),
  prints: mayHave(
    v.union([typed, v.literal(true)], 'must be text, or true for any text'),
    'Words that it must print, or true for any.',
  ),
});

const rowSchema = fields({
  id: v.pipe(text, v.toLowerCase()),
  points: v.pipe(v.number(POINTS), v.minValue(0, POINTS), v.maxValue(1000, POINTS)),
  text,
  name: mayHave(text, "Its column's heading."),
  extra: mayHave(
    v.boolean('must be true or false'),
    'Its points are on top of what the assignment is out of.',
  ),
  look: mayHave(
    texts,
    "Makes it one for your eye. hilo says where these words are, in the source and the files' names.",
  ),
  says: mayHave(texts, 'For words, what the hints must say.'),
  function: mayHave(text, 'The name of the function that it asks for.'),
  parameters: mayHave(texts, "The function's parameters, in order."),
  examples: mayHave(
    v.array(exampleSchema, 'must be a list in [ ]'),
    'Calls of the function, and what each must do.',
  ),
  files: mayHave(texts, 'For files, their names or patterns.'),
  pattern: mayHave(text, 'For zip-name, what the zip must be called.'),
  file: mayHave(text, 'For games-shown, the text file.'),
  games: mayHave(wholeIn(1, 100), 'For games-shown, how many games the file must show.'),
  type: mayHave(
    lines,
    'For quit, each word that must leave. For again, the one line that must play again.',
  ),
});

const requirementSchema = v.pipe(
  rowSchema,
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && mistakeIn(dataset.value);
    if (message) addIssue({ message });
  }),
);

const rulesSchema = fields({
  $schema: mayHave(typed, 'Where an editor finds this schema.'),
  version: v.picklist([1, 2], 'must be 1 or 2. A higher one is from a newer hilo'),
  name: text,
  task: mayHave(typed, 'The task, in your own words.'),
  starter: mayHave(typed, 'The code that a pupil starts from.'),
  /** What the workshop calls a pupil's file. */
  file: v.optional(
    v.pipe(text, v.regex(/^[\p{L}\p{N}_-]{1,60}\.py$/u, 'must be a name such as guessNumber.py')),
  ),
  range: v.pipe(
    fields({ min: wholeIn(-LIMIT, LIMIT), max: wholeIn(-LIMIT, LIMIT) }),
    v.check(({ min, max }) => min < max, 'must have its min below its max'),
  ),
  guesses: mayHave(
    wholeIn(1, MOST_GUESSES),
    'Without it, the program announces its own. A guesser then gets as many as best play needs.',
  ),
  asks: v.optional(
    v.array(
      v.pipe(text, v.toLowerCase(), v.picklist(ASKED, `must be one of ${ASKED.join(', ')}`)),
      'must be a list in [ ]',
    ),
    [],
  ),
  setup: mayHave(lines, "The lines that lead into the game, such as a menu's choice."),
  requirements: v.pipe(
    v.array(requirementSchema, 'must be a list in [ ]'),
    v.nonEmpty('cannot be empty'),
    v.checkItems(
      ({ id }, place, all) => all.findIndex((other) => other.id === id) === place,
      'has the id of an earlier one',
    ),
    v.check((rows) => rows.some(({ extra }) => !extra), 'cannot all be extra credit'),
    v.checkItems(
      (row, _, requirements) =>
        guessingIn(kindOf(row)) !== 'player' || !isForGuesser({ requirements }),
      'is for a game in which the player guesses, but another is for a program that does the guessing',
    ),
  ),
});

const assignmentSchema = v.pipe(
  rulesSchema,
  v.forward(
    v.check(
      ({ range, guesses = Infinity, requirements }) =>
        guesses >= guessesNeeded(countOf(range)) || !isForGuesser({ requirements }),
      'is too few: no program can find every secret of this range in so few guesses',
    ),
    ['guesses'],
  ),
);

/** For the form, and for editors: `assignment.test.ts` writes docs/assignment.schema.json from it. */
export const ASSIGNMENT_SCHEMA: v.GenericSchema<unknown, Assignment> = assignmentSchema;

export type Assignment = v.InferOutput<typeof assignmentSchema>;
export type Requirement = Assignment['requirements'][number];

/** A file that is too long is refused unread. */
export async function readAssignment(file: {
  readonly size: number;
  read(): Uint8Array | Promise<Uint8Array>;
}): Promise<Result<Assignment, string>> {
  if (file.size > MOST_BYTES) return err('it is over 100 KB.');
  const source = legacyHookDecode(await file.read());
  const line = source.split('\n').findIndex((one) => one.includes('\uFFFD')) + 1;
  if (line > 0)
    return err(
      `line ${line} is not UTF-8. It may be in a Windows code page: save the file as UTF-8.`,
    );
  return parseAssignment(source);
}

/** The error has the place of the first mistake. */
export function parseAssignment(source: string): Result<Assignment, string> {
  const json = parseJson(source);
  if (!json.ok) return json;
  const parsed = v.safeParse(assignmentSchema, json.value, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [{ path = [], message }] = parsed.issues;
  return err(`${placeInWords(path)} ${message}.`);
}

/** Such as: "args" of example 2 of requirement 5 (check_guess). */
function placeInWords(path: readonly v.IssuePathItem[]): string {
  const steps = path.flatMap(({ key, value }, place) => {
    const item = ITEMS.get(path[place - 1]?.key);
    if (typeof key !== 'number') return ITEMS.has(key) && place + 1 < path.length ? [] : `"${key}"`;
    const { name, id, text } = Object(value);
    const label = [name, id, text].find((one) => typeof one === 'string' && one.trim() !== '');
    return `${item ?? 'item'} ${key + 1}${label ? ` (${label.trim().slice(0, LONGEST_LABEL)})` : ''}`;
  });
  return withoutControls(steps.reverse().join(' of ')) || 'it';
}

/** A requirement to a line, which is easy to change and to delete. */
export function formatAssignment({ requirements, ...rules }: Assignment): string {
  const inLine = (value: unknown): string => JSON.stringify(value, null, 1).replace(/\n */g, ' ');
  const head = Object.entries(rules).map(([field, value]) => `  "${field}": ${inLine(value)},`);
  const rows = requirements.map((requirement) => `    ${inLine(requirement)}`);
  return ['{', ...head, '  "requirements": [', rows.join(',\n'), '  ]', '}', ''].join('\n');
}

function parseJson(source: string): Result<unknown, string> {
  const errors: ParseError[] = [];
  const value: unknown = parse(source, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (!error) return ok(value);
  const line = source.slice(0, error.offset).split('\n').length;
  const cause = printParseErrorCode(error.error)
    .replace(/(?<=.)(?=[A-Z])/g, ' ')
    .toLowerCase();
  return err(`line ${line} is not JSON: ${cause}.`);
}
