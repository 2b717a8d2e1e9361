import { countOf, type Range } from '../../../core/engine/range.js';
import type { Reply } from '../../run/runner.js';
import type { Deal } from '../game.js';
import { shapesOf } from '../reading/output-text.js';

/** The draw that decides the secret. Its values are spread evenly over `range`. */
export interface SecretDraw {
  readonly size: number;
  /** Among the draws of its size. */
  readonly nth: number;
  readonly line: number;
  readonly range: Range;
  /** How many draws of its size come before the first guess. */
  readonly before: number;
  /** The program takes it `%` the range's count. Otherwise it scales it. */
  readonly isRemainder?: boolean;
}

export type KnownDeal = Deal & { readonly secret: number };

/** What lets hilo play a program while knowing its secret. */
export interface Secrets {
  /** With neither of these, each deal's secret was found by trying every number. */
  readonly draw?: SecretDraw;
  /** A first player types it. */
  readonly isTyped?: boolean;
  readonly deals: readonly [KnownDeal, ...KnownDeal[]];
}

/** Plays these guesses from a start, for as long as the program waits. The first reply is the opening. */
export type Ask = (
  deal: Deal,
  guesses: readonly (number | string)[],
  goOn?: GoOn,
) => Promise<Reply[]>;

/** A question that follows every miss, such as "Try again?", and the answer that goes on. */
export interface GoOn {
  readonly question: string;
  readonly answer: string;
}

/** A few more, in case the program draws something else of that size for a second game. */
const LATER_DRAWS = 3;
/** The size of a draw from 0 to 1. */
const FRACTIONS = 2 ** 53;

/** A generator's own output, such as `rand()`, from which the program makes whatever it needs. */
export function isRaw(size: number): boolean {
  return size === FRACTIONS || (size >= 2 ** 31 - 2 && size <= 2 ** 32);
}

/** `later` is for a second game. Both are numbers that the draw can give. */
export function dealOf(draw: SecretDraw, seed: number, secret: number, later?: number): KnownDeal {
  const { size, nth, range, isRemainder } = draw;
  const valueFor = (number: number): number =>
    isRemainder
      ? number - range.min
      : Math.floor(((number - range.min + 0.5) / countOf(range)) * size);
  const values = [
    ...Array<null>(nth).fill(null),
    valueFor(secret),
    ...(later === undefined ? [] : Array<number>(LATER_DRAWS).fill(valueFor(later))),
  ];
  return { seed, secret, forced: { size, values } };
}

/** The other way round: the secret that a value of the draw gives. */
export function secretFrom({ size, range, isRemainder }: SecretDraw, value: number): number {
  const count = countOf(range);
  return range.min + (isRemainder ? value % count : Math.floor(((value + 0.5) / size) * count));
}

export function drawsAgain(draw: SecretDraw | undefined, { draws }: Reply): boolean {
  // A raw draw may as well be for a taunt.
  return draws.some(
    ({ size, line }) => (size === draw?.size && !isRaw(size)) || line === draw?.line,
  );
}

/** The same for two replies that differ only in their numbers. */
export function formOf(reply: Reply | undefined): string {
  return reply ? [reply.status, ...shapesOf(reply.text)].join('\n') : '';
}

/** The same for two replies after which the program wants the same thing. */
export function sequelOf(reply: Reply | undefined): string {
  return reply?.status === 'waits' ? `${shapesOf(reply.text).at(-1)}` : `${reply?.status}`;
}

/** Undefined unless they have a few numbers in common. */
export function overlapOf(one: Range, other: Range): Range | undefined {
  const both = { min: Math.max(one.min, other.min), max: Math.min(one.max, other.max) };
  return countOf(both) >= 2 ? both : undefined;
}

/** Without its ends, which a program may treat in a way of its own, if it can spare them. */
export function insideOf(range: Range): Range {
  return countOf(range) > 4 ? { min: range.min + 1, max: range.max - 1 } : range;
}

export function typedDeal(seed: number, secret: number): KnownDeal {
  return { seed, secret, typed: secret };
}
