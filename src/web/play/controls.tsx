import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ABANDON_GUESS } from '../../game/modes.js';
import type { GameResult } from '../../game/result.js';
import type { Prompt } from '../../game/view.js';
import { questionFor } from '../../game/words/prompts.js';
import { inputModeFor } from '../field.js';
import { useFocus } from '../focus.js';
import type { Page } from '../page.js';
import { Share } from './share.js';

const STRAY_KEY_MS = 300;

/** Each control sends the text that a terminal player would type. */
export function Controls({ page }: { page: Page }): VNode {
  const { view, isHandingOver } = page.run.scene;
  const { board, result, mode } = view;
  // While the computer moves, the field stays, and with it the focus.
  const prompt: Prompt | null = view.prompt ?? (board && { kind: 'guess', range: board.range });
  if (!prompt) return <OneButton label="New game" onClick={() => page.start({ mode })} />;
  if (isHandingOver)
    return <OneButton label="I am Player 2: start" onClick={() => page.takeOver()} />;
  if (prompt.kind === 'answer') return <Answers page={page} />;
  if (prompt.kind === 'again' && result)
    return <Again page={page} result={result} canReset={prompt.canReset} />;
  // A new element for each kind of question, so that no undo can bring a secret back.
  return <Entry key={prompt.kind} page={page} prompt={prompt} />;
}

/** The button that takes the focus when its controls appear. */
function FirstButton(props: ComponentProps<'button'>): VNode {
  return <button ref={useFocus()} data-first type="button" class="main" {...props} />;
}

function OneButton({ label, onClick }: { label: string; onClick: () => void }): VNode {
  return (
    <div class="actions">
      <FirstButton onClick={onClick}>{label}</FirstButton>
    </div>
  );
}

function Entry({ page, prompt }: { page: Page; prompt: Prompt }): VNode {
  const field = useFocus<HTMLInputElement>();
  const { aside, view } = page.run.scene;
  const isGuess = prompt.kind === 'guess';
  const send = (line: string | null): void => {
    if (document.activeElement !== field.current) field.current?.focus();
    page.send(line);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const input = field.current;
    if (!input) return;
    send(page.isPaused && input.value === '' ? null : input.value);
    input.value = '';
  };
  // During a pause a button only skips ahead, so it never acts on a round that is not yet shown.
  const press = (line: string): void => send(page.isPaused ? null : line);
  const typed = {
    ref: field,
    id: 'entry',
    'data-first': true,
    inputMode: inputModeFor('range' in prompt ? prompt.range : null),
    enterkeyhint: 'go',
    autocomplete: 'off',
    spellcheck: false,
    'aria-invalid': aside?.type === 'refused',
    'aria-describedby': 'headline details',
  } as const;
  return (
    <form class="entry" onSubmit={submit}>
      <label for="entry">{questionFor(prompt)}</label>
      {prompt.kind === 'secret' ? (
        <input {...typed} type="password" placeholder=" " />
      ) : (
        <input {...typed} type="text" />
      )}
      <button type="submit" class="main">
        {isGuess ? 'Guess' : 'Next'}
      </button>
      {isGuess && (
        <div class="extras">
          <button type="button" class="soft" onClick={() => press('hint')}>
            Hint
          </button>
          {view.board && view.board.rounds > 1 && (
            <button type="button" class="soft" onClick={() => press(`${ABANDON_GUESS}`)}>
              Abandon round
            </button>
          )}
        </div>
      )}
    </form>
  );
}

function Answers({ page }: { page: Page }): VNode {
  return (
    <div class="answers">
      <button type="button" class="big high" onClick={() => page.send('lower')}>
        Lower
      </button>
      <FirstButton class="big main" onClick={() => page.send('yes')}>
        Yes
      </FirstButton>
      <button type="button" class="big low" onClick={() => page.send('higher')}>
        Higher
      </button>
      <button type="button" class="soft" onClick={() => page.send('undo')}>
        Undo
      </button>
    </div>
  );
}

function Again({
  page,
  result,
  canReset,
}: {
  page: Page;
  result: GameResult;
  canReset: boolean;
}): VNode {
  const [shownAt] = useState(() => performance.now());
  // The Enter that made the last guess, held or pressed twice, must not throw the result away.
  const ignoreStrayKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && (event.repeat || event.timeStamp - shownAt < STRAY_KEY_MS))
      event.preventDefault();
  };
  return (
    <div class="actions">
      <FirstButton onClick={() => page.send('yes')} onKeyDown={ignoreStrayKey}>
        Play again
      </FirstButton>
      {canReset && (
        <button type="button" class="soft" onClick={() => page.send('reset')}>
          New range
        </button>
      )}
      <button type="button" class="soft" onClick={() => page.send('review')}>
        Review
      </button>
      <Share result={result} />
    </div>
  );
}
