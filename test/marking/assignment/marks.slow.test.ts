// Each model answer earns every point that hilo can decide, and each planted slip fails one requirement.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { parseAssignment } from '../../../src/marking/assignment/assignment.js';
import { BUILT_IN } from '../../../src/marking/assignment/built-in.js';
import { marksFor, play } from '../../../src/marking/assignment/marker.js';
import { REQUIREMENTS } from '../../../src/marking/assignment/requirements.js';
import { runOf } from '../../../src/marking/run/reply.js';
import {
  describeEvent,
  describePrompt,
  startGame,
  step,
  viewOf,
} from '../../../src/play/library/index.js';
import { expectBorneOut } from '../../support/borne-out.js';
import { fakeRunner } from '../../support/fake-runner.js';
import { fileOf, withSource } from '../../support/referee.js';
import { canRun } from '../../support/toolchains.js';

/** The model answer, and the same in Python. */
const ANSWERS = {
  classic: ['examples/guessNumber.py'],
  marathon: ['examples/marathon.c', 'test/marking/answers/marathon.py'],
  hotseat: ['examples/Hotseat.cs', 'test/marking/answers/hotseat.py'],
  custom: ['examples/custom.py'],
  guesser: ['examples/guesser.py'],
};

/** For each requirement, what the feedback says, and then a text in the answer and what a pupil wrote in its place. */
const SLIPS = {
  classic: {
    runs: [
      /right guess.*Line \d+: .*`str\(number\)`/,
      '"Congratulations, you found it!"',
      '"Congratulations, " + number',
    ],
    hints: [
      /are swapped/,
      'if guess > number:\n        print("Too High ...")\n    elif guess < number:',
      'if guess < number:\n        print("Too High ...")\n    elif guess > number:',
    ],
    win: [
      /last guess.*loss as well as a win/,
      '        else:  # Only if no guess was right',
      '        if _ == GUESSES - 1:',
    ],
    words: [/No miss was told "Too Low"/, '"Too Low ..."', '"Too small"'],
    constant: [
      /Changing GUESSES, on line 19.*Line 51 has the number 7/,
      'range(GUESSES)',
      'range(7)',
    ],
    'get-guess': [
      /getGuess\(150, 250\) did not take 200/,
      'first <= guess <= last',
      '1 <= guess <= 100',
    ],
    'get-guess-doc': [
      /no docstring/,
      '"""Return a whole number from first to last, asking as often as that takes."""',
      'pass',
    ],
    'guess-win': [/returned nothing, not False/, '    return guess == number\n', ''],
    'guess-win-doc': [
      /no docstring/,
      '"""Print how the guess compares with the number, and return True if it is right."""',
      'pass',
    ],
    limit: [/8 guesses, not 7.*off by one/, 'range(GUESSES)', 'range(GUESSES + 1)'],
    again: [/did not offer another\. $/, 'input("Play again? (y/n) ")', '"n"'],
    secret: [
      /always from 1 to 10\..*line \d+/,
      'random.randint(FIRST, LAST)',
      'random.randint(1, 10)',
    ],
    range: [
      /secret is 1, that guess does not win/,
      'if first <= guess <= last:',
      'if first < guess < last:',
    ],
  },
  marathon: {
    runs: [/does not compile.*Line 6/, 'while True:', 'while True'],
    hints: [/same hint/, '"Too low."', '"Too high."'],
    win: [/last guess/, 'if guess == secret:', 'if used < GUESSES:'],
    limit: [/16 guesses, not 15/, 'used < GUESSES', 'used <= GUESSES'],
    constant: [/Line 12 has the number 15/, 'used < GUESSES', 'used < 15'],
    again: [/n began another game/, 'answer == "n"', 'answer == "no"'],
    secret: [/outside 1 to 100.*from 1 to 110/, 'randint(1, bound)', 'randint(1, bound + 10)'],
    range: [
      /cost one of the 15/,
      '            continue',
      '            used += 1\n            continue',
    ],
    main: [
      /outside main, in idle, on line 2 of/,
      'import random',
      'def idle(): pass\nimport random',
    ],
    bound: [/99 was not asked again/, '< 100:', '< 99:'],
    name: [/name/, 'input("Your name: ")', '"friend"'],
    count: [/one short/, '{used}', '{used - 1}'],
    'again-answer': [/x was not asked again/, 'not in ("y", "n")', 'is None'],
  },
  hotseat: {
    runs: [/ZeroDivisionError/, '{used} guesses', '{used + 0 // (used - 2)} guesses'],
    hints: [/are swapped/, 'guess > secret', 'guess < secret'],
    win: [
      /last guess/,
      'if guess == secret:',
      'if guess == secret and used == 5:\n            break\n        if guess == secret:',
    ],
    limit: [
      /6 guesses, not 5/,
      'range(1, 6)',
      'range(1, 7)',
      'used < 5',
      'used < 6',
      '5 - used',
      '6 - used',
    ],
    again: [/y did not begin/, '== "y"', '== "yes"'],
    clamps: [/150 did not count as 100/, 'min(100, int(text))', 'int(text)'],
    text: [
      /abc here was not asked again/,
      'ask_number("Player 1, type your secret: ")',
      'max(0, min(100, int(ask("Player 1, type your secret: "))))',
    ],
    'guesses-left': [/5 guesses were left/, '5 - used', '6 - used'],
    count: [/not told/, ' It took you {used} guesses.', ''],
    quit: [/exit here did not end/, '("quit", "exit")', '("quit",)'],
  },
  custom: {
    runs: [/does not compile/, 'def play(low, high):', 'def play(low, high)'],
    hints: [/are swapped/, 'guess > secret', 'guess < secret'],
    win: [
      /last guess/,
      'if guess == secret:',
      'if guess == secret and left == 0:\n            break\n        if guess == secret:',
    ],
    limit: [/does not say how many/, ' You have {budget} guesses.', ''],
    again: [
      /same secret/,
      '    play(*bounds)\n',
      '    random.seed(SEED)\n    play(*bounds)\n',
      'bounds = ask_bounds()\nwhile',
      'SEED = random.random()\nbounds = ask_bounds()\nwhile',
    ],
    secret: [/never 100.*from 1 to 99/, 'random.randint(low, high)', 'random.randrange(low, high)'],
    bounds: [/10100 was too high/, 'random.randint(low, high)', 'random.randint(1, 100)'],
    text: [
      /abc.*ValueError/,
      'guess = ask_number("Your guess: ")',
      'guess = int(ask("Your guess: "))',
    ],
    'guesses-left': [/did not say that 6/, 'if left > 0:', 'if False:'],
    reset: [/were not used/, '        bounds = ask_bounds()', '        ask_bounds()'],
    quit: [/exit here did not end/, 'ask("Press Enter', 'input("Press Enter'],
  },
  guesser: {
    runs: [
      /told that 50 was right.*Line \d+/,
      'f"Your number is {guess}. Guesses: {guesses}"',
      '"It is " + guess',
    ],
    finds: [/never finds 100.*guess \+ 1/, 'guess + 1', 'guess', 'guess - 1', 'guess'],
    quick: [/11 guesses.*turn 1/, '(low + high) // 2', 'low + (high - low) // 3'],
    count: [/says that it took 2/, 'guesses = 0', 'guesses = 1'],
    nonsense: [/z means nothing/, 'answer in ("h", "l", "c")', 'answer'],
    contradiction: [/goes on/, 'while low <= high:', 'while True:'],
  },
};

