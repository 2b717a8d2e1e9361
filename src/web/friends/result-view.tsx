import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameResult } from '../../game/result.js';
import { reviewGame } from '../../game/review.js';
import { starsOf } from '../../game/stars.js';
import { findResults } from '../../history/results.js';
import { nameFor, nameInSentence } from '../../words/names.js';
import { useFocus } from '../focus.js';
import { ReviewTurns } from '../play/review-picture.js';
import { Stars } from '../stars.js';
import type { GameOnScreen } from '../use-game.js';
import { useWords } from '../words.js';
import { ResultsTable } from './results-table.js';

/** Somebody's game beside the player's own. Its guesses stay hidden from anyone who has yet to play it. */
export function ResultView({
  text,
  game: { stores, go },
}: {
  text: string;
  game: GameOnScreen;
}): VNode | null {
  const words = useWords();
  const said = words.page.friends;
  const heading = useFocus<HTMLHeadingElement>();
  const [{ shared, table }] = useState(() => {
    const { results } = findResults(text);
    stores.friends.add(results);
    const [shared] = results;
    return {
      shared,
      table: stores.friends.tables().find(({ code }) => code === shared?.result.code),
    };
  });
  if (!shared) return null;
  const { result } = shared;
  const name = nameFor(words, shared.name);
  const own = stores.history.firstOf(result.code);
  return (
    <div class="friends">
      <h1 ref={heading} data-first tabIndex={-1}>
        {said.resultOf(nameInSentence(words, shared.name))}
      </h1>
      {own || stores.friends.hasSet(result.code) ? (
        <div class="columns">
          <Played title={name} result={result} />
          {own && <Played title={said.you} result={own} />}
        </div>
      ) : (
        <div class="card sheet">
          <p>{said.noSpoilers}</p>
          <button
            type="button"
            class="main"
            onClick={() => go({ screen: 'play', game: result.code })}
          >
            {said.playFirst}
          </button>
        </div>
      )}
      {table && <ResultsTable table={table} go={go} />}
    </div>
  );
}

function Played({ title, result }: { title: string; result: GameResult }): VNode {
  const stars = starsOf(result);
  return (
    <div class="card review beside">
      <h2>
        <bdi>{title}</bdi> {stars !== null && <Stars count={stars} />}
      </h2>
      <ReviewTurns review={reviewGame(result)} />
    </div>
  );
}
