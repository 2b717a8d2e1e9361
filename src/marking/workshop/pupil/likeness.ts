// An assignment has no id, since a teacher makes next week's from a copy of this week's file, id and
// all. So whether two with one name are the same is judged by what they ask for.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { distance } from 'fastest-levenshtein';
import * as v from 'valibot';
import type { Assignment } from '../../assignment/assignment.js';
import { isForGuesser } from '../../assignment/requirements.js';

const DIGEST_LENGTH = 16;
const LONGEST_TASK = 1000;
/** A correction changes less of the task's letters than this. */
const MOST_REWORDED = 0.25;

export const traitsSchema = v.object({ task: v.string(), parts: v.array(v.string()) });
export type Traits = v.InferOutput<typeof traitsSchema>;

/** The same whatever the order of the fields. */
export function digestOf(value: unknown): string {
  const sorted = (_: string, part: unknown): unknown =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part;
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([value], sorted)))).slice(0, DIGEST_LENGTH);
}

/** Points, and the wording of rows, are left out: they make no new assignment. */
export function traitsOf(assignment: Assignment): Traits {
  const { task = '', starter, range, guesses, asks, requirements } = assignment;
  const rows = requirements.map((row) => row.function ?? row.id).sort();
  return {
    task: task.trim().slice(0, LONGEST_TASK),
    parts: [starter, range, guesses, asks, rows, isForGuesser(assignment)].map(digestOf),
  };
}

/** It has much the same task, and at most one other thing has changed. */
export function isCorrection(one: Traits, other: Traits): boolean {
  const tasks = [one.task.length, other.task.length];
  const isReworded = distance(one.task, other.task) > MOST_REWORDED * Math.max(...tasks);
  if (isReworded && !tasks.includes(0)) return false;
  const changed = one.parts.filter((part, place) => part !== other.parts[place]);
  return changed.length + Number(isReworded) <= 1;
}
