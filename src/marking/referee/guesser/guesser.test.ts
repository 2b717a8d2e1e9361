import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fakeGuesser } from '../../../../test/support/fake-guesser.js';
import { BUILT_IN } from '../../assignment/built-in.js';
import { play } from '../../assignment/marker.js';
import { check } from '../referee.js';
import { guessIn, statedHint } from './reading.js';

const reportOn = (changes, options = {}) => check(fakeGuesser(changes), options);
const said = (findings) => findings.map(({ kind, sentence }) => `${kind}: ${sentence}`);
const RANGE = 'Think of a number from 1 to 100.\n';
const crash = () => {
  throw new TypeError('no');
};
/** Asks whether it is right, and only then which way to go. */
const inTwoSteps = (question, down, up) =>
  function* (text) {
    const first = yield text;
    if (first !== 'n') return first === 'y' ? 2 : -1;
    return [down, up].indexOf(yield question);
  };

test.each([
  ['Is it 50?', 50],
  ['Guess 2: 25', 25],
  ['Attempt #3 of 7. I guess 12. 1) higher 2) lower 3) yes', 12],
  ['It is between 1 and 49.\nMy guess is 2\nEnter 1 if too high, 2 if too low', 2],
  ['So 50 was too high. How about 25?', 25],
  ['I have 6 guesses left. ¿Es 75? (1/2/3)', 75],
  ['? -4\n', -4],
  ['Is your number 50.5 (h/l/c)', 50.5],
  ['Guess a number from 1 to 100. You have 7 tries.\nGuess 1: ', undefined],
  ['Guess #1: ', undefined],
  ['Guess1: 25 (h/l/c)', 25],
  ['Is it 500,000?', 500_000],
  ['是25吗？', 25],
  ['Guesses: 3. The computer guesses 12', 12],
  ['Higher or lower than 6, or correct?', 6],
])('the guess in %j is %s', (text, guess) => expect(guessIn(text, 50)?.guess).toBe(guess));

test.each([
  ["Enter 'h' if my guess is too high. Enter 'l' if it is too low.", 'too-high'],
  ['If my guess is too low, type h. If it is too high, type l.', 'too-low'],
  ['Is 50 too high (H), too low (L) or correct (C)?', 'too-high'],
  ['Is your number higher or lower? (h/l)', 'too-low'],
  ['Is my guess too high or too low? (h/l/c)', 'too-high'],
  ['Is your number (h)igher, (l)ower or (c)orrect?', 'too-low'],
  ['Is it higher or lower than 50? (h/l)', 'too-low'],
  ['Is my guess 50 higher or lower than your number? (h/l)', 'too-high'],
  ['Higher or lower? (h/l)', undefined],
  ['Is it higher (h) or lower (l)?', undefined],
  ['Am I too high or too low? h for higher, l for lower', undefined],
  ['If too low, enter h, if too high, enter l', undefined],
])('in %j, h means %s', (text, hint) => expect(statedHint('h', 'l', text)).toBe(hint));

