import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Mode } from '../../game/modes.js';
import { SETTINGS, type Settings } from '../../game/settings.js';
import { describeOptionFault } from '../../words/problems.js';
import { memo } from '../hooks.js';
import type { GameOnScreen } from '../use-game.js';
import { useWords } from '../words.js';
import { readSettings, SettingField } from './setting-field.js';

interface RulesProps {
  readonly mode: Mode;
  readonly settings: Settings;
  readonly start: GameOnScreen['start'];
}

export const RulesAndSettings = memo(({ mode, settings, start }: RulesProps): VNode => {
  const words = useWords();
  const said = words.page.settings;
  const [fault, setFault] = useState('');
  const submit = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const chosen = readSettings(words, event.currentTarget, mode.settings);
    const refused = typeof chosen === 'string' ? null : start({ ...chosen, mode: mode.name });
    const setting = SETTINGS.find((name) => name === refused?.option);
    if (typeof chosen === 'string') setFault(chosen);
    if (refused && setting)
      setFault(words.problems.closed(describeOptionFault(words, said.labels[setting], refused)));
  };
  return (
    <section class="rules" aria-label={said.title}>
      <div>
        <h2>{said.howToPlay(words.modes[mode.name].name)}</h2>
        {words.modes[mode.name].rules.map((rule) => (
          <p key={rule}>{rule}</p>
        ))}
      </div>
      <form onSubmit={submit} noValidate>
        {mode.settings.map((setting) => (
          <SettingField key={setting} mode={mode} setting={setting} value={settings[setting]} />
        ))}
        <button type="submit" class="soft">
          {said.start}
        </button>
        <p role="alert" class="notice">
          {fault}
        </p>
      </form>
    </section>
  );
});
