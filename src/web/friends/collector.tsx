import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { exceedsBytes } from '../../game/input/lines.js';
import { findResults, MAX_RESULTS_BYTES, type ResultTable } from '../../history/results.js';
import { describeDamage } from '../../words/results.js';
import { textOf } from '../field.js';
import { focusMain } from '../focus.js';
import { useListener } from '../hooks.js';
import type { GameOnScreen } from '../use-game.js';
import { useNotice, useWords } from '../words.js';
import { ResultsTable } from './results-table.js';

export function Collector({ game: { stores, go } }: { game: GameOnScreen }): VNode {
  const words = useWords();
  const said = words.page.friends;
  const [tables, setTables] = useState(() => stores.friends.tables());
  const [status, setStatus] = useNotice<readonly string[]>([]);
  const reread = (): void => setTables(stores.friends.tables());
  // A camera opens each result in a tab of its own.
  useListener('storage', reread);
  const submit = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const text = textOf(event.currentTarget, 'text');
    if (exceedsBytes(text, MAX_RESULTS_BYTES)) {
      setStatus([words.friends.tooLong(MAX_RESULTS_BYTES / 2 ** 20)]);
      return;
    }
    const { results, damaged } = findResults(text);
    const added =
      results.length === 0 ? words.friends.none : words.friends.added(stores.friends.add(results));
    setStatus([
      added,
      ...describeDamage(words, damaged),
      ...(stores.local.hasFailed ? [said.notKept] : []),
    ]);
    if (results.length > 0 && damaged.length === 0) event.currentTarget.reset();
    reread();
  };
  const remove = (table: ResultTable): void => {
    if (!confirm(said.reallyRemove)) return;
    stores.friends.remove(table);
    focusMain();
    reread();
  };
  return (
    <>
      <form class="card sheet collector" aria-labelledby="collect" onSubmit={submit}>
        <h2 id="collect">{said.collect}</h2>
        <label>
          {said.paste}
          <textarea name="text" dir="auto" rows={3} spellcheck={false} />
        </label>
        <button type="submit" class="main">
          {said.add}
        </button>
        <div role="status">
          {status.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      </form>
      {tables.map((table) => (
        <ResultsTable key={table.code} table={table} go={go} onRemove={() => remove(table)} />
      ))}
    </>
  );
}
