import { availableParallelism, cpus } from 'node:os';

const AT_ONCE = { least: Math.min(8, Math.max(4, availableParallelism())), most: 24 };
const LOOK_EVERY_MS = 250;

/** Runs several at once, for as long as `start` starts one. More join while the machine is mostly idle, as it is when a program pauses for effect. */
export async function repeat(
  start: (started: number) => Promise<unknown> | null | false,
): Promise<void> {
  let started = 0;
  const goOn = async (): Promise<void> => {
    for (let one = start(started); one; one = start(started)) {
      started++;
      await one;
    }
  };
  const workers: Promise<unknown>[] = [];
  const errors: unknown[] = [];
  const addWorkers = (): void => {
    for (let added = 0; added < AT_ONCE.least && workers.length < AT_ONCE.most; added++)
      workers.push(goOn().catch((error: unknown) => errors.push(error)));
  };
  let idleBefore = idleMs();
  const watch = setInterval(() => {
    const idle = idleMs();
    if (idle - idleBefore > LOOK_EVERY_MS / 2) addWorkers();
    idleBefore = idle;
  }, LOOK_EVERY_MS);
  addWorkers();
  for (const worker of workers) await worker;
  clearInterval(watch);
  if (errors.length > 0) throw errors[0];
}

/** For the average core. */
function idleMs(): number {
  const cores = cpus();
  return cores.reduce((sum, { times }) => sum + times.idle, 0) / cores.length;
}
