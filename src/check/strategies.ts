import { contains, countOf, middleOf, type Range } from '../engine/range.js';
import { numbersFitting, type Strategy, type Turn } from './game.js';

// A sound program may refuse a guess out of range or not count a repeat, so none of these makes one.

export function halving(range: Range): Strategy {
  return (turns) => {
    const left = numbersFitting(range, turns);
    return left.min <= left.max ? middleOf(left) : null;
  };
}

/** Tries some numbers first, and then follows `rest`. */
export function openingWith(range: Range, guesses: readonly number[], rest: Strategy): Strategy {
  return (turns) => guesses.find((guess) => isFresh(range, turns, guess)) ?? rest(turns);
}

/** Two guesses show whether the secret is at an end of the range, or beyond one. */
export function endsFirst(range: Range): Strategy {
  return openingWith(range, [range.max, range.min], halving(range));
}

/** Guesses the middle, then numbers that its answer has ruled out. The answers must all agree. */
export function crossExamining(range: Range): Strategy {
  const middle = middleOf(range);
  return (turns) => {
    const [first] = turns;
    if (!first) return middle;
    const [away, end] = first.answer === 'low' ? [-1, range.min] : [1, range.max];
    // One with fewer digits catches numbers that are compared as text.
    const guesses = [middle + away, middle + 2 * away, 9, end];
    return guesses.find((guess) => isFresh(range, turns, guess)) ?? null;
  };
}

/** Misses for as long as it can, walking in from an end so that no guess is ruled out. */
export function walking(range: Range, fromTop: boolean, most: number): Strategy {
  return (turns) => {
    if (turns.length >= Math.min(most, countOf(range))) return null;
    return fromTop ? range.max - turns.length : range.min + turns.length;
  };
}

/** Halves, but once the secret is known, holds it back until turn `last`. */
export function hittingOn(range: Range, last: number): Strategy {
  return (turns) => {
    const left = numbersFitting(range, turns);
    if (turns.length >= last || left.min > left.max) return null;
    if (left.min < left.max || turns.length === last - 1) return middleOf(left);
    for (let guess = range.min; guess <= range.max; guess++) {
      if (guess !== left.min && isFresh(range, turns, guess)) return guess;
    }
    return null;
  };
}

function isFresh(range: Range, turns: readonly Turn[], guess: number): boolean {
  return contains(range, guess) && turns.every((turn) => turn.guess !== guess);
}
