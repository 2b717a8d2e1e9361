// The pupil's screens: the choice of an assignment, and the workbench for one.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Assignment } from '../../assignment/assignment.js';
import { BUILT_IN } from '../../assignment/built-in.js';
import type { Python } from '../../browser/python/python.js';
import { PythonStatus } from '../../browser/python/status.js';
import { SavedWork } from './saved-work.js';
import { summaryOf } from './task-words.js';
import { Workbench } from './workbench.js';
import './pupil.css';

interface Props {
  readonly python: Python;
  /** The one that the teacher put in this page. */
  readonly given: Assignment | undefined;
  /** The name in the address. */
  readonly chosen: string;
}

const saved = new SavedWork(() => localStorage);
addEventListener('beforeunload', (leaving) => saved.isAtRisk && leaving.preventDefault());

export function Pupil({ python, given, chosen }: Props): JSX.Element {
  const assignment = given ?? BUILT_IN.find(({ name }) => name === chosen);
  const [clearings, setClearings] = useState(0);
  useEffect(() => {
    document.title = assignment ? `${assignment.name}: hilo workshop` : 'hilo workshop';
  }, [assignment]);
  if (!assignment) return <Choice python={python} />;
  return (
    <Workbench
      key={`${assignment.name} ${clearings}`}
      python={python}
      saved={saved}
      assignment={assignment}
      links={given ? <a href="#mark">For teachers</a> : <a href="#choose">Other assignments</a>}
      onCleared={() => setClearings((count) => count + 1)}
    />
  );
}

/** It fetches Python, so that a visit that stops here is enough to work offline. */
function Choice({ python }: Pick<Props, 'python'>): JSX.Element {
  return (
    <main class="choice">
      <h1>The hilo workshop</h1>
      <p>Write a guessing game in Python, run it, and let hilo check it. Choose your assignment.</p>
      <ol>
        {BUILT_IN.map((assignment) => (
          <li key={assignment.name}>
            <a class="card" href={`#${assignment.name}`}>
              <h2>
                {assignment.name} {saved.get(assignment) !== null && <mark>begun</mark>}
              </h2>
              {summaryOf(assignment)}
            </a>
          </li>
        ))}
      </ol>
      <p>
        Teachers: <a href="#make">Make an assignment</a>, or{' '}
        <a href="#mark">mark a class's programs</a>.
      </p>
      <PythonStatus python={python} />
    </main>
  );
}
