import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { csvOf } from '../../csv/csv.js';
import { isChallenge } from '../../game/codes.js';
import type { ResultRow, ResultTable } from '../../history/results.js';
import { nameFor, nameInSentence } from '../../words/names.js';
import { sheetNameOf, sheetOf, shortTitleOf, titleOf } from '../../words/results.js';
import { download } from '../download.js';
import { focusMain, useFocus } from '../focus.js';
import type { GameOnScreen } from '../use-game.js';
import { useGrouped, useWords } from '../words.js';
import { Comparison } from './comparison.js';
import { type Editing, Ranking } from './ranking.js';
import { Spread } from './spread.js';
import { TitleField } from './title-field.js';

interface TablesProps {
  readonly game: GameOnScreen;
  /** Only the table of this game. */
  readonly code?: string;
  /** The codes of the results that have just arrived. */
  readonly marked?: readonly string[];
}

/** Read from storage at each drawing, which another tab's change also brings about. */
export function Tables({ game, code, marked = [] }: TablesProps): VNode {
  const [, redraw] = useState({});
  const tables = game.stores.friends.tables().filter((table) => !code || table.code === code);
  return (
    <>
      {tables.map((table) => (
        <Table key={table.code} {...{ table, game, marked }} onChange={() => redraw({})} />
      ))}
    </>
  );
}

interface TableProps {
  readonly table: ResultTable;
  readonly game: GameOnScreen;
  readonly marked: readonly string[];
  readonly onChange: () => void;
}

function Table({ table, game, marked, onChange }: TableProps): VNode {
  const grouped = useGrouped();
  const words = useWords();
  const said = words.page.friends;
  const { friends } = game.stores;
  const { code, rows, title, setOn } = table;
  const [isEditing, setEditing] = useState(false);
  const [opened, setOpened] = useState<string | null>(null);
  const editButton = useRef<HTMLButtonElement>(null);
  const openRow = rows.find(({ text }) => text === opened);
  const about = grouped(titleOf(words, table));

  const save = (): void => {
    // A tab in the background may not have been told of the latest results.
    const latest = friends.tableOf(code) ?? table;
    download(sheetNameOf(latest), 'text/csv', csvOf(sheetOf(words, [latest])));
  };
  const afterRemoving = (): void => {
    // A reload of a result's own address would bring it back.
    if (game.place.result) game.go({ screen: 'friends' });
    onChange();
  };
  const removeTable = (): void => {
    if (!confirm(said.reallyRemove)) return;
    friends.removeTable(code);
    focusMain();
    afterRemoving();
  };
  const editing: Editing = {
    rename(row, name) {
      friends.rename(row, name);
      onChange();
    },
    remove(row) {
      if (!confirm(said.reallyRemoveRow(nameInSentence(words, row.name)))) return;
      friends.removeRow(row);
      if (friends.tableOf(code)) editButton.current?.focus();
      else focusMain();
      afterRemoving();
    },
  };
  const retitle = (typed: string): void => {
    friends.noteSet(code, typed);
    onChange();
  };
  return (
    <section class="card sheet results" aria-label={title ? `${title} ${about}` : about}>
      <header>
        <h2>
          <bdi>{shortTitleOf(words, table)}</bdi>
        </h2>
        <p class="quiet">
          {setOn && <time dir="ltr">{setOn}</time>} {about}
        </p>
      </header>
      {!friends.isSaved(code) && <p class="notice">{said.notKept}</p>}
      <div class="actions start">
        {isChallenge(code) && (
          <button
            type="button"
            class="soft"
            onClick={() => game.go({ screen: 'friends', shown: code })}
          >
            {said.showCode}
          </button>
        )}
        {rows.length > 0 && (
          <button type="button" class="soft" onClick={save}>
            {said.exportTable}
          </button>
        )}
        <button ref={editButton} type="button" class="soft" onClick={() => setEditing(!isEditing)}>
          {isEditing ? said.done : said.edit}
        </button>
        {isEditing && (
          <button type="button" class="soft" onClick={removeTable}>
            {said.remove}
          </button>
        )}
      </div>
      {isEditing && friends.hasSet(code) && <TitleField initial={title} onTitle={retitle} />}
      {!isEditing && <p class="quiet">{rows.length > 0 ? said.pressAName : said.noResults}</p>}
      {rows.length > 0 && (
        <div class="columns">
          <Ranking
            {...{ rows, marked, opened }}
            onOpen={setOpened}
            editing={isEditing ? editing : null}
          />
          <Spread table={table} />
        </div>
      )}
      {openRow && <Guesses key={opened} row={openRow} game={game} />}
    </section>
  );
}

/** They stay hidden from anyone who has neither played the game nor set it. */
function Guesses({
  row,
  game: { stores, shelf, go },
}: {
  row: ResultRow;
  game: GameOnScreen;
}): VNode {
  const words = useWords();
  const said = words.page.friends;
  const shown = useFocus<HTMLDivElement>();
  const { name, result } = row;
  // There, the first game on the device is a teacher's trial or another pupil's.
  const isForClass =
    stores.friends.hasSet(result.code) || shelf.turns.results(result.code).length > 1;
  const own = isForClass ? undefined : stores.history.firstOf(result.code);
  return (
    <div ref={shown} tabIndex={-1} class="sheet">
      {own || isForClass ? (
        <Comparison name={nameFor(words, name)} result={result} own={own} />
      ) : (
        <>
          <p>{said.noSpoilers}</p>
          <button
            type="button"
            class="main"
            onClick={() => go({ screen: 'play', game: result.code })}
          >
            {said.playFirst}
          </button>
        </>
      )}
    </div>
  );
}
