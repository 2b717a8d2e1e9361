import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { straightened } from '../../browser/editor/pasted.js';
import { ConsoleText } from './console-text.js';
import type { ConsoleState } from './use-console.js';
import './console.css';
import './painting.css';

const LONGEST_LINE = 1000;

export function Console({ state }: { readonly state: ConsoleState | undefined }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const end = useRef<HTMLDivElement>(null);
  const isOver = state?.ending !== undefined;
  const isWaiting = state?.answer !== undefined;
  useLayoutEffect(() => end.current?.scrollIntoView({ block: 'nearest' }), [state]);
  // The field stays between lines, so that a tablet's keyboard stays up and nothing typed is lost.
  const lines = useRef<string[]>([]);
  useLayoutEffect(() => {
    if (isOver) lines.current = [];
    const line = isWaiting ? lines.current.shift() : undefined;
    if (line !== undefined) state?.answer?.(line);
  }, [state]);
  const hasAsked = isWaiting || state?.said.some(({ by }) => by === 'player') === true;
  useLayoutEffect(() => field.current?.focus(), [hasAsked]);
  // The field goes when the program ends, and a button in Results is hidden when it is pressed.
  useLayoutEffect(() => {
    const { activeElement, body } = document;
    if (activeElement === body || activeElement?.closest('[hidden]'))
      end.current?.closest<HTMLElement>('[role=tabpanel]')?.focus();
  }, [isOver]);
  if (!state) return <p class="quiet">Press Run, and your program will run here.</p>;

  const { caption, note, verdict, said, answer, ending } = state;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!field.current) return;
    const line = straightened(field.current.value);
    field.current.value = '';
    if (answer) answer(line);
    else lines.current.push(line);
  };
  return (
    <div class="console">
      {caption && <p class="caption">{caption}</p>}
      {note && <p class="caption quiet">{note}</p>}
      <form onSubmit={submit}>
        <span role="log" aria-label="What the program printed">
          <ConsoleText said={said} />
        </span>
        {hasAsked && !isOver && (
          <input
            ref={field}
            aria-label="Your answer"
            maxLength={LONGEST_LINE}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            enterKeyHint="send"
          />
        )}
      </form>
      <div ref={end} role="status" class="ending">
        {ending ? (
          <p class={ending.isFault ? 'high' : 'quiet'}>{ending.says}</p>
        ) : (
          !hasAsked && <p class="quiet">Running …</p>
        )}
        {ending?.error && <pre class="high">{ending.error}</pre>}
        {verdict && <p class={`verdict ${verdict.isMended ? 'mended' : 'high'}`}>{verdict.says}</p>}
      </div>
    </div>
  );
}
