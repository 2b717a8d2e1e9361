import { Fragment, type VNode } from 'preact';
import type { PlayedOut, PricedSolution } from '../../../core/strategy/priced-play.js';
import type { Solution } from '../../../core/strategy/solver.js';
import { raceFor } from '../../words/solution.js';
import { Icon } from '../icon.js';
import { answerShown } from '../play/scene-words.js';
import { TableHead } from '../table-head.js';
import { useGrouped, useWords } from '../words.js';

const MOST_ROOMY_ROWS = 11;

/** Halving against counting up. */
export function Race({ solution }: { solution: Solution }): VNode {
  const grouped = useGrouped();
  const words = useWords();
  const { count, budget } = solution;
  const { title, headings, rows, conclusion } = raceFor(words, solution);
  const cell = (left: number, kind: string): VNode => (
    <td>
      {grouped(left)}
      <i class={`bar ${kind}`} style={{ '--size': left / count }} />
    </td>
  );
  return (
    <section class="card sheet" aria-labelledby="race">
      <h2 id="race">{title}</h2>
      <table
        class={`race ${rows.length > MOST_ROOMY_ROWS ? 'tight' : ''} ${`${count}`.length > 9 ? 'dense' : ''}`}
      >
        <TableHead headings={headings} />
        <tbody>
          {rows.map(([made, halving, counting]) => (
            <Fragment key={made}>
              <tr class={made > budget ? 'quiet' : ''}>
                <th scope="row">{made}</th>
                {cell(halving, '')}
                {cell(counting, 'slow')}
              </tr>
              {made === budget && (
                <tr class="run-out">
                  <td colSpan={3}>{words.page.explore.runsOut(budget)}</td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
      <p>{grouped(conclusion)}</p>
    </section>
  );
}

/** Best play against halving: each guess, and a bar for what has been spent. */
export function PricedRace({ solution }: { solution: PricedSolution }): VNode {
  const grouped = useGrouped();
  const words = useWords();
  const { prices, coach, game, page } = words;
  const { bestPlay, halving, par, price } = solution;
  const most = Math.max(1, par, halving.total ?? 0);
  const longest = halving.turns.length > bestPlay.turns.length ? halving : bestPlay;
  const cell = ({ turns }: PlayedOut, place: number, kind: string): VNode => {
    const turn = turns[place];
    return turn ? (
      <td>
        <bdi>{grouped(turn.guess)}</bdi>{' '}
        <span class={turn.answer}>
          <Icon name={turn.answer} />
          <span class="unseen">{answerShown(words, turn.answer, false)}</span>
        </span>
        <i class={`bar ${kind}`} style={{ '--size': turn.spent / most }} />
      </td>
    ) : (
      <td />
    );
  };
  const end = ({ total }: PlayedOut): VNode => (
    <td>{total === null ? game.outcomes.lost : grouped(prices.amount(total, price.unit))}</td>
  );
  return (
    <section class="card sheet" aria-labelledby="race">
      <h2 id="race">{page.explore.atWorst}</h2>
      <table class={`race ${longest.turns.length > MOST_ROOMY_ROWS ? 'tight' : ''}`}>
        <TableHead
          headings={[
            coach.review.headings.turn,
            prices.bestPlay,
            coach.solution.raceHeadings.halving,
          ]}
        />
        <tbody>
          {longest.turns.map((_, place) => (
            <tr key={place}>
              <th scope="row">{place + 1}</th>
              {cell(bestPlay, place, '')}
              {cell(halving, place, 'slow')}
            </tr>
          ))}
          <tr>
            <td />
            {end(bestPlay)}
            {end(halving)}
          </tr>
        </tbody>
      </table>
    </section>
  );
}
