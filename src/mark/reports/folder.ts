import type { ClassMarks } from '../marks.js';
import { classPage } from './class-page.js';
import { CLASS_PAGE, pageNamer } from './page-names.js';
import { pupilPage } from './pupil-page.js';
import { spreadsheetOf } from './spreadsheet.js';

export const SPREADSHEET = 'marks.csv';

/** The names that `reportFiles` will give, which are known before any marks are. */
export function reportNames(pupils: readonly string[]): string[] {
  return [SPREADSHEET, CLASS_PAGE, ...pupils.map(pageNamer())];
}

/** Everything that `--out` writes. The names are flat, so none can leave the folder. */
export function reportFiles(marks: ClassMarks): { readonly name: string; readonly text: string }[] {
  const namePage = pageNamer();
  const pages = marks.submissions.map((submission) => ({
    name: namePage(submission.pupil),
    submission,
  }));
  return [
    { name: SPREADSHEET, text: spreadsheetOf(marks) },
    { name: CLASS_PAGE, text: classPage(marks, pages) },
    ...pages.map(({ name, submission }) => ({
      name,
      text: pupilPage(marks.assignment, submission),
    })),
  ];
}