async function marksWith(name, runner, file = 'game') {
  const assignment = BUILT_IN.find((one) => one.name === name) ?? parseAssignment(name).value;
  const work = { pupil: '', files: [file], file, source: runner.source };
  const marks = marksFor(assignment, work, await play(assignment, runner));
  const having = (wanted) => marks.requirements.filter(({ status }) => status === wanted);
  for (const finding of [
    ...having('failed'),
    ...marks.remarks.filter((one) => one.transcript.length > 0),
  ])
    expectBorneOut(finding);
  return { ...marks, failed: having('failed'), untested: having('untested') };
}

const marksOf = (name, source) => withSource(source, (runner) => marksWith(name, runner, source));

/** hilo's own mode, in the words that the terminal prints. */
function ownMode(mode) {
  const run = ({ seed }, use) => {
    let now = startGame({ mode, seed: `${seed}` });
    const heard = () => {
      const { prompt } = viewOf(now.game);
      const said = now.events.flatMap(describeEvent).map(({ text }) => `${text}\n`);
      const text = said.join('') + (prompt ? describePrompt(prompt) : '');
      return { text, errors: '', status: prompt ? 'waits' : 'exits', draws: [] };
    };
    return use(
      runOf(heard(), async (line) => {
        now = step(now.game, line ?? 'quit');
        return heard();
      }),
    );
  };
  return fakeRunner({}, { run });
}

const PERFECT = { failed: [], untested: [] };

