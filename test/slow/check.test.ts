// The checker's verdict on every program in test/games. Each takes seconds.
import { describe, expect, test } from 'vitest';
import { Trial } from '../../src/check/playing/trial.js';
import { examine } from '../../src/check/referee.js';
import { findClockLibrary } from '../../src/check/running/clock.js';
import { Dialogue } from '../../src/check/running/dialogue.js';
import { withLaunch } from '../../src/check/running/program.js';
import { check } from '../support/command.js';
import { canRun, lacks } from '../support/toolchains.js';

const HAS_CLOCK =
  findClockLibrary() || lacks('check of a shifted clock', 'Install libfaketime to run it.');

const reportOn = (file, flags) =>
  check(['--games', '8', ...flags.split(' ').filter(Boolean)], [`test/games/${file}`]);

// The programs draw at random, so a fault may stay hidden once. An accusation gets no second try.
describe('a faulty program gets its own finding and no other', {
  timeout: 180_000,
  retry: 1,
}, () => {
  test.for([
    ['redraws.py', '', 'contradictory-hints', /drawn again/],
    ['swaps-hints.py', '', 'contradictory-hints', /swapped/],
    ['draws-from-zero.py', '--min 1 --max 5 --games 80', 'secret-out-of-range', /1 was too high/],
    ['unseeded.c', '', 'secret-never-changes', /never seeded/],
    ['never-draws-top.py', '--games 130', 'end-never-drawn', /never 5 in 130 games/],
    ['asks-bounds.py', '', 'end-never-drawn', /from 1 to 4/],
    ['clock-short.c', '--games 260', 'end-never-drawn', /never 12/],
    ['shows-secret.py', '', 'secret-printed', /\[test: \d+\]/],
    ['one-guess-too-many.js', '', 'wrong-guess-count', /allowed 6 guesses, not 5/],
    ['one-guess-too-many.js', '--guesses 9', 'wrong-guess-count', /allowed 6 guesses, not 9/],
    ['breaks-promise.py', '--guesses 5', 'wrong-guess-count', /allowed 1 guess, not 5/],
    ['loses-last-guess.py', '--guesses 5', 'right-last-guess-loses', /lost the game/],
    ['wins-and-loses.js', '--games 40', 'right-last-guess-loses', /as well as a win/],
    ['miscounts.py', '', 'wrong-count-told', /was said to have taken/],
    ['first-win-silent.py', '--games 80', 'first-win-silent', /Goodbye/],
    ['hints-the-winner.py', '', 'hint-with-win', /Too low.\\nWell done/],
    ['never-wins.py', '--games 40', 'cannot-be-won', /did not win/],
    ['never-stops.py', '', 'plays-on-after-win', /seconds later/],
    ['crashes-on-win.py', '', 'guess-crashes', /TypeError/],
    ['keeps-secret.py', '', 'same-secret-again', /drawn once/],
    ['keeps-count.py', '', 'count-carried-over', /not set back/],
    ['keeps-budget.py', '', 'budget-carried-over', /of its 6 guesses/],
    ['crashes-on-text.py', '', 'text-crashes', /ValueError/],
    ['floods-on-text.c', '', 'text-floods', /without stopping/],
    ['text-wins.js', '', 'text-wins', /won the game/],
  ])('%s %s: %s', async ([file, flags, kind, evidence], { skip }) => {
    skip(!canRun(file) || (file.startsWith('clock') && !HAS_CLOCK));
    const report = await reportOn(`faulty/${file}`, flags);
    expect(report).toMatchObject({ exitCode: 1, verdict: 'bug', findings: [{ kind }] });
    expect(JSON.stringify(report.findings)).toMatch(evidence);
    expect(report.findings[0].transcript.some(({ by }) => by === 'player')).toBe(true);
    expect(JSON.stringify(report)).not.toMatch(/correct/i);
  });
});

