import { rulesFor } from '../game/mode-rules.js';
import { DEFAULT_MODE, MODES, type ModeName } from '../game/modes.js';
import type { Settings } from '../game/settings.js';
import type { Words } from './language.js';

/** A mode's rules, in paragraphs that are true with these settings. */
export function describeRules(
  { modes, game }: Words,
  name: ModeName,
  settings: Settings,
): string[] {
  const mode = MODES[name];
  const bounds = mode.questions.filter((question) => question !== 'name');
  // Once a level, a code or the player has chosen the range, all that is left is classic's rule.
  const isChosen = bounds.length > 0 && bounds.every((bound) => settings[bound] !== undefined);
  return [
    ...modes[isChosen ? DEFAULT_MODE.name : name].rules,
    ...(mode.host === 'typed' ? [game.secondPlayerHas(rulesFor(mode, settings).budget)] : []),
  ];
}
