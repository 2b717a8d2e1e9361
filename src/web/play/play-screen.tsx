import type { VNode } from 'preact';
import { MODE_NAMES } from '../../game/mode-names.js';
import { MODE_WORDS } from '../../game/words/modes.js';
import { useKeptInView } from '../focus.js';
import type { Page } from '../page.js';
import type { Scene } from '../scene.js';
import { Controls } from './controls.js';
import type { Pin } from './marks.js';
import { NumberLine } from './number-line.js';
import { ReviewPicture } from './review-picture.js';
import { RulesAndSettings } from './rules-and-settings.js';
import { SidePanel } from './side-panel.js';
import { Speech } from './speech.js';

const CONFETTI = Array.from({ length: 18 }, (_, piece) => piece);

export function PlayScreen({ page }: { page: Page }): VNode {
  const { scene, options } = page.run;
  const { mode, board, result } = scene.view;
  const celebrates = result?.outcome === 'won' || result?.outcome === 'hosted';
  return (
    <>
      <nav class="modes" aria-label="Games">
        {MODE_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            title={MODE_WORDS[name].summary}
            aria-current={name === mode}
            onClick={() => page.choose(name)}
          >
            {name[0]?.toUpperCase() + name.slice(1)}
          </button>
        ))}
      </nav>
      <h1 class="unseen">hilo {mode}</h1>
      <div class={board ? 'table' : 'table undealt'}>
        <div class="stage card" ref={useKeptInView(scene)}>
          <Speech page={page} />
          {board && <NumberLine board={board} hinted={scene.hinted} extraPin={extraPinOf(scene)} />}
          <Controls key={options.seed} page={page} />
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
        <RulesAndSettings key={options.seed} page={page} mode={mode} />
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
