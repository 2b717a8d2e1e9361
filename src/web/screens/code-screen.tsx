import type { VNode } from 'preact';
import { textOf } from '../field.js';
import { useFocus } from '../focus.js';
import type { Page } from '../page.js';

export function CodeScreen({ page }: { page: Page }): VNode {
  const submit = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    page.playCode(textOf(event.currentTarget, 'code'));
  };
  return (
    <div class="card sheet narrow">
      <h1>Play a friend’s game</h1>
      <p>
        A finished game ends with a code. Everyone who enters it gets the same secret, here or in a
        terminal with <code>hilo play</code>.
      </p>
      <form class="entry wide" onSubmit={submit}>
        <label for="code">Game code or link</label>
        <input
          ref={useFocus()}
          data-first
          id="code"
          name="code"
          defaultValue={page.codeFault ? location.hash.slice(1) : ''}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-invalid={page.codeFault !== null}
          aria-describedby="code-fault"
        />
        <button type="submit" class="main">
          Deal
        </button>
      </form>
      <p id="code-fault" role="alert" class="notice">
        {page.codeFault && <span key={page.codeFault}>{page.codeFault.text}</span>}
      </p>
      <button type="button" class="soft" onClick={() => page.show('play')}>
        Play without a code
      </button>
    </div>
  );
}
