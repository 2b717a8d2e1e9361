import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FileButton } from '../../../common/browser/file-button.js';
import { type Assignment, readAssignment } from '../../assignment/assignment.js';
import { BUILT_IN, withFirst } from '../../assignment/built-in.js';
import { notesOnRenaming } from '../../assignment/renamed.js';
import type { Python } from '../../browser/python/python.js';
import { PythonStatus } from '../../browser/python/status.js';
import { addressOf, go } from '../address.js';
import { dateInWords, Heading, Names, Trouble } from '../controls.js';
import { useLoaded } from '../hooks.js';
import { LockButton } from '../keeping/lock-button.js';
import { OtherClasses } from '../keeping/other-classes-list.js';
import type { StoredClasses } from '../keeping/stored-classes.js';
import { DropZone } from './drop-zone.js';
import { readDelivery } from './take-in.js';

interface Props {
  readonly storedClasses: StoredClasses;
  readonly python: Python;
  /** The one that is built into the page. */
  readonly given: Assignment | undefined;
}

const WORKSHOP = '#';
const PUPILS_NAMED = 3;

export function Start({ storedClasses, python, given }: Props): JSX.Element {
  const [choices, setChoices] = useState(() => withFirst(given, BUILT_IN));
  const [name, setName] = useState(choices[0]?.name);
  const [trouble, setTrouble] = useState('');
  const classes = useLoaded(() => storedClasses.list(), [storedClasses]).value ?? [];
  const assignment = choices.find((one) => one.name === name) as Assignment;

  async function openAssignment([file]: readonly [File, ...File[]]): Promise<void> {
    const own = await readAssignment({
      size: file.size,
      read: async () => new Uint8Array(await file.arrayBuffer()),
    });
    setTrouble(own.ok ? '' : `${file.name} is not an assignment: ${own.error}`);
    if (!own.ok) return;
    setChoices(withFirst(own.value, choices));
    setName(own.value.name);
  }

  return (
    <main class="desk start">
      <Heading>Mark a class</Heading>
      <p>
        hilo plays each pupil's Python program in this browser, and sends nothing anywhere. You
        decide what it leaves open, and get grades and feedback to hand back.
      </p>
      <div class="buttons">
        <label class="labelled">
          Assignment
          <select value={name} onChange={(event) => setName(event.currentTarget.value)}>
            {choices.map((one) => (
              <option key={one.name} value={one.name}>
                {one.name}
              </option>
            ))}
          </select>
        </label>
        <FileButton label="Use your own assignment" accept=".json" onFiles={openAssignment} />
        <a href="#make">Make an assignment</a>
      </div>
      <Trouble text={trouble} />
      {notesOnRenaming(assignment).map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      <DropZone
        invitation="Drop the class's zip, folder or files here, as you downloaded them. Each drop makes a new class."
        onDelivery={async (delivery) => {
          const download = await readDelivery(delivery);
          if (download.ok) {
            const { open } = await storedClasses.create(
              assignment,
              download.value,
              delivery.onProgress,
            );
            go({ classId: open.id });
          }
          return download;
        }}
      />
      <PythonStatus python={python} />
      {classes.length > 0 && (
        <section>
          <h2>Classes in this browser</h2>
          <p class="quiet">To add late work, open its class first.</p>
          <ul class="cards">
            {classes.map(({ id, title, date, names, assignment }) => (
              <li key={id}>
                <a href={addressOf({ classId: id })}>
                  <bdi>{title}</bdi>
                </a>
                , marked for <bdi>{assignment.name}</bdi>
                {date && ` on ${dateInWords(date)}`}
                <p class="quiet">
                  <Names names={names} most={PUPILS_NAMED} />
                </p>
              </li>
            ))}
          </ul>
        </section>
      )}
      <p>
        <LockButton /> before you leave this computer.
      </p>
      <OtherClasses />
      <p>
        <a href={WORKSHOP}>The pupils' workshop</a>, where they write and check the assignment
      </p>
    </main>
  );
}
