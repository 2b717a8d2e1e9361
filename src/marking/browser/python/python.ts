// Gives each program a Python that no other has touched.
import { MOST_OUTPUT } from '../../run/output.js';
import {
  answerIn,
  type HostAnswer,
  LONGEST_RESPONSE,
  type Request,
} from '../../run/replay/messages.js';
import { Watched } from '../watched.js';
import { loadParts } from './parts.js';
import type { Job, News, Parts } from './protocol.js';
import { PythonFrame } from './python-frame.js';

export type PythonState =
  | { readonly is: 'unused' | 'starting' | 'ready' }
  | { readonly is: 'downloading'; readonly share: number }
  | { readonly is: 'failed'; readonly why: string };

/** How far a run has got since its last typed line. It is all that a run leaves if it never answers. */
export interface Trail {
  text: string;
  line?: number;
}

/** A `Host` that keeps a trail up to date, if it is given one. */
export type PageHost = (request: Request, trail?: Trail) => Promise<HostAnswer>;

/** Longer than the command's, because Python is slower here and so is a school's laptop. */
export const TIMEOUT_MS = 10_000;

export class Python extends Watched {
  state: PythonState = { is: 'unused' };

  private parts: Promise<Parts> | undefined;
  /** Started ahead, so that Run need not wait. */
  private spare: PythonFrame | undefined;

  /** Loads Python, or after a failure tries again. `state` says how it goes. */
  start(): void {
    this.loaded().catch(() => {});
  }

  /** Rejects if Python cannot be started, and with the signal's reason once that is aborted. */
  async withHost<T>(
    job: Job,
    use: (host: PageHost) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    let frame: PythonFrame | undefined;
    const close = (): void => {
      frame?.close();
      frame = undefined;
    };
    const host: PageHost = async (request, trail) => {
      signal?.throwIfAborted();
      if (!frame) {
        frame = await this.take();
        signal?.throwIfAborted();
        frame.load(job);
      }
      const json = await frame.ask(
        JSON.stringify({ ...request, isFollowed: trail !== undefined }),
        TIMEOUT_MS,
        trail && ((news) => follow(trail, news)),
      );
      signal?.throwIfAborted();
      const answer: HostAnswer =
        json === undefined ? 'hung' : json.length > LONGEST_RESPONSE ? 'died' : answerIn(json);
      if (typeof answer === 'string') close();
      if (answer === 'hung') this.dropSpare();
      return answer;
    };
    signal?.addEventListener('abort', close);
    try {
      // Loading is not the program's time.
      await this.loaded();
      return await use(host);
    } finally {
      signal?.removeEventListener('abort', close);
      close();
    }
  }

  private loaded(): Promise<Parts> {
    this.parts ??= this.load().catch((error) => this.fail(error));
    return this.parts;
  }

  private async load(): Promise<Parts> {
    this.become({ is: 'starting' });
    const parts = await loadParts((share) => this.become({ is: 'downloading', share }));
    this.become({ is: 'starting' });
    this.spare = new PythonFrame(parts);
    const snapshot = await this.spare.started;
    this.become({ is: 'ready' });
    return { ...parts, snapshot };
  }

  private async take(): Promise<PythonFrame> {
    const parts = await this.loaded();
    const frame = this.spare ?? new PythonFrame(parts);
    this.spare = new PythonFrame(parts);
    // Whoever takes it hears of a failure.
    this.spare.started.catch(() => {});
    await frame.started.catch((error) => this.fail(error));
    return frame;
  }

  /** A Python that runs out of memory may take with it the process that all the frames share. */
  private dropSpare(): void {
    this.spare?.close();
    this.spare = undefined;
  }

  private fail(error: Error): never {
    this.dropSpare();
    this.parts = undefined;
    this.become({ is: 'failed', why: error.message.replace(/\.$/, '') });
    throw error;
  }

  private become(state: PythonState): void {
    this.state = state;
    this.tellWatchers();
  }
}

/** The program could send anything in the harness's place. */
function follow(trail: Trail, [what, detail]: News): void {
  if (what === 'begins') trail.text = '';
  else if (what === 'reaches' && Number.isInteger(detail)) trail.line = detail;
  else if (typeof detail === 'string' && trail.text.length < MOST_OUTPUT)
    trail.text += detail.slice(0, MOST_OUTPUT);
}