describe('a sound guesser is understood, and never accused', () => {
  const legend = (text, ...keys) => ({ opening: RANGE + text, keys });
  test.each([
    ['letters', {}, 'h l c'],
    [
      '"higher" about the secret',
      legend('Higher, lower or yes?\n', 'lower', 'higher', 'yes'),
      'lower higher yes',
    ],
    [
      '"higher" about the guess',
      legend('Higher, lower or yes?\n', 'higher', 'lower', 'yes'),
      'higher lower yes',
    ],
    [
      'digits',
      {
        keys: ['2', '1', '3'],
        opening: RANGE,
        ask: (n) => `${n}?\n1 = more\n2 = less\n3 = right\n`,
      },
      '2 1 3',
    ],
    ['signs', legend('Answer <, > or =\n', '<', '>', '='), '< > ='],
    ['another language', legend('Responde (a)lto, (b)ajo o (s)í.\n', 'a', 'b', 's'), 'a b s'],
    [
      'keys that only its source has',
      { ...legend('', 'dn', 'up', 'ok'), literals: ['ok', 'dn', 'up'] },
      'dn up ok',
    ],
    [
      'two questions',
      {
        opening: RANGE,
        ask: (n) => `Is it ${n}? (y/n) `,
        hear: inTwoSteps('Is it greater? (y/n) ', 'n', 'y'),
      },
      'n,n n,y y',
    ],
    [
      'a name and a menu first',
      {
        *before() {
          yield 'Your name: ';
          while ((yield '1. Rules\n2. The computer guesses\nChoice: ') !== '2');
        },
      },
      'h l c',
    ],
    ['an offer of another game', { win: () => 'Good. Play again? (y/n) ' }, 'h l c'],
    [
      'a last question for yes or no',
      {
        ask: (n, { low, high }) =>
          low === high ? `It must be ${n}. Right? (yes/no) ` : `Is it ${n}? `,
        *hear(text, { keys }) {
          return (text.includes('must') ? [null, 'no', 'yes'] : keys).indexOf(yield text);
        },
      },
      'h l c',
    ],
    [
      'a question that names its answers',
      { ask: (n) => `Is it ${n}? (h = too high, l = too low, c = correct) ` },
      'h l c',
    ],
    ['a boast', { win: () => 'I never need 8 guesses.\n' }, 'h l c'],
  ])('%s', async (_, changes, keys) => {
    const { findings, warnings, guesser } = await reportOn(changes);
    expect([findings, warnings, Object.values(guesser.answers).join(' ')]).toEqual([[], [], keys]);
    expect(guesser.sentences.slice(0, 3)).toEqual([
      'It finds all 100 secrets from 1 to 100.',
      'At worst 7 guesses, and 7 are enough.',
      'On average 5.80 guesses, and the best possible is 5.80.',
    ]);
  });

  test('a bare protocol is played as far as it goes, or in the range that is given', async () => {
    const bare = {
      opening: '',
      ask: (n) => `${n}\n`,
      keys: ['lower', 'higher', 'correct'],
      range: [1, 999],
    };
    expect(await reportOn(bare)).toMatchObject({
      verdict: 'nothing-found',
      range: { min: 1, max: 999 },
      untested: [expect.stringContaining('could not tell its range')],
    });
    expect((await reportOn(bare, { max: 1000 })).findings[0].sentence).toMatch(/never finds 1000/);
  });

  test('one that names the last number need not count that as a guess', async () => {
    const names = ({ low, high, count }) => low === high && `It is ${low}, after ${count} guesses.`;
    expect(await reportOn({ names })).toMatchObject({ findings: [], warnings: [] });
  });

  test('one that hears only yes or no is slow, and has no bug', async () => {
    const { findings, guesser } = await reportOn({
      opening: RANGE,
      ask: (n) => `Is it ${n}? (y/n) `,
      keys: [null, 'n', 'y'],
      choose: ({ low }) => low,
    });
    expect([findings, guesser.sentences[1]]).toEqual([
      [],
      'At worst 100 guesses, and 7 are enough.',
    ]);
  });

  test('a random one is judged over seeded games, which are the same every time', async () => {
    const random = { choose: ({ low, high, random }) => random(low, high) };
    const report = await reportOn(random);
    expect([report.findings, report.guesser.sentences[0]]).toEqual([
      [],
      expect.stringMatching(/at random.* 300 games/),
    ]);
    expect(await reportOn(random)).toEqual(report);
  });

  test('a huge range gets its ends, and the host that dodges', async () => {
    const huge = {
      opening: 'From 1 to 1000000. h is too high, l is too low, c is correct.\n',
      range: [1, 1e6],
      // Only the larger side is slow, and neither end is always on it.
      choose: ({ low, high, count }) => low + Math.floor((high - low) * (count % 2 ? 0.25 : 0.75)),
    };
    const { secrets, sentences } = (await reportOn(huge)).guesser;
    expect([secrets[0].secret, secrets.at(-1).secret, secrets.length < 30]).toEqual([1, 1e6, true]);
    expect(sentences[1]).toMatch(/^At worst 4\d guesses, and 20 are enough/);
  });
});

