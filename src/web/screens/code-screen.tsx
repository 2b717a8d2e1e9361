import type { VNode } from 'preact';
import type { CodeFault } from '../../game/codes.js';
import { textOf } from '../field.js';
import { useFocus } from '../focus.js';
import { useWords } from '../words.js';

interface CodeScreenProps {
  /** What was wrong with the last code that was tried. */
  readonly fault: CodeFault | undefined;
  readonly onEnter: (text: string) => void;
  readonly onLeave: () => void;
}

export function CodeScreen({ fault, onEnter, onLeave }: CodeScreenProps): VNode {
  const { problems, page } = useWords();
  const said = page.code;
  const submit = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    onEnter(textOf(event.currentTarget, 'code'));
  };
  return (
    <div class="card sheet narrow">
      <h1>{said.title}</h1>
      <p>{said.about}</p>
      <form class="entry wide" onSubmit={submit}>
        <label for="code">{said.label}</label>
        <input
          ref={useFocus()}
          data-first
          id="code"
          name="code"
          defaultValue={fault ? location.hash.slice(1) : ''}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-invalid={fault !== undefined}
          aria-describedby="code-fault"
        />
        <button type="submit" class="main">
          {said.deal}
        </button>
      </form>
      <p id="code-fault" role="alert" class="notice">
        {fault && problems.closed(problems.code[fault](said.thatCode))}
      </p>
      <button type="button" class="soft" onClick={onLeave}>
        {said.without}
      </button>
    </div>
  );
}
