import type { Assignment, Requirement } from './assignment.js';
import type { TestedId } from './requirements.js';
import { REQUIREMENTS, textOf } from './requirements.js';

/** For a column's heading. A teacher's own `tidy-layout` or `tidyLayout` becomes "Tidy layout". */
export function shortNameOf({ id, name }: Pick<Requirement, 'id' | 'name'>): string {
  return (
    name ??
    REQUIREMENTS.get(id)?.name ??
    id
      .replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (capital) => ` ${capital.toLowerCase()}`)
      .replace(/(?<=.)[-_]+/g, ' ')
      .replace(/^./u, (first) => first.toUpperCase())
  );
}

const tested = (points: Partial<Record<TestedId, number>>, isGuesser = false): Requirement[] =>
  Object.entries(points).map(([id, worth]) => ({ id, points: worth, text: textOf(id, isGuesser) }));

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
    file: 'guessNumber.py',
    range: ONE_TO_100,
    guesses: 7,
    asks: [],
    requirements: [
      ...tested({ runs: 5, hints: 5, win: 5, limit: 5 }),
      { id: 'words', points: 5, text: textOf('words'), says: ['Too High', 'Too Low'] },
      ...tested({ constant: 5, again: 10, secret: 10 }),
      { id: 'get-guess', points: 10, text: textOf('get-guess'), function: 'getGuess' },
      ...tested({ range: 7, 'get-guess-doc': 3 }),
      { id: 'guess-win', points: 17, text: textOf('guess-win'), function: 'guessWin' },
      ...tested({ 'guess-win-doc': 3, documentation: 10 }),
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
        constant: 5,
        main: 3,
      }),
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
      { id: 'quit', points: 10, text: textOf('quit'), type: ['quit', 'exit'] },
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
        text: 'It announces a number of guesses, and keeps to it.',
      },
      { id: 'again', points: 10, text: 'After a game, Enter plays a fresh one.', type: [''] },
      ...tested({ secret: 10, bounds: 10, text: 10, 'guesses-left': 5, reset: 5 }),
      { id: 'quit', points: 10, text: 'Typing exit leaves, at any prompt.', type: ['exit'] },
    ],
  },
  {
    version: 2,
    name: 'guesser',
    range: ONE_TO_100,
    guesses: 7,
    asks: [],
    requirements: tested(
      { runs: 10, finds: 30, quick: 30, count: 10, nonsense: 10, contradiction: 10 },
      true,
    ),
  },
];

/** A teacher's own takes the place of any with its name. */
export function withFirst(first: Assignment | undefined, all: readonly Assignment[]): Assignment[] {
  return [...(first ? [first] : []), ...all.filter(({ name }) => name !== first?.name)];
}
