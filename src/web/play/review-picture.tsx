import type { VNode } from 'preact';
import type { Review, ReviewedTurn } from '../../game/review.js';
import { percent, span } from '../../game/words/phrasing.js';
import { ANSWER_WORDS, reviewNotes } from '../../game/words/review.js';
import { useFocus } from '../focus.js';
import { across, placeOf } from './zoom.js';

export function ReviewPicture({ review }: { review: Review }): VNode {
  const { names, rounds } = review.result;
  return (
    <section class="review card" aria-labelledby="review">
      <h2 id="review" ref={useFocus(review)} tabIndex={-1}>
        Review
      </h2>
      <p class="quiet">
        Each strip is the range that was left, with a mark for the guess
        {review.turns[0]?.best && ' and the best guesses shaded'}.
      </p>
      <ol>
        {review.turns.map((turn) => (
          <li key={turn}>
            <p class="move">
              <span class="quiet">
                {rounds.length > 1 ? (
                  <>
                    Round {turn.round}, <bdi>{names[turn.seat]}</bdi>
                  </>
                ) : (
                  `Turn ${turn.turn}`
                )}
              </span>{' '}
              <b>{turn.guess}</b>{' '}
              <span class={turn.answer}>
                {ANSWER_WORDS[turn.answer]}
                {turn.lie && ' (the lie)'}
              </span>
            </p>
            <Strip turn={turn} />
            {turn.grade && <p class={`grade ${turn.grade}`}>{turn.grade}</p>}
          </li>
        ))}
      </ol>
      {reviewNotes(review).map((note) => (
        <p key={note} class="quiet">
          {note}
        </p>
      ))}
    </section>
  );
}

/** Each turn's range fills the strip, and a guess outside it sits just beyond the end. */
function Strip({ turn }: { turn: ReviewedTurn }): VNode {
  const { best, chanceBefore, chanceAfter } = turn;
  const place = placeOf(turn, turn.guess);
  const marker = place < 0 ? '-0.6em' : place > 1 ? 'calc(100% + 0.6em)' : `${100 * place}%`;
  return (
    <div class="strip">
      <div class="band" aria-hidden="true">
        {best && <i style={across(turn, best)} />}
        <b style={{ left: marker }} />
      </div>
      <p>
        <span>Range {span(turn)}</span> {best && <span>Best {span(best)}</span>}{' '}
        {chanceBefore !== null && chanceAfter !== null && (
          <span>
            Chance {percent(chanceBefore)}
            {chanceAfter !== chanceBefore && `, then ${percent(chanceAfter)}`}
          </span>
        )}
      </p>
    </div>
  );
}
