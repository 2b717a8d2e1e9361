// A row for each of an answer's functions, with examples from the calls that its game makes.

import { judgeExample } from '../../referee/functions.js';
import type { SetupStep } from '../../referee/learning/setup.js';
import { plainText } from '../../run/output.js';
import type { Runner, SeenCall } from '../../run/runner.js';
import type { Definition } from '../../source/functions.js';
import { around } from '../../source/syntax.js';
import type { Requirement } from '../assignment.js';
import { REQUIREMENTS } from '../requirements.js';
import { POINTS } from './game-rows.js';
import { middleAndEnds, type Watched } from './watching.js';

type Example = NonNullable<Requirement['examples']>[number];

const MOST_EXAMPLES = 9;
const UNWATCHED: Watched = { calls: [], odd: new Set(), players: new Set() };
const NOT_FOR_A_TASK = /^(?:main|_tmain|__\w+__|constructor|toString)$/i;

export async function functionRows(
  runner: Runner,
  steps: readonly SetupStep[],
  watch: () => Promise<Watched>,
): Promise<Requirement[]> {
  const { canCall, outline } = runner;
  const wanted = (outline?.functions ?? []).filter(
    ({ name, isUsed, node }) =>
      isUsed &&
      !NOT_FOR_A_TASK.test(name) &&
      // In Python, a method or an inner function cannot be called from outside.
      !around(node, ({ type }) => type === 'class_definition' || type === 'function_definition'),
  );
  if (wanted.length === 0) return [];
  const { calls, odd, players } = canCall ? await watch() : UNWATCHED;
  const setup = steps.map(({ answer }) => answer);
  const rows = new Map<string, Requirement>();
  for (const found of wanted) {
    const own = calls.filter(({ name }) => name === found.name);
    if (own.some(({ isPlain }) => !isPlain)) continue;
    const examples: Example[] = [];
    for (const example of players.has(found.name) ? [] : examplesFrom(own, odd)) {
      const caller = { runner, setup, hasGameCrashed: false };
      if ((await judgeExample(caller, found, example)).status === 'passed') examples.push(example);
    }
    const row = rowFor(found, examples);
    rows.set(row.id, row);
  }
  return [...rows.values()];
}

function rowFor({ name, parameters }: Definition, examples: Example[]): Requirement {
  const id = name.toLowerCase();
  const likeThese = examples.length > 0 ? ', which does as its examples show' : '';
  return {
    id: REQUIREMENTS.has(id) ? `${id}-function` : id,
    points: POINTS,
    name,
    text: `The game calls ${name}(${parameters.join(', ')})${likeThese}.`,
    function: name,
    parameters: [...parameters],
    examples,
  };
}

/** A usual call of each kind, and then each kind's extremes, where a slip such as < for <= shows. */
function examplesFrom(calls: readonly SeenCall[], odd: Watched['odd']): Example[] {
  if (calls.some(({ hasDrawn }) => hasDrawn)) return [];
  const givesValue = calls.some(({ end }) => end && end.returns !== null);
  const byQuestion = new Map<string, Example>();
  const usualKinds = new Set<string>();
  for (const call of calls) {
    const { args, types, end } = call;
    if (!end) continue;
    const prints = plainText(end.prints).trim();
    const example = {
      args: [...args],
      ...(types.length > 0 && { types: [...types] }),
      ...(prints && { prints }),
      ...(givesValue && { returns: end.returns }),
    };
    const question = JSON.stringify([args, types]);
    // Two answers to one call: it goes by something else, such as a global secret.
    if (JSON.stringify(byQuestion.get(question) ?? example) !== JSON.stringify(example)) return [];
    if (!odd.has(call)) usualKinds.add(kindOf(example));
    // What it does with a guess outside the range is an accident, unless that is something else.
    else if (usualKinds.has(kindOf(example))) continue;
    if (givesValue || prints || types.length > 0) byQuestion.set(question, example);
  }
  const size = (example: Example): number => numbersOf(example).reduce((a, b) => a + b, 0);
  const kinds = new Map<string, Example[]>();
  for (const example of [...byQuestion.values()].sort((a, b) => size(a) - size(b)))
    kinds.set(kindOf(example), [...(kinds.get(kindOf(example)) ?? []), example]);
  const chosen = [...kinds.values()].map(middleAndEnds);
  return [0, 1, 2]
    .flatMap((rank) => chosen.flatMap((kind) => kind[rank] ?? []))
    .slice(0, MOST_EXAMPLES);
}

function numbersOf({ args, types = [] }: Example): number[] {
  return [...args, ...types.map(Number)].filter((one): one is number => Number.isFinite(one));
}

/** Calls are of a kind if they differ only in their numbers, and their arguments are in the same order of size. */
function kindOf(example: Example): string {
  const numbers = example.args.filter((one) => typeof one === 'number');
  const order = numbers.map((one) => numbers.filter((other) => other < one).length);
  return `${order} ${JSON.stringify(example)
    .replace(/-?\d+(?:\.\d+)?,?/g, '#')
    .replace(/#+/g, '#')}`;
}
