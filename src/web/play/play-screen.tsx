import type { VNode } from 'preact';
import { MODES, type ModeName } from '../../game/modes.js';
import { focusMain, useKeptInView } from '../focus.js';
import { useSteady } from '../hooks.js';
import type { Scene } from '../scene.js';
import type { GameOnScreen } from '../use-game.js';
import { useWords } from '../words.js';
import { Controls } from './controls.js';
import type { Pin } from './marks.js';
import { ModePicker } from './mode-picker.js';
import { NumberLine } from './number-line.js';
import { ReviewPicture } from './review-picture.js';
import { RulesAndSettings } from './rules-and-settings.js';
import { SidePanel } from './side-panel.js';
import { Speech } from './speech.js';

const CONFETTI = Array.from({ length: 18 }, (_, piece) => piece);

export function PlayScreen({ game }: { game: GameOnScreen }): VNode {
  const words = useWords();
  const { options } = game;
  const { scene } = game.playback;
  const { mode, board, result } = scene.view;
  const celebrates = result?.outcome === 'won' || result?.outcome === 'hosted';
  // The mode in progress is kept: only "Start a new game" gives it up for another like it.
  const choose = (name: ModeName): void => {
    if (name === mode && board && !result) focusMain();
    else game.start({ mode: name });
  };
  return (
    <>
      <ModePicker current={mode} onChoose={useSteady(choose)} />
      <h1 class="unseen">{words.game.title(words.modes[mode].name)}</h1>
      <div class={board ? 'table' : 'table undealt'}>
        <div class="stage card" ref={useKeptInView(scene)}>
          <Speech game={game} />
          {board && <NumberLine board={board} hinted={scene.hinted} extraPin={extraPinOf(scene)} />}
          <Controls key={options.seed} game={game} />
          {celebrates && (
            <div class="confetti" aria-hidden="true">
              {CONFETTI.map((piece) => (
                <i key={piece} style={{ '--piece': piece }} />
              ))}
            </div>
          )}
        </div>
        {scene.review && <ReviewPicture review={scene.review} />}
        {board && <SidePanel board={board} />}
        <RulesAndSettings
          key={options.seed}
          mode={MODES[mode]}
          settings={scene.view.settings}
          start={game.start}
        />
      </div>
    </>
  );
}

function extraPinOf({ view, moved }: Scene): Pin | null {
  if (view.prompt?.kind === 'answer') return { guess: view.prompt.guess, answer: 'asked' };
  for (const event of moved) {
    const reveals = event.type === 'lost' || (event.type === 'round-over' && event.how !== 'found');
    if (reveals) return { guess: event.secret, answer: 'revealed' };
  }
  return null;
}
