import type { Range } from '../../core/engine/range.js';

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function inGuesses(count: number): string {
  return counted(count, 'guess', 'guesses');
}

export function span({ min, max }: Range): string {
  return min === max ? `${min}` : `${min} to ${max}`;
}
