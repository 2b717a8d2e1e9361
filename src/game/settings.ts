import { isWholeIn, LIMIT, type Range } from '../engine/range.js';
import { OPPONENTS } from '../engine/rules.js';
import { parseDay } from './calendar.js';
import { MAX_NAME_LENGTH, parseName } from './input/text.js';
import type { Mode, Setting, Settings } from './modes.js';

export const SETTINGS: readonly Setting[] = ['min', 'max', 'guesses', 'name', 'opponent', 'date'];

export const BUDGETS: Range = { min: 1, max: LIMIT };

export interface SettingFault {
  readonly setting: Setting;
  /** Completes a sentence that starts with the setting's name. */
  readonly fault: string;
}

export function allowedNumbers(mode: Mode, setting: 'min' | 'max' | 'guesses'): Range {
  if (setting === 'guesses') return BUDGETS;
  return { min: (setting === 'max' ? mode.leastMax : undefined) ?? -LIMIT, max: LIMIT };
}

/** The first setting that the mode would refuse. Only with `today` can a date be in the future. */
export function checkSettings(mode: Mode, settings: Settings, today?: string): SettingFault | null {
  for (const setting of SETTINGS) {
    if (settings[setting] === undefined) continue;
    const fault = mode.settings.includes(setting)
      ? faultIn(mode, settings, setting, today)
      : `does not apply to ${mode.name}`;
    if (fault) return { setting, fault };
  }
  return null;
}

function faultIn(mode: Mode, settings: Settings, setting: Setting, today?: string): string | null {
  switch (setting) {
    case 'min':
    case 'max':
    case 'guesses': {
      const allowed = allowedNumbers(mode, setting);
      if (isWholeIn(allowed, settings[setting] ?? Number.NaN)) return null;
      return `must be a whole number from ${allowed.min} to ${allowed.max}`;
    }
    case 'name':
      if (parseName(settings.name ?? '') !== null) return null;
      return `must have at most ${MAX_NAME_LENGTH} characters`;
    case 'opponent':
      if (OPPONENTS.some((level) => level === settings.opponent)) return null;
      return `must be one of ${OPPONENTS.join(', ')}`;
    case 'date': {
      const { date = '' } = settings;
      if (parseDay(date) === null) return 'must be a real date from 1970 on, written YYYY-MM-DD';
      return today !== undefined && date > today ? `is in the future: today is ${today}` : null;
    }
  }
}
