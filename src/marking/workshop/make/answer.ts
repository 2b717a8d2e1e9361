// Plays the teacher's answer: for a proposal, and for its marks as the form changes.
import { useEffect, useState } from 'preact/hooks';
import { err } from '../../../common/result.js';
import type { Assignment } from '../../assignment/assignment.js';
import { marksFor, type Played } from '../../assignment/marker.js';
import { proposeAssignment } from '../../assignment/propose/propose.js';
import { oneFile, playInPage, withRunner } from '../../browser/python/play.js';
import type { Python } from '../../browser/python/python.js';
import { fileNameOf } from '../pupil/starter.js';
import type { Progress } from '../pupil/use-check.js';
import { FIRST_FILE, FIRST_NAME } from './draft.js';

const MAIN = 'answer.py';
/** So that a word is played once, and not at each letter. */
const PAUSE_MS = 400;

export function propose(
  python: Python,
  source: string,
  signal: AbortSignal,
): ReturnType<typeof proposeAssignment> {
  return withRunner(
    python,
    oneFile(MAIN, source),
    (runner) => proposeAssignment(runner, { name: FIRST_NAME, file: FIRST_FILE }),
    signal,
  ).catch((error) => err(`${error.message.replace(/\.$/, '')}.`));
}

/** Points and wording change the marks at once. Anything else has the answer played again. */
export function useMarks(
  python: Python,
  assignment: Assignment | undefined,
  source: string,
): Progress | undefined {
  const [last, setLast] = useState<{ key: string; played: Played | string }>();
  const key = JSON.stringify([source, assignment && whatIsPlayed(assignment)]);
  useEffect(() => {
    if (!assignment || !source.trim()) return;
    const stop = new AbortController();
    const { signal } = stop;
    const timer = setTimeout(async () => {
      const played = await playInPage(python, assignment, oneFile(MAIN, source), { signal }).catch(
        (error) => `Your answer was not checked: ${error.message}.`,
      );
      if (!signal.aborted) setLast({ key, played });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key]);

  if (!assignment || !source.trim()) return undefined;
  const played = last?.key === key ? last.played : undefined;
  const file = fileNameOf(assignment);
  const work = { pupil: '', files: [file], file, source };
  const end = typeof played === 'object' ? marksFor(assignment, work, played) : played;
  return { soFar: new Map(), end, pace: typeof played === 'object' ? played.pace : undefined };
}

function whatIsPlayed({ range, guesses, asks, setup, requirements }: Assignment): unknown {
  const rows = requirements.filter(({ look }) => !look);
  const unworded = rows.map((row) => ({ ...row, points: 0, text: '', name: '', extra: false }));
  return [range, guesses, asks, setup, unworded];
}