describe.each(BUILT_IN)('$name', ({ name, requirements }) => {
  const tested = requirements.filter(({ id, look }) => !look && id !== 'documentation');
  const allPoints = tested.reduce((sum, requirement) => sum + requirement.points, 0);

  test.for(ANSWERS[name])('%s earns every point that can be decided', async (file, { skip }) => {
    skip(!canRun(file));
    expect(await marksOf(name, file)).toMatchObject({
      ...PERFECT,
      points: allPoints,
      maxPoints: 100,
      remarks: [],
    });
  });

  test("so does hilo's own mode", async () => {
    expect(await marksWith(name, ownMode(name === 'guesser' ? 'reverse' : name))).toMatchObject({
      ...PERFECT,
      // It has no source to read.
      points: tested.reduce(
        (sum, { id, points }) => sum + (REQUIREMENTS.get(id).look ? 0 : points),
        0,
      ),
    });
  });

  test.runIf(canRun('.py')).each(tested.map(({ id }) => id))(
    'a slip in %s fails just that',
    async (id) => {
      let source = readFileSync(ANSWERS[name].at(-1), 'utf8');
      const [feedback, ...edits] = SLIPS[name][id];
      while (edits.length > 0) {
        const [right, wrong] = edits.splice(0, 2);
        expect(source).toContain(right);
        source = source.replace(right, () => wrong);
      }
      const { failed } = await marksOf(name, fileOf('game.py', source));
      expect(failed.map((one) => [one.id, `${one.detail} ${one.cause}`])).toEqual([
        [id, expect.stringMatching(feedback)],
      ]);
    },
  );
});

test.runIf(canRun('.py')).each([
  ['refusing the least bound', 'marathon', 'bound', [['< 100:', '<= 100:']]],
  ['ignoring the lower bound', 'custom', 'bounds', [['randint(low, high)', 'randint(1, high)']]],
  [
    'drawing once for all games',
    'custom',
    'again',
    [
      ['    secret = random.randint(low, high)\n', ''],
      ['\nwhile True:\n    play', '\nsecret = random.randint(*bounds)\nwhile True:\n    play'],
    ],
  ],
])('%s fails one requirement of %s', async (_, name, id, edits) => {
  const source = edits.reduce(
    (text, [right, wrong]) => text.replace(right, wrong),
    readFileSync(ANSWERS[name].at(-1), 'utf8'),
  );
  const { failed } = await marksOf(name, fileOf('game.py', source));
  expect(failed.map((one) => one.id)).toEqual([id]);
});

test('the TypeScript answer to classic earns them too', async () => {
  const code = ts.transpile(readFileSync('examples/guessNumber.ts', 'utf8'), {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ES2022,
  });
  expect(await marksOf('classic', fileOf('guessNumber.js', code))).toMatchObject(PERFECT);
});

