import { StoredHistory } from './history.js';
import { ProgressSlot } from './progress.js';
import { SafeStorage } from './safe-storage.js';

/** All that the page keeps in the browser. */
export interface Stores {
  readonly local: SafeStorage;
  readonly history: StoredHistory;
  /** A reload must find this tab's game, and a new tab the latest one of any. */
  readonly ownSlot: ProgressSlot;
  readonly sharedSlot: ProgressSlot;
}

export function openStores(): Stores {
  const local = new SafeStorage(() => localStorage);
  return {
    local,
    history: new StoredHistory(local),
    ownSlot: new ProgressSlot(new SafeStorage(() => sessionStorage)),
    sharedSlot: new ProgressSlot(local),
  };
}
