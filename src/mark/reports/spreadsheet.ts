import { stringify } from 'csv-stringify/sync';
import type { ClassMarks, PupilMarks, RequirementMark } from '../marks.js';
import { isUndecided, isWhollyUndecided, requirementsOf } from './tally.js';
import { rounded, STATUS_WORDS } from './wording.js';

type Cell = string | number | null;

export function spreadsheetOf(marks: ClassMarks): string {
  const head = [
    'Pupil',
    ...requirementsOf(marks).map(({ id, points }) => `${id} (${points})`),
    'Points',
    'Undecided points',
    'Out of',
    'Problem',
    'platformId',
    'late',
  ];
  return stringify([head, ...marks.submissions.map(rowOf)], {
    // Without it, Excel reads accents in the computer's old code page.
    bom: true,
    escape_formulas: true,
    // Many spreadsheets also split at a semicolon or a tab, unless it is in quotes.
    quoted_string: true,
    record_delimiter: 'windows',
  });
}

function rowOf(marks: PupilMarks): Cell[] {
  return [
    marks.pupil,
    ...marks.requirements.map(earned),
    isWhollyUndecided(marks) ? 'undecided' : rounded(marks.points),
    rounded(marks.undecidedPoints),
    rounded(marks.maxPoints),
    marks.problem,
    marks.platformId,
    marks.late === null ? null : String(marks.late),
  ];
}

function earned(mark: RequirementMark): Cell {
  if (isUndecided(mark)) return STATUS_WORDS[mark.status];
  return mark.status === 'passed' ? mark.points : 0;
}