describe.runIf(canRun('.py'))('classic, as pupils write it', () => {
  const MODEL = readFileSync('examples/guessNumber.py', 'utf8');
  const marksAfter = (edits, assignment = 'classic') => {
    const source = Object.entries(edits).reduce((text, [right, wrong]) => {
      expect(text).toContain(right);
      return text.replaceAll(right, wrong);
    }, MODEL);
    return marksOf(assignment, fileOf('game.py', source));
  };
  const LOOP = MODEL.slice(MODEL.indexOf('    while True:'), MODEL.indexOf('\n\ndef guessWin'));
  const ASKS = 'guess = int(input("Your guess: "))';

  test.each([
    ['a guard', { '\nmain()': '\nif __name__ == "__main__":\n    main()' }, []],
    [
      'other spacing and case',
      { 'Too High ...': 'too  HIGH!', 'Too Low ...': 'TooLow, too low' },
      [],
    ],
    [
      'a near name',
      { getGuess: 'get_guess' },
      [/calls this function getGuess, and yours is get_guess/],
    ],
    [
      'no words for a loss',
      { 'print(f"You are out': 'pass  # ' },
      [/did not say that the game was lost/],
    ],
    ['a crash on text', { 'except ValueError': 'except KeyError' }, [/abc/]],
    ['a limit that is worked out', { 'GUESSES = 7': 'GUESSES = LAST.bit_length()' }, []],
    [
      'a comment above the function',
      {
        'def guessWin(number, guess):\n    """':
          '# Compares.\ndef guessWin(number, guess):\n    _ = """',
      },
      [],
    ],
    [
      'a menu',
      {
        'input("Play again? (y/n) ").strip().lower()':
          '"y" if input("1) Play\\n2) Quit\\n> ") == "1" else "n"',
      },
      [],
    ],
  ])('%s loses nothing', async (_, edits, remarks) => {
    const marks = await marksAfter(edits);
    expect([marks.points, marks.remarks.map(({ sentence }) => sentence)]).toEqual([
      90,
      remarks.map((remark) => expect.stringMatching(remark)),
    ]);
  });

  test.each([
    [
      'range',
      /a second 0 was not/,
      {
        [LOOP]: `    ${ASKS}\n    if not first <= guess <= last:\n        ${ASKS}\n    return guess\n`,
      },
    ],
    ['range', /was not asked again/, { [LOOP]: `    ${ASKS}\n    return guess\n` }],
    [
      'get-guess',
      /never calls getGuess/,
      {
        'getGuess(FIRST, LAST))': 'ask(FIRST, LAST))',
        'def guessWin': `def ask(first, last):\n${LOOP}\ndef guessWin`,
      },
    ],
    ['guess-win', /returned nothing/, { '    return guess == number\n': '' }],
    ['runs', /when the guesses ran out/, { '{number}.")': '" + number)' }],
    [
      'again',
      /After a second game/,
      {
        '        again = input("Play again? (y/n) ").strip().lower()':
          '        while input("Play again? (y/n) ") == "y":\n            main()\n        return',
      },
    ],
  ])('a slip in %s leaves the rest decided (%#)', async (id, detail, edits) => {
    expect(await marksAfter(edits)).toMatchObject({
      failed: [{ id, detail: expect.stringMatching(detail) }],
      undecidedPoints: 10,
    });
  });

  test('a game with no functions, constant or comments earns about half, with none undecided', async () => {
    const source = `import random
while True:
    secret = random.randint(1, 100)
    for _ in range(7):
        while not 1 <= (guess := int(input("Guess: "))) <= 100:
            pass
        print("Too High" if guess > secret else "Too Low" if guess < secret else "You win!")
        if guess == secret:
            break
    if input("Again? (y/n) ") != "y":
        break`;
    const marks = await marksOf('classic', fileOf('game.py', source));
    expect(marks).toMatchObject({ points: 52, undecidedPoints: 0 });
    expect(marks.failed.map(({ detail }) => detail)).toContain('The function getGuess is missing.');
  });

  test('what the assignment never asks about gets a line, and no game', async () => {
    expect((await marksAfter({ 'except ValueError': 'except KeyError' })).remarks).toMatchObject([
      { sentence: 'It crashed when abc was typed.', cause: '', transcript: [] },
    ]);
  });

  test('hints in unknown words are for the eye', async () => {
    const marks = await marksAfter({ 'Too High ...': 'Nach unten', 'Too Low ...': 'Nach oben' });
    expect([marks.failed, marks.requirements[1]]).toMatchObject([
      [{ id: 'words' }],
      {
        id: 'hints',
        status: 'by-eye',
        detail: expect.stringContaining('too low gets "Nach oben"'),
      },
    ]);
  });

  test("a teacher's own assignment can name other words and functions", async () => {
    const requirements = [
      { id: 'words', points: 1, text: 'Words', says: ['Down', 'Up'] },
      { id: 'guess-win', points: 2, text: 'Judge', function: 'judge' },
      { id: 'guess-win-doc', points: 4, text: 'Comment' },
    ];
    const mine = JSON.stringify({
      version: 1,
      name: 'Mine',
      range: { min: 1, max: 100 },
      requirements,
    });
    const edits = { 'Too High ...': 'Down', 'Too Low ...': 'Up', guessWin: 'judge' };
    expect(await marksAfter(edits, mine)).toMatchObject({ points: 7, remarks: [] });
  });

  test('a saved version 1 assignment keeps its points, and its rows for the eye', async () => {
    const saved = readFileSync('test/samples/assignment-v1.json', 'utf8');
    expect(await marksAfter({}, saved)).toMatchObject({ points: 65, undecidedPoints: 35 });
  });
});

test.runIf(canRun('.c'))('a constant in C that the game does not use fails', async () => {
  const source = readFileSync('examples/marathon.c', 'utf8').replace(
    /(?<!#define )\b[A-Z_]*GUESSES\b/g,
    '15',
  );
  const { failed } = await marksOf('marathon', fileOf('game.c', source));
  expect(failed).toMatchObject([{ id: 'constant', detail: expect.stringContaining('Changing') }]);
});
