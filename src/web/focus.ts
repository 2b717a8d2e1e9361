import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

/** Moves the focus to an element when it appears, and again whenever `cause` changes. */
export function useFocus<Target extends HTMLElement>(cause?: unknown): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => target.current?.focus(), [cause]);
  return target;
}

/** For a control that is about to remove itself. */
export function focusMain(): void {
  document.querySelector<HTMLElement>('main [data-first]')?.focus();
}

/** A phone scrolls to the field alone when its keyboard is up, which hides the answer above it. */
export function useKeptInView<Target extends HTMLElement>(
  cause: unknown,
): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    const reveal = (): void => {
      const focused = document.activeElement;
      if (!target.current?.contains(focused)) return;
      for (const element of [target.current, focused])
        element?.scrollIntoView({ block: 'nearest' });
    };
    reveal();
    visualViewport?.addEventListener('resize', reveal);
    return () => visualViewport?.removeEventListener('resize', reveal);
  }, [cause]);
  return target;
}

/** There, the focus in a field brings up a keyboard that covers half the page. */
export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
