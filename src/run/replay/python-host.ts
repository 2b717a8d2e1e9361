import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { inTurn, Spawned } from '../process/spawn.js';
import { TIMEOUTS_FOR_AN_OPENING } from '../time.js';
import type { Workspace } from '../workspace.js';
import HARNESS from './harness.py?raw';
import type { Host, Response } from './replay-runner.js';

type Answer = Awaited<ReturnType<Host>>;

/** Far more than the most output takes as JSON. */
const LONGEST_RESPONSE = 2 ** 22;

/** The harness, in the machine's own Python. */
export function withPythonHost<T>(
  python: string,
  main: string,
  workspace: Workspace,
  timeoutMs: number,
  use: (host: Host) => Promise<T>,
): Promise<T> {
  const harness = join(workspace.root, 'harness.py');
  writeFileSync(harness, HARNESS);
  let spawned: Spawned | undefined;
  let settle: (answer: Answer) => void = () => {};

  const start = (): Spawned => {
    const one = new Spawned(
      workspace.sandbox,
      workspace.jobFor({
        file: python,
        args: [harness, basename(main)],
        // Or a set of words would come out in another order each time.
        env: { PYTHONHASHSEED: '0' },
      }),
    );
    const hear = (answer: Answer): void => {
      if (spawned === one) settle(answer);
    };
    let line = '';
    one.stdout.on('data', (chunk: string) => {
      line += chunk;
      if (!chunk.endsWith('\n') && line.length < LONGEST_RESPONSE) return;
      hear(parsed(line));
      line = '';
    });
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

const place = { file: v.string(), line: v.number() };
/** The program shares the harness's process, and could write anything. */
const responseSchema: v.GenericSchema<unknown, Response> = v.object({
  status: v.picklist(['waits', 'exits', 'crashes', 'loops', 'unserved', 'newer']),
  text: v.string(),
  errors: v.string(),
  before: v.number(),
  after: v.number(),
  draws: v.array(
    v.object({
      size: v.number(),
      value: v.number(),
      line: v.number(),
      result: v.optional(v.number()),
    }),
  ),
  called: v.array(v.string()),
  returned: v.nullish(v.string()),
  outline: v.optional(
    v.object({
      functions: v.array(v.object({ ...place, name: v.string(), isDocumented: v.boolean() })),
      constants: v.array(
        v.object({ ...place, name: v.string(), column: v.number(), value: v.nullable(v.number()) }),
      ),
      numbers: v.array(v.object({ ...place, value: v.number() })),
    }),
  ),
});

function parsed(line: string): Answer {
  try {
    return v.parse(responseSchema, JSON.parse(line));
  } catch {
    return 'died';
  }
}
