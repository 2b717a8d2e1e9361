import { parse } from 'node:path';
import { EXIT, Failure } from '../../common/terminal/exit.js';
import { writeError, writeLines } from '../../common/terminal/output.js';
import { isSameFile, isStandardOutput } from '../../common/terminal/same-file.js';
import { Screen } from '../../common/terminal/screen.js';
import { writeWholeFile } from '../../common/terminal/whole-file.js';
import { counted, inGuesses, span } from '../../common/text/english.js';
import { ENGLISH } from '../../common/text/file-words.js';
import { withoutControls } from '../../common/text/lines.js';
import { say } from '../../common/text/message.js';
import { type Assignment, formatAssignment } from '../assignment/assignment.js';
import { proposeAssignment } from '../assignment/propose/propose.js';
import { withRunner } from '../run/open.js';
import { sourceTargets } from './check.js';
import { drawFinding } from './draw/check-report.js';
import { exitOnSignals, showProgress } from './progress.js';
import { sandboxFor, type TrustFlags } from './trust.js';

interface ProposeFlags extends TrustFlags {
  readonly out: string;
  readonly force?: boolean;
  readonly setup?: readonly string[];
  readonly seed?: string;
  readonly timeout: number;
}

export async function propose(answer: string, flags: ProposeFlags): Promise<void> {
  const { out, force = false, setup, seed, timeout } = flags;
  const [target, ...others] = await sourceTargets([answer]);
  if (!target || others.length > 0)
    throw new Failure(`${answer} holds several programs. Name the file of one.`, EXIT.usage);
  const { file, program } = target;
  if (!program.ok) throw new Failure(program.error, EXIT.usage);
  if (isSameFile(out, file))
    throw new Failure(`${out} is your answer itself. Choose another name for the assignment.`);
  const sandbox = await sandboxFor(flags);
  exitOnSignals();
  showProgress('Playing your answer ...');
  const name = (isStandardOutput(out) ? '' : parse(out).name.trim()) || 'Guess the number';
  const proposal = await withRunner(program.value, { timeout, sandbox }, (runner) =>
    proposeAssignment(runner, { name, setup, seed }),
  ).finally(() => showProgress(''));
  if (!proposal.ok) throw new Failure(`no assignment was made from ${file}. ${proposal.error}`);

  const { assignment, faults } = proposal.value;
  await writeWholeFile(ENGLISH, out, force, [formatAssignment(assignment)]);
  const screen = new Screen();
  const drawn = faults.flatMap((fault) => [
    ...drawFinding(screen, 'Bug in your answer', fault),
    '',
  ]);
  if (isStandardOutput(out)) return writeError(drawn.join('\n'));
  const closing = `Wrote ${out}. You can change its points and its words. To make your pupils' page, run: hilo workshop ${out} --out class.html`;
  const lines = [...describe(assignment), '', closing];
  return writeLines([
    ...drawn,
    ...lines.flatMap((line) => (line ? screen.lines([say(withoutControls(line))]) : '')),
  ]);
}

function describe({ range, guesses, setup = [], requirements }: Assignment): string[] {
  const limit = guesses === undefined ? '' : `, with ${inGuesses(guesses)}`;
  const answers = setup.map((line) => `"${line}"`).join(' and then ');
  return [
    `The game is from ${span(range)}${limit}.`,
    ...(answers ? [`hilo types ${answers} to begin it. To choose otherwise, add --setup.`] : []),
    '',
    'Your answer meets these requirements:',
    ...requirements.map(({ points, text }) => `  ${counted(points, 'point')}: ${text}`),
  ];
}
