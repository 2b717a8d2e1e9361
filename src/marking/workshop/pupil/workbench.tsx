import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useListener } from '../../../common/browser/hooks.js';
import type { Assignment } from '../../assignment/assignment.js';
import { Editor } from '../../browser/editor/editor.js';
import type { Python } from '../../browser/python/python.js';
import { PythonStatus } from '../../browser/python/status.js';
import type { Said } from '../../run/runner.js';
import { CheckList } from './check-list.js';
import { Console } from './console.js';
import { faultsIn } from './faults.js';
import { FileButtons } from './file-buttons.js';
import { TOO_LONG } from './open-file.js';
import { rerunOf } from './rerun.js';
import type { Namesake, SavedWork } from './saved-work.js';
import { fileNameOf } from './starter.js';
import { Tabs } from './tabs.js';
import { Task } from './task.js';
import { useCheck } from './use-check.js';
import { type Rerun, useConsole } from './use-console.js';
import { useWork } from './use-work.js';

interface Props {
  readonly python: Python;
  readonly saved: SavedWork;
  readonly assignment: Assignment;
  readonly links: ComponentChildren;
  /** Nothing of the last pupil's may stay, not even in Undo. */
  onCleared(): void;
}

type Panel = 'Task' | 'Console' | 'Results';

const NAMESAKES: Readonly<Record<Namesake, string>> = {
  'is-shown':
    'This is your program from an earlier copy of this assignment. If the task is a new one, press Start again. The earlier program is kept.',
  'is-newer':
    'You have a newer program for another copy of this assignment. It is under Earlier programs.',
  'is-apart':
    'You have a program for another assignment with this name. To go on with that one, press Earlier programs.',
};

export function Workbench({ python, saved, assignment, links, onCleared }: Props): JSX.Element {
  const file = fileNameOf(assignment);
  const [shown, setShown] = useState<Panel>('Task');
  /** The panel whose line is marked. Reading the task leaves the mark as it is. */
  const [marking, setMarking] = useState<Panel>('Console');
  const [opened, setOpened] = useState<{ line?: number }>();
  const [refusal, refuse] = useState('');
  const [ran, setRan] = useState<{ source: string; times: number }>();
  const work = useWork(saved, assignment, { onTooLong: () => refuse(TOO_LONG), onCleared });
  const terminal = useConsole(python, file);
  const check = useCheck(python, assignment, file);
  const { source } = work;
  useEffect(() => refuse(''), [source]);

  function show(panel: Panel): void {
    setShown(panel);
    if (panel !== 'Task') setMarking(panel);
  }
  function run(prepare?: (stop: AbortSignal) => Promise<Rerun>, caption?: string): void {
    terminal.run(source, prepare, caption);
    setRan({ source, times: (ran?.times ?? 0) + 1 });
    show('Console');
  }
  function startCheck(): void {
    check.start(source);
    setOpened(undefined);
    show('Results');
  }
  function stop(): void {
    terminal.stop();
    check.stop();
  }
  function replay(transcript: readonly Said[], sentence: string): void {
    const then = check.state;
    if (!then) return;
    const prepare = async (stop: AbortSignal): Promise<Rerun> =>
      then.source === source
        ? { script: then.recorder.takeOf(transcript)?.script }
        : rerunOf(transcript, sentence, then, await check.aside(source, stop));
    run(prepare, `The game in which hilo found: ${sentence}`);
  }
  function shortcut(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.repeat) return;
    event.preventDefault();
    if (event.shiftKey) startCheck();
    else run();
  }
  // Before the editor, which has another use for those keys.
  useListener('keydown', shortcut, true);

  const isBusy = (terminal.state && !terminal.state.ending) || (check.state && !check.state.end);
  const marks = check.state?.source === source && check.state.end;
  const line =
    marking === 'Console'
      ? ran?.source === source && terminal.state?.ending?.line
      : typeof marks === 'object' && (opened ?? faultsIn(marks)[0])?.line;
  return (
    <main class="workbench">
      <header>
        <h1>{file}</h1>
        {links}
        <FileButtons
          assignment={assignment}
          source={source}
          earlier={() => saved.earlier(assignment)}
          onReplace={work.replace}
          onRefusal={refuse}
          onClear={() => {
            saved.clear();
            onCleared();
          }}
        />
      </header>
      <div class="writing">
        <div class="buttons">
          <button type="button" class="main" onClick={() => run()}>
            Run
          </button>
          <button type="button" class="soft" aria-disabled={!isBusy} onClick={stop}>
            Stop
          </button>
          <button type="button" class="main" onClick={startCheck}>
            Check
          </button>
          <button type="button" onClick={work.undo}>
            Undo
          </button>
          <button type="button" onClick={work.redo}>
            Redo
          </button>
          <PythonStatus python={python} />
        </div>
        <div role="alert" class="notice">
          {refusal && <p>{refusal}</p>}
          {work.namesake && <p>{NAMESAKES[work.namesake]}</p>}
          {!work.isSaved && (
            <p>
              This browser is not saving your work, because its storage is blocked or full. Press
              Download before you leave.
            </p>
          )}
        </div>
        <Editor label="Your program" marked={line ? [line] : []} {...work.forEditor} />
        <p class="keys quiet">
          Ctrl+Enter runs. Ctrl+Shift+Enter checks. Ctrl+S downloads. Esc and then Tab leaves the
          editor.
        </p>
      </div>
      <Tabs
        shown={shown}
        onShow={show}
        panels={{
          Task: <Task assignment={assignment} />,
          Console: <Console key={ran?.times} state={terminal.state} />,
          Results: (
            <CheckList
              assignment={assignment}
              state={check.state}
              isStale={check.state?.source !== source}
              onReplay={replay}
              onOpen={(line) => setOpened({ line })}
            />
          ),
        }}
      />
    </main>
  );
}
