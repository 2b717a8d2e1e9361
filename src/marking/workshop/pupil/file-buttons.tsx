import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../../../common/browser/download.js';
import { FileButton } from '../../../common/browser/file-button.js';
import { useListener } from '../../../common/browser/hooks.js';
import type { Assignment } from '../../assignment/assignment.js';
import { Earlier } from './earlier.js';
import { sourceIn } from './open-file.js';
import { type Asked, Question } from './question.js';
import type { Kept } from './saved-work.js';
import { fileNameOf, starterFor } from './starter.js';
import { useDroppedFile } from './use-dropped-file.js';

interface Props {
  readonly assignment: Assignment;
  readonly source: string;
  earlier(): readonly Kept[];
  onReplace(source: string): void;
  onClear(): void;
  onRefusal(why: string): void;
}

export function FileButtons(props: Props): JSX.Element {
  const { assignment, source, onReplace, onClear, onRefusal } = props;
  const [asked, ask] = useState<Asked>();
  const [earlier, offer] = useState<readonly Kept[]>();
  const starter = starterFor(assignment);
  const save = (): void => download(fileNameOf(assignment), 'text/x-python', source);
  useDroppedFile(open);
  useListener('keydown', (event) => {
    // On a keyboard without Latin letters, only the key's place says which it is.
    const isS = /^[a-z]$/i.test(event.key) ? /s/i.test(event.key) : event.code === 'KeyS';
    if (!isS || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) save();
  });

  function replace(text: string, question: string, yes: string): void {
    if (source === starter || source === text) onReplace(text);
    else ask({ question, yes, onYes: () => onReplace(text) });
  }

  async function open([file]: readonly [File, ...File[]]): Promise<void> {
    const opened = await sourceIn(file);
    if ('refusal' in opened) onRefusal(opened.refusal);
    else replace(opened.source, `Replace your program with ${file.name}?`, 'Replace it');
  }

  const clearing: Asked = {
    question:
      'Remove your programs from this browser, for every assignment? This cannot be undone, so download them first.',
    yes: 'Remove it all',
    onYes: onClear,
  };
  return (
    <div class="buttons">
      <button type="button" class="soft" onClick={save}>
        Download
      </button>
      <FileButton label="Open" onFiles={open} />
      <button
        type="button"
        onClick={() =>
          replace(starter, 'Replace your program with the starting file?', 'Start again')
        }
      >
        Start again
      </button>
      <button type="button" onClick={() => offer(props.earlier())}>
        Earlier programs
      </button>
      <button type="button" onClick={() => ask(clearing)}>
        Clear this computer
      </button>
      {earlier && (
        <Earlier programs={earlier} onChoose={onReplace} onClose={() => offer(undefined)} />
      )}
      {asked && <Question asked={asked} onClose={() => ask(undefined)} />}
    </div>
  );
}
