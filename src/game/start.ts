import { parseDay } from './calendar.js';
import { parseCode } from './codes.js';
import { dailySeed } from './daily.js';
import { parseName } from './input/text.js';
import { isModeName, type ModeName } from './mode-names.js';
import { DEFAULT_MODE, MODES, type Mode, type Settings } from './modes.js';
import { ask } from './phases/setup.js';
import { checkSettings, SETTINGS } from './settings.js';
import { precede, type Session, type Step } from './state.js';
import { describeCodeFault } from './words/problems.js';

export interface GameOptions extends Settings {
  /** Any text. The same seed and the same lines give the same games. */
  readonly seed: string;
  /** Classic, unless this or `code` says otherwise. */
  readonly mode?: ModeName;
  /** Deals that code's game first. Only `name` may be set beside it. */
  readonly code?: string;
  /** The player's local date, YYYY-MM-DD. The daily puzzle needs it. */
  readonly today?: string;
}

/** Thrown by `startGame`. `option` and `fault` together make a sentence for the player. */
export class OptionError extends RangeError {
  override readonly name = 'OptionError';

  constructor(
    readonly option: keyof GameOptions,
    readonly fault: string,
  ) {
    super(`${option} ${fault}`);
  }
}

export function openGame(options: GameOptions): Step {
  if (typeof options.seed !== 'string') throw new OptionError('seed', 'must be text');
  const session = options.code === undefined ? byMode(options) : byCode(options, options.code);
  const { mode, settings } = session;
  const questions = mode.questions.filter((question) => settings[question] === undefined);
  return precede([{ type: 'welcome', mode: mode.name }], ask(session, questions));
}

function byMode(options: GameOptions): Session {
  const { seed, today, mode: name = DEFAULT_MODE.name } = options;
  if (!isModeName(name))
    throw new OptionError('mode', `must be one of ${Object.keys(MODES).join(', ')}`);
  const mode = MODES[name];
  const settings = settingsFor(mode, options);
  if (!mode.settings.includes('date')) return { mode, settings, seed, dealt: 0 };

  if (today === undefined || parseDay(today) === null) {
    throw new OptionError('today', 'must be the local date, written YYYY-MM-DD');
  }
  const { date = today } = settings;
  const first = { seed: dailySeed(date), replayed: date !== today };
  return { mode, settings: { date }, seed, dealt: 0, first };
}

function byCode(options: GameOptions, code: string): Session {
  const parsed = parseCode(code);
  if (!parsed.ok) throw new OptionError('code', describeCodeFault(parsed.fault));
  const extra = ['mode' as const, ...SETTINGS].find(
    (key) => key !== 'name' && options[key] !== undefined,
  );
  if (extra) throw new OptionError(extra, 'cannot be set for a game from a code');
  const { deal } = parsed;
  const mode = MODES[deal.mode];
  const settings = { ...settingsFor(mode, options), ...deal.settings };
  return {
    mode,
    settings,
    seed: options.seed,
    dealt: 0,
    first: { seed: deal.seed, replayed: true },
  };
}

function settingsFor(mode: Mode, options: GameOptions): Settings {
  const refused = checkSettings(mode, options, options.today);
  if (refused) throw new OptionError(refused.setting, refused.fault);
  const { min, max, guesses, name, opponent, date } = options;
  const cleanName = name === undefined ? undefined : (parseName(name) ?? undefined);
  return { min, max, guesses, name: cleanName, opponent, date };
}
