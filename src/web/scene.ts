import type { Range } from '../engine/range.js';
import type { GameEvent } from '../game/events.js';
import type { Review } from '../game/review.js';
import type { View } from '../game/view.js';
import { describeEvent } from '../game/words/events.js';
import type { Message } from '../game/words/phrasing.js';
import { questionFor } from '../game/words/prompts.js';

/** What the play screen shows: the view, and what recent events have left on it. */
export interface Scene {
  readonly view: View;
  /** The last events that moved the game on. */
  readonly moved: readonly GameEvent[];
  /** A refusal, a hint or help since then. */
  readonly aside: GameEvent | null;
  readonly hinted: Range | null;
  readonly review: Review | null;
  /** Player 1 has set the secret, and Player 2 has not taken over yet. */
  readonly isHandingOver: boolean;
  /** For the live region: all that was said since the player's last line. */
  readonly spoken: readonly Message[];
}

export function sceneOf(view: View): Scene {
  return {
    view,
    moved: [],
    aside: null,
    hinted: null,
    review: null,
    isHandingOver: false,
    spoken: [],
  };
}

/** An event's words, without those about typed commands and flags. */
export function wordsOf(event: GameEvent): Message[] {
  if (event.type === 'share') return [];
  return describeEvent(event).filter(({ tone }) => tone !== 'tip');
}

export function advance(scene: Scene, view: View, events: readonly GameEvent[]): Scene {
  const spoken = [...scene.spoken, ...events.flatMap(wordsOf)];
  // Other questions are labels, which a screen reader speaks when the focus lands on them.
  if (view.prompt?.kind === 'answer')
    spoken.push({ tone: 'plain', text: questionFor(view.prompt) });

  const [event] = events;
  switch (event?.type) {
    case 'refused':
    case 'help':
      return { ...scene, spoken, aside: event };
    case 'hint':
      return { ...scene, view, spoken, aside: event, hinted: event.hint.best };
    case 'review':
      return { ...scene, spoken, review: event.review };
    default: {
      const isHandingOver = scene.view.prompt?.kind === 'secret' && view.prompt?.kind === 'guess';
      return { ...sceneOf(view), moved: events, isHandingOver, spoken };
    }
  }
}