test.each([
  [
    { above: (n) => n, below: (n) => n },
    /^never-found: It never finds 100\. It guesses 99 again and again\.$/,
    /guess \+ 1/,
  ],
  [
    { range: [3, 100] },
    /^never-found: It never finds 1 or 2\. With 1, it stops after 6 guesses\.$/,
    /^$/,
  ],
  [{ keys: ['l', 'h', 'c'] }, /^never-found: It never finds 1 to 49 or 51 to 100/, /swapped/],
  [
    { choose: ({ low, high }) => (low + high) / 2 },
    /^never-found: It never finds any secret/,
    /whole numbers/,
  ],
  [{ range: [0, 100] }, /^guess-outside: It guesses 0, which is outside 1 to 100\.$/, /^$/],
  [
    {
      choose: ({ low, high, count }) => (count < 2 ? 50 : (low + high) >> 1),
      above: (n, { count }) => (count < 2 ? 1 : n + 1),
      below: (n, { count }) => (count < 2 ? 100 : n - 1),
    },
    /^guess-repeated: It guesses 50 twice/,
    /^$/,
  ],
  [
    {
      choose: ({ low, high, count }) => (count === 1 ? 30 : (low + high) >> 1),
      above: (n, { low }) => Math.max(low, n + 1),
      below: (n, { high }) => Math.min(high, n - 1),
    },
    /^answer-ignored: It was told that 50 is too low, and later guesses 30\.$/,
    /^$/,
  ],
  [
    { win: ({ count }) => `Done in ${count - 1} tries.` },
    /^wrong-count-told: It found 50 in 1 guess, and says that it took 0\.$/,
    /^$/,
  ],
  [{ win: crash }, /^guess-crashes: It crashed when it was told that 50 was right\.$/, /^$/],
  [
    { win: ({ low }) => `Your number was ${low}.` },
    /^wrong-reveal: It was told that 50 is right, and says that the number was 1\.$/,
    /^$/,
  ],
  [
    {
      keys: ['h', 'l', 'C'],
      literals: ['h', 'l', 'C'],
      *hear(text, { keys }) {
        return keys.indexOf((yield text).toLowerCase());
      },
    },
    /^plays-on-after-win/,
    /^$/,
  ],
  [
    { keys: [], literals: ['h', 'l', 'c'] },
    /^never-found: It never finds 1 to 49 or 51 to 100/,
    /does the same after/,
  ],
  [
    {
      opening: RANGE,
      ask: (n) => `Is it ${n}? (y/n) `,
      hear: inTwoSteps('Is your number bigger? (y/n) ', 'y', 'n'),
    },
    /^never-found/,
    /swapped/,
  ],
])('a faulty guesser gets its own finding and no other (%#)', async (changes, finding, cause) => {
  const { findings } = await reportOn(changes);
  expect([said(findings), findings[0].cause]).toEqual([
    [expect.stringMatching(finding)],
    expect.stringMatching(cause),
  ]);
});

test.each([
  [
    { lie: crash },
    /^lie-unnoticed: It crashed when it was told that 50 is too low and that 51 is too high/,
  ],
  [{ lie: null }, /^lie-unnoticed: When .* it goes on, and guesses 50\.$/],
  [{ lie: () => '' }, /^lie-unnoticed: When .* it ends, and does not say/],
  [
    {
      *hear(text) {
        return { h: 0, c: 2 }[yield text] ?? 1;
      },
    },
    /^nonsense-taken: The answer z means nothing, but it went on from 50 to 75\.$/,
  ],
])('what only a dishonest player meets is a warning (%#)', async (changes, warning) => {
  const { verdict, warnings } = await reportOn(changes);
  expect([verdict, said(warnings)]).toEqual(['nothing-found', [expect.stringMatching(warning)]]);
});

