import type { Finding } from '../../check/report.js';
import type { Said } from '../../run/runner.js';
import type { RequirementMark, SubmissionMarks } from '../marks.js';
import { type Markup, markup } from './markup.js';
import { page, section } from './page.js';
import { isUndecided } from './tally.js';
import { pointsInWords, printedLines, totalInWords } from './wording.js';

/** It is handed to the pupil, so it is given no one else's marks and links nowhere. */
export function pupilPage(assignment: string, marks: SubmissionMarks): string {
  const { pupil, file, problem, notes, requirements, remarks } = marks;
  const passed = requirements.filter(({ status }) => status === 'passed');
  const failed = requirements.filter(({ status }) => status === 'failed');
  const undecided = requirements.filter(isUndecided);
  const content = markup`<header>
<p class="quiet">Feedback on <bdi>${assignment}</bdi>${file && markup` · <bdi>${file}</bdi>`}</p>
<h1><bdi>${pupil}</bdi></h1>
<p class="total">${totalInWords(marks)}</p>
${problem && markup`<p class="card untested"><b>Your program could not be played.</b> ${problem} Your teacher can help you with what to do next.</p>`}
${notes.map((note) => markup`<p class="card">${note}</p>`)}
</header>
${section('What works', null, passed.map(requirementCard))}
${section('What to fix', 'Each of these is a chance to make your game better.', failed.map(requirementCard))}
${section('What your teacher will decide', 'These points are not lost. They need a person to look at your work.', undecided.map(requirementCard))}
${section('Also worth knowing', 'The assignment does not ask for these, so they cost you nothing.', remarks.map(remarkCard))}`;
  return page(`Feedback on ${assignment}: ${pupil}`, 'pupil', content);
}

function requirementCard(mark: RequirementMark): Markup {
  const points = pointsInWords(mark.points);
  const card = (title: Markup, worth: string, body: Markup | null): Markup =>
    markup`<li class="card ${mark.status}"><div class="line">${title}<span class="worth">${worth}</span></div>${body}</li>\n`;
  if (mark.status === 'passed') return card(markup`<p>${mark.text}</p>`, `✓ ${points}`, null);
  const title = markup`<h3>${mark.text}</h3>`;
  const detail = markup`<p>${mark.detail}</p>`;
  return mark.status === 'failed'
    ? card(title, `worth ${points}`, markup`${detail}${evidence(mark.cause, mark.transcript)}`)
    : card(title, `${points} undecided`, detail);
}

function remarkCard({ sentence, cause, transcript }: Finding): Markup {
  return markup`<li class="card"><h3>${sentence}</h3>${evidence(cause, transcript)}</li>\n`;
}

function evidence(cause: string, transcript: readonly Said[]): Markup {
  return markup`${cause && markup`<p><b>Likely cause:</b> ${cause}</p>`}
${transcript.length > 0 && markup`<div class="transcript">${transcript.map(turn)}</div>`}`;
}

function turn({ by, text }: Said): Markup {
  if (by === 'program') return markup`<samp>${printedLines(text).join('\n')}</samp>`;
  const typed = text === '' ? 'just Enter' : markup`<kbd>${text}</kbd>`;
  return markup`<p class="typed">Player types: ${typed}</p>`;
}
