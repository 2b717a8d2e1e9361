import { useLayoutEffect, useRef } from 'preact/hooks';

// What a second click or a second Enter lands on has not been seen yet.

const STRAY_CLICK_MS = 400;
const STRAY_KEY_MS = 300;
const SAME_SPOT_PX = 24;

/** A capturing listener that swallows the second half of a double click on a button. */
export function useClickGuard(): (event: MouseEvent) => void {
  const recent = useRef<{ click: MouseEvent; label: string | null } | null>(null);
  return (click) => {
    const button = (click.target as Element).closest('button:not([data-harmless])');
    // A click made with a key has no count.
    if (!button || click.detail === 0) return;
    const [first, now] = [recent.current, { click, label: button.textContent }];
    // Phones count no clicks, so there the sign is a new button under the same finger.
    if (
      first &&
      isSameSpot(first.click, click) &&
      (click.detail > 1 || now.label !== first.label)
    ) {
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    recent.current = now;
    setTimeout(() => {
      if (recent.current === now) recent.current = null;
    }, STRAY_CLICK_MS);
  };
}

/** A key listener that swallows an Enter that is held, or comes as the control appears. */
export function useEnterGuard(): (event: KeyboardEvent) => void {
  const isNew = useRef(true);
  useLayoutEffect(() => {
    setTimeout(() => {
      isNew.current = false;
    }, STRAY_KEY_MS);
  }, []);
  return (event) => {
    if (event.key === 'Enter' && (event.repeat || isNew.current)) event.preventDefault();
  };
}

function isSameSpot(one: MouseEvent, other: MouseEvent): boolean {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < SAME_SPOT_PX;
}
