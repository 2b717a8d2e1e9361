import type { VNode } from 'preact';
import type { Board, Player } from '../../game/view.js';
import { guesses } from '../../game/words/phrasing.js';
import { ANSWER_WORDS } from '../../game/words/review.js';

const MOST_PIPS = 20;

export function SidePanel({ board }: { board: Board }): VNode {
  const { players, turns, budget } = board;
  const isDuel = players.length > 1;
  const numbered = turns.map((turn, index) => ({ ...turn, number: index + 1 }));
  return (
    <section class="side card" aria-label="This game">
      {isDuel && (
        <h2>
          Round {board.round} of {board.rounds}
        </h2>
      )}
      {players.map((player) => (
        <Standing key={player.computer} player={player} budget={budget / players.length} />
      ))}
      <h2>Turns</h2>
      {turns.length === 0 ? (
        <p class="quiet">None yet.</p>
      ) : (
        <ol class="turns">
          {numbered.map(({ number, guess, answer, seat }) => (
            <li key={number} class={answer}>
              <b>{guess}</b> {isDuel && <bdi class="quiet">{players[seat]?.name}</bdi>}{' '}
              <span>{ANSWER_WORDS[answer]}</span>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

function Standing({ player, budget }: { player: Player; budget: number }): VNode {
  const { name, score, guessesLeft } = player;
  const pips = budget > MOST_PIPS ? [] : Array.from({ length: budget }, (_, pip) => pip);
  return (
    <div class={score === null ? 'standing alone' : 'standing'}>
      {score !== null && (
        <p class="score">
          <bdi>{name}</bdi> <b>{score}</b> <span class="unseen">points</span>
        </p>
      )}
      <p class="left">{guesses(guessesLeft)} left</p>
      <div class="pips" aria-hidden="true">
        {pips.map((pip) => (
          <i key={pip} class={pip < guessesLeft ? '' : 'used'} />
        ))}
      </div>
    </div>
  );
}
