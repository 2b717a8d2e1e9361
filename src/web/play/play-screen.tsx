import type { VNode } from 'preact';
import { useKeptInView } from '../focus.js';
import type { Scene } from '../scene.js';
import { isCodeSlot } from '../slot-names.js';
import type { GameOnScreen } from '../use-game.js';
import { useWords } from '../words.js';
import { Controls } from './controls.js';
import { DailyPanel } from './daily-panel.js';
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
  const { slot, playback } = game.kept;
  const { scene } = playback;
  const { mode, board, result } = scene.view;
  const celebrates = result?.outcome === 'won' || result?.outcome === 'hosted';
  const isFromCode = isCodeSlot(slot);
  return (
    <>
      <ModePicker current={isFromCode ? null : mode} go={game.go} />
      <h1 class="unseen">{words.game.title(words.modes[mode].name)}</h1>
      <div class={board ? 'table' : 'table undealt'}>
        <div class="stage card">
          {board?.daily && <DailyPanel game={game} standing={board.daily} />}
          {isFromCode && !board?.daily && (
            <p class="about-game">{words.page.play.fromCode(words.modes[mode].title, slot)}</p>
          )}
          {game.isResumed && <p class="about-game notice">{words.page.play.resumed}</p>}
          <div class="turn" ref={useKeptInView(scene)}>
            <Speech scene={scene} />
            {board && (
              <NumberLine board={board} hinted={scene.hinted} extraPin={extraPinOf(scene)} />
            )}
            <Controls key={game.visit} game={game} />
          </div>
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
        <RulesAndSettings game={game} />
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
