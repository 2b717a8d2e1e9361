import { localDate } from '../game/calendar.js';
import { framesFrom, takeLine } from '../game/machine.js';
import { type GameOptions, openGame } from '../game/start.js';
import type { Game, Step } from '../game/state.js';
import { viewOf } from '../game/view.js';
import { advance, type Scene, sceneOf } from './scene.js';
import type { Progress } from './storage/progress.js';

/** The machine, the lines that it has taken, and the frames that are still to be shown. */
export class Run implements Progress {
  readonly options: GameOptions;
  readonly lines: string[] = [];
  game: Game;
  scene: Scene;
  waiting: Step[] = [];

  /** Throws an OptionError on options that the machine refuses. */
  constructor(options: GameOptions) {
    const today = localDate(new Date());
    const first = openGame({ ...options, today });
    // A daily puzzle must stay the same one after midnight.
    const { date } = first.game.session.settings;
    this.options = options.code === undefined ? { ...options, date } : options;
    this.game = first.game;
    this.scene = sceneOf(viewOf(first.game));
    this.queue(first);
  }

  static resume({ options, lines }: Progress): Run {
    const run = new Run(options);
    for (const line of lines) {
      run.clearSpeech();
      run.skipAhead();
      run.send(line);
    }
    run.skipAhead();
    return run;
  }

  /** Shows the line's own frame at once, and gives all that follow from it. */
  send(line: string): Step[] {
    const first = takeLine(this.game, line);
    if (first.game !== this.game) this.lines.push(line);
    return this.queue(first);
  }

  clearSpeech(): void {
    this.scene = { ...this.scene, spoken: [] };
  }

  showNext(): void {
    const frame = this.waiting.shift();
    if (frame) this.scene = advance(this.scene, viewOf(frame.game), frame.events);
  }

  skipAhead(): void {
    while (this.waiting.length > 0) this.showNext();
  }

  private queue(first: Step): Step[] {
    const frames = framesFrom(first);
    this.game = (frames.at(-1) ?? first).game;
    this.waiting = [...frames];
    this.showNext();
    return frames;
  }
}
