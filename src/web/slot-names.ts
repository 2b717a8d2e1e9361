import { isModeName, MODES, type ModeName } from '../game/modes.js';
import { levelAt, PRACTICE } from './address.js';

// A mode's own slot, and a level's, has one game after another. A code's, and a day's attempt's, has only one.

const ATTEMPT = 'daily-';
const WAITING = '+';

export function ownSlotOf(mode: ModeName): string {
  return MODES[mode].isDaily ? PRACTICE : mode;
}

export function isOwnSlot(slot: string): boolean {
  return slot === PRACTICE || isModeName(slot) || levelAt(slot) !== undefined;
}

export function attemptSlotOn(date: string): string {
  return ATTEMPT + date;
}

export function isAttemptSlot(slot: string): boolean {
  return slot.startsWith(ATTEMPT);
}

/** Where a challenge that was left half played waits while somebody else has a turn. */
export function waitingSlotOf(code: string, identity: string): string {
  return code + WAITING + identity;
}

export function isCodeSlot(slot: string): boolean {
  return !isOwnSlot(slot) && !isAttemptSlot(slot) && !slot.includes(WAITING);
}
