import type { ClassMarks } from '../marks.js';
import { classPage } from './class-page.js';
import { CLASS_PAGE, pageNamer } from './page-names.js';
import { pupilPage } from './pupil-page.js';
import { spreadsheetOf } from './spreadsheet.js';

/** Everything that `--out` writes. The names are flat, so none can leave the folder. */
export function reportFiles(marks: ClassMarks): { readonly name: string; readonly text: string }[] {
  const namePage = pageNamer();
  const pages = marks.submissions.map((submission) => ({
    name: namePage(submission.pupil),
    submission,
  }));
  return [
    { name: 'marks.csv', text: spreadsheetOf(marks) },
    { name: CLASS_PAGE, text: classPage(marks, pages) },
    ...pages.map(({ name, submission }) => ({
      name,
      text: pupilPage(marks.assignment, submission),
    })),
  ];
}
