import type { VNode } from 'preact';
import { MODE_NAMES, type ModeName } from '../../game/modes.js';
import type { Place } from '../address.js';
import { memo } from '../hooks.js';
import { useWords } from '../words.js';

interface ModePickerProps {
  /** Null for a code's game, which is not its mode's own. */
  readonly current: ModeName | null;
  readonly go: (place: Place) => void;
}

export const ModePicker = memo(({ current, go }: ModePickerProps): VNode => {
  const { modes, page } = useWords();
  return (
    <nav class="modes" aria-label={page.play.games}>
      {MODE_NAMES.map((name) => (
        <button
          key={name}
          type="button"
          title={modes[name].summary}
          aria-current={name === current}
          onClick={() => go({ screen: 'play', game: name })}
        >
          {modes[name].title}
        </button>
      ))}
    </nav>
  );
});
