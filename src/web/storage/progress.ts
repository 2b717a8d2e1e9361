import * as v from 'valibot';
import { OPPONENTS } from '../../engine/rules.js';
import { MODE_NAMES } from '../../game/modes.js';
import type { GameOptions } from '../../game/start.js';
import type { SafeStorage } from './safe-storage.js';

const VERSION = 1;
const PREFIX = 'hilo:progress:';

/** A run is stored as its options and its lines, since the machine makes the same run of them. */
export interface Progress {
  readonly options: GameOptions;
  readonly lines: readonly string[];
}

const [number, text] = [v.optional(v.number()), v.optional(v.string())];
const progressSchema = v.object({
  version: v.literal(VERSION),
  options: v.object({
    seed: v.string(),
    mode: v.optional(v.picklist(MODE_NAMES)),
    code: text,
    min: number,
    max: number,
    guesses: number,
    name: text,
    opponent: v.optional(v.picklist(OPPONENTS)),
    date: text,
  }),
  lines: v.array(v.string()),
});

/** Keeps one run. A slot that cannot be read is left as it is, and the next one is used. */
export class ProgressSlot {
  private slot = 0;

  constructor(private readonly storage: SafeStorage) {}

  /** `restore` throws if the progress makes no sense. */
  load<Restored>(restore: (progress: Progress) => Restored): Restored | 'empty' | 'damaged' {
    for (this.slot = 0; ; this.slot++) {
      const stored = this.storage.get(PREFIX + this.slot);
      if (stored === null) return this.slot === 0 ? 'empty' : 'damaged';
      try {
        return restore(v.parse(progressSchema, JSON.parse(stored)));
      } catch {
        // It may be a newer version's, so it stays.
      }
    }
  }

  save({ options, lines }: Progress): void {
    this.storage.set(PREFIX + this.slot, JSON.stringify({ version: VERSION, options, lines }));
  }
}
