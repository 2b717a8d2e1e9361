import type { VNode } from 'preact';
import { localDate } from '../../game/calendar.js';
import { isChallenge, parseCode } from '../../game/codes.js';
import { resultIdOf } from '../../game/result-codes.js';
import { starsOf } from '../../game/stars.js';
import type { GameRecord } from '../../history/record.js';
import { describeSetter, nameFor } from '../../words/names.js';
import { Stars } from '../stars.js';
import { TableHead } from '../table-head.js';
import type { GameOnScreen } from '../use-game.js';
import { useWords } from '../words.js';

/** Every challenge that the device's owner has finished, the latest first. Pupils' turns are in the tables. */
export function Played({ game }: { game: GameOnScreen }): VNode | null {
  const { played } = useWords().page.players;
  const { history, players } = game.stores;
  const records = history
    .read()
    .entries.map(({ record }) => record)
    .filter(({ id, code }) => isChallenge(code) && !players.of(id)?.listed);
  const codes = [...new Set(records.flatMap(({ code }) => code ?? []))].reverse();
  if (codes.length === 0) return null;
  return (
    <section class="card sheet played" aria-labelledby="played">
      <h2 id="played">{played}</h2>
      {codes.map((code) => (
        <Challenge
          key={code}
          {...{ code, game }}
          own={records.filter((one) => one.code === code)}
        />
      ))}
    </section>
  );
}

interface ChallengeProps {
  readonly code: string;
  readonly own: readonly GameRecord[];
  readonly game: GameOnScreen;
}

function Challenge({ code, own, game: { stores, storedGames, go } }: ChallengeProps): VNode {
  const words = useWords();
  const { headings } = words.friends;
  const parsed = parseCode(code);
  const ownIds = own.map(({ id }) => resultIdOf(id));
  // A class's results stay in its table.
  const table = stores.friends.hasSet(code) ? undefined : stores.friends.tableOf(code);
  const rows = [
    ...own.map((result) => ({
      name: words.page.friends.you,
      again: storedGames.turns.isAgain(result.id, code),
      result,
    })),
    ...(table?.rows ?? []).filter(({ id }) => !ownIds.includes(id)),
  ];
  return (
    <div>
      <button type="button" class="soft" onClick={() => go({ screen: 'play', game: code })}>
        {describeSetter(words, parsed.ok ? parsed.deal.setter : null)}{' '}
        <time dir="ltr">{own[0] && localDate(new Date(own[0].finishedAt))}</time>
      </button>
      <table>
        <TableHead headings={[headings.name, headings.stars, headings.guesses]} />
        <tbody>
          {rows.map(({ name, again, result }, place) => (
            <tr key={place}>
              <th scope="row">
                <bdi>{nameFor(words, name)}</bdi>{' '}
                {again && <small class="quiet">{words.friends.again}</small>}
              </th>
              <td>
                <Stars count={starsOf(result) ?? 0} />
              </td>
              <td>
                {result.outcome === 'won' ? result.rounds[0]?.turns.length : words.friends.notWon}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
