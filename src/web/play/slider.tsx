import type { VNode } from 'preact';
import type { Range } from '../../engine/range.js';
import { useGrouped, useWords } from '../words.js';
import { nudgesFor, numberAt, within } from './choosing.js';
import { placeOf } from './zoom.js';

/** The number that Guess would send, and the way to change it. */
export interface Choosing {
  readonly chosen: number | null;
  choose(number: number): void;
}

interface SliderProps extends Choosing {
  readonly range: Range;
  readonly window: Range;
  /** Where the keys start from. */
  readonly start: number;
}

/** Lies over the tape, and takes a finger, a mouse or the arrow keys. */
export function Slider({ range, window, start, chosen, choose }: SliderProps): VNode {
  const grouped = useGrouped();
  const { play } = useWords().page;
  const follow = ({
    currentTarget,
    clientX,
  }: PointerEvent & { currentTarget: HTMLElement }): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    choose(numberAt(window, (clientX - left) / width));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const now = chosen ?? start;
    const leap = 10 * (nudgesFor(window).at(-1) ?? 1);
    const moves: Record<string, number | undefined> = {
      ArrowRight: now + 1,
      ArrowUp: now + 1,
      ArrowLeft: now - 1,
      ArrowDown: now - 1,
      PageUp: now + leap,
      PageDown: now - leap,
      Home: range.min,
      End: range.max,
    };
    const next = moves[event.key];
    if (next !== undefined) choose(within(range, next));
    else if (event.key === 'Enter')
      document.querySelector<HTMLFormElement>('form.entry')?.requestSubmit();
    else return;
    event.preventDefault();
  };
  const place = chosen === null ? 0 : 100 * within({ min: 0, max: 1 }, placeOf(window, chosen));
  return (
    <div
      class="slider"
      role="slider"
      tabIndex={0}
      aria-label={play.tape}
      aria-valuemin={range.min}
      aria-valuemax={range.max}
      aria-valuenow={chosen ?? start}
      onKeyDown={onKeyDown}
      // The focus stays in the field, so that Enter and typing still work.
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && follow(event)
      }
    >
      <i class="thumb" hidden={chosen === null} style={`left:${place}%`} />
      <b
        class="chosen"
        hidden={chosen === null}
        style={`left:${place}%;translate:-${place}%;--length:${grouped(chosen ?? '').length}`}
      >
        {grouped(chosen ?? '')}
      </b>
    </div>
  );
}
