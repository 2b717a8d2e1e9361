import { setImmediate } from 'node:timers/promises';
import { endsLikePrompt, excerpt, lastPieceOf, plainText } from '../reading/output-text.js';
import type { Said } from '../report.js';
import { isCrash, lackIn } from './blame.js';
import { Child } from './child.js';
import { randomTime } from './clock.js';
import type { Launch } from './launch.js';

/** Without /proc: how long a program must be quiet before it counts as having finished speaking. */
const QUIET_MS = { ifPatient: 1000, afterKnownEnding: 25 };
const LONGEST_LOOK_AWAY_MS = 16;
/** An opening may be slow, several programs start at once, and some print a letter at a time. */
const TIMEOUTS_IN_ALL = 5;
/** From `clear` or `cls`, where there is no screen. */
const SHELL_NOISE = /^(?:\S*sh: .*not found|TERM environment .*)\n?/gm;

/** All that a program said to one line, and what it did then. */
export interface Reply {
  /** Both streams, but no stack trace, which can quote a source line that holds any phrase. */
  readonly text: string;
  readonly errors: string;
  readonly status: 'waits' | 'exits' | 'crashes' | 'floods' | 'hangs';
  /** The whole exchange up to here. */
  readonly transcript: readonly Said[];
}

export interface Run {
  /** The latest. */
  reply: Reply;
  /** Null closes the input. */
  say(line: string | null): Promise<Reply>;
}

export interface RunOptions {
  /** Waits out a pause even after words that have ended a reply before. */
  readonly isPatient?: boolean;
  /** Where the program's clock starts, if it can be set. */
  readonly time?: number;
}

/** Starts runs of one program, and knows when it has finished speaking. */
export class Dialogue {
  runs = 0;
  /** Null until /proc has once shown the program waiting, or failed to. */
  private seesWaiting: boolean | null;
  private readonly knownEndings = new Set<string>();

  constructor(
    readonly launch: Launch,
    private readonly timeoutMs: number,
  ) {
    this.seesWaiting = launch.maySeeWaiting ? null : false;
  }

  /** Whether no word of a reply can come late, and be taken for part of the next. */
  isExact({ isPatient = false }: RunOptions): boolean {
    return isPatient || this.seesWaiting === true;
  }

  /** Hands a new run to `use` once it has made its opening, and ends it whatever happens. */
  async run<T>(use: (run: Run) => Promise<T>, options: RunOptions = {}): Promise<T> {
    this.runs++;
    const child = new Child(this.launch, options.time ?? randomTime());
    const hear = async (before: readonly Said[], hasInput: boolean): Promise<Reply> => {
      const isWaiting = await this.wait(child, options, before.length === 0, hasInput);
      child.throwIfNeverStarted();
      return replyOf(child, isWaiting, before);
    };
    try {
      const run: Run = {
        reply: await hear([], true),
        async say(line) {
          child.send(line);
          const said = { by: 'player', text: line ?? '(end of input)' } as const;
          run.reply = await hear([...run.reply.transcript, said], line !== null);
          return run.reply;
        },
      };
      return await use(run);
    } finally {
      child.stop();
    }
  }

  /** True if it stopped to wait for input. */
  private async wait(
    child: Child,
    { isPatient = false }: RunOptions,
    isOpening: boolean,
    hasInput: boolean,
  ): Promise<boolean> {
    const start = performance.now();
    const end = start + TIMEOUTS_IN_ALL * this.timeoutMs;
    let lastHeard = start;
    for (let lookAwayMs = 1; !child.exit && !child.hasFlooded; ) {
      if (hasInput && this.seesWaiting !== false && child.isWaiting) {
        this.seesWaiting = true;
        // Its last words are in the pipe, and one whole turn of the event loop reads them.
        await setImmediate();
        await setImmediate();
        return true;
      }
      const text = child.output + child.errors;
      const usesTimers = hasInput && this.seesWaiting === false && text.trim() !== '';
      const quietMs = usesTimers ? this.quietAfter(textOf(child), isPatient) : this.timeoutMs;
      const due = isOpening && text === '' ? end : Math.min(end, lastHeard + quietMs);
      const now = performance.now();
      if (now >= due) return hasInput && now < end && this.settleForQuiet(child);

      const looksAgain = hasInput && this.seesWaiting !== false;
      if (await change(child, looksAgain ? Math.min(lookAwayMs, due - now) : due - now))
        [lastHeard, lookAwayMs] = [performance.now(), 1];
      else lookAwayMs = Math.min(2 * lookAwayMs, LONGEST_LOOK_AWAY_MS);
    }
    return false;
  }

  private settleForQuiet(child: Child): boolean {
    const text = textOf(child);
    if (this.seesWaiting === true || text.trim() === '') return endsLikePrompt(text);
    this.seesWaiting = false;
    this.knownEndings.add(lastPieceOf(text));
    return true;
  }

  private quietAfter(text: string, isPatient: boolean): number {
    const patientMs = Math.min(QUIET_MS.ifPatient, this.timeoutMs);
    if (!this.knownEndings.has(lastPieceOf(text)))
      return endsLikePrompt(text) ? patientMs : this.timeoutMs;
    if (endsLikePrompt(text)) return 0;
    return isPatient ? patientMs : QUIET_MS.afterKnownEnding;
  }
}

/** False if nothing happened in that time. */
function change(child: Child, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    child.onChange = () => {
      clearTimeout(timer);
      resolve(true);
    };
  });
}

/** Two pipes keep no order between them, so the stream with a prompt goes last. */
function textOf({ output, errors }: Child): string {
  const said = errors.replace(SHELL_NOISE, '');
  return plainText(endsLikePrompt(output) ? said + output : output + said);
}

function replyOf(child: Child, isWaiting: boolean, before: readonly Said[]): Reply {
  const { exit, hasFlooded, output } = child;
  const errors = plainText(child.errors);
  const hasCrashed = exit !== null && !hasFlooded && isCrash(exit.code, exit.signal, errors);
  const whole = hasCrashed ? `${plainText(output)}\n${errors}` : textOf(child);
  // Such as a last "press any key" where there is no console.
  const ending = hasCrashed && !lackIn(errors) ? 'crashes' : 'exits';
  return {
    text: hasCrashed ? plainText(output) : whole,
    errors: hasCrashed || exit?.code ? errors : '',
    status: hasFlooded ? 'floods' : exit ? ending : isWaiting ? 'waits' : 'hangs',
    transcript: whole.trim() ? [...before, { by: 'program', text: excerpt(whole) }] : before,
  };
}
