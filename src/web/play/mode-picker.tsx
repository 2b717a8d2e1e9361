import type { VNode } from 'preact';
import { MODE_NAMES, type ModeName } from '../../game/modes.js';
import { memo } from '../hooks.js';
import { useWords } from '../words.js';

interface ModePickerProps {
  readonly current: ModeName;
  readonly onChoose: (mode: ModeName) => void;
}

export const ModePicker = memo(({ current, onChoose }: ModePickerProps): VNode => {
  const { modes, page } = useWords();
  return (
    <nav class="modes" aria-label={page.play.games}>
      {MODE_NAMES.map((name) => (
        <button
          key={name}
          type="button"
          title={modes[name].summary}
          aria-current={name === current}
          onClick={() => onChoose(name)}
        >
          {modes[name].title}
        </button>
      ))}
    </nav>
  );
});
