import type { Range } from '../engine/range.js';

export const USUAL_RANGE: Range = { min: 1, max: 100 };
const BOUND = '(-?\\d{1,3}(?:,\\d{3})+|-?\\d{1,15})';
const DASH = ' ?(?:to|through|-|–|~|\\.\\.+) ?';
const NOT_A_COUNT = '(?!\\d|\\.\\d| ?(?:guess|tr[iy]|attempt|second|point))';
/** Only wording that is plainly about the secret: an opening holds other numbers too. */
const STATEMENTS = [
  `between ${BOUND} ?(?:and|&|to|-|–) ?${BOUND}`,
  `(?:from|range(?: of| is)?:?|number|integer|\\bguess) ${BOUND}${DASH}${BOUND}`,
  `(?:number|integer|guess)[a-z ]{0,12}[([]${BOUND}(?:${DASH}|, )${BOUND}`,
].map((source) => new RegExp(source + NOT_A_COUNT, 'gi'));
const EXCLUSIVE = /exclu|not includ|strictly/i;

export interface ChosenRange {
  readonly range: Range;
  readonly isKnown: boolean;
}

/** The flags come first, then the one range that the program states, then 1 to 100. */
export function chooseRange(flags: Partial<Range>, opening: string): ChosenRange {
  const stated = statedRanges(opening);
  const fallback = stated.length === 1 ? (stated[0] ?? USUAL_RANGE) : USUAL_RANGE;
  const wanted = { min: flags.min ?? fallback.min, max: flags.max ?? fallback.max };
  const range =
    wanted.min <= wanted.max
      ? wanted
      : { min: flags.min ?? USUAL_RANGE.min, max: flags.max ?? USUAL_RANGE.max };
  const isStated = stated.some(({ min, max }) => min === range.min && max === range.max);
  if (EXCLUSIVE.test(opening))
    return { range, isKnown: flags.min !== undefined && flags.max !== undefined && !isStated };
  return { range, isKnown: stated.length > 0 ? isStated : flags.max !== undefined };
}

function statedRanges(opening: string): Range[] {
  const ranges = opening
    .split('\n')
    .filter((line) => /number|guess|integer|between|range/i.test(line))
    .flatMap((line) => STATEMENTS.flatMap((statement) => [...line.matchAll(statement)]))
    .map((match) => match.slice(1, 3).map((bound) => Number(bound.replaceAll(',', ''))))
    .flatMap(([min = 0, max = 0]) => (min < max ? [{ min, max }] : []));
  return [...new Map(ranges.map((range) => [`${range.min} ${range.max}`, range])).values()];
}
