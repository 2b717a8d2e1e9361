// "Make an assignment": where a draft comes from, and which of the two screens is shown.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useClickGuard } from '../../../common/browser/click-guard.js';
import { type Assignment, readAssignment } from '../../assignment/assignment.js';
import { BUILT_IN, withFirst } from '../../assignment/built-in.js';
import type { Python } from '../../browser/python/python.js';
import { sourceIn } from '../pupil/open-file.js';
import { type Asked, Question } from '../pupil/question.js';
import { useDroppedFile } from '../pupil/use-dropped-file.js';
import { propose } from './answer.js';
import { type Draft, draftOf } from './draft.js';
import { EditingScreen } from './editing-screen.js';
import {
  type Answer,
  keepAnswer,
  keepDraft,
  keepSecretInEntry,
  keptAnswer,
  keptDraft,
} from './kept.js';
import { FORM, Start } from './start.js';
import './make.css';

interface Props {
  readonly python: Python;
  /** The one that is built into the page. */
  readonly given: Assignment | undefined;
  readonly hash: string;
}

const UNKEPT =
  "This browser is not keeping your draft, because its storage is blocked or full. Save the assignment's file before you leave.";

export function Make({ python, given, hash }: Props): JSX.Element | null {
  const [draft, setDraft] = useState(keptDraft);
  const [answer, setAnswer] = useState<Answer>();
  const [trouble, setTrouble] = useState('');
  const [isPlaying, setPlaying] = useState(false);
  const [asked, ask] = useState<Asked>();
  const playing = useRef<AbortController | null>(null);
  const isEditing = hash === FORM && draft !== undefined;
  useClickGuard();
  useDroppedFile(open);
  useLayoutEffect(keepSecretInEntry, [hash]);
  useEffect(() => stopPlaying, [hash]);
  useEffect(() => {
    document.title = 'Make an assignment: hilo workshop';
    keptAnswer().then(setAnswer);
  }, []);

  function changeDraft(changed: Draft): void {
    setDraft(changed);
    setTrouble(keepDraft(changed) ? '' : UNKEPT);
  }
  function changeAnswer(source: string, faults: Answer['faults'] = []): void {
    setAnswer({ source, faults });
    keepAnswer({ source, faults });
  }
  function stopPlaying(): void {
    playing.current?.abort();
    setPlaying(false);
  }
  function begin(assignment: Assignment, proposedFrom?: Answer): void {
    stopPlaying();
    const onYes = (): void => {
      changeDraft(draftOf(assignment));
      changeAnswer(proposedFrom?.source ?? answer?.source ?? '', proposedFrom?.faults);
      location.hash = FORM;
    };
    if (draft?.isEdited)
      ask({ question: `Replace your draft, ${draft.entries.name}?`, yes: 'Replace it', onYes });
    else onYes();
  }
  async function proposeFrom(source: string): Promise<void> {
    stopPlaying();
    if (!source.trim()) return setTrouble('Type your answer in the box first, or choose its file.');
    playing.current = new AbortController();
    const { signal } = playing.current;
    setTrouble('');
    setPlaying(true);
    const proposal = await propose(python, source, signal);
    if (signal.aborted) return;
    setPlaying(false);
    if (!proposal.ok) return setTrouble(`hilo could not use your answer. ${proposal.error}`);
    begin(proposal.value.assignment, { source, faults: proposal.value.faults });
  }
  async function open([file]: readonly [File, ...File[]]): Promise<void> {
    if (/\.json$/i.test(file.name)) {
      const read = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
      const own = await readAssignment({ size: file.size, read }).catch(() => undefined);
      if (own?.ok) return begin(own.value);
      return setTrouble(`${file.name} is not an assignment: ${own?.error ?? 'it cannot be read.'}`);
    }
    const opened = await sourceIn(file);
    if ('refusal' in opened) return setTrouble(opened.refusal);
    setTrouble('');
    changeAnswer(opened.source);
    if (!isEditing) await proposeFrom(opened.source);
  }
  function type(source: string): void {
    stopPlaying();
    changeAnswer(source);
  }

  if (!answer) return null;
  const shared = { python, trouble, onSource: type, onFiles: open };
  return (
    <>
      {isEditing ? (
        <EditingScreen {...shared} draft={draft} answer={answer} onDraft={changeDraft} />
      ) : (
        <Start
          {...shared}
          source={answer.source}
          draft={draft}
          choices={withFirst(given, BUILT_IN)}
          isPlaying={isPlaying}
          onPropose={() => proposeFrom(answer.source)}
          onChoose={begin}
        />
      )}
      {asked && <Question asked={asked} onClose={() => ask(undefined)} />}
    </>
  );
}
