import { countOf, guessesNeeded, type Range, rangeBetween } from '../engine/range.js';
import type { Guesser, Host, Opponent, Rules } from '../engine/rules.js';
import { dailyRange } from './daily.js';
import type { ModeName } from './mode-names.js';

const CLASSIC_GUESSES = 7;
const MARATHON_GUESSES = 15;
const HOTSEAT_GUESSES = 5;
const LIAR_GUESSES = 12;
export const NUMBLE_GUESSES_EACH = 3;
export const NUMBLE_ROUNDS = 4;
export const ABANDON_GUESS = 999;
const MARATHON_LEAST_MAX = 100;

/** What a player may choose. Each mode takes only some of these. */
export interface Settings {
  readonly min?: number;
  readonly max?: number;
  readonly guesses?: number;
  readonly name?: string;
  readonly opponent?: Opponent;
  /** YYYY-MM-DD. */
  readonly date?: string;
}
export type Setting = keyof Settings;
export type Question = 'min' | 'max' | 'name';

/** `named` addresses the winner by name; `sized` adds "smaller" or "larger" to each answer. */
export type Voice = 'plain' | 'named' | 'sized';

export interface Mode {
  readonly name: ModeName;
  readonly range: Range;
  readonly budget: number | 'sure-win';
  readonly outOfRange: Rules['outOfRange'];
  readonly host: Host;
  readonly guessers: readonly Guesser[];
  readonly rounds: number;
  readonly settings: readonly Setting[];
  /** Asked in this order, unless a setting has answered them. */
  readonly questions: readonly Question[];
  readonly leastMax?: number;
  readonly again: 'same' | 'ask-max' | 'offer-reset';
  readonly voice: Voice;
  /** Names the mode in game codes, for good. Only modes that draw their number have one. */
  readonly codeId?: number;
}

const USUAL = {
  range: { min: 1, max: 100 },
  budget: 'sure-win',
  outOfRange: 'ask-again',
  host: 'drawn',
  guessers: ['human'],
  rounds: 1,
  settings: [],
  questions: [],
  again: 'same',
  voice: 'plain',
} as const;

export const MODES: Readonly<Record<ModeName, Mode>> = {
  classic: {
    ...USUAL,
    name: 'classic',
    budget: CLASSIC_GUESSES,
    settings: ['guesses'],
    codeId: 12,
  },
  marathon: {
    ...USUAL,
    name: 'marathon',
    budget: MARATHON_GUESSES,
    settings: ['max', 'name', 'guesses'],
    questions: ['max', 'name'],
    leastMax: MARATHON_LEAST_MAX,
    again: 'ask-max',
    voice: 'named',
    codeId: 20,
  },
  custom: {
    ...USUAL,
    name: 'custom',
    settings: ['min', 'max', 'guesses'],
    questions: ['min', 'max'],
    again: 'offer-reset',
    voice: 'sized',
    codeId: 23,
  },
  hotseat: {
    ...USUAL,
    name: 'hotseat',
    range: { min: 0, max: 100 },
    budget: HOTSEAT_GUESSES,
    outOfRange: 'clamp',
    host: 'typed',
    settings: ['guesses'],
  },
  numble: {
    ...USUAL,
    name: 'numble',
    budget: 2 * NUMBLE_GUESSES_EACH,
    guessers: ['human', 'normal'],
    rounds: NUMBLE_ROUNDS,
    settings: ['name', 'opponent'],
    questions: ['name'],
    codeId: 21,
  },
  reverse: {
    ...USUAL,
    name: 'reverse',
    host: 'person',
    guessers: ['normal'],
    settings: ['min', 'max'],
  },
  evil: { ...USUAL, name: 'evil', host: 'adversary', settings: ['min', 'max', 'guesses'] },
  liar: { ...USUAL, name: 'liar', budget: LIAR_GUESSES, host: 'liar', codeId: 30 },
  daily: { ...USUAL, name: 'daily', settings: ['date'], codeId: 13 },
};

export const DEFAULT_MODE: Mode = MODES.classic;

export function rulesFor(mode: Mode, settings: Settings): Rules {
  const { min = mode.range.min, max = mode.range.max, date, opponent } = settings;
  const range = date === undefined ? rangeBetween(min, max) : dailyRange(date);
  const usualBudget = mode.budget === 'sure-win' ? guessesNeeded(countOf(range)) : mode.budget;
  return {
    range,
    budget: settings.guesses ?? usualBudget,
    outOfRange: mode.outOfRange,
    host: mode.host,
    guessers: mode.guessers.map((guesser) =>
      guesser === 'human' ? guesser : (opponent ?? guesser),
    ),
    rounds: mode.rounds,
  };
}
