import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ABANDON_GUESS } from '../../game/modes.js';
import type { GameResult } from '../../game/result.js';
import type { Prompt } from '../../game/view.js';
import { questionFor } from '../../words/prompts.js';
import { inputModeFor } from '../field.js';
import { useFocus } from '../focus.js';
import { memo } from '../hooks.js';
import type { GameOnScreen } from '../use-game.js';
import { useWords } from '../words.js';
import { ShareButton } from './share-button.js';

const STRAY_KEY_MS = 300;

/** Each control sends the text that a terminal player would type. */
export function Controls({ game }: { game: GameOnScreen }): VNode {
  const words = useWords();
  const { play } = words.page;
  const press = (line: string): void => game.act({ type: 'press', line });
  const { view, aside, isHandingOver } = game.playback.scene;
  const { board, result, mode } = view;
  // While the computer moves, the field stays, and with it the focus.
  const prompt: Prompt | null = view.prompt ?? (board && { kind: 'guess', range: board.range });
  if (!prompt) return <OneButton label={play.newGame} onClick={() => game.start({ mode })} />;
  if (isHandingOver)
    return <OneButton label={play.takeOver} onClick={() => game.act({ type: 'take-over' })} />;
  if (prompt.kind === 'answer') return <Answers press={press} />;
  if (prompt.kind === 'again' && result)
    return <Again press={press} result={result} canReset={prompt.canReset} />;
  // A new element for each kind of question, so that no undo can bring a secret back.
  return (
    <Entry
      key={prompt.kind}
      kind={prompt.kind}
      question={questionFor(words, prompt)}
      inputMode={inputModeFor('range' in prompt ? prompt.range : null)}
      isRefused={aside?.type === 'refused'}
      canAbandon={!!board && board.rounds > 1}
      act={game.act}
    />
  );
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

interface EntryProps {
  readonly kind: Prompt['kind'];
  readonly question: string;
  readonly inputMode: 'numeric' | 'text';
  readonly isRefused: boolean;
  readonly canAbandon: boolean;
  readonly act: GameOnScreen['act'];
}

const Entry = memo(
  ({ kind, question, inputMode, isRefused, canAbandon, act }: EntryProps): VNode => {
    const { play } = useWords().page;
    const field = useFocus<HTMLInputElement>();
    const isGuess = kind === 'guess';
    const send = (type: 'type' | 'press', line: string): void => {
      if (document.activeElement !== field.current) field.current?.focus();
      act({ type, line });
    };
    const submit = (event: Event): void => {
      event.preventDefault();
      const input = field.current;
      if (!input) return;
      send('type', input.value);
      input.value = '';
    };
    const press = (line: string): void => send('press', line);
    const typed = {
      ref: field,
      id: 'entry',
      'data-first': true,
      inputMode,
      enterkeyhint: 'go',
      autocomplete: 'off',
      spellcheck: false,
      'aria-invalid': isRefused,
      'aria-describedby': 'headline details',
    } as const;
    return (
      <form class="entry" onSubmit={submit}>
        <label for="entry">{question}</label>
        {kind === 'secret' ? (
          <input {...typed} type="password" placeholder=" " />
        ) : (
          <input {...typed} type="text" />
        )}
        <button type="submit" class="main">
          {isGuess ? play.guess : play.next}
        </button>
        {isGuess && (
          <div class="extras">
            <button type="button" class="soft" onClick={() => press('hint')}>
              {play.hint}
            </button>
            {canAbandon && (
              <button type="button" class="soft" onClick={() => press(`${ABANDON_GUESS}`)}>
                {play.abandon}
              </button>
            )}
          </div>
        )}
      </form>
    );
  },
);

type Press = (line: string) => void;

function Answers({ press }: { press: Press }): VNode {
  const { play } = useWords().page;
  return (
    <div class="answers">
      <button type="button" class="big high" onClick={() => press('lower')}>
        {play.lower}
      </button>
      <FirstButton class="big main" onClick={() => press('yes')}>
        {play.yes}
      </FirstButton>
      <button type="button" class="big low" onClick={() => press('higher')}>
        {play.higher}
      </button>
      <button type="button" class="soft" onClick={() => press('undo')}>
        {play.undo}
      </button>
    </div>
  );
}

function Again({
  press,
  result,
  canReset,
}: {
  press: Press;
  result: GameResult;
  canReset: boolean;
}): VNode {
  const { play } = useWords().page;
  const [shownAt] = useState(() => performance.now());
  // The Enter that made the last guess, held or pressed twice, must not throw the result away.
  const ignoreStrayKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && (event.repeat || event.timeStamp - shownAt < STRAY_KEY_MS))
      event.preventDefault();
  };
  return (
    <div class="actions">
      <FirstButton onClick={() => press('yes')} onKeyDown={ignoreStrayKey}>
        {play.again}
      </FirstButton>
      {canReset && (
        <button type="button" class="soft" onClick={() => press('reset')}>
          {play.newRange}
        </button>
      )}
      <button type="button" class="soft" onClick={() => press('review')}>
        {play.review}
      </button>
      <ShareButton result={result} />
    </div>
  );
}
