import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { inTurn, Spawned } from '../process/spawn.js';
import type { Scratch } from '../scratch.js';
import { TIMEOUTS_FOR_AN_OPENING } from '../time.js';
import HARNESS from './harness.py?raw';
import type { Host } from './replay-runner.js';

type Answer = Awaited<ReturnType<Host>>;

/** The harness, in the machine's own Python. */
export function withPythonHost<T>(
  python: string,
  scratch: Scratch,
  timeoutMs: number,
  use: (host: Host) => Promise<T>,
): Promise<T> {
  const harness = join(scratch.root, 'harness.py');
  writeFileSync(harness, HARNESS);
  let spawned: Spawned | undefined;
  let settle: (answer: Answer) => void = () => {};

  const start = (): Spawned => {
    const one = new Spawned({
      file: python,
      args: [harness, scratch.main],
      cwd: scratch.copy(),
      // Or a set of words would come out in another order each time.
      env: { PYTHONHASHSEED: '0' },
    });
    const hear = (answer: Answer): void => {
      if (spawned === one) settle(answer);
    };
    createInterface({ input: one.stdout }).on('line', (line) => hear(parsed(line)));
    one.ended.then(() => hear('died'));
    return one;
  };

  const host: Host = (request) =>
    new Promise((resolve) => {
      const waitMs = spawned ? timeoutMs : TIMEOUTS_FOR_AN_OPENING * timeoutMs;
      const timer = setTimeout(() => settle('hung'), waitMs);
      settle = (answer) => {
        clearTimeout(timer);
        if (typeof answer === 'string') {
          spawned?.stop();
          spawned = undefined;
        }
        resolve(answer);
      };
      spawned ??= start();
      spawned.stdin.write(`${JSON.stringify(request)}\n`);
    });
  return inTurn(() => use(host).finally(() => spawned?.stop()));
}

/** The program shares the harness's process, and could write anything. */
function parsed(line: string): Answer {
  try {
    const response = JSON.parse(line);
    const isWhole =
      [response.status, response.text, response.errors].every((one) => typeof one === 'string') &&
      Array.isArray(response.draws);
    return isWhole ? response : 'died';
  } catch {
    return 'died';
  }
}
