import { useRef, useState } from 'preact/hooks';

// What a second click or a second Enter lands on has not been seen yet.

const STRAY_CLICK_MS = 400;
const STRAY_KEY_MS = 300;
const SAME_SPOT_PX = 24;

/** A capturing listener that swallows the second half of a double click on a button. */
export function useClickGuard(): (event: MouseEvent) => void {
  const last = useRef<{ click: MouseEvent; label: string | null } | null>(null);
  return (click) => {
    const button = (click.target as Element).closest('button');
    // A click made with a key has no count.
    if (!button || click.detail === 0) return;
    const label = button.textContent;
    const first = last.current;
    // Phones count no clicks, so there the sign is a new button under the same finger.
    const isSecond = first && (click.detail > 1 || label !== first.label);
    if (isSecond && isRightAfter(first.click, click)) {
      click.preventDefault();
      click.stopPropagation();
    } else last.current = { click, label };
  };
}

/** A key listener that swallows an Enter that is held, or comes as the control appears. */
export function useEnterGuard(): (event: KeyboardEvent) => void {
  const [shownAt] = useState(() => performance.now());
  return (event) => {
    if (event.key === 'Enter' && (event.repeat || performance.now() - shownAt < STRAY_KEY_MS))
      event.preventDefault();
  };
}

function isRightAfter(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < STRAY_CLICK_MS && distance < SAME_SPOT_PX;
}
