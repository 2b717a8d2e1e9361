import { useEffect, useRef, useState } from 'preact/hooks';
import type { Python } from '../../browser/python/python.js';
import { converse, type Ending, type Script, stoppedOn } from './conversation.js';
import type { Shown } from './painting.js';

/** The console keeps only the end of a long run. */
const MOST_SHOWN = 20_000;
const NO_PYTHON: Ending = { says: 'Python did not load, so the program cannot run.' };

/** A game from Check. */
export interface Rerun {
  /** Without one, the program is run afresh. */
  readonly script?: Script;
  /** What has become of its secret and its fault, if the program has changed since. */
  readonly note?: string;
  readonly verdict?: { readonly says: string; readonly isMended: boolean };
}

export interface ConsoleState extends Omit<Rerun, 'script'> {
  /** Why this run is shown, if it is one from Check. */
  readonly caption?: string;
  readonly said: readonly Shown[];
  /** Takes the line that the program waits for. */
  readonly answer?: (line: string) => void;
  readonly ending?: Ending;
}

interface Console {
  /** Undefined before the first run. */
  readonly state: ConsoleState | undefined;
  run(source: string, prepare?: (stop: AbortSignal) => Promise<Rerun>, caption?: string): void;
  stop(): void;
}

export function useConsole(python: Python, main: string): Console {
  const [state, setState] = useState<ConsoleState>();
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  const run: Console['run'] = (source, prepare, caption) => {
    running.current?.abort();
    const own = new AbortController();
    running.current = own;
    const { signal } = own;
    let now: ConsoleState = { said: [] };
    const change = (part: Partial<ConsoleState>): void => {
      now = { ...now, ...part };
      if (running.current === own) setState(now);
    };
    change({ caption });
    // Python may still be loading, and then nothing else hears of it.
    signal.addEventListener('abort', () =>
      change({ ending: stoppedOn(), ...now, answer: undefined }),
    );
    const play = async (): Promise<Ending> => {
      const { script = freshScript(), note, verdict } = (await prepare?.(signal)) ?? {};
      change({ note });
      const screen = {
        show: (more: readonly Shown[]) =>
          change({ said: endOf([...now.said, ...more]), answer: undefined }),
        read: () =>
          new Promise<string>((answer, stop) => {
            signal.addEventListener('abort', stop);
            change({ answer, verdict });
          }),
      };
      const job = { main, files: [{ name: main, contents: source }] };
      const ending = await python.withHost(
        job,
        (host) => converse(host, script, screen, signal),
        signal,
      );
      if (!signal.aborted && !(ending.isFault && verdict?.isMended)) change({ verdict });
      return ending;
    };
    play()
      .catch(() => (signal.aborted ? stoppedOn() : NO_PYTHON))
      .then((ending) => change({ ending }));
  };

  return { state, run, stop: () => running.current?.abort() };
}

function freshScript(): Script {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { seed, time: Date.now(), lines: [] };
}

function endOf(said: readonly Shown[]): Shown[] {
  const kept: Shown[] = [];
  let room = MOST_SHOWN;
  for (const one of said.toReversed()) {
    room -= one.text.length;
    if (room < 0) return [{ ...one, text: `[...]\n${one.text.slice(-room)}` }, ...kept];
    kept.unshift(one);
  }
  return kept;
}
