import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { counted } from '../../../common/text/english.js';
import type { Kept } from './saved-work.js';
import './earlier.css';

interface Props {
  readonly programs: readonly Kept[];
  onChoose(source: string): void;
  onClose(): void;
}

const WHEN = { dateStyle: 'medium', timeStyle: 'short' } as const;

/** Offers back the programs that were replaced, and those of other assignments. */
export function Earlier({ programs, onChoose, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => {
    const chosen = programs[Number.parseInt(dialog.current?.returnValue ?? '', 10)];
    onClose();
    if (chosen) onChoose(chosen.source);
  };
  return (
    <dialog ref={dialog} class="card question earlier" aria-labelledby="earlier" onClose={close}>
      <header>
        <h2 id="earlier">Earlier programs</h2>
        <button type="button" class="soft" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      <p>
        {programs.length > 0
          ? 'If you bring one back, the program that you have now is kept in this list.'
          : 'There are none yet. When you replace your program, the old one is kept here.'}
      </p>
      <ol>
        {programs.map(({ source, savedAt, name }, place) => (
          <li key={source}>
            <p id={`earlier-${place}`}>
              <b>{name === undefined ? 'Replaced' : <bdi>{name}</bdi>}</b>
              {savedAt > 0 && `, ${new Date(savedAt).toLocaleString('en-GB', WHEN)}`},{' '}
              {counted(source.trimEnd().split('\n').length, 'line')}
            </p>
            <button
              type="button"
              class="soft"
              aria-describedby={`earlier-${place}`}
              onClick={() => dialog.current?.close(`${place}`)}
            >
              Bring it back
            </button>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
            <pre tabIndex={0}>{source}</pre>
          </li>
        ))}
      </ol>
    </dialog>
  );
}
