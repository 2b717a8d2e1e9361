import { dayBefore, localDate } from '../game/calendar.js';
import { parseCode } from '../game/codes.js';
import { puzzleDateOf } from '../game/daily.js';
import { DAILY_MODE, DEFAULT_MODE, isModeName } from '../game/modes.js';
import { identityOf, replayAttempt, replaySaved, savedFormOf } from '../game/saved.js';
import type { Settings } from '../game/settings.js';
import { type GameOptions, type OptionFault, openGame, type Practice } from '../game/start.js';
import type { Step } from '../game/state.js';
import { attemptOn } from '../history/attempts.js';
import { isDailyAddress, levelAt, PRACTICE, YESTERDAY } from './address.js';
import { type Action, advance, latestView, type Playback, startPlayback } from './playback.js';
import { randomText } from './random.js';
import { attemptSlotOn, isAttemptSlot, isCodeSlot, isOwnSlot, ownSlotOf } from './slot-names.js';
import { isInProgress, type Kept } from './storage/slots.js';
import type { Stores } from './storage/stores.js';

const MOST_SINGLE_GAMES = 50;

/** Which game each address leads to. Only `newGame` ever gives one up. */
export class Shelf {
  constructor(
    private readonly stores: Pick<Stores, 'slots' | 'history' | 'friends'>,
    private readonly now: () => Date,
  ) {}

  /** The address of the game that a bare address opens. */
  lastPlayed(): string {
    const { slots } = this.stores;
    const [slot = ''] = slots.names();
    const view = slots.load(slot)?.playback.scene.view;
    if (!view?.board || view.result) return DEFAULT_MODE.name;
    return isAttemptSlot(slot) ? view.mode : slot;
  }

  /** A tap asks for a game to play. Back and a reload ask for what was there. */
  open(game: string, isTap: boolean): Kept {
    const date = this.attemptDateFor(game, isTap);
    const kept = date ? this.attemptOn(date) : this.gameIn(game, isTap);
    this.stores.slots.noteOpened(kept.slot);
    this.tidy();
    return kept;
  }

  openToday(): Kept {
    return this.attemptOn(this.today());
  }

  /** "Play again" after a code's game or an attempt goes on in the mode's own slot. */
  act(kept: Kept, action: Action): Kept {
    const { slots, history } = this.stores;
    const newer = slots.newerThan(kept);
    if (newer) return newer;
    const playback = advance(kept.playback, action);
    const [before, { result }] = [latestView(kept.playback).result, latestView(playback)];
    // The record goes first, so that a game is never finished without one.
    const { name } = latestView(playback).settings;
    if (isCodeSlot(kept.slot) && name && !kept.saved.settings.name) this.stores.friends.name = name;
    if (result && !before) history.add(identityOf(kept.saved), result, this.now());
    const isUndone = before && !result && savedFormOf(playback.game).dealt === kept.saved.dealt;
    if (isUndone) history.remove(identityOf(kept.saved));
    if (before && !result && !isOwnSlot(kept.slot)) return this.carryOn(playback);
    return slots.update(kept, playback);
  }

  /** Settings that the machine refuses change nothing. */
  newGame({ slot, saved }: Kept, settings: Settings): Kept | OptionFault {
    const before = isCodeSlot(slot) ? {} : saved.settings;
    const opened = this.deal(slot, { ...before, ...settings }, before.date);
    return 'reason' in opened ? opened : this.put(slot, opened);
  }

  /** What a picker marks a mode or a level with. */
  statusOf(address: string): 'in-progress' | 'done' | null {
    const { slots, history } = this.stores;
    const isDaily = isDailyAddress(address);
    const kept = slots.load(isDaily ? attemptSlotOn(this.today()) : address);
    const begun = [kept, isDaily ? this.unfinishedYesterday() : null].some(
      (one) => one && isInProgress(one),
    );
    if (isDaily && attemptOn(history.attempts(), this.today())) return 'done';
    return begun ? 'in-progress' : null;
  }

  codesInProgress(): Kept[] {
    const { slots } = this.stores;
    const codes = slots.names().filter(isCodeSlot);
    return codes.flatMap((slot) => slots.load(slot) ?? []).filter(isInProgress);
  }

  /** Yesterday's attempt, if it can still be finished and count. */
  unfinishedYesterday(): Kept | null {
    const kept = this.stores.slots.load(attemptSlotOn(dayBefore(this.today())));
    const view = kept?.playback.scene.view;
    return view?.board?.daily === 'counts' && !view.result ? kept : null;
  }

