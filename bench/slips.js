// How `hilo mark` judges sound answers, and slips that are made in them by machine.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { structuredPatch } from 'diff';
import { BUILT_IN, languageOf } from './from-source.js';
import { report, runToEnd, scratch } from './measure.js';
import { chanceFrom } from './slips/chance.js';
import { slipsIn } from './slips/operators.js';
import { isSeen, sessionsWith } from './slips/sessions.js';

const ANSWERS = 'bench/answers';
/** The slips that missed stay here, to be marked by hand. */
const MISSED = 'node_modules/.cache/missed-slips';
const SLIPS_EACH = 12;
const SEED = process.env.SLIPS_SEED ?? '1';

const failedIn = ({ requirements }) =>
  requirements.filter(({ status }) => status === 'failed').map(({ id }) => id);

/**
 * The ways to miss, and how many of 64 slips may. The aims for the first and third are 3 and 0, but
 * many slips only garble a message, which no requirement asks about. So these guard today's figures.
 */
const MISSES = [
  { name: 'fail no requirement', of64: 10, is: (marks) => failedIn(marks).length === 0 },
  { name: 'hilo could not follow', of64: 0, is: ({ problem }) => /not follow/.test(problem) },
  {
    name: 'get full marks',
    of64: 9,
    is: (marks, sound) => failedIn(marks).length === 0 && marks.points >= sound.points,
  },
  { name: 'fail three or more', of64: 3, is: (marks) => failedIn(marks).length >= 3 },
];

function allAnswers() {
  return BUILT_IN.filter(({ name }) => readdirSync(ANSWERS).includes(name)).flatMap((assignment) =>
    readdirSync(join(ANSWERS, assignment.name)).map((file) => ({
      assignment,
      file,
      name: `${assignment.name}/${file}`,
      language: languageOf(file),
      text: readFileSync(join(ANSWERS, assignment.name, file), 'utf8'),
    })),
  );
}

async function sampleOf(answer, sessions) {
  const sample = [];
  for (const slip of await slipsIn(answer, chanceFrom(`${SEED} ${answer.name}`))) {
    if (await isSeen(slip, sessions)) sample.push(slip);
    if (sample.length === SLIPS_EACH) break;
  }
  return sample;
}

function save(folder, { file, text }) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, file), text);
}

function marksOf(assignment, programs) {
  const folder = mkdtempSync(join(scratch, 'class-'));
  for (const [i, program] of programs.entries()) save(join(folder, `pupil${i}`), program);
  const args = ['mark', assignment.name, folder, '--as', 'class', '--json'];
  // A requirement that fails, and a program that is not understood, each have an exit code.
  const { stdout } = runToEnd(args, { exitCodes: [0, 1, 3] });
  const { submissions } = JSON.parse(stdout);
  return programs.map((_, i) => submissions.find(({ pupil }) => pupil === `pupil${i}`));
}

function showMiss(answer, slip, number) {
  const folder = join(MISSED, `${answer.name.replace(/\W/g, '-')}-${number}`);
  save(folder, slip);
  const { points, undecidedPoints } = slip.marks;
  const failed = failedIn(slip.marks).join(', ') || 'none';
  console.log(`\n${folder}: ${slip.operator}`);
  console.log(`  ${slip.misses.map(({ name }) => name).join('; ')}`);
  console.log(`  ${points} points, ${undecidedPoints} undecided, failed: ${failed}`);
  const { hunks } = structuredPatch('', '', answer.text, slip.text, '', '', { context: 1 });
  for (const { oldStart, lines } of hunks)
    console.log([`@@ line ${oldStart}`, ...lines].map((line) => `  ${line}`).join('\n'));
}

async function judge(answer) {
  const sessions = await sessionsWith(answer);
  const sample = sessions ? await sampleOf(answer, sessions) : [];
  const [sound, ...marks] = marksOf(answer.assignment, [answer, ...sample]);
  console.log(`\n${answer.name}: ${sound.points} points, and ${sample.length} slips`);
  for (const { id, status, detail } of sound.requirements)
    if (status === 'failed' || status === 'untested') console.log(`  ${id} ${status}: ${detail}`);
  const slips = sample.map((slip, i) => ({
    ...slip,
    marks: marks[i],
    misses: MISSES.filter(({ is }) => is(marks[i], sound)),
  }));
  for (const [i, slip] of slips.entries())
    if (slip.misses.length > 0) showMiss(answer, slip, i + 1);
  return { language: answer.language, sound, slips };
}

/** A dozen slips are too few for a limit, so only the whole run has any. */
function reportOn(title, judged, isWhole) {
  const slips = judged.flatMap(({ slips }) => slips);
  const count = (test) => judged.filter(test).length;
  const failing = slips.filter(({ marks }) => failedIn(marks).length > 0).length;
  console.log(`\n${title}: ${failing} of ${slips.length} slips fail a requirement`);
  for (const miss of MISSES) {
    const { length } = slips.filter(({ misses }) => misses.includes(miss));
    report(
      `Slips that ${miss.name}`,
      length,
      isWhole ? Math.floor((miss.of64 * slips.length) / 64) : null,
    );
  }
  const [accused, unplayed] = [
    count(({ sound }) => failedIn(sound).length > 0),
    count(({ slips }) => slips.length === 0),
  ];
  report('Sound answers that lose a point', accused, 0, `of ${judged.length}`);
  report('Sound answers that cannot be replayed', unplayed, 0);
}

/** `only` is a language, an assignment, or an answer such as `classic/flags.py`. */
export async function measure(only) {
  const answers = allAnswers().filter(({ language, assignment, name }) =>
    [undefined, language, assignment.name, name].includes(only),
  );
  assert.ok(answers.length > 0, `${only} is no language, assignment or file in ${ANSWERS}.`);
  rmSync(MISSED, { recursive: true, force: true });
  const judged = [];
  for (const answer of answers) judged.push(await judge(answer));
  const languages = new Set(judged.map(({ language }) => language));
  for (const name of languages)
    reportOn(
      name,
      judged.filter(({ language }) => language === name),
    );
  if (languages.size > 1) reportOn('All languages', judged, only === undefined);
}
