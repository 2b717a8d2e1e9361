import { useEffect, useRef, useState } from 'preact/hooks';
import type { Assignment } from '../../assignment/assignment.js';
import { marksFor, type Played } from '../../assignment/marker.js';
import type { SubmissionMarks } from '../../assignment/marks.js';
import { oneFile, playInPage } from '../../browser/python/play.js';
import type { Python } from '../../browser/python/python.js';
import { Recorder } from './recorder.js';

export interface Progress {
  readonly soFar: Played['judgements'];
  /** The marks, or why there are none. */
  readonly end?: SubmissionMarks | string;
  readonly pace?: Played['pace'];
}

export interface Checked extends Pick<Progress, 'end' | 'pace'> {
  readonly recorder: Recorder;
  readonly evidence?: Played['evidence'];
}

interface CheckState extends Progress, Checked {
  /** What was checked. */
  readonly source: string;
}

interface Check {
  /** Undefined before the first check. */
  readonly state: CheckState | undefined;
  start(source: string): void;
  stop(): void;
  /** Checks a program, and leaves the list as it is. */
  aside(source: string, signal: AbortSignal): Promise<Checked>;
}

export function useCheck(python: Python, assignment: Assignment, main: string): Check {
  const [state, setState] = useState<CheckState>();
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function check(
    source: string,
    signal: AbortSignal,
    recorder = new Recorder(),
    onProgress?: (soFar: Progress['soFar']) => void,
  ): Promise<Checked> {
    const played = await playInPage(python, assignment, oneFile(main, source), {
      signal,
      through: (runner) => recorder.around(runner),
      onProgress,
    });
    const end = marksFor(assignment, { pupil: '', files: [main], file: main, source }, played);
    return { recorder, evidence: played.evidence, pace: played.pace, end };
  }

  function start(source: string): void {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const recorder = new Recorder();
    const change = (part: Partial<CheckState>): void => {
      if (!signal.aborted) setState((now) => now && { ...now, ...part });
    };
    setState({ source, recorder, soFar: new Map() });
    check(source, signal, recorder, (soFar) => change({ soFar })).then(change, (error) =>
      change({ end: `The program was not checked: ${error.message}.` }),
    );
  }

  function stop(): void {
    running.current?.abort();
    setState((now) => now && { end: 'You stopped the check.', ...now });
  }

  return { state, start, stop, aside: check };
}