describe('a sound program is never accused', { timeout: 180_000 }, () => {
  test.for([
    ['clock-seeded.c', '--guesses 4', /"limitTested":true/],
    ['reseeds.c', '', /"max":12/],
    ['tricky-words.py', '--guesses 4', /"limitTested":true/],
    ['starts-over.py', '--guesses 3', /--lose/],
    ['starts-over.py', '--guesses 3 --lose cheese', /"limitTested":true/],
    ['counts-down.py', '--guesses 3', /--lose/],
    ['silent-rounds.py', '--guesses 3', /--lose/],
    ['warns.py', '--guesses 3', /"win":"You win/],
    ['about-the-secret.py', '', /"low":"Greater","high":"Lower","win":"Bingo"/],
    ['about-the-secret.py', '--high lower --low GREATER --win bingo', /"win":"Bingo"/],
    ['odd-endings.py', '--guesses 4 --win bingo', /"limitTested":true/],
    ['odd-endings.py', '--guesses 4 --win bingo --lose gone', /went on after/],
    ['careful.js', '--setup Grace --guesses 6', /"max":50.*"answer":"Grace"/],
    ['careful.js', '--guesses 6', /"max":50.*"limitTested":true/],
    ['clamps.js', '', /--min and --max/],
    ['clamps.js', '--min 101 --max 200', /"min":101/],
    ['asks-everything.py', '', /"answer":"2".*"low":"↑".*"guesses":10/],
    ['two-players.java', '', /"question":"Host/],
    ['two-players.java', '--setup 62', /"answer":"62"/],
    ['rolls-on.py', '', /"max":40.*"win":"Geraden/],
    ['only-says-close.py', '', /"win":"Bullseye/],
    ['lucky-number.py', '', /"win":"Well done/],
    ['counts-other-things.py', '', /"win":"Well done/],
    ['few-words.py', '--games 40', /"win":null/],
    ['tallies.py', '', /"win":"Well done/],
    ['dares.py', '', /only a target/],
    ['gets-harder.py', '', /"limitTested":true/],
    ['wants-a-console.py', '', /"win":"Well done/],
  ])('%s %s', async ([file, flags, detail], { skip }) => {
    skip(!canRun(file));
    const report = await reportOn(`sound/${file}`, flags);
    expect(report).toMatchObject({
      exitCode: 0,
      verdict: 'nothing-found',
      findings: [],
      warnings: [],
    });
    expect(JSON.stringify(report)).toMatch(detail);
  });

  test.runIf(canRun('.py'))(
    'flags that give the hints the wrong way round are the likelier fault',
    async () => {
      expect(
        await reportOn('sound/about-the-secret.py', '--high greater --low lower'),
      ).toMatchObject({
        exitCode: 3,
        confusion: { reason: expect.stringContaining('other way round') },
      });
    },
  );
});

describe('without /proc or libfaketime', { timeout: 180_000 }, () => {
  test.for([
    ['sound/pauses.py', { guesses: 3 }, [], 'limit'],
    ['sound/reseeds.c', { games: 60 }, [], 'secondSecret'],
    ['faulty/keeps-count.py', {}, ['count-carried-over'], 'hints'],
  ])('%s', async ([file, flags, kinds, passing], { skip }) => {
    skip(!canRun(file));
    const outcomes = await withLaunch({ source: `test/games/${file}` }, async (launch) => {
      const dialogue = new Dialogue(
        { ...launch, maySeeWaiting: false, clockLibrary: undefined },
        2000,
      );
      return examine(await Trial.open(dialogue, { games: 8, timeout: 2, ...flags }));
    });
    expect(Object.values(outcomes).flatMap(({ finding }) => finding?.kind ?? [])).toEqual(kinds);
    expect(outcomes[passing].status).toBe('passed');
  });
});

test('a loop at end of input is only a warning', async () => {
  const loops = `process.stdin.on('end', () => setInterval(() => console.log('Again?'.repeat(999))));
    import('./test/games/faulty/one-guess-too-many.js'); process.exit = () => {};`;
  const report = await check(['--games', '2', '--guesses', '6'], [process.execPath, '-e', loops]);
  expect(report).toMatchObject({
    exitCode: 0,
    findings: [],
    warnings: [{ kind: 'loops-at-end-of-input' }],
  });
});
