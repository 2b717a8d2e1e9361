import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { countOf, type Range } from '../../engine/range.js';
import { parseNumber } from '../../game/input/numbers.js';
import { ABANDON_GUESS } from '../../game/modes.js';
import type { Prompt } from '../../game/view.js';
import { digitsFor, lineFor } from '../../words/typed.js';
import { inputModeFor } from '../field.js';
import { isTouchScreen, useFocus } from '../focus.js';
import { memo, useSteady } from '../hooks.js';
import { Icon } from '../icon.js';
import type { GameOnScreen } from '../use-game.js';
import { useGrouped, useWords } from '../words.js';
import { type Choice, within } from './choosing.js';
import { Nudges } from './nudges.js';
import { useEnterGuard } from './stray-input.js';
import { MOST_TILES } from './tiles.js';

const USUAL_BOUNDS = { min: [-100, 0, 1], max: [100, 1000, 1_000_000] };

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
  /** The numbers that it takes, or null for text. */
  readonly range: Range | null;
  readonly isRefused: boolean;
  /** A line then only shows the computer's move, so it stays in the field. */
  readonly isPaused: boolean;
  readonly warnsOfHint: boolean;
  readonly canAbandon: boolean;
  /** The number last picked on the tape, which goes into the field. */
  readonly picked: Choice | null;
  readonly choose: (number: number | null, isTyped?: boolean) => void;
  /** Where a nudge starts from while nothing is chosen. */
  readonly startOfNudges: () => number;
  readonly act: GameOnScreen['act'];
}

export const Entry = memo((props: EntryProps): VNode => {
  const grouped = useGrouped();
  const {
    kind,
    question,
    range,
    isRefused,
    isPaused,
    warnsOfHint,
    canAbandon,
    picked,
    choose,
    act,
  } = props;
  const words = useWords();
  const { play, daily } = words.page;
  const field = useFocus<HTMLInputElement>();
  const isGuess = kind === 'guess';
  // On a touch screen the field has the focus, but the keyboard waits until it is tapped.
  const [wantsKeyboard, setWantsKeyboard] = useState(() => !isTouchScreen());
  const numberTyped = (): number | null => {
    const number = range && parseNumber(digitsFor(words, field.current?.value ?? ''), range);
    return typeof number === 'number' ? number : null;
  };
  useLayoutEffect(() => {
    if (field.current && picked) field.current.value = grouped(picked.number ?? '');
  }, [picked, words]);

  const send = useSteady((line: string): void => {
    if (document.activeElement !== field.current) field.current?.focus({ preventScroll: true });
    act({ type: 'line', line });
  });
  const nudge = useSteady((by: number): void => {
    if (range) choose(within(range, (numberTyped() ?? props.startOfNudges()) + by));
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    const input = field.current;
    // The second half of a double tap on Guess finds the field empty.
    if (!input || (isGuess && !isPaused && !wantsKeyboard && input.value === '')) return;
    const line = lineFor(words, input.value, kind);
    // From the tape, Enter leaves the focus there.
    if (document.activeElement?.role === 'slider') act({ type: 'line', line });
    else send(line);
    if (isPaused) input.select();
    else input.value = '';
  };
  const longest =
    range && isGuess ? Math.max(...[range.min, range.max].map((end) => grouped(end).length)) : 1;
  const typed = {
    ...FIELD,
    ref: field,
    dir: 'auto',
    inputMode: wantsKeyboard ? inputModeFor(range) : 'none',
    'aria-invalid': isRefused,
    onInput: () => isGuess && choose(numberTyped(), true),
    onPointerDown: () => {
      // A keyboard opens only as the focus arrives.
      if (!wantsKeyboard) field.current?.blur();
      setWantsKeyboard(true);
    },
  } as const;
  return (
    <form
      class={wantsKeyboard ? 'entry typing' : 'entry'}
      style={`--length:${longest}`}
      onSubmit={submit}
    >
      <label for="entry">{grouped(question)}</label>
      {kind === 'secret' ? (
        <input {...typed} type="password" placeholder=" " />
      ) : (
        <input {...typed} type="text" />
      )}
      <button type="submit" class="main">
        <Icon name={isGuess ? 'correct' : 'next'} /> {isGuess ? play.guess : play.next}
      </button>
      {isGuess && range && (
        <div class="extras">
          {countOf(range) > MOST_TILES && <Nudges min={range.min} max={range.max} nudge={nudge} />}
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
      {(kind === 'min' || kind === 'max') && (
        <div class="extras">
          {USUAL_BOUNDS[kind].map((bound) => (
            <button
              key={bound}
              dir="ltr"
              type="button"
              class="soft"
              onClick={() => send(`${bound}`)}
            >
              {grouped(bound)}
            </button>
          ))}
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
