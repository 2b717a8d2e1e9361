import type { RequirementMark, SubmissionMarks } from '../../assignment/marks.js';

export type Failure = Extract<RequirementMark, { status: 'failed' }>;

/** In the order to mend them: a crash, then what a game shows, and then the rest, such as a comment. */
export function faultsIn({ requirements }: SubmissionMarks): Failure[] {
  const urgency = ({ id, transcript }: Failure): number =>
    Number(id === 'runs') + Number(transcript.length > 0);
  return requirements
    .filter((one): one is Failure => one.status === 'failed')
    .sort((one, other) => urgency(other) - urgency(one));
}
