import { framesFrom, takeLine } from '../game/machine.js';
import type { Game, Step } from '../game/state.js';
import { type View, viewOf } from '../game/view.js';
import { type Frame, type Scene, sceneOf, withFrame } from './scene.js';

const PAUSE_MS = { turn: 1100, round: 3000 };

/** The machine makes the computer's moves at once, and this lets them appear one at a time. */
export interface Playback {
  /** Ahead of the scene while frames are waiting. */
  readonly game: Game;
  /** Those that have changed the game. */
  readonly lines: readonly string[];
  /** Whether any game has been finished since the start. */
  readonly hasFinished: boolean;
  readonly scene: Scene;
  readonly waiting: readonly Frame[];
}

export type Action =
  /** A line that was typed, or the one that a button stands for. */
  | { readonly type: 'type' | 'press'; readonly line: string }
  | { readonly type: 'pause-over' | 'take-over' };

export function startPlayback(first: Step): Playback {
  return { ...aheadOf(first), lines: [], hasFinished: false, scene: sceneOf(frameOf(first)) };
}

export function advance(playback: Playback, action: Action): Playback {
  switch (action.type) {
    case 'pause-over':
      return show(playback, 1);
    case 'take-over':
      return { ...playback, scene: { ...playback.scene, isHandingOver: false } };
    case 'type':
    case 'press': {
      const caughtUp = catchUp({ ...playback, scene: { ...playback.scene, spoken: [] } });
      // In a pause, a button or Enter only skips ahead, and a guess is no answer to "Play again?".
      const onlySkips = action.type === 'press' || action.line === '' || caughtUp.scene.view.result;
      return playback.waiting.length > 0 && onlySkips ? caughtUp : send(caughtUp, action.line);
    }
  }
}

/** How long the scene stays before the next frame, or null if it waits for the player. */
export function pauseOf({ waiting: [next] }: Playback): number | null {
  if (!next) return null;
  return next.events.some((event) => event.type === 'round') ? PAUSE_MS.round : PAUSE_MS.turn;
}

export function catchUp(playback: Playback): Playback {
  return show(playback, playback.waiting.length);
}

/** The view that the scene will come to without the player. */
export function latestView({ scene, waiting }: Playback): View {
  return (waiting.at(-1) ?? scene).view;
}

function show(playback: Playback, count: number): Playback {
  const { scene, waiting } = playback;
  return {
    ...playback,
    scene: waiting.slice(0, count).reduce(withFrame, scene),
    waiting: waiting.slice(count),
  };
}

function send({ game, lines, scene, hasFinished }: Playback, line: string): Playback {
  const first = takeLine(game, line);
  const ahead = aheadOf(first);
  return {
    ...ahead,
    hasFinished: hasFinished || viewOf(ahead.game).result !== null,
    lines: first.game === game ? lines : [...lines, line],
    scene: withFrame(scene, frameOf(first)),
  };
}

function aheadOf(first: Step): Pick<Playback, 'game' | 'waiting'> {
  const later = framesFrom(first).slice(1);
  return { game: (later.at(-1) ?? first).game, waiting: later.map(frameOf) };
}

function frameOf({ game, events }: Step): Frame {
  return { view: viewOf(game), events };
}
