import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Review } from '../../game/review.js';
import { joined } from '../../words/message.js';
import { describeStars, type ReviewRow, reviewNotes, reviewRows } from '../../words/review.js';
import { bestShown } from '../../words/turns.js';
import { useFocus } from '../focus.js';
import { Icon } from '../icon.js';
import { useGrouped, useWords } from '../words.js';
import { across, placeOf } from './zoom.js';

export function ReviewPicture({ review }: { review: Review }): VNode {
  const grouped = useGrouped();
  const words = useWords();
  const { play } = words.page;
  const heading = useFocus<HTMLHeadingElement>(review);
  useLayoutEffect(
    () => heading.current?.parentElement?.scrollIntoView({ block: 'start' }),
    [review],
  );
  const rows = reviewRows(words, review);
  const aboutStars = describeStars(words, review);
  return (
    <section class="review card" aria-labelledby="review">
      <h2 id="review" ref={heading} tabIndex={-1}>
        {play.review}
      </h2>
      {aboutStars && <p class="lead">{grouped(aboutStars)}</p>}
      <p class="quiet">{review.turns[0]?.best ? play.shadedStrips : play.strips}</p>
      <ReviewTurns review={review} />
      <details>
        <summary>{play.inFigures}</summary>
        {rows.map(({ turn, label, cells, remarks }) => (
          <p key={turn}>
            {grouped(
              joined(
                words.coach.review.move(label, cells.range, cells.guess, cells.answer),
                ...remarks,
              ),
            )}
          </p>
        ))}
        {reviewNotes(words, review).map((note) => (
          <p key={note} class="quiet">
            {note}
          </p>
        ))}
      </details>
    </section>
  );
}

export function ReviewTurns({ review }: { review: Review }): VNode {
  const grouped = useGrouped();
  const words = useWords();
  return (
    <ol>
      {reviewRows(words, review).map((row) => (
        <li key={row.turn}>
          <p class="move">
            <bdi class="quiet">{row.label}</bdi> <b>{grouped(row.cells.guess)}</b>{' '}
            <span class={row.turn.answer}>
              <Icon name={row.turn.answer} />
              <span class="unseen">
                {row.turn.answer === 'correct'
                  ? row.cells.answer
                  : words.game.miss[row.turn.answer]}
              </span>
            </span>
            {row.turn.lie && <mark>{words.page.play.lie}</mark>}
          </p>
          <Strip row={row} />
          {row.cells.grade && <p class={`grade ${row.look}`}>{row.cells.grade}</p>}
        </li>
      ))}
    </ol>
  );
}

/** Each turn's range fills the strip, and a guess outside it sits just beyond the end. */
function Strip({ row: { turn, sentence } }: { row: ReviewRow }): VNode {
  const grouped = useGrouped();
  const best = bestShown(turn);
  const place = placeOf(turn, turn.guess);
  const marker = place < 0 ? '-0.6em' : place > 1 ? 'calc(100% + 0.6em)' : `${100 * place}%`;
  return (
    <div class="strip">
      <div dir="ltr" class="band" aria-hidden="true">
        {best && <i style={across(turn, best)} />}
        <b style={{ left: marker }} />
      </div>
      <p>{grouped(sentence)}</p>
    </div>
  );
}
