import type { JSX } from 'preact';
import { type Bar, barInWords, barsWithin, type Pace } from '../../referee/guesser/pace.js';
import type { Said } from '../../run/runner.js';
import './pace-chart.css';

interface Props {
  readonly pace: Pace;
  onRun?(transcript: readonly Said[], sentence: string): void;
}

const MOST_BARS = 101;

/** The bars are too thin for a finger, so the list beneath them runs the same games. */
export function PaceChart({ pace: { bars, enough, sentences }, onRun }: Props): JSX.Element {
  const shown = barsWithin(bars, MOST_BARS);
  const top = Math.max(enough, ...shown.map(({ guesses }) => guesses ?? 0)) + 1;
  const height = (guesses: number): { height: string } => ({ height: `${(100 * guesses) / top}%` });
  const run = (bar: Bar | undefined): void => bar && onRun?.(bar.transcript, barInWords(bar));
  const worst = bars.indexOf(barsWithin(bars, 1)[0] as Bar);
  return (
    <section class="pace">
      <h3>Guesses for each secret</h3>
      <div class="bars" aria-hidden="true">
        {shown.map((bar) => (
          <button
            key={bar.secret}
            type="button"
            tabIndex={-1}
            title={barInWords(bar)}
            onClick={() => run(bar)}
          >
            <span
              class={bar.guesses === null ? 'missed' : bar.guesses > enough ? 'slow' : undefined}
              style={height(bar.guesses ?? top)}
            />
          </button>
        ))}
        <p style={height(enough)} />
      </div>
      <p class="axis quiet" aria-hidden="true">
        <span>{bars[0]?.secret}</span>
        <span class="enough">{enough} guesses are enough</span>
        {top > enough + 1 && <span class="key slower">More than that</span>}
        {shown.some(({ guesses }) => guesses === null) && <span class="key">Not found</span>}
        <span>{bars.at(-1)?.secret}</span>
      </p>
      <p>{sentences.join(' ')}</p>
      {onRun && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            run(bars[Number(new FormData(event.currentTarget).get('bar'))]);
          }}
        >
          <select name="bar" aria-label="A game" key={bars}>
            {bars.map((bar, place) => (
              <option key={bar.secret} value={place} selected={place === worst}>
                {barInWords(bar)}
              </option>
            ))}
          </select>
          <button type="submit" class="soft">
            Run this game
          </button>
        </form>
      )}
    </section>
  );
}
