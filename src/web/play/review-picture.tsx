import type { VNode } from 'preact';
import type { Review } from '../../game/review.js';
import { type ReviewRow, reviewNotes, reviewRows } from '../../words/review.js';
import { useFocus } from '../focus.js';
import { useWords } from '../words.js';
import { across, placeOf } from './zoom.js';

export function ReviewPicture({ review }: { review: Review }): VNode {
  const words = useWords();
  const { play } = words.page;
  return (
    <section class="review card" aria-labelledby="review">
      <h2 id="review" ref={useFocus(review)} tabIndex={-1}>
        {play.review}
      </h2>
      <p class="quiet">{review.turns[0]?.best ? play.shadedStrips : play.strips}</p>
      <ol>
        {reviewRows(words, review).map((row) => (
          <li key={row.turn}>
            <p class="move">
              <bdi class="quiet">{row.label}</bdi> <b>{row.cells.guess}</b>{' '}
              <span class={row.turn.answer}>{row.cells.answer}</span>
            </p>
            <Strip row={row} />
            {row.cells.grade && <p class={`grade ${row.turn.grade}`}>{row.cells.grade}</p>}
          </li>
        ))}
      </ol>
      {reviewNotes(words, review).map((note) => (
        <p key={note} class="quiet">
          {note}
        </p>
      ))}
    </section>
  );
}

/** Each turn's range fills the strip, and a guess outside it sits just beyond the end. */
function Strip({ row: { turn, cells, remarks } }: { row: ReviewRow }): VNode {
  const place = placeOf(turn, turn.guess);
  const marker = place < 0 ? '-0.6em' : place > 1 ? 'calc(100% + 0.6em)' : `${100 * place}%`;
  return (
    <div class="strip">
      <div class="band" aria-hidden="true">
        {turn.best && <i style={across(turn, turn.best)} />}
        <b style={{ left: marker }} />
      </div>
      <p>
        {[useWords().coach.review.range(cells.range), ...remarks].map((remark) => (
          <span key={remark}>{remark} </span>
        ))}
      </p>
    </div>
  );
}
