import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { CannotStart } from '../../check/launch.js';
import { type CheckOptions, check } from '../../check/referee.js';
import type { Report } from '../../check/report.js';
import { USUAL_RANGE } from '../../check/stated-range.js';
import { withoutControls } from '../../game/input/lines.js';
import { drawReport, summarise } from '../draw/check-report.js';
import { Screen } from '../draw/screen.js';
import { drawTable } from '../draw/table.js';
import { EXIT, Failure } from '../exit.js';
import { writeJson, writeLines } from '../io/output.js';

export interface CheckFlags extends CheckOptions {
  readonly each?: readonly string[];
  readonly json?: boolean;
}

const PLACEHOLDER = '{}';

/** In order of precedence, for a class. */
const EXIT_CODES = {
  'not-started': EXIT.usage,
  bug: EXIT.failed,
  'not-understood': 3,
  'nothing-found': EXIT.ok,
};

type FileReport = { readonly file: string } & (
  | Report
  | { readonly verdict: 'not-started'; readonly reason: string }
);

export async function checkProgram(command: readonly string[], flags: CheckFlags): Promise<void> {
  const { min = USUAL_RANGE.min, max = USUAL_RANGE.max, each } = flags;
  if (min > max) throw new Failure(`--min (${min}) is above --max (${max}).`, EXIT.usage);
  if (each && !command.some((word) => word.includes(PLACEHOLDER))) {
    throw new Failure(
      `with --each, put ${PLACEHOLDER} in the command where the file goes.`,
      EXIT.usage,
    );
  }
  // Leaving through exit() is what ends the programs that are still running.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  return each ? checkClass(command, each, flags) : checkOne(command, flags);
}

async function checkOne(command: readonly string[], flags: CheckFlags): Promise<void> {
  showProgress('Playing the program ...');
  try {
    const report = await check(command, flags).finally(() => showProgress(''));
    process.exitCode = EXIT_CODES[report.verdict];
    await (flags.json ? writeJson(report) : writeLines(drawReport(new Screen(), report)));
  } catch (error) {
    throw error instanceof CannotStart ? new Failure(error.message, EXIT.usage) : error;
  }
}

async function checkClass(
  command: readonly string[],
  files: readonly string[],
  flags: CheckFlags,
): Promise<void> {
  const reports: FileReport[] = [];
  for (const [index, file] of files.entries()) {
    showProgress(`Checking ${index + 1} of ${files.length}: ${file}`);
    reports.push(await checkFile(command, file, flags));
  }
  showProgress('');
  process.exitCode = Object.entries(EXIT_CODES).find(([verdict]) =>
    reports.some((report) => report.verdict === verdict),
  )?.[1];
  if (flags.json) return writeJson({ files: reports });
  const rows = reports.map((report) => [
    report.file,
    report.verdict,
    'reason' in report ? report.reason : summarise(report, flags.guesses !== undefined),
  ]);
  return writeLines([
    ...drawTable([['File', 'Verdict', 'Details'], ...rows.map((row) => row.map(withoutControls))]),
    '',
    'Check one file alone to see its transcripts, and what was not tested.',
  ]);
}

async function checkFile(
  command: readonly string[],
  file: string,
  flags: CheckFlags,
): Promise<FileReport> {
  if (!existsSync(file)) return { file, verdict: 'not-started', reason: 'there is no such file.' };
  // A bare name as the command would be looked for on PATH, and not here.
  const pathFor = (place: number): string =>
    place === 0 && !/[\\/]/.test(file) ? `./${file}` : file;
  try {
    return {
      file,
      ...(await check(
        command.map((word, place) => word.split(PLACEHOLDER).join(pathFor(place))),
        flags,
      )),
    };
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    return { file, verdict: 'not-started', reason: error.message };
  }
}

function showProgress(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.clearLine(0);
  stderr.write(withoutControls(text).slice(0, (stderr.columns || 80) - 1));
}
