// An assignment as the form holds it: what is in each box, whether right or wrong.
import * as v from 'valibot';
import type { Assignment, Requirement } from '../../assignment/assignment.js';
import { POINTS } from '../../assignment/propose/game-rows.js';
import { guessingIn, isForGuesser, REQUIREMENTS, textOf } from '../../assignment/requirements.js';
import { BOXES_OF_KIND, type Boxes, EXAMPLE_BOXES, ROW_BOXES, RULE_BOXES } from './boxes.js';

const entriesSchema = v.record(v.string(), v.string());
const rowSchema = v.object({
  id: v.string(),
  isTicked: v.boolean(),
  /** The assignment did not have it at the start, so it is listed apart. */
  isSpare: v.boolean(),
  isExtra: v.boolean(),
  entries: entriesSchema,
  examples: v.optional(v.array(entriesSchema)),
});
export const draftSchema = v.object({
  entries: entriesSchema,
  asks: v.array(v.string()),
  rows: v.array(rowSchema),
  isEdited: v.boolean(),
});

export type Draft = v.InferOutput<typeof draftSchema>;
export type DraftRow = v.InferOutput<typeof rowSchema>;
/** By the name of the box. A row shows the boxes that it has an entry for. */
export type Entries = v.InferOutput<typeof entriesSchema>;

export const FIRST_NAME = 'Guess the number';
export const FIRST_FILE = 'guess.py';

export const NOTHING: Assignment = {
  version: 2,
  name: FIRST_NAME,
  file: FIRST_FILE,
  range: { min: 1, max: 100 },
  asks: [],
  requirements: [],
};

/** Every kind that suits the assignment and that it lacks is there too, without a tick. */
export function draftOf(assignment: Assignment): Draft {
  const { range, asks, requirements } = assignment;
  const isGuesser = isForGuesser(assignment);
  const spare = [...REQUIREMENTS]
    .filter(([id]) => !requirements.some((row) => row.id === id))
    .filter(([, kind]) => guessingIn(kind) !== (isGuesser ? 'player' : 'program'))
    .map(([id]) => ({
      ...newRow(id, { text: textOf(id, isGuesser), ...BOXES_OF_KIND[id] }),
      isTicked: false,
      isSpare: true,
    }));
  return {
    entries: entriesOf(RULE_BOXES, { ...assignment, ...range }),
    asks,
    rows: [...requirements.map(rowOf), ...spare],
    isEdited: false,
  };
}

/** A teacher may paste her answer as the starter code, to cut it down. */
export function givesAway({ entries }: Draft, answer: string): boolean {
  return answer.trim() !== '' && (entries.starter ?? '').includes(answer.trim());
}

export function functionRow(draft: Draft): DraftRow {
  const entries = { text: '', function: '', parameters: '' };
  return { ...newRow(freeId(draft, 'function'), entries), examples: [{}] };
}

export function rowForTheEye(draft: Draft): DraftRow {
  return newRow(freeId(draft, 'own'), { text: '', name: '', look: '' });
}

/** The row's sentence follows its other boxes, as far as it is still in hilo's words. */
export function withEntry(row: DraftRow, box: string, entry: string): DraftRow {
  const entries = { ...row.entries, [box]: entry };
  const [before, after] = [row.entries, entries].map((one) => sentenceFor(row.id, one));
  const { text = '' } = entries;
  if (box === 'text' || !after || before === after) return { ...row, entries };
  const isStock = text === '' || text === REQUIREMENTS.get(row.id)?.text;
  const followed = isStock
    ? after
    : text.replace(before?.slice(0, -1) ?? after, () => after.slice(0, -1));
  return { ...row, entries: { ...entries, text: followed } };
}

function sentenceFor(id: string, entries: Entries): string | undefined {
  const { says, type, function: name, parameters } = entries;
  const quoted = (lines: string, between: string): string =>
    `"${lines
      .trim()
      .split(/\s*\n\s*/)
      .join(`" ${between} "`)}"`;
  if (says) return `The hints say ${quoted(says, 'and')}.`;
  if (type && id === 'quit') return `Typing ${quoted(type, 'or')} leaves, at every prompt.`;
  if (type) return `After a game, typing ${quoted(type, 'or')} plays a fresh one.`;
  if (parameters !== undefined) return `The game calls ${name}(${parameters}).`;
  const kind = REQUIREMENTS.get(id);
  return name && kind?.function ? kind.text.replace(kind.function.name, () => name) : kind?.text;
}

function newRow(id: string, entries: Entries): DraftRow {
  const all = { points: `${POINTS}`, ...entries };
  return { id, isTicked: true, isSpare: false, isExtra: false, entries: all };
}

function freeId({ rows }: Draft, stem: string): string {
  let count = 1;
  while (rows.some(({ id }) => id === `${stem}-${count}`)) count += 1;
  return `${stem}-${count}`;
}

function rowOf(row: Requirement): DraftRow {
  const isOwnFunction = row.function !== undefined && !REQUIREMENTS.has(row.id);
  const examples = row.examples ?? (isOwnFunction || row.parameters ? [] : undefined);
  const unsaid = row.look ? { name: '' } : examples ? { parameters: '' } : BOXES_OF_KIND[row.id];
  // A file that names no way to quit asks only for the word itself.
  const implied: Entries = row.id === 'quit' && !row.look ? { type: 'quit' } : {};
  // A function's column follows its name.
  const name = examples && row.name === row.function ? undefined : row.name;
  return {
    ...newRow(row.id, { ...unsaid, ...implied, ...entriesOf(ROW_BOXES, { ...row, name }) }),
    isExtra: row.extra ?? false,
    examples: examples?.map((example) => entriesOf(EXAMPLE_BOXES, example)),
  };
}

function entriesOf(boxes: Boxes, values: Readonly<Record<string, unknown>>): Entries {
  return Object.fromEntries(
    Object.entries(boxes).flatMap(([field, { notation }]) =>
      values[field] === undefined ? [] : [[field, notation.write(values[field])]],
    ),
  );
}
