import type { VNode } from 'preact';
import { MAX_NAME_LENGTH, parseName } from '../../game/input/names.js';
import type { ResultRow } from '../../history/results.js';
import { nameInSentence } from '../../words/names.js';
import { cellsOf } from '../../words/results.js';
import { Stars } from '../stars.js';
import { TableHead } from '../table-head.js';
import { useWords } from '../words.js';

interface RankingProps {
  readonly rows: readonly ResultRow[];
  /** The codes of the rows to pick out. */
  readonly marked: ReadonlySet<string>;
  /** The code of the row whose guesses are on show. */
  readonly opened: string | null;
  readonly onOpen: (code: string | null) => void;
  readonly editing: Editing | null;
}

export interface Editing {
  rename(row: ResultRow, name: string): void;
  markAgain(row: ResultRow, again: boolean): void;
  remove(row: ResultRow): void;
}

export function Ranking({ rows, marked, opened, onOpen, editing }: RankingProps): VNode {
  const words = useWords();
  const said = words.page.friends;
  const { name, stars, guesses, outcome } = words.friends.headings;
  return (
    <table class="ranking">
      <TableHead headings={[name, stars, guesses, outcome]} />
      <tbody>
        {rows.map((row) => {
          const cells = cellsOf(words, row);
          const isOpen = row.text === opened;
          return (
            <tr key={row.text} class={marked.has(row.text) ? 'arrived' : undefined}>
              <th scope="row">
                {editing ? (
                  <>
                    <input
                      dir="auto"
                      aria-label={name}
                      defaultValue={cells.name}
                      maxLength={MAX_NAME_LENGTH}
                      onInput={(event) =>
                        editing.rename(row, parseName(event.currentTarget.value) ?? row.name)
                      }
                    />
                    <label class="tick">
                      <input
                        type="checkbox"
                        checked={row.again}
                        onChange={() => editing.markAgain(row, !row.again)}
                      />
                      {words.friends.again}
                    </label>
                    <button type="button" onClick={() => editing.remove(row)}>
                      {said.removeRow(nameInSentence(words, row.name))}
                    </button>
                  </>
                ) : (
                  <button
                    type="button"
                    aria-expanded={isOpen}
                    onClick={() => onOpen(isOpen ? null : row.text)}
                  >
                    <bdi>{cells.name}</bdi>
                  </button>
                )}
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
  );
}
