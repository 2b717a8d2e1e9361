// Ties the editor to the saved work, and to other tabs.
import { isolateHistory, redo, undo } from '@codemirror/commands';
import type { Extension, Transaction } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Assignment } from '../../assignment/assignment.js';
import { editing } from '../../browser/editor/editing.js';
import type { Namesake, SavedWork } from './saved-work.js';
import { starterFor } from './starter.js';

/** A step that takes out fewer characters is an ordinary edit, however short the program. */
const LEAST_REPLACED = 30;
/** The editor treats it as a paste. */
const REPLACING = 'input.paste.whole';

interface Listeners {
  onTooLong(): void;
  /** Another tab has cleared the work. */
  onCleared(): void;
}

interface Work {
  readonly source: string;
  readonly isSaved: boolean;
  /** Until the pupil changes the program. */
  readonly namesake: Namesake | undefined;
  readonly forEditor: { source: string; editing: Extension; onView(view: EditorView): void };
  /** As one step that Undo takes back. */
  replace(source: string): void;
  undo(): void;
  redo(): void;
}

export function useWork(saved: SavedWork, assignment: Assignment, listeners: Listeners): Work {
  const [starter] = useState(() => starterFor(assignment));
  const view = useRef<EditorView | null>(null);
  // As this tab last read or wrote it.
  const stored = useRef<string | null>(null);
  const [first] = useState(() => {
    stored.current = saved.get(assignment);
    return stored.current ?? starter;
  });
  const [source, setSource] = useState(first);
  const [namesake, setNamesake] = useState(() => saved.namesakeOf(assignment));
  const [isSaved, setSaved] = useState(() => saved.canKeep() && !saved.isAtRisk);

  const extension = useMemo(() => {
    const onChange = (text: string, steps: readonly Transaction[]): void => {
      setSource(text);
      setNamesake(undefined);
      // Writing back what another tab wrote could overwrite its next keystroke.
      if (text === stored.current) return;
      stored.current = text;
      saved.set(assignment, text);
      for (const old of steps.filter(isReplacement).map(({ startState }) => `${startState.doc}`))
        if (old !== starter && old.trim()) saved.keepReplaced(assignment, old);
      setSaved(!saved.isAtRisk);
    };
    return editing({ onChange, onTooLong: listeners.onTooLong });
  }, []);

  function replace(insert: string, userEvent?: string): void {
    view.current?.dispatch({
      changes: { from: 0, to: view.current.state.doc.length, insert },
      userEvent,
      annotations: isolateHistory.of('full'),
    });
  }

  useEffect(() => {
    const catchUp = (): void => {
      const now = saved.get(assignment);
      if (now === stored.current) return;
      stored.current = now;
      if (now === null) listeners.onCleared();
      else replace(now);
    };
    // A tab that was asleep hears of no storage event.
    const events = ['storage', 'focus', 'pageshow'];
    for (const event of events) addEventListener(event, catchUp);
    return () => {
      for (const event of events) removeEventListener(event, catchUp);
    };
  }, []);

  const onView = (made: EditorView): void => {
    view.current = made;
    made.dispatch({ selection: { anchor: made.state.doc.length } });
    // On a tablet the keyboard would cover the task.
    if (!matchMedia('(pointer: coarse)').matches) made.focus();
  };
  return {
    source,
    isSaved,
    namesake,
    forEditor: { source: first, editing: extension, onView },
    replace: (text) => replace(text, REPLACING),
    undo: () => view.current && undo(view.current),
    redo: () => view.current && redo(view.current),
  };
}

/** By a button, or by selecting most of the program and typing over it. */
function isReplacement(step: Transaction): boolean {
  let removed = 0;
  step.changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  const isMost = removed >= Math.max(LEAST_REPLACED, step.startState.doc.length / 2);
  return isMost || step.isUserEvent(REPLACING);
}
