import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { localDate } from '../../game/calendar.js';
import { encodingOf } from '../../game/history/reader.js';
import { type ModeStatistics, statisticsOf } from '../../game/history/statistics.js';
import { MODE_NAMES, type ModeName } from '../../game/mode-names.js';
import {
  chartsOf,
  describeFigures,
  describeImport,
  describeRefusal,
  describeTotals,
} from '../../game/words/history.js';
import { counted } from '../../game/words/phrasing.js';
import { useFocus } from '../focus.js';
import type { Page } from '../page.js';

const EXPORT_NAME = 'hilo-history.jsonl';

export function StatsScreen({ page }: { page: Page }): VNode {
  const [status, setStatus] = useState('');
  const { entries, reader } = page.history.read();
  const stats = statisticsOf(
    entries.map((entry) => entry.record),
    localDate(new Date()),
  );

  const download = (): void => {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(
      new Blob([page.history.export()], { type: 'application/jsonl' }),
    );
    link.download = EXPORT_NAME;
    link.click();
    setStatus(`Exported ${counted(stats.played, 'game')} to ${EXPORT_NAME}.`);
  };
  const upload = async ({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const imported = page.history.import(new TextDecoder(encodingOf(bytes)).decode(bytes));
      setStatus(
        imported.refusal ? describeRefusal(file.name, imported.refusal) : describeImport(imported),
      );
    } catch {
      setStatus(`${file.name} could not be read. Nothing was changed.`);
    }
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
    page.redraw();
  };
  return (
    <div>
      <div class="card sheet">
        <h1 ref={useFocus()} data-first tabIndex={-1}>
          Your statistics
        </h1>
        <p>{describeTotals(stats)}</p>
        {reader.unreadable > 0 && (
          <p class="notice">
            Skipped {counted(reader.unreadable, 'stored record')}: damaged, or from a newer hilo.
            Nothing was removed.
          </p>
        )}
        <div class="actions start">
          <button type="button" class="soft" onClick={download}>
            Export
          </button>
          <label class="soft file">
            Import
            <input type="file" class="unseen" onChange={upload} />
          </label>
          <p class="quiet">
            Your games stay in this browser. The file also works with the terminal game.
          </p>
        </div>
        <p role="status">{status}</p>
      </div>
      <div class="cards">
        {MODE_NAMES.map((name) => {
          const mode = stats.modes[name];
          return mode && <ModeCard key={name} name={name} stats={mode} />;
        })}
      </div>
    </div>
  );
}

function ModeCard({ name, stats }: { name: ModeName; stats: ModeStatistics }): VNode {
  return (
    <section class="card sheet mode" aria-label={name}>
      <h2>{name}</h2>
      <dl class="figures small">
        {describeFigures(name, stats).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {chartsOf(stats).map(({ title, bars }) => (
        <table key={title} class="chart">
          <caption>{title}</caption>
          <tbody>
            {bars.map(({ label, size, value }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>
                  <i class="bar" style={{ '--size': size }} />
                  {value}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </section>
  );
}
