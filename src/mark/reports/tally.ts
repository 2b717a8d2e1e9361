import type { ClassMarks, RequirementMark, SubmissionMarks } from '../marks.js';

export type Requirement = Pick<RequirementMark, 'id' | 'text' | 'points'>;

export interface Miss {
  readonly requirement: Requirement;
  readonly failed: number;
  /** The pupils who passed or failed it. The rest may yet do either. */
  readonly decided: number;
}

export function isUndecided({ status }: RequirementMark): boolean {
  return status === 'untested' || status === 'by-eye';
}

/** Such a pupil has no total yet, and a 0 would read as one. */
export function isWhollyUndecided({ requirements }: SubmissionMarks): boolean {
  return requirements.every(isUndecided);
}

/** A table's columns, which are the same for every pupil. */
export function requirementsOf({ submissions }: ClassMarks): readonly Requirement[] {
  return submissions[0]?.requirements ?? [];
}

/** Every requirement that someone failed, the most failed first. */
export function mostMissed(marks: ClassMarks): Miss[] {
  return requirementsOf(marks)
    .map((requirement, column) => {
      const decided = marks.submissions
        .flatMap(({ requirements }) => requirements[column] ?? [])
        .filter((mark) => !isUndecided(mark));
      const failed = decided.filter(({ status }) => status === 'failed').length;
      return { requirement, failed, decided: decided.length };
    })
    .filter(({ failed }) => failed > 0)
    .sort((one, other) => other.failed - one.failed);
}
