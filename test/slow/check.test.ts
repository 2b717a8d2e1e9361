// Each verdict takes seconds, because the checker plays many games and waits out silences.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { check, hilo, scratch } from '../support/command.js';
import { findProgram } from '../support/programs.js';

const PYTHON = findProgram(
  ['python3'],
  'checks of Python programs',
  'Install python3 to run them.',
);
const CC = findProgram(
  ['cc', 'gcc', 'clang'],
  'checks of C programs',
  'Install a C compiler to run them.',
);
const STDBUF = findProgram(
  ['stdbuf', 'gstdbuf'],
  'checks of C programs',
  'Install GNU coreutils to run them.',
);
const NODE = process.execPath;

const canRun = (file) =>
  file.endsWith('.py') ? PYTHON : file.endsWith('.c') ? CC && STDBUF : true;

async function commandFor(file) {
  const source = `test/games/${file}`;
  if (!file.endsWith('.c')) return [file.endsWith('.py') ? PYTHON : NODE, source];
  const program = join(scratch(), 'game');
  await execa(CC, ['-w', source, '-o', program]);
  return [program];
}

const words = (flags) => flags.split(' ').filter(Boolean);

describe('a faulty program gets its own finding and no other', { timeout: 120_000 }, () => {
  test.for([
    ['redraws.py', '', 'contradictory-hints', /drawn again/],
    ['swaps-hints.py', '', 'contradictory-hints', /swapped/],
    ['draws-from-zero.py', '--min 1 --max 5 --games 80', 'secret-out-of-range', /1 was too high/],
    ['unseeded.c', '', 'secret-never-changes', /never seeded/],
    ['never-draws-top.py', '--games 100', 'end-never-drawn', /never 5 in 100 games/],
    ['one-guess-too-many.js', '--guesses 5', 'wrong-guess-count', /allowed 6 guesses, not 5/],
    ['one-guess-too-many.js', '--guesses 9', 'wrong-guess-count', /allowed 6 guesses, not 9/],
    ['loses-last-guess.py', '--guesses 5', 'right-last-guess-loses', /lost the game/],
    ['wins-and-loses.js', '--timeout 2', 'right-last-guess-loses', /as well as a win/],
    ['crashes-on-text.py', '', 'text-crashes', /ValueError/],
    ['floods-on-text.c', '', 'text-floods', /without stopping/],
    ['text-wins.js', '', 'text-wins', /won the game/],
  ])('%s %s: %s', async ([file, flags, kind, evidence], { skip }) => {
    skip(!canRun(file));
    const report = await check(
      ['--games', '8', ...words(flags)],
      await commandFor(`faulty/${file}`),
    );
    expect(report).toMatchObject({ exitCode: 1, verdict: 'bug', findings: [{ kind }] });
    expect(JSON.stringify(report.findings)).toMatch(evidence);
    expect(report.findings[0].transcript.some(({ by }) => by === 'player')).toBe(true);
    expect(JSON.stringify(report)).not.toMatch(/correct/i);
  });
});

describe('a sound program is never accused', { timeout: 120_000 }, () => {
  test.for([
    [
      'clock-seeded.c',
      '--guesses 4 --games 300',
      'nothing-found',
      /seed is the clock|^(?!.*Whether)/,
    ],
    ['tricky-words.py', '--guesses 4', 'nothing-found', /^(?!.*guesses allowed)/],
    ['pauses.py', '--guesses 3 --timeout 2', 'nothing-found', /^(?!.*guesses allowed)/],
    ['starts-over.py', '--guesses 3', /nothing-found|not-understood/, /--lose/],
    ['starts-over.py', '--guesses 3 --lose cheese', 'nothing-found', /^(?!.*guesses allowed)/],
    ['about-the-secret.py', '--timeout 2', 'not-understood', /--high TEXT.*(Greater|Lower|Bingo)/],
    [
      'about-the-secret.py',
      '--high lower --low GREATER --win bingo',
      'nothing-found',
      /if it has one/,
    ],
    [
      'about-the-secret.py',
      '--high greater --low lower --win bingo',
      'not-understood',
      /other way round/,
    ],
    ['odd-endings.py', '--guesses 4', 'not-understood', /a win or a loss/],
    ['odd-endings.py', '--guesses 4 --win bingo', 'nothing-found', /^(?!.*guesses allowed)/],
    ['odd-endings.py', '--guesses 4 --win bingo --lose gone', 'nothing-found', /went on after/],
    ['counts-down.py', '--guesses 3', /nothing-found|not-understood/, /--lose/],
    ['warns.py', '--guesses 3', 'nothing-found', /went on after/],
    ['careful.js', '--setup Ada --guesses 6', 'nothing-found', /"max":50/],
    ['careful.js', '--guesses 6', 'not-understood', /--setup/],
    ['clamps.js', '--timeout 2', 'not-understood', /--min and --max/],
    ['clamps.js', '--timeout 2 --min 101 --max 200', 'nothing-found', /"games":\d\d/],
  ])('%s %s: %s', async ([file, flags, verdict, detail], { skip }) => {
    skip(!canRun(file));
    const report = await check(
      ['--games', '8', ...words(flags)],
      await commandFor(`sound/${file}`),
    );
    expect(report.verdict).toMatch(verdict);
    expect(report).toMatchObject({
      exitCode: report.confusion ? 3 : 0,
      findings: [],
      warnings: [],
    });
    expect(JSON.stringify(report)).toMatch(detail);
  });
});

test('a loop at end of input is only a warning', async () => {
  const loops = `process.stdin.on('end', () => setInterval(() => console.log('Again?'.repeat(999))));
    import('./test/games/faulty/one-guess-too-many.js'); process.exit = () => {};`;
  const report = await check(['--games', '2'], [NODE, '-e', loops]);
  expect(report).toMatchObject({
    exitCode: 0,
    findings: [],
    warnings: [{ kind: 'loops-at-end-of-input' }],
  });
});

test("--each checks a class's files, and ends with one table", async () => {
  const odd = join(scratch(), "it's $& odd.js");
  writeFileSync(odd, "console.log('Bye')");
  const files = ['test/games/faulty/text-wins.js', 'examples/classic.js', odd];
  const { stdout, exitCode } = await hilo([
    'check',
    '--games',
    '2',
    '--each',
    ...files,
    '--',
    NODE,
    '{}',
  ]);
  expect(stdout).toMatch(
    /^File +Verdict +Details\n\S+ +bug +text-wins\n\S+ +nothing-found +\d+ games\n.*odd.js +not-understood +The program ended/,
  );
  expect(exitCode).toBe(1);
  const missing = await check(['--each', 'nowhere.js'], [NODE, '{}']);
  expect(missing).toMatchObject({
    exitCode: 2,
    files: [{ file: 'nowhere.js', verdict: 'not-started' }],
  });
});
