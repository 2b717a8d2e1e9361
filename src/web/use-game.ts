import { useLayoutEffect, useState } from 'preact/hooks';
import { localDate } from '../game/calendar.js';
import { type GameOptions, type OptionFault, openGame } from '../game/start.js';
import type { GameRecord } from '../history/record.js';
import { useSteady } from './hooks.js';
import {
  type Action,
  advance,
  catchUp,
  latestView,
  type Playback,
  pauseOf,
  startPlayback,
} from './playback.js';
import { randomText } from './random.js';
import type { Progress } from './storage/progress.js';
import type { Stores } from './storage/stores.js';

interface Held {
  readonly options: GameOptions;
  readonly playback: Playback;
  readonly recorded: GameRecord | null;
}

/** The game on the play screen, and all that a control can do to it. */
export interface GameOnScreen extends Held {
  readonly foundDamage: boolean;
  act(action: Action): void;
  /** Options that the machine refuses change nothing. */
  start(options: Omit<GameOptions, 'seed'>): OptionFault | null;
}

/** Ties playback to the clock and to storage. */
export function useGame(stores: Stores): GameOnScreen {
  const [{ first, foundDamage }] = useState(() => load(stores));
  const [held, setHeld] = useState(first);
  const hold = (next: Held): void => {
    const progress = { options: next.options, lines: next.playback.lines };
    for (const slot of [stores.ownSlot, stores.sharedSlot]) slot.save(progress);
    setHeld(next);
  };
  const act = (action: Action): void => {
    const playback = advance(held.playback, action);
    const { result } = latestView(playback);
    const isNew = result !== latestView(held.playback).result;
    hold({
      ...held,
      playback,
      recorded: isNew ? result && stores.history.add(result) : held.recorded,
    });
  };
  const start: GameOnScreen['start'] = (options) => {
    const opened = open({ ...options, seed: randomText() });
    if ('reason' in opened) return opened;
    hold(opened);
    return null;
  };
  useLayoutEffect(() => {
    const pause = pauseOf(held.playback);
    if (pause === null) return undefined;
    const timer = setTimeout(() => act({ type: 'pause-over' }), pause);
    return () => clearTimeout(timer);
  }, [held]);
  return { ...held, foundDamage, act: useSteady(act), start: useSteady(start) };
}

function open(options: GameOptions): Held | OptionFault {
  const opened = openGame({ ...options, today: localDate(new Date()) });
  if ('reason' in opened) return opened;
  const playback = startPlayback(opened);
  // A daily puzzle must stay the same one after midnight.
  const { date } = playback.scene.view.settings;
  return { options: options.code ? options : { ...options, date }, playback, recorded: null };
}

function resume({ options, lines }: Progress): Held {
  const opened = open(options);
  if ('reason' in opened) throw new RangeError(opened.reason);
  const play = (playback: Playback, line: string): Playback =>
    catchUp(advance(playback, { type: 'type', line }));
  return { ...opened, playback: lines.reduce(play, catchUp(opened.playback)) };
}

function load({ ownSlot, sharedSlot }: Stores): { first: Held; foundDamage: boolean } {
  const [own, shared] = [ownSlot.load(resume), sharedSlot.load(resume)];
  const view = typeof shared === 'object' ? shared.playback.scene.view : null;
  const found = [own, view?.board && !view.result && shared].find((one) => one instanceof Object);
  const first = found ?? resume({ options: { seed: randomText() }, lines: [] });
  ownSlot.save({ options: first.options, lines: first.playback.lines });
  return { first, foundDamage: own === 'damaged' || shared === 'damaged' };
}
