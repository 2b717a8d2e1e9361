import { expect, test } from 'vitest';
import {
  classOf,
  HOSTILE_NAMES,
  REMARK,
  submissionOf,
  unplayedOf,
} from '../../../test/support/marks.js';
import type { SubmissionMarks } from '../marks.js';
import { reportFiles } from './folder.js';

const filesOf = (...submissions: SubmissionMarks[]): Record<string, string> =>
  Object.fromEntries(reportFiles(classOf(...submissions)).map(({ name, text }) => [name, text]));

test('the spreadsheet has a BOM, no formula, and words where points are undecided', () => {
  expect(filesOf(submissionOf('=1+1'), unplayedOf('Zoë'))['marks.csv']?.split('\r\n')).toEqual([
    '\ufeff"Pupil","rule-1 (5)","rule-2 (5)","rule-3 (5)","rule-4 (5)","Points","Undecided points","Out of","Problem","platformId","late"',
    '"\'=1+1","5","0","untested","by eye","5","10","20",,,',
    '"Zoë","untested","untested","untested","untested","undecided","20","20","No program was found.",,',
    '',
  ]);
});

test('names and output stay text', () => {
  const files = filesOf(...HOSTILE_NAMES.map((name) => submissionOf(name)));
  for (const name of ['index.html', 'img-src-x.html']) {
    expect(files[name]).toContain('<bdi>&lt;img src=x&gt;</bdi>');
    expect(files[name]).not.toMatch(/<img|<b>number/);
  }
});

test('the class page links every pupil and ranks the misses', () => {
  const index = filesOf(
    submissionOf('Zoë', ['failed', 'failed']),
    submissionOf('Bo', ['passed', 'failed']),
    unplayedOf('Cy', 2),
  )['index.html'];
  expect(index).toContain('href="Zo%C3%AB.html"');
  expect(index).toMatch(/No program was found.*missed most.*rule-2.*2 of 2.*rule-1.*1 of 2/s);
});

test("a pupil's page starts with what works, and tells of no one else", () => {
  const ada = submissionOf('Ada', undefined, { remarks: [REMARK] });
  const page = filesOf(ada, submissionOf('Grace'))['Ada.html'];
  expect(page).toMatch(
    /What works.*to fix.*never checked.*<kbd>101.*will decide.*cost you nothing/s,
  );
  expect(page).not.toMatch(/Grace|href/);
});

test('a pupil who was not played is not given a zero', () => {
  const files = filesOf(unplayedOf('Ada'));
  expect(files['Ada.html']).toContain('20 points, all still undecided.');
  expect(files['index.html']).not.toContain('<b>0</b>');
});

test('an empty class still gets its files', () => {
  expect(Object.keys(filesOf())).toEqual(['marks.csv', 'index.html']);
});
