import { isDate } from './calendar.js';
import { type CodeFault, parseCode } from './codes.js';
import { dailySeed, puzzleDateOf } from './daily.js';
import { DEFAULT_MODE, isModeName, MODE_NAMES, MODES, type ModeName } from './modes.js';
import { ask } from './phases/setup.js';
import { checkSettings, SETTINGS, type SettingFault, type Settings } from './settings.js';
import { precede, type Session, type Step } from './state.js';

export interface GameOptions extends Settings {
  /** Any text. The same seed and the same lines give the same games. */
  readonly seed: string;
  /** Classic, unless this or `code` says otherwise. */
  readonly mode?: ModeName;
  /** Deals that code's game first. Only `name` and `today` may be set beside it. */
  readonly code?: string;
  /** The player's local date, YYYY-MM-DD. The daily puzzle needs it, and its code counts only with it. */
  readonly today?: string;
}

/** Why some options make no sense. */
export type OptionFault = { readonly option: keyof GameOptions } & (
  | (SettingFault & { readonly mode: ModeName })
  | { readonly reason: 'not-text' | 'not-today' | 'not-with-code' }
  | { readonly reason: 'not-a-choice'; readonly choices: readonly string[] }
  | { readonly reason: 'bad-code'; readonly fault: CodeFault }
);

/** How a daily puzzle is practised: with that day's own number, or a new one from its range. */
export type Practice = 'same-number' | 'new-number';

/** The first frame of a run of games. Today's puzzle is an attempt that counts, unless `practice` is given. */
export function openGame(options: GameOptions, practice?: Practice): Step | OptionFault {
  const { seed, code } = options;
  if (typeof seed !== 'string') return { option: 'seed', reason: 'not-text' };
  const chosen = code === undefined ? byMode(options) : byCode(options, code);
  if ('reason' in chosen) return chosen;
  const session = practice && chosen.mode.isDaily ? forPractice(chosen, practice) : chosen;
  const { mode, settings } = session;
  const questions = mode.questions.filter((question) => settings[question] === undefined);
  return precede([{ type: 'welcome', mode: mode.name }], ask(session, questions));
}

function byMode(options: GameOptions): Session | OptionFault {
  const { seed, today, mode: name = DEFAULT_MODE.name } = options;
  if (!isModeName(name)) return { option: 'mode', reason: 'not-a-choice', choices: MODE_NAMES };
  const mode = MODES[name];
  // First, or a wrong `today` would be blamed on `date`.
  if (mode.isDaily && !isDate(today)) return { option: 'today', reason: 'not-today' };
  const settings = checkSettings(mode, options, today);
  if ('reason' in settings) return { ...settings, mode: name };
  if (!mode.isDaily) return { mode, settings, seed, dealt: 0 };

  const { date = today ?? '' } = settings;
  const first = { seed: dailySeed(date), replayed: date !== today };
  return { mode, settings: { date }, seed, dealt: 0, first };
}

function byCode(options: GameOptions, code: string): Session | OptionFault {
  if (typeof code !== 'string') return { option: 'code', reason: 'not-text' };
  const parsed = parseCode(code);
  if (!parsed.ok) return { option: 'code', reason: 'bad-code', fault: parsed.fault };
  const extra = ['mode' as const, ...SETTINGS].find(
    (key) => key !== 'name' && options[key] !== undefined,
  );
  if (extra) return { option: extra, reason: 'not-with-code' };
  const { deal } = parsed;
  const mode = MODES[deal.mode];
  const own = checkSettings(mode, options);
  if ('reason' in own) return { ...own, mode: mode.name };
  const { today } = options;
  if (mode.isDaily && today !== undefined && !isDate(today))
    return { option: 'today', reason: 'not-today' };
  const first = { seed: deal.seed, replayed: puzzleDateOf(deal) !== today };
  return { mode, settings: { ...own, ...deal.settings }, seed: options.seed, dealt: 0, first };
}

function forPractice({ first, ...session }: Session, practice: Practice): Session {
  return first && practice === 'same-number'
    ? { ...session, first: { ...first, replayed: true } }
    : session;
}
