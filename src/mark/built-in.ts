import type { Assignment, Requirement, TestedId } from './assignment.js';

const TEXTS: Readonly<Record<TestedId, string>> = {
  runs: 'It runs, and no valid guess crashes it.',
  hints: 'Each miss is told whether it was too high or too low.',
  win: 'A right guess wins, on the last turn too.',
  limit: 'The game ends when the guesses run out, and says that it is lost.',
  again: 'It offers another game, which is a fresh one. Declining ends the program.',
  secret: 'The secret is random, and in the range.',
  range: 'A guess outside the range is asked again and costs nothing. Both ends are accepted.',
  bound: 'It asks for an upper bound, asks again if that is too small, and uses it.',
  bounds: 'It asks for both bounds, and uses them.',
  name: "It asks for the player's name.",
  count: 'The winner is told how many guesses it took.',
  'again-answer': 'An answer other than y or n is asked again.',
  clamps: 'A number outside the range counts as the nearer end, for both players.',
  text: 'Text in place of a number is asked again.',
  'guesses-left': 'Each miss but the last is told how many guesses are left.',
  reset: 'After a game, reset asks for new bounds, and they are used.',
  quit: 'Both quit and exit leave, at every prompt.',
};

const tested = (points: Partial<Record<TestedId, number>>): Requirement[] =>
  Object.entries(points).map(([id, worth]) => ({ id, points: worth, text: TEXTS[id as TestedId] }));

const byEye = (id: string, points: number, text: string, ...look: string[]): Requirement => ({
  id,
  points,
  text,
  look,
});

const ONE_TO_100 = { min: 1, max: 100 };

export const BUILT_IN: readonly Assignment[] = [
  {
    version: 1,
    name: 'classic',
    range: ONE_TO_100,
    guesses: 7,
    asks: [],
    requirements: [
      // Play is 30 with the constant. `range` is half of getGuess, and `hints` half of guessWin.
      ...tested({ runs: 5, hints: 10, win: 10, limit: 10, again: 10, secret: 10, range: 10 }),
      byEye('get-guess', 10, 'getGuess(first, last) returns a guess in the range.', 'getGuess'),
      byEye(
        'guess-win',
        5,
        'guessWin(number, guess) gives the hint, and says whether it won.',
        'guessWin',
      ),
      byEye('words', 5, 'The hints are "Too High ..." and "Too Low ...".', 'Too High', 'Too Low'),
      byEye('constant', 5, 'The number of guesses is a named constant.', '= 7'),
      byEye(
        'documentation',
        10,
        'It is documented, with an IPO chart.',
        'IPO',
        '.pdf',
        '.docx',
        '.png',
        '.jpg',
      ),
    ],
  },
  {
    version: 1,
    name: 'marathon',
    range: ONE_TO_100,
    guesses: 15,
    asks: ['max', 'name'],
    requirements: [
      ...tested({
        runs: 10,
        hints: 10,
        win: 10,
        limit: 10,
        again: 10,
        secret: 10,
        range: 10,
        bound: 10,
        name: 2,
        count: 5,
        'again-answer': 5,
      }),
      byEye('constant', 5, 'The number of guesses is a named constant.', '15'),
      byEye('main', 3, 'All the code is in main.', 'main('),
    ],
  },
  {
    version: 1,
    name: 'hotseat',
    range: { min: 0, max: 100 },
    guesses: 5,
    asks: ['secret'],
    requirements: [
      ...tested({
        runs: 10,
        hints: 10,
        win: 10,
        limit: 10,
        again: 10,
        clamps: 10,
        text: 10,
        'guesses-left': 10,
        count: 5,
      }),
      { id: 'quit', points: 10, text: TEXTS.quit, type: ['quit', 'exit'] },
      byEye('rules', 5, 'It explains the rules.', 'Player 1', 'rules'),
    ],
  },
  {
    version: 1,
    name: 'custom',
    range: ONE_TO_100,
    asks: ['min', 'max'],
    requirements: [
      ...tested({ runs: 10, hints: 10, win: 10 }),
      {
        id: 'limit',
        points: 10,
        text: 'It announces a number of guesses, keeps to it, and says when the game is lost.',
      },
      { id: 'again', points: 10, text: 'After a game, Enter plays a fresh one.', type: [''] },
      ...tested({ secret: 10, bounds: 10, text: 10, 'guesses-left': 5, reset: 5 }),
      { id: 'quit', points: 10, text: 'Typing exit leaves, at any prompt.', type: ['exit'] },
    ],
  },
];
