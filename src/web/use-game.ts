import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import type { Settings } from '../game/settings.js';
import type { OptionFault } from '../game/start.js';
import { isDailyAddress, type Place, placeOf, writeAddress, YESTERDAY } from './address.js';
import { useListener, useSteady } from './hooks.js';
import { type Action, isPaused } from './playback.js';
import { Shelf } from './shelf.js';
import { isAttemptSlot } from './slot-names.js';
import { isInProgress, type Kept } from './storage/slots.js';
import type { Stores } from './storage/stores.js';

const PAUSE_MS = 1100;

interface Shown {
  readonly place: Place;
  /** The play screen's address and game, also while another screen is up. */
  readonly address: string;
  readonly kept: Kept;
  /** Changes when the focus should go to the game's controls. */
  readonly visit: number;
  /** "Play again" found the mode's own game unfinished. */
  readonly isResumed?: boolean;
}

/** The game on the play screen, and all that a control can do to it. */
export interface GameOnScreen extends Shown {
  readonly stores: Stores;
  readonly shelf: Shelf;
  go(place: Place): void;
  act(action: Action): void;
  /** With `keepsFocus`, the player is still choosing. */
  newGame(settings: Settings, keepsFocus?: boolean): OptionFault | null;
}

/** Ties the shelf of games to the address, the clock and other tabs. */
export function useGame(stores: Stores): GameOnScreen {
  const [shelf] = useState(() => {
    const opened = new Shelf(stores, () => new Date());
    opened.mendRecords();
    return opened;
  });
  const [shown, show] = useState(() => arrive(shelf, null, placeOf(location.hash), false));
  const { kept, visit, place } = shown;
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  // Room may have been made since the last drawing.
  stores.local.retry();

  const go = (to: Place): void => show(arrive(shelf, shown, to, true));
  const act = (action: Action): void => {
    const next = shelf.act(kept, action);
    if (next.slot === kept.slot) show(addressed(shelf, { ...shown, kept: next, isResumed: false }));
    else {
      const moved = arrive(shelf, shown, { screen: 'play', game: next.slot }, false, 'push');
      show({ ...moved, isResumed: isInProgress(next) });
    }
  };
  const newGame: GameOnScreen['newGame'] = (settings, keepsFocus) => {
    const newer = stores.slots.newerThan(kept);
    const dealt = newer && isInProgress(newer) ? newer : shelf.newGame(kept, settings);
    if ('reason' in dealt) return dealt;
    show({ ...shown, kept: dealt, visit: keepsFocus ? visit : visit + 1, isResumed: false });
    return null;
  };
  const followOtherTabs = (): void => {
    const current = shelf.current(kept);
    if (current === kept) redraw(undefined);
    else show({ ...shown, kept: current });
  };
  useListener('storage', followOtherTabs);
  useListener('focus', followOtherTabs);
  useListener('pagehide', () => stores.local.retry());
  useListener('hashchange', () => show(arrive(shelf, shown, placeOf(location.hash), false)));
  useLayoutEffect(() => {
    if (!isPaused(kept.playback) || place.screen !== 'play') return undefined;
    const timer = setTimeout(() => act({ type: 'pause-over' }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return {
    ...shown,
    stores,
    shelf,
    go: useSteady(go),
    act: useSteady(act),
    newGame: useSteady(newGame),
  };
}

function arrive(
  shelf: Shelf,
  from: Shown | null,
  to: Place,
  isTap: boolean,
  how: 'push' | 'replace' = isTap ? 'push' : 'replace',
): Shown {
  const address = to.game ?? from?.address ?? shelf.lastPlayed();
  const place = to.screen === 'play' ? { ...to, game: address } : to;
  if (!place.fault) writeAddress(place, how);
  const visit = (from?.visit ?? 0) + 1;
  if (from && to.screen !== 'play') return { ...from, place, visit };
  // Coming back finds the game that was left, unless midnight has overtaken an unfinished daily.
  const mayBeStale = from && isAttemptSlot(from.kept.slot) && !from.kept.playback.scene.view.result;
  if (from?.address === address && !mayBeStale && !(to.game && isTap))
    return addressed(shelf, { place, address, kept: shelf.current(from.kept), visit });
  const isBare = !from && !to.game && to.screen === 'play';
  const kept = isBare ? shelf.openBare(address) : shelf.open(address, isTap && !!to.game);
  return { place, address, kept, visit };
}

/** Gives the result of yesterday's daily an address that still leads to it. */
function addressed(shelf: Shelf, shown: Shown): Shown {
  if (!isDailyAddress(shown.address) || !shelf.daily.isPast(shown.kept)) return shown;
  const place = { ...shown.place, game: YESTERDAY };
  writeAddress(place, 'replace');
  return { ...shown, place, address: YESTERDAY };
}
