import { useLayoutEffect, useRef } from 'preact/hooks';

/** Listens on the window for as long as the component is up, always with its latest listener. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const forward = (event: WindowEventMap[Type]): void => latest.current(event);
    addEventListener(type, forward);
    return () => removeEventListener(type, forward);
  }, [type]);
}