  today(): string {
    return localDate(this.now());
  }

  /** Null where the address does not lead to an attempt. */
  private attemptDateFor(game: string, isTap: boolean): string | null {
    const { slots } = this.stores;
    const today = this.today();
    const yesterday = dayBefore(today);
    if (game === YESTERDAY) return slots.load(attemptSlotOn(yesterday)) ? yesterday : today;
    if (isDailyAddress(game)) {
      const unfinished = !slots.load(attemptSlotOn(today)) && this.unfinishedYesterday();
      // One dealt just before midnight outlasts a reload, even with no guess made.
      const isJustDealt = !isTap && this.now().getHours() === 0;
      return unfinished && (isInProgress(unfinished) || isJustDealt) ? yesterday : today;
    }
    const parsed = parseCode(game);
    const date = parsed.ok ? puzzleDateOf(parsed.deal) : null;
    const wasDealt = date === yesterday && slots.load(attemptSlotOn(date));
    return date === today || wasDealt ? date : null;
  }

  private attemptOn(date: string): Kept {
    const { slots, history } = this.stores;
    const slot = attemptSlotOn(date);
    const kept = slots.load(slot);
    if (kept && (isInProgress(kept) || kept.playback.scene.view.result)) return kept;
    // An attempt can also come by import.
    const made = attemptOn(history.attempts(), date);
    const finished = made && replayAttempt(made, randomText());
    if (finished) return this.put(slot, finished);
    return kept ?? this.put(slot, sure(this.start({ mode: DAILY_MODE.name, date })));
  }

  private gameIn(slot: string, isTap: boolean): Kept {
    const kept = this.stores.slots.load(slot);
    const isStale = isTap && (slot === PRACTICE || levelAt(slot)) && kept && !isInProgress(kept);
    if (!kept || isStale) return this.put(slot, sure(this.deal(slot, {})));
    const dealsNext = isTap && isOwnSlot(slot) && kept.playback.scene.view.result;
    return dealsNext ? this.act(kept, { type: 'line', line: 'yes' }) : kept;
  }

  private carryOn({ game }: Playback): Kept {
    const next = savedFormOf(game);
    const slot = ownSlotOf(next.mode);
    const there = this.stores.slots.load(slot);
    const wantsNewRange = next.asking.includes('min');
    if (there && (isInProgress(there) || !wantsNewRange)) return this.gameIn(slot, true);
    // With the old seed, going Back and playing again would deal the same game twice.
    return this.put(slot, sure(replaySaved({ ...next, seed: randomText() })));
  }

  private deal(slot: string, settings: Settings, dateBefore?: string): Step | OptionFault {
    const level = levelAt(slot);
    if (level) return this.start({ ...level.settings, mode: level.mode });
    if (isModeName(slot)) return this.start({ ...settings, mode: slot });
    if (slot !== PRACTICE)
      return this.start(
        { name: this.stores.friends.name ?? undefined, ...settings, code: slot },
        'same-number',
      );
    // A number that the player has met, or has still to find, is no practice.
    const { date = this.today() } = settings;
    const isFresh =
      date < this.today() && date !== dateBefore && !this.stores.slots.load(attemptSlotOn(date));
    return this.start({ mode: DAILY_MODE.name, date }, isFresh ? 'same-number' : 'new-number');
  }

  private start(options: Omit<GameOptions, 'seed'>, practice?: Practice): Step | OptionFault {
    return openGame({ ...options, seed: randomText(), today: this.today() }, practice);
  }

  private put(slot: string, first: Step): Kept {
    return this.stores.slots.put(slot, startPlayback(first));
  }

  /** Games that lose nothing go first, and then the one that has lain longest. */
  private tidy(): void {
    const { slots } = this.stores;
    const [, ...others] = slots.names().filter((slot) => !isOwnSlot(slot));
    if (others.length < MOST_SINGLE_GAMES) return;
    const games = others.flatMap((slot) => slots.load(slot) ?? []);
    games.sort((a, b) => Number(isInProgress(b)) - Number(isInProgress(a)));
    for (const kept of games.slice(MOST_SINGLE_GAMES - 1)) slots.remove(kept);
  }
}

/** For options that the page itself has checked. */
function sure(opened: Step | OptionFault | string): Step {
  if (typeof opened === 'string' || 'reason' in opened) throw new Error(JSON.stringify(opened));
  return opened;
}
