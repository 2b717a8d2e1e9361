import type { VNode } from 'preact';
import { isChallenge } from '../../game/codes.js';
import { DEFAULT_MODE, MODES, type ModeName } from '../../game/modes.js';
import { levelAt } from '../address.js';
import { memo } from '../hooks.js';
import { isCodeSlot, isOwnSlot } from '../slot-names.js';
import { isInProgress } from '../storage/slots.js';
import type { GameOnScreen } from '../use-game.js';
import { useWords } from '../words.js';
import { NewGame, SettingsForm } from './settings-form.js';

export function RulesAndSettings({ game }: { game: GameOnScreen }): VNode {
  const said = useWords().page.settings;
  const { kept, newGame } = game;
  const { slot, saved } = kept;
  const level = levelAt(slot);
  const isPreset = MODES[saved.mode].questions.includes('min') && slot !== saved.mode;
  return (
    <section class="rules" aria-label={said.title}>
      <Rules mode={saved.mode} isPreset={isPreset} />
      {level && <NewGame turn={saved} asks={isInProgress(kept)} start={() => newGame({})} />}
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
      {/* Not before its end, or it would pass for a first try. A challenge has Next player for this. */}
      {isCodeSlot(slot) && !isChallenge(slot) && kept.playback.scene.view.result && (
        <button type="button" class="soft" onClick={() => newGame({ name: saved.settings.name })}>
          {said.startAgain}
        </button>
      )}
    </section>
  );
}

/** A level or a friend has chosen a preset game's range, so custom's own rules would mislead. */
const Rules = memo(({ mode, isPreset }: { mode: ModeName; isPreset: boolean }): VNode => {
  const { modes, page } = useWords();
  return (
    <div>
      <h2>{isPreset ? page.settings.howToPlayThis : page.settings.howToPlay(modes[mode].name)}</h2>
      {modes[isPreset ? DEFAULT_MODE.name : mode].rules.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
    </div>
  );
});
