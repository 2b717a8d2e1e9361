import { Component, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/**
 * Redraws a component only when a prop has changed, for the rows of a long table.
 * preact/compat has this too, but importing it changes what `onChange` means everywhere.
 */
export function memo<Props extends object>(
  draw: (props: Props) => VNode,
): new (
  props: Props,
) => Component<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return (Object.keys(next) as (keyof Props)[]).some((key) => next[key] !== this.props[key]);
    }

    override render(): VNode {
      return draw(this.props);
    }
  };
}

/** A function that stays the same from one drawing to the next, and always calls the latest one. */
export function useSteady<Given extends unknown[], Result>(
  callback: (...given: Given) => Result,
): (...given: Given) => Result {
  const latest = useRef(callback);
  latest.current = callback;
  return useState(
    () =>
      (...given: Given) =>
        latest.current(...given),
  )[0];
}

/** For a component that draws what is in storage, and has just changed it. */
export function useRedraw(): () => void {
  const [, setState] = useState({});
  return () => setState({});
}

/** Listens on the window for as long as the component is up. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const steady = useSteady(listener);
  useLayoutEffect(() => {
    addEventListener(type, steady);
    return () => removeEventListener(type, steady);
  }, [type]);
}
