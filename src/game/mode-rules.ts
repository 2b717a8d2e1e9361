import { countOf, guessesNeeded, type Range, rangeBetween } from '../engine/range.js';
import type { Rules } from '../engine/rules.js';
import { dailyRange } from './daily.js';
import type { Mode } from './modes.js';
import type { Settings } from './settings.js';

export function rulesFor(mode: Mode, settings: Settings, range = rangeFor(mode, settings)): Rules {
  const usualBudget = mode.budget === 'sure-win' ? guessesNeeded(countOf(range)) : mode.budget;
  return {
    range,
    budget: settings.guesses ?? usualBudget,
    outOfRange: mode.outOfRange,
    host: mode.host,
    guessers: mode.guessers.map((guesser) =>
      guesser === 'human' ? guesser : (settings.opponent ?? guesser),
    ),
    rounds: mode.rounds,
  };
}

function rangeFor(mode: Mode, settings: Settings): Range {
  const { min = mode.range.min, max = mode.range.max, date = '' } = settings;
  return mode.isDaily ? dailyRange(date) : rangeBetween(min, max);
}
