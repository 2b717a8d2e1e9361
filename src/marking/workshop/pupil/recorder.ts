// Remembers how the referee came to each thing that was said, so that the console can do it again.
import type { Deal } from '../../referee/game.js';
import type { Reply, Run, Runner, Said } from '../../run/runner.js';
import { timeFor } from '../../run/time.js';
import type { Script } from './conversation.js';

/** A run, up to one of its replies. */
export interface Take {
  readonly deal: Deal;
  readonly script: Script;
  /** The opening, and then the reply to each line. */
  readonly replies: readonly Reply[];
}

export class Recorder {
  private readonly bySaid = new WeakMap<Said, Take>();
  /** The whole of each run. */
  readonly takes: Take[] = [];

  /** Undefined for a transcript that no run gave, such as a syntax error's. */
  takeOf(transcript: readonly Said[]): Take | undefined {
    const last = transcript.at(-1);
    return last && this.bySaid.get(last);
  }

  around(runner: Runner): Runner {
    const run: Runner['run'] = (start, use) =>
      runner.run(start, (begun) => use(this.recorded(start, begun)));
    return Object.create(runner, { run: { value: run } });
  }

  private recorded(deal: Deal, run: Run): Run {
    const { seed, forced, call, changed } = deal;
    const place = this.takes.length;
    let script: Script = { seed, forced, call, changed, time: timeFor(seed), lines: [] };
    const note = (): void => {
      const take = { deal, script, replies: [...(this.takes[place]?.replies ?? []), run.reply] };
      this.takes[place] = take;
      const last = run.reply.transcript.at(-1);
      if (last) this.bySaid.set(last, take);
    };
    note();
    const { say } = run;
    run.say = async (line) => {
      const reply = await say(line);
      script = { ...script, lines: [...script.lines, line] };
      note();
      return reply;
    };
    return run;
  }
}
