import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { OPPONENTS } from '../../engine/rules.js';
import { localDate } from '../../game/calendar.js';
import type { ModeName } from '../../game/mode-names.js';
import { MODES, type Setting, type Settings } from '../../game/modes.js';
import { allowedNumbers, SETTINGS } from '../../game/settings.js';
import { OptionError } from '../../game/start.js';
import { MODE_WORDS } from '../../game/words/modes.js';
import { Field, readNumber, SETTING_LABELS, textOf } from '../field.js';
import type { Page } from '../page.js';

export function RulesAndSettings({ page, mode }: { page: Page; mode: ModeName }): VNode {
  const [fault, setFault] = useState('');
  const { settings } = MODES[mode];
  const submit = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const chosen = readSettings(event.currentTarget, settings);
    if (typeof chosen === 'string') {
      setFault(chosen);
      return;
    }
    try {
      page.start({ ...chosen, mode });
    } catch (error) {
      if (!(error instanceof OptionError)) throw error;
      const setting = SETTINGS.find((name) => name === error.option);
      setFault(setting ? `${SETTING_LABELS[setting]} ${error.fault}.` : error.message);
    }
  };
  return (
    <section class="rules" aria-label="Rules and settings">
      <div>
        <h2>How to play {mode}</h2>
        {MODE_WORDS[mode].rules.map((rule) => (
          <p key={rule}>{rule}</p>
        ))}
      </div>
      <form onSubmit={submit} noValidate>
        {settings.map((setting) => (
          <SettingField
            key={setting}
            mode={mode}
            setting={setting}
            chosen={page.run.game.session.settings}
          />
        ))}
        <button type="submit" class="soft">
          Start a new game
        </button>
        <p role="alert" class="notice">
          {fault}
        </p>
      </form>
    </section>
  );
}

function SettingField({
  mode,
  setting,
  chosen,
}: {
  mode: ModeName;
  setting: Setting;
  chosen: Settings;
}): VNode {
  switch (setting) {
    case 'opponent':
      return (
        <label class="field">
          {SETTING_LABELS[setting]}
          <select name={setting}>
            {OPPONENTS.map((level) => (
              <option key={level} selected={level === (chosen.opponent ?? 'normal')}>
                {level}
              </option>
            ))}
          </select>
        </label>
      );
    case 'date':
      return (
        <label class="field wide">
          {SETTING_LABELS[setting]}
          <input
            type="date"
            name={setting}
            defaultValue={chosen.date}
            max={localDate(new Date())}
          />
        </label>
      );
    case 'name':
      return <Field setting={setting} range={null} initial={chosen.name} />;
    default: {
      const { questions, range, budget } = MODES[mode];
      const usual =
        setting === 'guesses' ? budget : questions.includes(setting) ? '' : range[setting];
      const placeholder = usual === 'sure-win' ? 'just enough' : `${usual}`;
      return (
        <Field
          setting={setting}
          range={allowedNumbers(MODES[mode], setting)}
          initial={chosen[setting]}
          placeholder={placeholder}
        />
      );
    }
  }
}

/** A blank field leaves its setting to the mode. A wrong number gives a sentence. */
function readSettings(form: HTMLFormElement, settings: readonly Setting[]): Settings | string {
  const chosen: Record<string, string | number | undefined> = {};
  for (const setting of settings) {
    const text = textOf(form, setting);
    const isNumber = setting === 'min' || setting === 'max' || setting === 'guesses';
    const value = isNumber ? readNumber(setting, text) : text || undefined;
    if (isNumber && typeof value === 'string') return value;
    chosen[setting] = value;
  }
  return chosen;
}
