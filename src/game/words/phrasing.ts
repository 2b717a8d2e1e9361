import type { Range } from '../../engine/range.js';

/**
 * How a message may be set off. A `tip` speaks of typed commands or flags, and a `picture`
 * repeats its neighbour in symbols, so a front end may leave either out.
 */
export type Tone =
  'plain' | 'heading' | 'high' | 'low' | 'good' | 'bad' | 'notice' | 'quiet' | 'tip' | 'picture';

/** One line of text for the player. */
export interface Message {
  readonly tone: Tone;
  readonly text: string;
}

export function say(text: string, tone: Tone = 'plain'): Message {
  return { tone, text };
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function guesses(count: number): string {
  return counted(count, 'guess', 'guesses');
}

export function span({ min, max }: Range): string {
  return min === max ? `${min}` : `${min} to ${max}`;
}

/** Rounding never turns a small risk into certainty, nor a small hope into none. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 1000) / 10;
  if (rounded === 100 && chance < 1) return 'over 99.9%';
  if (rounded === 0 && chance > 0) return 'under 0.1%';
  return `${rounded}%`;
}
