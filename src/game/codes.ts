import { formatDay, LAST_DAY, parseDay } from './calendar.js';
import { MODE_LIST, MODES, type Mode, type ModeName } from './modes.js';
import { checkSettings, SETTING_KINDS, type Setting, type Settings } from './settings.js';

// The layout is a promise: docs/formats.md describes it, and the tests pin real codes.

const VERSION = 1;
/** Crockford's base 32: no I, L, O or U. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const SEED_SYMBOLS = 8;
const CHECK_SYMBOLS = 2;
/** A prime, so no one wrong symbol and no swap of neighbours keeps the remainder. */
const CHECK_MODULUS = 1021;
/** A setting is written in pairs of symbols: nine bits, and a tenth that means "more". */
const MORE = 512;
/** What a sentence or a chat's markup may put beside a code, once it is normalised. */
const MARK = /[.,:;!?'"`*_~()[\]{}<>«»‹›\u2018-\u201f\u3001\u3002\u3008-\u3011]/;

/** All that is needed to deal one game again. */
export interface Deal {
  readonly mode: ModeName;
  readonly settings: Settings;
  readonly seed: number;
}

export type CodeFault = 'empty' | 'bad-character' | 'mistyped' | 'newer-version';

export type ParsedCode =
  { readonly ok: true; readonly deal: Deal } | { readonly ok: false; readonly fault: CodeFault };

/** Null for a mode in which the computer draws no number. */
export function formatCode({ mode: name, settings, seed }: Deal): string | null {
  const mode = MODES[name];
  if (mode.codeId === undefined) return null;
  const fields = fieldsOf(mode).flatMap((field) => {
    const value = encodeField(field, settings[field]);
    return value === null ? [] : toPairs(value);
  });
  const body = [VERSION, mode.codeId, ...toSymbols(seed, SEED_SYMBOLS), ...fields];
  const symbols = [...body, ...toSymbols(checkOf(body), CHECK_SYMBOLS)];
  const groupLength = symbols.length % 4 === 0 ? 4 : 5;
  return symbols
    .map((symbol, i) => (i > 0 && i % groupLength === 0 ? '-' : '') + ALPHABET[symbol])
    .join('');
}

export function parseCode(text: string): ParsedCode {
  const characters = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\u2010-\u2015\u2212-]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  if (characters === '') return { ok: false, fault: 'empty' };
  const symbols = withoutMarksAround(characters).map((character) => ALPHABET.indexOf(character));
  if (symbols.includes(-1)) return { ok: false, fault: 'bad-character' };

  // The check comes first and is the same in every version, so a typo never passes for "newer".
  // Lengths are even, which makes a dropped or added symbol certain to be caught too.
  const body = symbols.slice(0, -CHECK_SYMBOLS);
  const isSound =
    body.length >= 2 + SEED_SYMBOLS &&
    body.length % 2 === 0 &&
    checkOf(body) === fromSymbols(symbols.slice(-CHECK_SYMBOLS));
  const [version = 0, codeId, ...rest] = body;
  if (!isSound || version < VERSION) return { ok: false, fault: 'mistyped' };
  const mode = MODE_LIST.find((candidate) => candidate.codeId === codeId);
  if (version > VERSION || !mode) return { ok: false, fault: 'newer-version' };

  const settings = decodeSettings(mode, fromPairs(rest.slice(SEED_SYMBOLS)));
  if (!settings) return { ok: false, fault: 'mistyped' };
  const seed = fromSymbols(rest.slice(0, SEED_SYMBOLS));
  return { ok: true, deal: { mode: mode.name, settings, seed } };
}

function withoutMarksAround(text: string): string[] {
  const characters = [...text];
  const isInCode = (character: string): boolean => !MARK.test(character);
  return characters.slice(characters.findIndex(isInCode), characters.findLastIndex(isInCode) + 1);
}

function fieldsOf(mode: Mode): Setting[] {
  const placeOf = (setting: Setting): number => SETTING_KINDS[setting].inCode?.place ?? 0;
  return mode.settings.filter(placeOf).sort((a, b) => placeOf(a) - placeOf(b));
}

/** Null leaves the field out. */
function encodeField(field: Setting, value: number | string | undefined): number | null {
  const described = SETTING_KINDS[field];
  if (described.kind === 'choice')
    return described.choices.findIndex((choice) => choice === (value ?? described.usual));
  if (value === undefined) return null;
  if (typeof value === 'string') return parseDay(value);
  if (described.kind === 'number' && described.range.min >= 0) return value;
  return value < 0 ? -2 * value - 1 : 2 * value;
}

/** Null stands for a value that no setting has. */
function decodeField(field: Setting, value: number | undefined): unknown {
  const described = SETTING_KINDS[field];
  if (value === undefined) return described.inCode?.isOptional ? undefined : null;
  if (described.kind === 'choice') return described.choices[value] ?? null;
  if (described.kind !== 'number') return value <= LAST_DAY ? formatDay(value) : null;
  if (described.range.min >= 0) return value;
  return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
}

function decodeSettings(mode: Mode, values: readonly number[] | null): Settings | null {
  const fields = fieldsOf(mode);
  if (!values || values.length > fields.length) return null;
  const decoded = fields.map((field, i) => [field, decodeField(field, values[i])]);
  const settings = checkSettings(mode, Object.fromEntries(decoded));
  return 'reason' in settings ? null : settings;
}

function toSymbols(value: number, length: number): number[] {
  return Array.from({ length }, (_, i) => Math.floor(value / 32 ** (length - 1 - i)) % 32);
}

function fromSymbols(symbols: readonly number[]): number {
  return symbols.reduce((value, symbol) => value * 32 + symbol, 0);
}

function toPairs(value: number): number[] {
  if (value < MORE) return toSymbols(value, 2);
  return [...toSymbols(MORE + (value % MORE), 2), ...toPairs(Math.floor(value / MORE))];
}

function fromPairs(symbols: readonly number[]): number[] | null {
  const values: number[] = [];
  let [value, weight] = [0, 1];
  for (let i = 0; i < symbols.length; i += 2) {
    const pair = fromSymbols(symbols.slice(i, i + 2));
    value += (pair % MORE) * weight;
    weight *= MORE;
    if (pair < MORE) {
      values.push(value);
      [value, weight] = [0, 1];
    }
  }
  return weight === 1 ? values : null;
}

function checkOf(body: readonly number[]): number {
  return body.reduce((remainder, symbol) => (remainder * 32 + symbol) % CHECK_MODULUS, 1);
}
