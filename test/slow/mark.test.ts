// Each model answer earns every point that hilo can decide, and each planted slip fails one requirement.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { describeEvent, describePrompt, startGame, step, viewOf } from '../../src/index.js';
import { BUILT_IN } from '../../src/mark/built-in.js';
import { marksFor, play } from '../../src/mark/marker.js';
import { runOf } from '../../src/run/reply.js';
import { fakeRunner } from '../support/fake-runner.js';
import { fileOf, withSource } from '../support/referee.js';
import { canRun } from '../support/toolchains.js';

/** The model answer, and the same in Python. */
const ANSWERS = {
  classic: ['examples/guessNumber.py'],
  marathon: ['examples/marathon.c', 'test/answers/marathon.py'],
  hotseat: ['examples/Hotseat.cs', 'test/answers/hotseat.py'],
  custom: ['examples/custom.py'],
};

/** For each requirement, what the feedback says, and then a text in the answer and what a pupil wrote in its place. */
const SLIPS = {
  classic: {
    runs: [
      /right guess.*Line \d+ .*TypeError/,
      '"Congratulations, you found it!"',
      '"Congratulations, " + number',
    ],
    hints: [
      /are swapped/,
      'if guess > number:\n        print("Too High ...")\n    elif guess < number:',
      'if guess < number:\n        print("Too High ...")\n    elif guess > number:',
    ],
    win: [
      /last guess.*did not win/,
      'if guessWin(number, getGuess(FIRST, LAST)):',
      'guess = getGuess(FIRST, LAST)\n        if _ < GUESSES - 1 and guessWin(number, guess):',
    ],
    limit: [/8 guesses, not 7.*off by one/, 'range(GUESSES)', 'range(GUESSES + 1)'],
    again: [/did not offer another\. $/, 'while input(', 'while False and input('],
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
    runs: [/does not compile.*line 7/, 'def number(prompt):', 'def number(prompt)'],
    hints: [/same hint/, '"Too low."', '"Too high."'],
    win: [/last guess/, 'if guess == secret:', 'if used < GUESSES:'],
    limit: [/did not say that the game was lost/, 'print("You are out of guesses.")', 'pass'],
    again: [/n began another game/, 'answer == "n"', 'answer == "no"'],
    secret: [/outside 1 to 100.*from 1 to 110/, 'randint(1, bound)', 'randint(1, bound + 10)'],
    range: [
      /cost one of the 15/,
      '            continue',
      '            used += 1\n            continue',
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
    bounds: [/never too low/, 'random.randint(low, high)', 'random.randint(1, 100)'],
    text: [
      /abc.*ValueError/,
      'guess = ask_number("Your guess: ")',
      'guess = int(ask("Your guess: "))',
    ],
    'guesses-left': [/did not say that 6/, 'if left > 0:', 'if False:'],
    reset: [/were not used/, '        bounds = ask_bounds()', '        ask_bounds()'],
    quit: [/exit here did not end/, 'ask("Press Enter', 'input("Press Enter'],
  },
};

async function marksWith(name, runner) {
  const assignment = BUILT_IN.find((one) => one.name === name);
  const marks = marksFor(assignment, { pupil: '', files: [] }, await play(assignment, runner));
  const having = (wanted) => marks.requirements.filter(({ status }) => status === wanted);
  return { ...marks, failed: having('failed'), untested: having('untested') };
}

const marksOf = (name, source) => withSource(source, (runner) => marksWith(name, runner));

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

describe.each(BUILT_IN)('$name', { timeout: 180_000 }, ({ name, requirements }) => {
  const tested = requirements.filter(({ look }) => !look);
  const points = tested.reduce((sum, requirement) => sum + requirement.points, 0);

  test.for(ANSWERS[name])('%s earns every point that can be decided', async (file, { skip }) => {
    skip(!canRun(file));
    expect(await marksOf(name, file)).toMatchObject({
      ...PERFECT,
      points,
      maxPoints: 100,
      remarks: [],
    });
  });

  test("so does hilo's own mode", async () => {
    expect(await marksWith(name, ownMode(name))).toMatchObject({ ...PERFECT, points });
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

test('the TypeScript answer to classic earns them too', { timeout: 180_000 }, async () => {
  const { code } = transformSync(readFileSync('examples/guessNumber.ts', 'utf8'), { loader: 'ts' });
  expect(await marksOf('classic', fileOf('guessNumber.mjs', code))).toMatchObject(PERFECT);
});

test.runIf(canRun('.py'))(
  'hints in unknown words are for the eye, and a crash on text is a remark',
  async () => {
    const source = readFileSync('examples/guessNumber.py', 'utf8')
      .replace('"Too High ..."', '"Nach unten"')
      .replace('"Too Low ..."', '"Nach oben"')
      .replace('except ValueError', 'except KeyError');
    const marks = await marksOf('classic', fileOf('a.py', source));
    expect(marks).toMatchObject({ ...PERFECT, remarks: [{ kind: 'text-crashes' }] });
    expect(marks.requirements[1]).toMatchObject({
      id: 'hints',
      status: 'by-eye',
      detail: expect.stringContaining('too low gets "Nach oben"'),
    });
  },
);
