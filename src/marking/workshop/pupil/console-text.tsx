import type { JSX } from 'preact';
import type { Shown } from './painting.js';

/** A program's words and the player's, as a terminal shows them. It goes inside a `pre`. */
export function ConsoleText({ said }: { readonly said: readonly Shown[] }): JSX.Element {
  return (
    <>
      {said.map(({ by, text, look }) =>
        by === 'player' ? (
          <>
            <kbd>{text}</kbd>
            {'\n'}
          </>
        ) : (
          <span class={look}>{text}</span>
        ),
      )}
    </>
  );
}
