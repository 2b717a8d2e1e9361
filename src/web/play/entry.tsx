import type { VNode } from 'preact';
import { ABANDON_GUESS } from '../../game/modes.js';
import type { Prompt } from '../../game/view.js';
import { useFocus } from '../focus.js';
import { memo } from '../hooks.js';
import type { GameOnScreen } from '../use-game.js';
import { useWords } from '../words.js';
import { useEnterGuard } from './stray-input.js';

const FIELD = {
  id: 'entry',
  'data-first': true,
  enterkeyhint: 'go',
  autocomplete: 'off',
  spellcheck: false,
  'aria-describedby': 'headline details',
} as const;

interface EntryProps {
  readonly kind: Prompt['kind'];
  readonly question: string;
  readonly inputMode: 'numeric' | 'text';
  readonly isRefused: boolean;
  /** A line then only shows the computer's move, so it stays in the field. */
  readonly isPaused: boolean;
  readonly warnsOfHint: boolean;
  readonly canAbandon: boolean;
  readonly act: GameOnScreen['act'];
}

export const Entry = memo((props: EntryProps): VNode => {
  const { kind, question, inputMode, isRefused, isPaused, warnsOfHint, canAbandon, act } = props;
  const { play, daily } = useWords().page;
  const field = useFocus<HTMLInputElement>();
  const isGuess = kind === 'guess';
  const send = (line: string): void => {
    if (document.activeElement !== field.current) field.current?.focus();
    act({ type: 'line', line });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const input = field.current;
    if (!input) return;
    send(input.value);
    if (isPaused) input.select();
    else input.value = '';
  };
  const typed = { ...FIELD, ref: field, inputMode, 'aria-invalid': isRefused } as const;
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
        <div class={warnsOfHint || canAbandon ? 'extras wide' : 'extras'}>
          <button type="button" class="soft" onClick={() => send('hint')}>
            {warnsOfHint ? daily.hintAnyway : play.hint}
          </button>
          {canAbandon && (
            <button type="button" class="soft" onClick={() => send(`${ABANDON_GUESS}`)}>
              {play.abandon}
            </button>
          )}
        </div>
      )}
    </form>
  );
});

/** After a round. A hidden field catches a guess that is typed or dictated ahead. */
export function NextRound({ act }: { act: GameOnScreen['act'] }): VNode {
  const { play } = useWords().page;
  const guard = useEnterGuard();
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    guard(event);
    if (event.key !== 'Enter' || event.currentTarget.value === '') return;
    event.currentTarget.value = '';
    event.preventDefault();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    act({ type: 'move-on' });
  };
  return (
    <form class="actions" onSubmit={submit}>
      <input
        {...FIELD}
        ref={useFocus()}
        class="unseen"
        aria-label={play.roundIsOver}
        inputMode="none"
        onKeyDown={onKeyDown}
      />
      <button type="submit" class="main">
        {play.nextRound}
      </button>
    </form>
  );
}
