import type { VNode } from 'preact';
import { err, ok, type Result } from '../../common/result.js';
import type { Range } from '../../core/engine/range.js';
import { parseNumber } from '../game/input/numbers.js';
import type { Setting } from '../game/settings.js';
import type { PageWords } from '../words/language.js';
import { describeNumberFault } from '../words/problems.js';
import { digitsFor } from '../words/typed.js';
import { useWords } from './words.js';

/** A phone's number pad has no minus sign, so it is used only where none can be needed. */
export function inputModeFor(range: Range | null): 'numeric' | 'text' {
  return range && range.min >= 0 ? 'numeric' : 'text';
}

/** A blank field is undefined, and a wrong one a sentence that says why. */
export function readNumber(
  words: PageWords,
  setting: Setting,
  text: string,
  range?: Range,
): Result<number | undefined, string> {
  const read = parseNumber(digitsFor(words, text), range);
  if (read.ok) return read;
  const { fault, labels } = words.page.settings;
  return read.error.reason === 'empty'
    ? ok(undefined)
    : err(fault(labels[setting], describeNumberFault(words, read.error)));
}

interface FieldProps {
  readonly setting: Setting;
  /** The numbers that it takes, or null for text. */
  readonly range: Range | null;
  readonly initial?: string | number;
  readonly placeholder?: string;
}

export function Field({ setting, range, initial, placeholder }: FieldProps): VNode {
  return (
    <label class="field">
      {useWords().page.settings.labels[setting]}
      <input
        name={setting}
        dir={range ? 'ltr' : 'auto'}
        inputMode={inputModeFor(range)}
        defaultValue={`${initial ?? ''}`}
        placeholder={placeholder}
        autocomplete="off"
      />
    </label>
  );
}

interface SecretEntryProps {
  readonly name: string;
  readonly label: string;
  readonly action: string;
}

/** A number that onlookers must not see, and the button that sends it. */
export function SecretEntry({ name, label, action }: SecretEntryProps): VNode {
  return (
    <>
      <label for={name}>{label}</label>
      <input id={name} name={name} type="password" placeholder=" " autocomplete="off" />
      <button type="submit" class="main">
        {action}
      </button>
    </>
  );
}

export function textOf(form: HTMLFormElement, name: string): string {
  return `${new FormData(form).get(name) ?? ''}`;
}
