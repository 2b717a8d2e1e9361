// Marks the pupils who are waiting, in the order of the table.

import type { Assignment } from '../../../mark/assignment.js';
import { type DeskPupil, submissionFrom } from '../../../mark/desk/pupils.js';
import { markSubmission, unmarked } from '../../../mark/intake/marking.js';
import { type Played, unplayed } from '../../../mark/marker.js';
import type { SourceProgram } from '../../../run/program.js';
import { languageOf } from '../../../run/source-text.js';
import { playInPage } from '../../python/play.js';
import type { Python } from '../../python/python.js';
import type { Play } from '../deciding/mend.js';
import type { ShelvedClass } from '../keeping/shelf.js';

/** At least two, so that one that hangs does not hold up the class. Each has a Python's memory. */
const AT_ONCE = Math.min(Math.max(navigator.hardwareConcurrency, 2), 4);

export function playerOf(python: Python, assignment: Assignment, signal?: AbortSignal): Play {
  return async (given) => {
    // Only the command can be handed a command to run.
    const program = given as SourceProgram;
    const toCommand = (why: string): Played =>
      unplayed(`${why} To mark ${program.main}, use the command: hilo mark.`);
    if (languageOf(program.main) !== 'python') return toCommand('A browser can play only Python.');
    const played = await playInPage(python, assignment, program, { signal });
    const [, module] = /No module named '([^']+)'/.exec(played.problem ?? '') ?? [];
    return module ? toCommand(`A browser's Python has no module ${module}.`) : played;
  };
}

/** Ends early if Python fails or the signal is aborted. The rest then go on waiting. */
export async function markWaiting(
  shelved: ShelvedClass,
  python: Python,
  signal: AbortSignal,
): Promise<void> {
  const { open } = shelved;
  const { assignment } = open.facts;
  const play = playerOf(python, assignment, signal);
  const isStopped = (): boolean => signal.aborted || python.state.is === 'failed';
  const queue = open.rows
    .flatMap(({ pupil }): DeskPupil[] => (pupil.marked ? [] : [pupil]))
    .values();
  const work = async (): Promise<void> => {
    for (const pupil of queue) {
      const submission = submissionFrom(pupil, open.read);
      const marked = await markSubmission(assignment, submission, play).catch((error: Error) =>
        unmarked(assignment, submission, `It could not be read (${error.message}).`),
      );
      if (isStopped()) return;
      await shelved.setMarks(pupil, marked);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}
