import type { Ref, VNode } from 'preact';
import type { Range } from '../engine/range.js';
import { parseNumber } from '../game/input/numbers.js';
import type { Setting } from '../game/modes.js';
import { describeNumberFault } from '../game/words/problems.js';

export const SETTING_LABELS: Readonly<Record<Setting, string>> = {
  min: 'Lower bound',
  max: 'Upper bound',
  guesses: 'Guesses',
  name: 'Name',
  opponent: 'Opponent',
  date: 'Date',
};

/** A phone's number pad has no minus sign, so it is used only where none can be needed. */
export function inputModeFor(range: Range | null): 'numeric' | 'text' {
  return range && range.min >= 0 ? 'numeric' : 'text';
}

/** A blank field is undefined, and a wrong one a sentence that says why. */
export function readNumber(
  setting: Setting,
  text: string,
  range?: Range,
): number | string | undefined {
  const value = parseNumber(text, range);
  if (typeof value === 'number') return value;
  return value.reason === 'empty'
    ? undefined
    : `${SETTING_LABELS[setting]}: ${describeNumberFault(value)}`;
}

interface FieldProps {
  readonly setting: Setting;
  /** The numbers that it takes, or null for text. */
  readonly range: Range | null;
  readonly initial?: string | number;
  readonly placeholder?: string;
  readonly inputRef?: Ref<HTMLInputElement | null>;
}

export function Field({ setting, range, initial, placeholder, inputRef }: FieldProps): VNode {
  return (
    <label class="field">
      {SETTING_LABELS[setting]}
      <input
        ref={inputRef}
        name={setting}
        inputMode={inputModeFor(range)}
        defaultValue={`${initial ?? ''}`}
        placeholder={placeholder}
        autocomplete="off"
      />
    </label>
  );
}

export function textOf(form: HTMLFormElement, name: string): string {
  return `${new FormData(form).get(name) ?? ''}`;
}
