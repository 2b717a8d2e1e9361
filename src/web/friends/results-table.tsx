import type { VNode } from 'preact';
import { csvOf } from '../../csv/csv.js';
import { type ResultTable, spreadOf } from '../../history/results.js';
import { cellsOf, sheetOf, titleOf, toTenths } from '../../words/results.js';
import type { Place } from '../address.js';
import { download } from '../download.js';
import { Stars } from '../stars.js';
import { useGrouped, useWords } from '../words.js';

interface ResultsTableProps {
  readonly table: ResultTable;
  readonly go: (place: Place) => void;
  readonly onRemove?: () => void;
}

export function ResultsTable({ table, go, onRemove }: ResultsTableProps): VNode {
  const grouped = useGrouped();
  const words = useWords();
  const { friends, page } = words;
  const { name, stars, guesses, outcome } = friends.headings;
  const title = grouped(titleOf(words, table));
  const save = (): void => download('hilo-results.csv', 'text/csv', csvOf(sheetOf(words, [table])));
  return (
    <section class="card sheet results" aria-label={title}>
      <h2>{title}</h2>
      <div class="columns">
        <table class="ranking">
          <thead>
            <tr>
              {[name, stars, guesses, outcome].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row) => {
              const cells = cellsOf(words, row);
              return (
                <tr key={row.id}>
                  <th scope="row">
                    <button
                      type="button"
                      onClick={() => go({ screen: 'friends', result: row.text })}
                    >
                      <bdi>{cells.name}</bdi>
                    </button>
                  </th>
                  <td>{row.stars !== null && <Stars count={row.stars} />}</td>
                  <td>{cells.guesses}</td>
                  <td>
                    {cells.outcome} <small class="quiet">{cells.notes}</small>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
        <Spread table={table} />
      </div>
      <div class="actions start">
        <button type="button" class="soft" onClick={save}>
          {page.friends.exportTable}
        </button>
        {onRemove && (
          <button type="button" class="soft" onClick={onRemove}>
            {page.friends.remove}
          </button>
        )}
      </div>
    </section>
  );
}

function Spread({ table }: { table: ResultTable }): VNode {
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
      <thead>
        <tr>
          <th scope="col">{friends.headings.guesses}</th>
          <th scope="col">{friends.players}</th>
          {hasBest && <th scope="col">{friends.bestPlay}</th>}
        </tr>
      </thead>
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
