import type { Range } from '../../engine/range.js';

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

/** Figures that stand alone, in a table or on a chart. */
export const numbers = { guesses, span, percent };
