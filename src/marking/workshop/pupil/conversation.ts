// One run of a program in the console. Each typed line replays it from its start.
import type { PageHost, Trail } from '../../browser/python/python.js';
import { missingModule } from '../../run/blame.js';
import { MOST_OUTPUT, plainText } from '../../run/output.js';
import type { HostAnswer, Request } from '../../run/replay/messages.js';
import { MOST_LINES, MOST_MS } from '../../run/replay/replay-runner.js';
import { painter, type Shown } from './painting.js';

/** A run, and the lines that are typed into it before the pupil takes over. */
export interface Script extends Omit<Request, 'mostOutput' | 'mostMs'> {
  /** Whether the line at this place still answers what was just printed. If not, the pupil takes over. */
  fits?(place: number, printed: string): boolean;
}

export interface Ending {
  readonly says: string;
  /** Python's own words. */
  readonly error?: string;
  readonly line?: number;
  /** It did not end of its own accord, or at the pupil's wish. */
  readonly isFault?: boolean;
}

interface Screen {
  show(said: readonly Shown[]): void;
  /** Like the host, it rejects once the pupil has pressed Stop. */
  read(): Promise<string>;
}

const onLine = (line?: number): string => (line ? ` on line ${line}` : '');

export const stoppedOn = (line?: number): Ending => ({
  says: `You stopped the program${onLine(line)}.`,
  line,
});

export async function converse(
  host: PageHost,
  script: Script,
  screen: Screen,
  stop?: AbortSignal,
): Promise<Ending> {
  const { fits, lines: scripted, ...start } = script;
  const lines: (string | null)[] = [];
  const paint = painter();
  let isScripted = true;
  let trail: Trail = { text: '' };
  try {
    for (;;) {
      const request = { ...start, lines, mostOutput: MOST_OUTPUT, mostMs: MOST_MS.atFirst };
      const answer = await host(request, trail);
      const { text, line } = typeof answer === 'string' ? trail : answer;
      trail = { text: '', line: line || undefined };
      screen.show(paint(text));
      const ending = endingOf(answer, script, trail.line);
      if (ending) return ending;
      if (lines.length >= MOST_LINES)
        return { says: `One run takes at most ${MOST_LINES} lines. Press Run to start again.` };
      isScripted &&=
        lines.length < scripted.length && fits?.(lines.length, plainText(text)) !== false;
      const typed = isScripted ? (scripted[lines.length] ?? null) : await screen.read();
      lines.push(typed);
      screen.show([{ by: 'player', text: typed ?? '(end of input)' }]);
    }
  } catch (error) {
    if (!stop?.aborted) throw error;
    screen.show(paint(trail.text));
    return stoppedOn(trail.line);
  }
}

/** Undefined while the program waits for a line. */
function endingOf(answer: HostAnswer, { call }: Script, line?: number): Ending | undefined {
  const fault = (says: string, error?: string): Ending => ({ says, error, line, isFault: true });
  const where = onLine(line);
  if (answer === 'hung') return fault(`The program was stopped${where}, because it took too long.`);
  if (answer === 'died')
    return fault(`The program brought Python down${where}. Your work is safe.`);
  const { status, errors, returned } = answer;
  if (status === 'waits') return undefined;
  if (status === 'unserved')
    return fault(`The workshop cannot run this program, because ${errors}${where}.`);
  if (status === 'loops')
    return fault(`The program was stopped${where}, because it seems to go on for ever.`);
  if (status !== 'exits')
    return fault(missingModuleIn(errors) ?? `Python found an error${where}.`, plainText(errors));
  if (call && returned)
    return { says: `${call.name}(${call.args.join(', ')}) returned ${plainText(returned)}.` };
  return { says: 'The program has ended.' };
}

/** A misspelt `random` is the pupil's slip, and gets Python's own words. */
export function missingModuleIn(errors: string): string | undefined {
  const name = missingModule(errors);
  return name
    ? `The module ${name} is not in the workshop, which has only colorama and Python's standard modules, and no windows.`
    : undefined;
}
