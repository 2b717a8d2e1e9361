import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { encodingOf } from '../../history/reader.js';
import {
  type Assignment,
  BadAssignment,
  formatAssignment,
  parseAssignment,
} from '../../mark/assignment.js';
import { BUILT_IN } from '../../mark/built-in.js';
import type { Work } from '../../mark/by-eye.js';
import { marksFor, play, unplayed } from '../../mark/marker.js';
import type { ClassMarks, SubmissionMarks } from '../../mark/marks.js';
import { type RunOptions, withRunner } from '../../run/open.js';
import { CORES } from '../../run/process/spawn.js';
import type { Program } from '../../run/program.js';
import { sourceOf } from '../../run/sources.js';
import { removeFolder, temporaryFolder } from '../../run/temporary.js';
import type { TerminalWords } from '../../words/language.js';
import { expand, isCommand } from '../check-targets.js';
import { drawMarks } from '../draw/marks.js';
import { Screen } from '../draw/screen.js';
import { causeOf, EXIT, Failure } from '../exit.js';
import { BadSubmissions, collectSubmissions } from '../intake/submissions.js';
import { warn, write, writeJson, writeLines } from '../io/output.js';
import { exitOnSignals, showProgress } from '../io/progress.js';
import { withoutReports } from '../reports/without-reports.js';
import { sandboxFor } from '../trust.js';
import { foldersFor, prepareReports, type ReportFlags, writeReports } from './mark-reports.js';

type Entry = Work & ({ readonly program: Program } | { readonly reason: string });

export interface MarkFlags extends ReportFlags {
  readonly timeout: number;
  readonly trust?: boolean;
  readonly seed?: string;
  readonly show?: boolean;
  readonly json?: boolean;
}

const MOST_ASSIGNMENT_BYTES = 100_000;
const NOT_REACHED = 'Marking was stopped before this program was done.';

export async function mark(
  words: TerminalWords,
  name: string,
  targets: readonly string[],
  flags: MarkFlags,
): Promise<void> {
  const assignment = assignmentFor(words, name);
  if (flags.show) return write(formatAssignment(assignment));
  if (targets.length === 0)
    throw new Failure('name the submissions: files, folders or zips.', EXIT.usage);
  const sandbox = await sandboxFor(flags.trust);
  let reportSoFar: (() => Promise<void>) | undefined;
  exitOnSignals(async () => reportSoFar?.());
  const scratch = temporaryFolder();
  const entries = await entriesFor(targets, scratch, flags);
  if (flags.gradescope !== undefined && entries.length !== 1)
    throw new Failure(
      `--gradescope is for one submission, and there are ${entries.length}.`,
      EXIT.usage,
    );
  // Before the minutes of marking, not after them.
  prepareReports(
    words,
    entries.map(({ pupil }) => pupil),
    flags,
  );

  const done = new Map<Entry, SubmissionMarks>();
  // Once only, since a signal may come while the reports are being written.
  let reporting: Promise<void> | undefined;
  reportSoFar = () => (reporting ??= report(words, assignment, entries, done, flags));
  await markAll(assignment, entries, done, { ...flags, sandbox });
  removeFolder(scratch);
  await reportSoFar();
}

async function report(
  words: TerminalWords,
  assignment: Assignment,
  entries: readonly Entry[],
  done: ReadonlyMap<Entry, SubmissionMarks>,
  flags: MarkFlags,
): Promise<void> {
  showProgress('');
  const isPartial = done.size < entries.length;
  if (isPartial) warn(`stopped with ${done.size} of ${entries.length} marked.`);
  if (isPartial && done.size === 0) return;
  const marks = {
    assignment: assignment.name,
    submissions: entries.map(
      (entry) => done.get(entry) ?? marksFor(assignment, entry, unplayed(NOT_REACHED)),
    ),
  };
  process.exitCode = exitCodeFor(marks);
  try {
    await writeReports(words, marks, flags, isPartial);
  } finally {
    await (flags.json ? writeJson(marks) : writeLines(drawMarks(new Screen(), marks)));
  }
  if (flags.out !== undefined) warn(`the class's page is ${join(flags.out, 'index.html')}`);
}

function assignmentFor(words: TerminalWords, name: string): Assignment {
  const builtIn = BUILT_IN.find((one) => one.name === name.toLowerCase());
  if (builtIn) return builtIn;
  try {
    if (statSync(name).size > MOST_ASSIGNMENT_BYTES) throw new BadAssignment('it is over 100 KB.');
    const bytes = readFileSync(name);
    return parseAssignment(new TextDecoder(encodingOf(bytes)).decode(bytes));
  } catch (error) {
    if (error instanceof BadAssignment)
      throw new Failure(`${name} is not an assignment: ${error.message}`, EXIT.usage);
    const names = BUILT_IN.map((one) => one.name).join(', ');
    throw new Failure(
      `cannot read the assignment ${name}: ${causeOf(words, error)}. The built-in ones are ${names}.`,
      EXIT.usage,
    );
  }
}

async function entriesFor(
  targets: readonly string[],
  scratch: string,
  flags: ReportFlags,
): Promise<Entry[]> {
  if (isCommand(targets))
    return [{ pupil: targets.join(' '), files: [], program: { command: targets } }];
  try {
    const paths = targets.flatMap((word) => (expand(word).length > 0 ? expand(word) : [word]));
    const submissions = await collectSubmissions(paths, scratch, (roots) =>
      withoutReports(roots, foldersFor(flags)),
    );
    return submissions.map((one) =>
      'source' in one ? { ...one, source: sourceOf(one.source) } : one,
    );
  } catch (error) {
    throw error instanceof BadSubmissions ? new Failure(error.message, EXIT.usage) : error;
  }
}

async function markAll(
  assignment: Assignment,
  entries: readonly Entry[],
  done: Map<Entry, SubmissionMarks>,
  flags: MarkFlags & RunOptions,
): Promise<void> {
  const queue = entries.entries();
  const work = async (): Promise<void> => {
    for (const [place, entry] of queue) {
      showProgress(`Marking ${place + 1} of ${entries.length}: ${entry.pupil}`);
      const played =
        'reason' in entry
          ? unplayed(entry.reason)
          : await withRunner(entry.program, flags, (runner) =>
              play(assignment, runner, flags.seed),
            );
      done.set(entry, marksFor(assignment, entry, played));
    }
  };
  await Promise.all(Array.from({ length: CORES }, work)).finally(() => showProgress(''));
}

function exitCodeFor({ submissions }: ClassMarks): number {
  if (
    submissions.some(({ requirements }) => requirements.some(({ status }) => status === 'failed'))
  )
    return EXIT.failed;
  return submissions.some(({ problem }) => problem !== null) ? EXIT.notUnderstood : EXIT.ok;
}
