// What a guesser's question says: the number that it guesses, and the answers that it offers.

import type { Answer } from '../../../core/engine/answer.js';
import { numbersIn } from '../reading/output-text.js';
import { questionIn } from '../reading/questions.js';

export type Hint = Exclude<Answer, 'correct'>;

const either = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'gimu');
const N = String.raw`-?\d+(?:\.\d+)?`;
const TRIES = 'guess(?:es)?|tr(?:y|ies)|attempts?|turns?|rounds?|steps?|questions?|chances?|moves?';
/** Ranges and counts. */
const NO_GUESS = either(
  String.raw`${N}(?: \(\w+\))? ?(?:and|&|to|through|-|–|\.\.+) ?${N}|${N}, ${N}|[([]${N},${N}`,
  String.raw`${N} (?:more )?(?:${TRIES})\b|\d+(?:st|nd|rd|th)\b|\d+ ?(?:of|out of) ?\d+`,
  String.raw`(?:${TRIES}) ?(?:(?:#|count:?|left:?) ?\d+|(?:no\.?|number) ?\d+(?=[^]*\d))`,
  String.raw`^\W*(?:${TRIES}) ?\d+(?= ?[-:.)/])(?:/\d+)?|(?<=(?:^|[^\w\s]|of|total) ?)(?:guesses|tries|attempts)\W+\d+`,
);
/** The words before a number, or the mark after it, that put it forward as a guess. */
const BEFORE_GUESS =
  /(?:\b(?:is|it|it's|be|guess(?:e[ds]|ing)?|think(?:ing)?(?: of)?|about|maybe|try)|\bis (?:your|the)(?: \w+){1,4})\W{0,5}$/i;
const AFTER_GUESS = /^\W{0,2}\?/;
/** As in "1 for higher", "2) lower" and "(1/2/3)". */
const AFTER_KEY = /^['"]? ?(?:[-=:.)\]/,]|(?:if|for|to|when|or)\b)/i;
const BEFORE_KEY = /(?:\b(?:enter|type|press|or)|[=/(['"]) ?$/i;

const UP = 'high(?:er)?|bigg?(?:er)?|larger?|greater|more|above';
const DOWN = 'low(?:er)?|small(?:er)?|little|less(?:er)?|below';
const OF_SECRET = String.raw`your (?:\w+ )?number (?:is |was )?`;
const OF_GUESS = `(?:my|the|this|that) guess (?:is |was )?`;
const hintPattern = (guessIs: string, secretIs: string): RegExp =>
  new RegExp(
    `(?:(?<!${OF_SECRET})\\btoo|${OF_GUESS}) ?(?:${guessIs})\\b|(?:${OF_SECRET}|(?<!(?:my|the|this|that) )\\b(?:guess|go|try|aim) )(?:${secretIs})\\b`,
    'i',
  );
const HINTS: Readonly<Record<Hint, RegExp>> = {
  'too-high': hintPattern(UP, DOWN),
  'too-low': hintPattern(DOWN, UP),
};
/** "Is your number higher or lower?" */
const EITHER_WAY = new RegExp(
  String.raw`(\btoo |${OF_SECRET}|${OF_GUESS})(${UP}|${DOWN})\b(?:\W+[hl]\b)?\W+(?:or )?(?:too )?(${UP}|${DOWN})\b`,
  'i',
);
const WORD = either(
  String.raw`\b(?:too )?(?:${UP}|${DOWN})\b|\b(?:correct|right|equal|yes|no|up|down)\b`,
);
const KEY = either(
  String.raw`(?<=['"‘“([<])[\p{L}\d<>=+-](?:[\p{L}\d ]{0,10}[\p{L}\d])?(?=['"’”)\]>])`,
  String.raw`(?<![\p{L}\d'’.])(?:-?\d|[b-hj-z])(?![\p{L}\d'’])|(?<!\S|(?:^|\s)\S )[<>=+-](?![^\s,.:])`,
  String.raw`\p{L}+(?= ?/)|(?<=/ ?)\p{L}+`,
);

interface Offer {
  readonly guess: number;
  /** Its words leave no doubt that it is a guess. */
  readonly isPlain: boolean;
}

/** A text may speak of the guess before, too. */
export function guessIn(text: string, before?: number): Offer | undefined {
  const rest = withoutCounts(text);
  const numbers = [...rest.matchAll(/(?:(?<![\w-])-)?\d+(?:\.\d+)?/g)].map(
    ({ 0: digits, index }) => {
      const [lead, tail] = [rest.slice(0, index), rest.slice(index + digits.length)];
      const isKey = /^-?\d$/.test(digits) && (AFTER_KEY.test(tail) || BEFORE_KEY.test(lead));
      const line = lead.slice(lead.lastIndexOf('\n') + 1);
      const isCued = /\p{L}/u.test(line)
        ? BEFORE_GUESS.test(line)
        : /^\W*$/.test(tail.split('\n')[0] ?? '');
      return { guess: Number(digits), isPlain: isCued || AFTER_GUESS.test(tail), isKey };
    },
  );
  const plain = numbers.filter(({ isPlain }) => isPlain);
  const likely =
    plain.length > 0 ? plain : numbers.filter(({ isKey }) => !isKey || numbers.length === 1);
  return likely.findLast(({ guess }) => guess !== before) ?? likely.at(-1);
}

/** Apart from ranges and counts. */
export function numbersNamed(text: string): number[] {
  return numbersIn(withoutCounts(text));
}

function withoutCounts(text: string): string {
  return text.replace(/(?<=\d),(?=\d{3}\b)/g, '').replace(NO_GUESS, '…');
}

/** The answers that a text may be spelling out, from its last line back. */
export function answersOffered(text: string): string[] {
  const lines = text.split('\n').reverse();
  const spelt = [KEY, WORD].flatMap((like) => lines.flatMap((line) => line.match(like) ?? []));
  return [...new Set([...spelt, ...spelt.map((one) => one.toLowerCase())])];
}

/** The parts of a text that speak of one answer: its sentences, and then its clauses. */
export function legendOf(answer: string, text: string): string[] {
  const key = answer.replace(/[+-]/g, '\\$&');
  const named = new RegExp(String.raw`(?<![\w'’/-]|\w['’])['"]?${key}(?![\w/])`, 'i');
  return [/\n|[.?!](?=\s+\D)/, /[\n,;|]|[.?!](?=\s+\D)|\bor\b/].flatMap((ends) =>
    text.split(ends).filter((part) => named.test(part.replace(/\b\w+ ?(?:\/ ?\w+)+/g, ''))),
  );
}

/**
 * What the text says that the first of two opposite answers means. A bare "higher" may be about the
 * guess or the secret, so it says nothing.
 */
export function statedHint(one: string, other: string, text: string): Hint | undefined {
  const [first, second] = [one, other].map((answer) =>
    legendOf(answer, text).map(hintIn).find(Boolean),
  );
  if (first && second && first !== second) return first;
  const plain = inPlainWords(text);
  const asked = /^(?:y,n|yes,no|n,y|no,yes)$/i.test(`${one},${other}`) && hintIn(questionIn(text));
  if (asked) return /^y/i.test(one) === (asked === 'too-high') ? 'too-high' : 'too-low';
  const [question = '', subject, ...sides] = EITHER_WAY.exec(plain) ?? [];
  const [own, opposite] = [one, other].map((answer) =>
    sides.find((side) => side.toLowerCase().startsWith(answer.toLowerCase())),
  );
  const isExplainedElsewhere = /igher|ower/i.test(plain.replace(question, ''));
  return own && opposite && own !== opposite && !isExplainedElsewhere
    ? hintIn(subject + own)
    : undefined;
}

function hintIn(words: string): Hint | undefined {
  const bare = inPlainWords(words);
  const [hint, other] = (['too-high', 'too-low'] as const).filter((one) => HINTS[one].test(bare));
  return other ? undefined : hint;
}

/** Only the secret can be "higher than 50", where 50 is the guess. */
function inPlainWords(text: string): string {
  return text
    .replace(/[()[\]'"]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/\bit (?:is )?(?=(?:\w+ or )?\w+ than -?\d)/gi, 'your number ')
    .replace(/(?<=guess )(?:of )?-?\d+ /gi, '');
}
