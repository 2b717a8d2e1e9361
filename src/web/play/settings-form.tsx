import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Mode } from '../../game/modes.js';
import type { SavedGame } from '../../game/saved.js';
import { SETTINGS } from '../../game/settings.js';
import { describeOptionFault } from '../../words/problems.js';
import type { GameOnScreen } from '../use-game.js';
import { useNotice, useWords } from '../words.js';
import { readSettings, SettingField } from './setting-field.js';

interface SettingsFormProps {
  readonly mode: Mode;
  readonly saved: SavedGame;
  readonly isInProgress: boolean;
  readonly isOver: boolean;
  readonly newGame: GameOnScreen['newGame'];
}

/**
 * Shows the settings in force, apart from those that the game is asking for. A change takes effect
 * at once, unless the game is begun: then it waits for "New game", or the next move undoes it.
 */
export function SettingsForm(props: SettingsFormProps): VNode {
  const { mode, saved, isInProgress, isOver, newGame } = props;
  const isBegun = isInProgress || isOver;
  const words = useWords();
  const said = words.page.settings;
  const form = useRef<HTMLFormElement>(null);
  const isEdited = useRef(false);
  const [notice, setNotice] = useNotice('');
  const shown = mode.settings.filter((setting) => !saved.asking.includes(setting));
  useLayoutEffect(() => {
    if (isEdited.current) form.current?.reset();
    isEdited.current = false;
    setNotice('');
  }, [saved.seed, saved.dealt, saved.moves.length]);

  const deal = (keepsFocus: boolean): void => {
    // A field also loses the focus as its form goes, when another game is already up.
    if (!form.current) return;
    const chosen = readSettings(words, form.current, shown);
    const refused = typeof chosen === 'string' ? null : newGame(chosen, keepsFocus);
    const setting = SETTINGS.find((name) => name === refused?.option);
    if (typeof chosen === 'string') setNotice(chosen);
    if (refused && setting)
      setNotice(words.problems.closed(describeOptionFault(words, said.labels[setting], refused)));
  };
  const onInput = ({ target }: Event): void => {
    isEdited.current = true;
    if (isBegun) setNotice(said.waiting);
    else if (target instanceof HTMLSelectElement) deal(true);
  };
  // Not field by field, since a new lower bound alone may pass the upper one.
  const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    const hasLeft = !form.current?.contains(relatedTarget as Node | null);
    if (hasLeft && isEdited.current && !isBegun) deal(true);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && isInProgress && event.target instanceof HTMLInputElement) {
      event.preventDefault();
      setNotice(said.waiting);
    }
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    deal(false);
  };
  return (
    <form ref={form} noValidate {...{ onInput, onFocusOut, onKeyDown, onSubmit }}>
      {shown.map((setting) => (
        <SettingField key={setting} mode={mode} setting={setting} value={saved.settings[setting]} />
      ))}
      <button type="submit" class="soft">
        {said.newGame}
      </button>
      <p role="alert" class="notice">
        {notice}
      </p>
    </form>
  );
}