test('the flags give it a range, and a number of guesses', async () => {
  const slow = { choose: ({ low }) => low };
  expect(await reportOn(slow, { max: 20, guesses: 10 })).toMatchObject({
    range: { min: 1, max: 20 },
    findings: [{ sentence: 'It takes 20 guesses to find 20, and 10 are allowed.' }],
  });
  const small = { opening: 'Type h, l or c.\n', range: [1, 10] };
  expect((await reportOn(small, { min: 50 })).findings[0].sentence).toMatch(/never finds/);
});

test('a guesser that cannot be told that it is right is not understood, and not accused', async () => {
  expect(
    await reportOn({ opening: RANGE, keys: ['y', 'n'], ask: (n) => `Below ${n}? (y/n) ` }),
  ).toMatchObject({
    verdict: 'not-understood',
    confusion: { reason: expect.stringContaining('seems to guess') },
  });
});

test('its figures are those of brute force, for any way of splitting', async () => {
  const games = fc.record({
    max: fc.integer({ min: 10, max: 60 }),
    share: fc.integer({ min: 1, max: 9 }),
  });
  await fc.assert(
    fc.asyncProperty(games, async ({ max, share }) => {
      const choose = ({ low, high }) => low + Math.floor(((high - low) * share) / 10);
      const depthOf = (secret, low = 1, high = max) => {
        const guess = choose({ low, high });
        if (guess === secret) return 1;
        return (
          1 + (guess < secret ? depthOf(secret, guess + 1, high) : depthOf(secret, low, guess - 1))
        );
      };
      const depths = Array.from({ length: max }, (_, place) => depthOf(place + 1));
      const opening = `From 1 to ${max}. Type h, l or c.\n`;
      const { secrets, enough, sentences } = (await reportOn({ opening, range: [1, max], choose }))
        .guesser;
      expect(secrets.map(({ guesses }) => guesses)).toEqual(depths);
      expect(sentences[2]).toContain((depths.reduce((a, b) => a + b) / max).toFixed(2));
      const [, turn, left, atMost] =
        /on turn (\d+).* left (\d+) of.* at most (\d+)/.exec(sentences[3]) ?? [];
      expect(turn !== undefined).toBe(Math.max(...depths) > enough);
      const canSettle = (count) => count < 2 ** (enough - turn);
      if (turn) expect([canSettle(left), canSettle(atMost)]).toEqual([false, true]);
    }),
    { numRuns: 15 },
  );
});

test.each([
  [{}, {}],
  [{ choose: ({ low }) => low }, { quick: 'failed' }],
  [
    { above: (n) => n, below: (n) => n },
    { finds: 'failed', contradiction: 'untested' },
  ],
  [
    { keys: ['l', 'h', 'c'] },
    { finds: 'failed', quick: 'untested', count: 'untested', contradiction: 'untested' },
  ],
  [{ win: () => 'Good.' }, { count: 'failed' }],
  [{ win: crash }, { runs: 'failed', count: 'untested' }],
  [{ win: () => 'I got it in 7 tries.' }, { count: 'failed' }],
  [{ lie: null }, { contradiction: 'failed' }],
  [{ lie: () => '😡' }, {}],
  [
    { opening: 'From 1 to 10. Type h, l or c.\n', range: [1, 10] },
    { finds: 'failed', quick: 'untested', count: 'untested', contradiction: 'untested' },
  ],
])('in the assignment, one slip fails one requirement (%#)', async (changes, wanted) => {
  const assignment = BUILT_IN.find(({ name }) => name === 'guesser');
  const { judgements } = await play(assignment, fakeGuesser(changes));
  const unmet = [...judgements].filter(([, { status }]) => status !== 'passed');
  expect([
    judgements.size,
    Object.fromEntries(unmet.map(([id, { status }]) => [id, status])),
  ]).toEqual([6, wanted]);
});
