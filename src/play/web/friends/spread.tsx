import type { VNode } from 'preact';
import { type ResultTable, spreadOf } from '../../history/results.js';
import { toTenths } from '../../words/results.js';
import { TableHead } from '../table-head.js';
import { useWords } from '../words.js';

export function Spread({ table }: { table: ResultTable }): VNode {
  const { friends, numbers } = useWords();
  const spread = spreadOf(table);
  const most = Math.max(1, ...spread.flatMap(({ players, best }) => [players, best ?? 0]));
  const hasBest = spread.some(({ best }) => best !== null);
  const cell = (value: number, kind: string): VNode => (
    <td>
      {numbers.figure(toTenths(value))}
      <i class={`bar ${kind}`} style={{ '--size': value / most }} />
    </td>
  );
  return (
    <table class="race">
      <caption>{friends.chart}</caption>
      <TableHead
        headings={[
          friends.headings.guesses,
          friends.players,
          ...(hasBest ? [friends.bestPlay] : []),
        ]}
      />
      <tbody>
        {spread.map(({ guesses, players, best }) => (
          <tr key={guesses}>
            <th scope="row">{guesses ?? friends.notWon}</th>
            {cell(players, '')}
            {best !== null && cell(best, 'slow')}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
