import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseAssignment } from '../../../src/marking/assignment/assignment.js';
import { marksFor, play } from '../../../src/marking/assignment/marker.js';
import { proposeAssignment } from '../../../src/marking/assignment/propose/propose.js';
import { folderOf, hilo } from '../../support/command.js';
import { fileOf, withSource } from '../../support/referee.js';

const ANSWER = `import random

def compare(guess, secret):
    """A private docstring."""
    return "over" if guess > secret else "under" if guess < secret else "same"

def is_allowed(guess):
    return 1 <= guess <= 20  # a private comment

def ask():
    guess = int(input("Guess: "))
    while not is_allowed(guess):
        guess = int(input("From 1 to 20, please. Guess: "))
    return guess

def pick():
    return random.randint(1, 20)

def is_right(guess):
    return guess == secret

def note(seen, guess):
    seen.add(guess)

def hint(result):
    print("Too high" if result == "over" else "Too low")

def game(number):
    for turn in range(4):
        guess = ask()
        note(set(), guess)
        result = compare(guess, number)
        if is_right(guess):
            print("You win!")
            return True
        hint(result)
    print("You lose.")
    return False

print("Guess my number from 1 to 20. You have 4 guesses.")
secret = pick()
game(secret)
`;
const LEVELS = `import random
top = 30 if input("Choose a level (easy, hard): ") == "hard" else 10
secret = random.randint(1, top)
print(f"Guess my number from 1 to {top}. You have 3 guesses.")
for turn in range(4):
    guess = int(input("Guess: "))
    if guess == secret:
        print("You win!")
        break
    print("Too high" if guess > secret else "Too low")
else:
    print("You lose.")
`;

const proposed = (source, options = {}) =>
  withSource(fileOf('answer.py', source), (runner) =>
    proposeAssignment(runner, { name: 'mine', ...options }),
  );
const idsIn = ({ requirements }) => requirements.map(({ id }) => id).join(' ');

test('an answer gives its rules, and examples that catch the usual slips', async () => {
  const { assignment, faults } = (await proposed(ANSWER)).value;
  expect(faults).toEqual([]);
  expect(assignment).toMatchObject({ range: { min: 1, max: 20 }, guesses: 4, asks: [] });
  expect(idsIn(assignment)).toBe(
    'runs hints win limit secret range compare is_allowed ask pick is_right hint game',
  );
  const examples = Object.fromEntries(assignment.requirements.map((row) => [row.id, row.examples]));
  expect(examples).toMatchObject({ pick: [], is_right: [], game: [] });
  expect(examples.compare).toContainEqual({ args: [2, 1], returns: 'over' });
  expect(examples.compare.flatMap(({ args }) => args)).not.toContain(21);
  expect(examples.ask).toContainEqual({ args: [], types: ['20'], returns: 20 });
  expect(examples.hint).toContainEqual({ args: ['under'], prints: 'Too low' });
  expect(JSON.stringify(assignment)).not.toMatch(/private|random\.|return /);

  const slipped = ANSWER.replace('compare(guess, secret)', 'compare(secret, guess)')
    .replace('compare(guess, number)', 'compare(number, guess)')
    .replace('<= 20', '<= 21');
  const functions = { ...assignment, requirements: assignment.requirements.slice(6, 8) };
  const played = await withSource(fileOf('pupil.py', slipped), (runner) => play(functions, runner));
  const { requirements } = marksFor(functions, { pupil: '', files: [] }, played);
  expect(requirements.map(({ status }) => status)).toEqual(['failed', 'failed']);
});

test('an answer that does the guessing gives the rows of a guesser, and its own pace', async () => {
  const guesser = readFileSync('examples/guesser.py', 'utf8');
  const { assignment } = (await proposed(guesser)).value;
  expect([assignment.guesses, idsIn(assignment)]).toEqual([
    7,
    'runs count finds quick nonsense contradiction ask_about',
  ]);
  const slow = guesser.replace('(low + high) // 2', 'low').replace('LAST = 100', 'LAST = 20');
  expect((await proposed(slow)).value.assignment).toMatchObject({
    range: { max: 20 },
    guesses: 20,
  });
});

test('a game with no limit earns its win, though it has no last turn', async () => {
  const endless = LEVELS.replace('for turn in range(4)', 'while True').replace(/ You have.*\./, '');
  const { assignment } = (await proposed(endless)).value;
  expect(assignment.guesses).toBeUndefined();
  expect(idsIn(assignment)).toBe('runs hints win secret');
});

test('an answer that cannot be played says why', async () => {
  expect((await proposed('print(guess)')).error).toMatch(/guess/);
});

test('hilo assignment shows a fault first, proposes the rest, and overwrites nothing', async () => {
  const cwd = folderOf({ 'answer.py': LEVELS });
  const run = (...flags) => hilo(['assignment', 'answer.py', ...flags], '', { cwd });
  const { stdout, exitCode } = await run('--out', 'mine.json', '--setup', 'hard');
  expect(stdout).toMatch(/^Bug in your answer: /);
  expect(exitCode).toBe(0);
  const written = readFileSync(join(cwd, 'mine.json'), 'utf8');
  const { value } = parseAssignment(written);
  expect(value).toMatchObject({ name: 'mine', range: { max: 30 }, guesses: 3, setup: ['hard'] });
  expect(idsIn(value)).toBe('runs hints win secret');

  expect((await run('--out', 'mine.json')).stderr).toMatch(/--force/);
  expect((await run('--out', 'answer.py', '--force')).stderr).toMatch(/your answer itself/);
  expect(readFileSync(join(cwd, 'mine.json'), 'utf8')).toBe(written);
});
