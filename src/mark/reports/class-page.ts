import type { ClassMarks, RequirementMark, SubmissionMarks } from '../marks.js';
import { forTheTeacher } from './for-the-teacher.js';
import { type Markup, markup } from './markup.js';
import { page, section } from './page.js';
import {
  isWhollyUndecided,
  type Miss,
  mostMissed,
  type Requirement,
  requirementsOf,
} from './tally.js';
import { pointsInWords, rounded, STATUS_WORDS } from './wording.js';

interface PupilPage {
  readonly name: string;
  readonly submission: SubmissionMarks;
}

type Status = RequirementMark['status'];

const SIGNS: Readonly<Record<Status, string>> = {
  passed: '✓',
  failed: '✗',
  untested: '?',
  'by-eye': '◆',
};

const MISSES_SHOWN = 5;

export function classPage(marks: ClassMarks, pages: readonly PupilPage[]): string {
  const requirements = requirementsOf(marks);
  const legend = (Object.keys(SIGNS) as Status[]).map(
    (status) => markup`<span class="${status}">${sign(status)} ${STATUS_WORDS[status]}</span>`,
  );
  const content = markup`<header>
<h1>Marks for <bdi>${marks.assignment}</bdi></h1>
<p class="quiet">${pages.length} ${pages.length === 1 ? 'pupil' : 'pupils'}. Each name opens a page of feedback to hand back. The same marks are in <a href="marks.csv">marks.csv</a>.</p>
</header>
<h2 id="pupils">Pupils by requirement</h2>
<p class="legend">${legend}<span class="quiet">Untested and by-eye points are undecided: they are yours to give.</span></p>
<div class="scroll" role="region" aria-labelledby="pupils" tabindex="0"><table>
<thead><tr><th scope="col">Pupil</th><th scope="col">Points</th><th scope="col">Undecided</th>${requirements.map(columnHead)}</tr></thead>
<tbody>
${pages.map(row)}</tbody>
</table></div>
${section('Could not be played', null, pages.flatMap(problemCard))}
${section('Notes', null, pages.flatMap(noteCards))}
${forTheTeacher(marks).map(({ heading, lines }) => section(heading, null, lines.map(card)))}
${section('What the class missed most', null, mostMissed(marks).slice(0, MISSES_SHOWN).map(missCard))}
<h2>The requirements</h2>
<dl class="key">${requirements.map(keyEntry)}</dl>`;
  return page(`Marks for ${marks.assignment}`, 'class', content);
}

function sign(status: Status): Markup {
  return markup`<span class="sign" aria-hidden="true">${SIGNS[status]}</span>`;
}

function link({ name, submission }: PupilPage): Markup {
  return markup`<a href="${encodeURIComponent(name)}"><bdi>${submission.pupil}</bdi></a>`;
}

function columnHead({ id, text }: Requirement): Markup {
  return markup`<th scope="col" title="${text}"><span class="upright">${id}</span></th>`;
}

function row(pupil: PupilPage): Markup {
  const { points, undecidedPoints, maxPoints, problem, requirements } = pupil.submission;
  const total = isWhollyUndecided(pupil.submission)
    ? 'undecided'
    : markup`<b>${rounded(points)}</b> / ${rounded(maxPoints)}`;
  const note = problem && markup`<small class="quiet">not played</small>`;
  return markup`<tr><th scope="row">${link(pupil)}${note}</th><td>${total}</td><td>${rounded(undecidedPoints) || 'none'}</td>${requirements.map(cell)}</tr>\n`;
}

function cell(mark: RequirementMark): Markup {
  const tip = mark.detail ?? mark.text;
  return markup`<td class="${mark.status}" title="${tip}">${sign(mark.status)}<span class="unseen">${STATUS_WORDS[mark.status]}</span></td>`;
}

function problemCard(pupil: PupilPage): Markup[] {
  const { problem } = pupil.submission;
  return problem ? [markup`<li class="card untested">${link(pupil)}: ${problem}</li>\n`] : [];
}

function noteCards(pupil: PupilPage): Markup[] {
  return pupil.submission.notes.map((note) => card(markup`${link(pupil)}: ${note}`));
}

function card(content: Markup | string): Markup {
  return markup`<li class="card">${content}</li>\n`;
}

function missCard({ requirement, failed, decided }: Miss): Markup {
  return markup`<li class="card failed"><div class="line"><p><b>${requirement.id}:</b> ${requirement.text}</p><span class="worth">missed by ${failed} of ${decided} tested</span></div>
<div class="bar" style="width: ${Math.ceil((100 * failed) / decided)}%"></div></li>\n`;
}

function keyEntry({ id, text, points }: Requirement): Markup {
  return markup`<div><dt>${id} (${pointsInWords(points)})</dt><dd>${text}</dd></div>\n`;
}
