// The page sends Parts and hears Started. It then sends one Job, and the harness's requests as JSON.
import type { CopiedFile } from '../../run/program-copy.js';

/** Not blobs, which WebKit will not let the sandbox read. */
export interface Parts {
  /** inside/worker.ts, with Pyodide's own script. */
  readonly script: string;
  readonly wasm: ArrayBuffer;
  readonly library: ArrayBuffer;
  /** The memory of a Python that has started and run nothing. It starts in a tenth of the time. */
  readonly snapshot?: ArrayBuffer;
}

export type Started = { readonly snapshot?: ArrayBuffer } | { readonly failure: string };

/** What a run that is followed says before its answer. It `begins` again at its last typed line. */
export type News = readonly ['begins' | 'prints', string] | readonly ['reaches', number];

export interface Job {
  readonly files: readonly CopiedFile[];
  readonly main: string;
}
