// What a pupil handed in: the program, a picture beside it, and every file to download.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DeskPupil } from '../../../mark/desk/pupils.js';
import { Editor } from '../../editor/editor.js';
import { Trouble } from '../controls.js';
import { useLoaded } from '../hooks.js';
import type { OpenClass } from '../open-class.js';
import { save } from '../save.js';
import { canShow, FileView, isPicture } from './file-view.js';
import { coloursFor } from './languages.js';
import type { Source } from './use-source.js';

interface Props {
  readonly open: OpenClass;
  readonly pupil: DeskPupil;
  readonly source: Source | null | undefined;
  readonly marked: readonly number[];
  /** Whether a picture opens unasked. */
  readonly showsPicture: boolean;
  /** Takes the program's place. */
  readonly children?: ComponentChildren;
}

export function Work({ open, pupil, source, marked, showsPicture, children }: Props): JSX.Element {
  const pictures = pupil.kept.map(({ name }) => name).filter(isPicture);
  const chart = pictures.find((name) => /ipo|chart/i.test(name)) ?? pictures[0];
  const [shown, setShown] = useState(showsPicture ? chart : undefined);
  const [isLarge, setLarge] = useState(false);
  const [trouble, setTrouble] = useState('');
  const other = useLoaded(async () => shown && open.read(pupil, shown), [shown]);
  const sizes = new Map(pupil.kept.map(({ name, size }) => [name, size]));
  const download = (name: string): Promise<void> =>
    open.read(pupil, name).then(
      (bytes) => save(name.replace(/.*\//, ''), bytes),
      () => setTrouble(`${name} is no longer in this browser.`),
    );

  return (
    <section class="work" aria-label="What was handed in">
      <div class={isLarge && shown ? 'panes large' : 'panes'}>
        {children ||
          (source !== null && (
            <div class="pane">
              <p class="caption">
                <bdi>{source?.file}</bdi>
                {source && source.source !== source.original && ', as you mended it'}
              </p>
              {source && (
                <Editor
                  label={source.file}
                  source={source.source}
                  marked={marked}
                  language={coloursFor(source.main)}
                />
              )}
            </div>
          ))}
        {shown && (
          <div class="pane other">
            <p class="caption">
              <bdi>{shown}</bdi>
              <button type="button" class="small" onClick={() => setLarge(!isLarge)}>
                {isLarge ? 'Smaller' : 'Larger'}
              </button>
            </p>
            {other.value && <FileView key={shown} name={shown} bytes={other.value} />}
            {other.error && <p class="note">It is no longer in this browser.</p>}
          </div>
        )}
      </div>
      <ul class="files">
        {pupil.files.length === 0 && <li class="quiet">There are no files to show.</li>}
        {pupil.files.map((name) => {
          const size = sizes.get(name);
          return (
            <li key={name}>
              <bdi>{name}</bdi>
              {size === undefined ? (
                <span class="quiet">is damaged, or too large to keep here: see your download.</span>
              ) : (
                <>
                  {name !== source?.file && canShow(name, size) && (
                    <button
                      type="button"
                      class="small"
                      aria-label={`${name === shown ? 'Hide' : 'Show'} ${name}`}
                      onClick={() => setShown(name === shown ? undefined : name)}
                    >
                      {name === shown ? 'Hide' : 'Show'}
                    </button>
                  )}
                  <button
                    type="button"
                    class="small"
                    aria-label={`Download ${name}`}
                    onClick={() => download(name)}
                  >
                    Download
                  </button>
                </>
              )}
            </li>
          );
        })}
      </ul>
      <Trouble text={trouble} />
    </section>
  );
}
