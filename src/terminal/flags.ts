import { InvalidArgumentError, Option } from 'commander';
import { type Range, WIDEST_RANGE } from '../engine/range.js';
import { OPPONENTS } from '../engine/rules.js';
import { parseNumber } from '../game/input/numbers.js';
import { asCommand } from '../game/input/text.js';
import type { Setting } from '../game/modes.js';
import { BUDGETS } from '../game/settings.js';
import { describeNumberFault } from '../game/words/problems.js';

/** A flag whose number is read just as it would be at a prompt. */
export function numberFlag(
  flags: string,
  description: string,
  range: Range = WIDEST_RANGE,
): Option {
  return new Option(flags, description).argParser((text) => {
    const value = parseNumber(text, range);
    if (typeof value === 'number') return value;
    throw new InvalidArgumentError(
      `${describeNumberFault(value)} It must be a whole number from ${range.min} to ${range.max}.`,
    );
  });
}

export function settingFlag(setting: Setting): Option {
  switch (setting) {
    case 'min':
      return numberFlag('--min <n>', 'the lower bound');
    case 'max':
      return numberFlag('--max <n>', 'the upper bound');
    case 'guesses':
      return numberFlag('--guesses <n>', 'how many guesses are allowed', BUDGETS);
    case 'name':
      return new Option('--name <text>', "the player's name");
    case 'opponent':
      return new Option(
        '--opponent <level>',
        `${OPPONENTS.join(', ')} (default: normal)`,
      ).argParser(asCommand);
    case 'date':
      return new Option('--date <date>', "an earlier day's puzzle, as YYYY-MM-DD");
  }
}

export function plainFlag(): Option {
  return new Option('--plain', 'words only: no colour or pictures');
}

export function jsonFlag(): Option {
  return new Option('--json', 'print JSON');
}

/** What every command that plays a game takes. */
export function playFlags(): Option[] {
  return [
    new Option('--seed <text>', 'make the run repeatable'),
    plainFlag(),
    new Option('--no-save', 'keep the games out of the history'),
  ];
}
