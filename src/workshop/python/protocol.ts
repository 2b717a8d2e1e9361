// The page sends Parts and hears Started. It then sends one Job, and the harness's requests as JSON.
import type { CopiedFile } from '../../run/program-copy.js';

export interface Parts {
  /** inside/worker.ts, with Pyodide's own script. */
  readonly script: Blob;
  readonly wasm: Blob;
  readonly library: Blob;
  /** The memory of a Python that has started and run nothing. It starts in a tenth of the time. */
  readonly snapshot?: Blob;
}

export type Started = { readonly snapshot?: Uint8Array } | { readonly failure: string };

export interface Job {
  readonly files: readonly CopiedFile[];
  readonly main: string;
}
