// Each model answer earns every point that hilo can decide, and each planted slip fails one requirement.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { BUILT_IN } from '../../src/mark/built-in.js';
import { folderOf, HILO, hilo } from '../support/command.js';
import { canRun, pathWithout } from '../support/toolchains.js';

const ANSWERS = {
  classic: 'guessNumber.py',
  marathon: 'marathon.c',
  hotseat: 'Hotseat.cs',
  custom: 'custom.py',
};

/** For each requirement, a text in the model answer and what a pupil wrote in its place. */
const SLIPS = {
  classic: {
    runs: ['print("Congratulations, you found it!")', 'print("Congratulations, it was " + number)'],
    hints: [
      'if guess > number:\n        print("Too High ...")\n    elif guess < number:',
      'if guess < number:\n        print("Too High ...")\n    elif guess > number:',
    ],
    win: [
      'if guessWin(number, getGuess(FIRST, LAST)):',
      'guess = getGuess(FIRST, LAST)\n        if _ < GUESSES - 1 and guessWin(number, guess):',
    ],
    limit: ['range(GUESSES)', 'range(GUESSES + 1)'],
    again: ['while input(', 'while False and input('],
    secret: ['random.randint(FIRST, LAST)', '42'],
    range: ['if first <= guess <= last:', 'if first < guess < last:'],
  },
  marathon: {
    runs: ['int used = 0,', 'int used = 0'],
    hints: ['puts("Too low.")', 'puts("Too high.")'],
    win: ['if (guess == secret) printf', 'if (used < GUESSES) printf'],
    limit: ['else printf("You are out of guesses. The number was %d.\\n", secret);', ''],
    again: ["} while (answer == 'y');", '} while (1);'],
    secret: ['rand() % bound + 1', 'rand() % (bound + 10) + 1'],
    range: ['        continue;', '        used++;\n        continue;'],
    bound: ['bound < LEAST_BOUND)', 'bound < LEAST_BOUND - 1)'],
    name: [
      'printf("Your name: ");\n    if (!fgets(name, sizeof name, stdin)) return 0;',
      'strcpy(name, "friend");',
    ],
    count: ['name, used)', 'name, used - 1)'],
    'again-answer': ["while (answer != 'y' && answer != 'n')", 'while (0)'],
  },
  hotseat: {
    runs: [
      'Console.WriteLine($"Well done!',
      'if (used == 2) throw new Exception();\nConsole.WriteLine($"Well done!',
    ],
    hints: ['guess > secret ?', 'guess < secret ?'],
    win: [
      'if (guess == secret)',
      'if (guess == secret && used == Guesses) break;\nif (guess == secret)',
    ],
    limit: ['Guesses = 5', 'Guesses = 6'],
    again: ['== "y"', '== "yes"'],
    clamps: ['Math.Max(Lowest, Math.Min(Highest, number))', 'Math.Max(Lowest, number)'],
    text: [
      'AskNumber("Player 1, type your secret: ")',
      'Math.Max(0, Math.Min(100, int.Parse(Ask("Player 1, type your secret: "))))',
    ],
    'guesses-left': ['{Guesses - used}', '{Guesses - used + 1}'],
    count: [' It took you {used} guesses.', ''],
    quit: [' || line == "exit"', ''],
  },
  custom: {
    runs: ['def play(low, high):', 'def play(low, high)'],
    hints: ['guess > secret', 'guess < secret'],
    win: [
      'if guess == secret:',
      'if guess == secret and left == 0:\n            break\n        if guess == secret:',
    ],
    limit: [' You have {budget} guesses.', ''],
    again: [
      '    play(*bounds)\n',
      '    random.seed(SEED)\n    play(*bounds)\n',
      'bounds = ask_bounds()\nwhile',
      'SEED = random.random()\nbounds = ask_bounds()\nwhile',
    ],
    secret: ['random.randint(low, high)', 'random.randrange(low, high)'],
    bounds: ['random.randint(low, high)', 'random.randint(1, 100)'],
    text: ['guess = ask_number("Your guess: ")', 'guess = int(ask("Your guess: "))'],
    'guesses-left': ['if left > 0:', 'if False:'],
    reset: ['        bounds = ask_bounds()', '        ask_bounds()'],
    quit: ['ask("Press Enter', 'input("Press Enter'],
  },
};

async function marksOf(assignment, targets, env) {
  const { stdout, exitCode } = await hilo(['mark', assignment, '--json', '--', ...targets], '', {
    env,
  });
  const [marks] = JSON.parse(stdout).submissions;
  const having = (wanted) => marks.requirements.filter(({ status }) => status === wanted);
  return { exitCode, ...marks, failed: having('failed'), untested: having('untested') };
}

const fileOf = (name, source) => join(folderOf({ [name]: source }), name);
const PERFECT = { exitCode: 0, failed: [], untested: [] };

describe.each(BUILT_IN)('$name', { timeout: 180_000 }, ({ name, requirements }) => {
  const file = ANSWERS[name];
  const tested = requirements.filter(({ look }) => !look);
  const points = tested.reduce((sum, requirement) => sum + requirement.points, 0);

  test.runIf(canRun(file))('its model answer earns every point that can be decided', async () => {
    expect(await marksOf(name, [`examples/${file}`])).toMatchObject({
      ...PERFECT,
      points,
      maxPoints: 100,
      remarks: [],
    });
  });

  test("so does hilo's own mode", async () => {
    expect(await marksOf(name, [process.execPath, HILO, name])).toMatchObject({
      ...PERFECT,
      points,
    });
  });

  test.runIf(canRun(file)).each(tested.map(({ id }) => id))(
    'a slip in %s fails just that',
    { retry: 1 },
    async (id) => {
      let source = readFileSync(`examples/${file}`, 'utf8');
      for (const edits = [...SLIPS[name][id]]; edits.length > 0; ) {
        const [right, wrong] = edits.splice(0, 2);
        expect(source).toContain(right);
        source = source.replace(right, () => wrong);
      }
      // Mono builds and starts far sooner than dotnet.
      const marks = await marksOf(name, [fileOf(file, source)], { PATH: pathWithout('dotnet') });
      expect(marks).toMatchObject({ exitCode: 1, failed: [{ id, transcript: expect.any(Array) }] });
    },
  );
});

test('the TypeScript answer to classic earns them too', { timeout: 180_000 }, async () => {
  const { code } = transformSync(readFileSync('examples/guessNumber.ts', 'utf8'), { loader: 'ts' });
  expect(await marksOf('classic', [fileOf('guessNumber.mjs', code)])).toMatchObject(PERFECT);
});

test.runIf(canRun('.py'))(
  'hints in unknown words are for the eye, and a crash on text is a remark',
  async () => {
    const source = readFileSync('examples/guessNumber.py', 'utf8')
      .replace('"Too High ..."', '"Nach unten"')
      .replace('"Too Low ..."', '"Nach oben"')
      .replace('except ValueError', 'except KeyError');
    const marks = await marksOf('classic', [fileOf('a.py', source)]);
    expect(marks).toMatchObject({ ...PERFECT, remarks: [{ kind: 'text-crashes' }] });
    expect(marks.requirements[1]).toMatchObject({
      id: 'hints',
      status: 'by-eye',
      detail: expect.stringContaining('too low gets "Nach oben"'),
    });
  },
);
