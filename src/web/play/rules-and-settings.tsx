import type { VNode } from 'preact';
import { DEFAULT_MODE, MODES, type ModeName } from '../../game/modes.js';
import { levelAt } from '../address.js';
import { memo } from '../hooks.js';
import { isCodeSlot, isOwnSlot } from '../slot-names.js';
import { isInProgress } from '../storage/slots.js';
import type { GameOnScreen } from '../use-game.js';
import { useWords } from '../words.js';
import { SettingsForm } from './settings-form.js';

export function RulesAndSettings({ game }: { game: GameOnScreen }): VNode {
  const said = useWords().page.settings;
  const { kept, newGame } = game;
  const { slot, saved } = kept;
  const level = levelAt(slot);
  return (
    <section class="rules" aria-label={said.title}>
      <Rules
        mode={saved.mode === 'custom' && slot !== saved.mode ? DEFAULT_MODE.name : saved.mode}
      />
      {level && (
        <button type="button" class="soft" onClick={() => newGame({})}>
          {said.newGame}
        </button>
      )}
      {isOwnSlot(slot) && !level && (
        <SettingsForm
          key={game.visit}
          mode={MODES[saved.mode]}
          saved={saved}
          isInProgress={isInProgress(kept)}
          isOver={kept.playback.scene.view.result !== null}
          newGame={newGame}
        />
      )}
      {isCodeSlot(slot) && (
        <button type="button" class="soft" onClick={() => newGame({ name: saved.settings.name })}>
          {said.startAgain}
        </button>
      )}
    </section>
  );
}

const Rules = memo(({ mode }: { mode: ModeName }): VNode => {
  const { modes, page } = useWords();
  return (
    <div>
      <h2>{page.settings.howToPlay(modes[mode].name)}</h2>
      {modes[mode].rules.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
    </div>
  );
});
