import pLimit from 'p-limit';
import { MOST_OUTPUT, plainText } from '../output.js';
import { type Heard, HUNG, hungRun, runOf } from '../reply.js';
import type { Run, Runner, Start } from '../runner.js';
import { Allowance, timeFor } from '../time.js';
import type { Host, HostAnswer, Request } from './messages.js';

/** A run's cost grows with the square of its lines. */
export const MOST_LINES = 250;
/** Each costs a whole time limit, and a new harness. */
const MOST_HANGS = 3;
const MOST_REMEMBERED = 4000;
const LONGEST_REMEMBERED = 2000;
/** Processor time for a reply, and for one that stops where an endless loop was seen before. */
export const MOST_MS = { atFirst: 2000, again: 50 };

/** Each new line runs the program again from its start, so nothing has to wait for input. */
export class ReplayRunner implements Runner {
  readonly kind = 'replay';
  /** Reports repeat only if the runs are played in order. */
  readonly atOnce = 1;
  readonly canMoveDate = true;
  runs = 0;
  /** How often the harness did not answer in time. */
  hangs = 0;
  /** Why the program needs a real process. All that was seen of it here is then void. */
  unserved: string | undefined;

  private readonly allowance: Allowance;
  private readonly endlessLoops = new Set<string>();
  private readonly answers = new Map<string, HostAnswer>();
  private readonly inOrder = pLimit(1);

  constructor(
    private readonly host: Host,
    readonly source: string,
    timeoutMs: number,
    readonly note: string | undefined,
  ) {
    this.allowance = new Allowance(timeoutMs);
  }

  get isSpent(): boolean {
    return this.unserved !== undefined || this.hangs >= MOST_HANGS || this.allowance.isSpent;
  }

  isExact(): boolean {
    return true;
  }

  /** Each line takes a run's own clock over a second. */
  async tick(): Promise<void> {}

  run<T>(start: Start, use: (run: Run) => Promise<T>): Promise<T> {
    return this.inOrder(() => this.play(start, use));
  }

  private async play<T>(
    { seed, forced, call, watches, changed }: Start,
    use: (run: Run) => Promise<T>,
  ): Promise<T> {
    if (this.isSpent) return use(hungRun());
    this.runs++;
    const lines: (string | null)[] = [];
    const request = {
      seed,
      forced,
      call,
      watches,
      changed,
      time: timeFor(seed),
      lines,
      mostOutput: MOST_OUTPUT,
    };
    let printed = 0;
    const replay = async (): Promise<Heard> => {
      const response = await this.remembered(request);
      if (response === 'hung') {
        this.hangs++;
        return HUNG;
      }
      if (response === 'died') return this.giveUp('it brought its harness down');
      const { status, errors, draws, returned, before, after } = response;
      if (status === 'unserved') return this.giveUp(errors);
      if (before !== printed) return this.giveUp('it does not do the same thing twice');
      printed = after;
      const heard = {
        text: plainText(response.text),
        errors: plainText(errors),
        line: response.line || undefined,
        draws,
        calls: response.calls,
        value: response.value,
        returned: returned && plainText(returned),
      };
      if (status !== 'newer') return { ...heard, status };
      return { ...heard, status: 'exits', obstacle: { blames: 'machine', text: heard.errors } };
    };
    let last = await replay();
    return use(
      runOf(last, async (line) => {
        if (last.status !== 'waits') return { ...HUNG, status: last.status };
        last = lines.push(line) > MOST_LINES ? HUNG : await replay();
        return last;
      }),
    );
  }

  /** Many games begin alike, and the same request always gets the same answer. */
  private async remembered(request: Omit<Request, 'mostMs'>): Promise<HostAnswer> {
    const key = JSON.stringify(request);
    const known = this.answers.get(key);
    if (known) return known;
    const answer = await this.allowance.spendOn(() => this.ask(request));
    if (this.answers.size >= MOST_REMEMBERED) this.answers.clear();
    if (typeof answer !== 'string' && answer.text.length < LONGEST_REMEMBERED)
      this.answers.set(key, answer);
    return answer;
  }

  /** Only the first sight of each endless loop costs the whole of its time. */
  private async ask(request: Omit<Request, 'mostMs'>): Promise<HostAnswer> {
    if (this.endlessLoops.size > 0) {
      const hasty = await this.askTwice({ ...request, mostMs: MOST_MS.again });
      const loop = loopIn(hasty, request.lines);
      if (loop === undefined || this.endlessLoops.has(loop)) return hasty;
    }
    const answer = await this.askTwice({ ...request, mostMs: MOST_MS.atFirst });
    const loop = loopIn(answer, request.lines);
    if (loop !== undefined) this.endlessLoops.add(loop);
    return answer;
  }

  /** Until a program has hung twice on the same lines, the machine is the likelier cause. */
  private async askTwice(request: Request): Promise<HostAnswer> {
    const answer = await this.host(request);
    return answer === 'hung' && this.hangs === 0 ? this.host(request) : answer;
  }

  private giveUp(why: string): Heard {
    this.unserved ??= why;
    return HUNG;
  }
}

/** Tells one endless loop from another, by its line and what led to it, whatever the numbers. */
function loopIn(answer: HostAnswer, lines: Request['lines']): string | undefined {
  if (typeof answer === 'string' || answer.status !== 'loops') return undefined;
  const { before, text, line } = answer;
  const ledBy = JSON.stringify([before === -1, lines.at(-1), text.slice(0, 200)]);
  return `${line} ${ledBy.replace(/-?\d+/g, '#')}`;
}
