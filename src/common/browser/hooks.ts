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

/** For a component that draws what is in storage, and has just changed it. */
export function useRedraw(): () => void {
  const [, setState] = useState({});
  return () => setState({});
}

/** Listens on the window for as long as the component is up. `isFirst` is before any element. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  isFirst = false,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listen = (event: WindowEventMap[Type]): void => latest.current(event);
    addEventListener(type, listen, isFirst);
    return () => removeEventListener(type, listen, isFirst);
  }, [type]);
}
