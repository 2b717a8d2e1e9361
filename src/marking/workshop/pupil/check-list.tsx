import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Assignment } from '../../assignment/assignment.js';
import type { Judgement, SubmissionMarks } from '../../assignment/marks.js';
import { rounded } from '../../assignment/tally.js';
import type { Blamed } from '../../referee/report.js';
import { causeLines } from '../../reports/evidence.js';
import { pointsInWords } from '../../reports/wording.js';
import type { Said } from '../../run/runner.js';
import { ConsoleText } from './console-text.js';
import { missingModuleIn } from './conversation.js';
import { faultsIn } from './faults.js';
import { PaceChart } from './pace-chart.js';
import type { Progress } from './use-check.js';

interface Props {
  readonly assignment: Assignment;
  readonly state: (Progress & { readonly recorder?: unknown }) | undefined;
  readonly isStale?: boolean;
  readonly onReplay?: (transcript: readonly Said[], sentence: string) => void;
  /** A folded fault was opened. */
  readonly onOpen?: (line: number | undefined) => void;
}

interface FaultProps extends Pick<Props, 'onReplay'> {
  readonly sentence: string;
  readonly cause: string;
  readonly transcript: readonly Said[];
  /** Shows only its sentence, until it is opened. */
  readonly fold?: { onOpen(): void };
}

const STATUSES: Readonly<Record<Judgement['status'] | 'waiting', readonly [string, string]>> = {
  passed: ['✓', 'Passed'],
  failed: ['✗', 'Failed'],
  untested: ['?', 'Not tested'],
  'by-eye': ['?', 'For your teacher'],
  waiting: ['', 'Not tested yet'],
};

export function CheckList({ assignment, state, isStale, onReplay, onOpen }: Props): JSX.Element {
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => top.current?.parentElement?.scrollTo(0, 0), [state?.recorder]);
  if (!state)
    return <p class="quiet">Press Check, and hilo will play your game and say what it finds.</p>;
  const { soFar, end, pace } = state;
  const marks = typeof end === 'object' ? end : undefined;
  const faults = marks ? faultsIn(marks) : [];
  const rank = (id: string): number => faults.findIndex((one) => one.id === id) + 1 || Infinity;
  const rows = [...assignment.requirements.entries()].sort(
    ([, one], [, other]) => rank(one.id) - rank(other.id) || 0,
  );
  const foldOf = ({ line }: Blamed): FaultProps['fold'] => ({ onOpen: () => onOpen?.(line) });
  return (
    <div class="check" ref={top}>
      <div role="status">
        <h2>{marks ? scoreOf(marks) : (end ?? 'hilo is playing your game …')}</h2>
        {marks && <Problem marks={marks} />}
      </div>
      {isStale && <p class="notice">You have changed your program since. Press Check again.</p>}
      {marks && pace && pace.bars.length > 0 && <PaceChart pace={pace} onRun={onReplay} />}
      <ol>
        {rows.map(([place, { id, text, points, extra }]) => {
          const judged = marks?.requirements[place] ?? soFar.get(id);
          const status = judged?.status ?? 'waiting';
          const [sign, words] = STATUSES[status];
          return (
            <li key={id} class={status} data-id={id}>
              <span class="sign" role="img" aria-label={words}>
                {sign}
              </span>
              <div>
                {faults.length > 1 && rank(id) === 1 && <h3>Mend this first</h3>}
                <p>{text}</p>
                {judged?.status === 'failed' && (
                  <Fault
                    {...judged}
                    sentence={judged.detail}
                    onReplay={onReplay}
                    fold={rank(id) === 1 ? undefined : foldOf(judged)}
                  />
                )}
                {judged?.status === 'untested' && !marks?.problem && (
                  <p class="quiet">Not tested. {judged.detail}</p>
                )}
                {status === 'by-eye' && !marks?.problem && (
                  <p class="quiet">Your teacher marks this one.</p>
                )}
              </div>
              <span class="points">
                {status === 'passed' ? points : status === 'failed' ? 0 : '–'} of {points}
                {extra && ' extra'}
              </span>
            </li>
          );
        })}
      </ol>
      {marks && marks.remarks.length > 0 && <h3>Also worth a look. These cost no points.</h3>}
      {marks?.remarks.map((remark) => (
        <Fault key={remark.sentence} {...remark} onReplay={onReplay} fold={foldOf(remark)} />
      ))}
    </div>
  );
}

export function scoreOf({ points, undecidedPoints, maxPoints }: SubmissionMarks): string {
  const earned = `${rounded(points)} of ${pointsInWords(maxPoints)}`;
  return undecidedPoints > 0 ? `${earned}, with ${rounded(undecidedPoints)} not decided` : earned;
}

function Problem({ marks }: { readonly marks: SubmissionMarks }): JSX.Element | null {
  const { problem, requirements } = marks;
  if (problem === null) return null;
  const isInList = requirements.some(({ detail }) => detail === problem);
  return (
    <p class="notice">
      {isInList
        ? 'Mend the fault below first. The rest cannot be tested until then.'
        : `${missingModuleIn(problem) ?? problem} So the game could not be played.`}
    </p>
  );
}

export function Fault({ sentence, cause, transcript, fold, onReplay }: FaultProps): JSX.Element {
  const evidence = (
    <>
      {cause && <p>{causeLines(cause)}</p>}
      {transcript.length > 0 && (
        <>
          {onReplay && (
            <button type="button" class="soft" onClick={() => onReplay(transcript, sentence)}>
              Run this game
            </button>
          )}
          <pre>
            <ConsoleText said={transcript} />
          </pre>
        </>
      )}
    </>
  );
  return fold && (cause || transcript.length > 0) ? (
    <details onToggle={({ currentTarget }) => currentTarget.open && fold.onOpen()}>
      <summary class="sentence">{sentence}</summary>
      <div class="fault">{evidence}</div>
    </details>
  ) : (
    <div class="fault">
      <p class="sentence">{sentence}</p>
      {evidence}
    </div>
  );
}
