import type { RequirementMark, SubmissionMarks } from '../../assignment/marks.js';

export type Failure = Extract<RequirementMark, { status: 'failed' }>;

/**
 * In the order to mend them: a crash, then what a game shows, and then the rest, such as a comment.
 * A fault whose line is known is the easier to start with.
 */
export function faultsIn({ requirements }: SubmissionMarks): Failure[] {
  const urgency = ({ id, transcript, line }: Failure): number =>
    id === 'runs' ? 3 : transcript.length === 0 ? 0 : line ? 2 : 1;
  return requirements
    .filter((one): one is Failure => one.status === 'failed')
    .sort((one, other) => urgency(other) - urgency(one));
}
