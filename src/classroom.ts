import { compare } from './engine/answer.js';
import { isValidRange } from './engine/range.js';
import { exceedsBytes, MAX_LINE_BYTES } from './game/input/lines.js';
import { parseNumber } from './game/input/numbers.js';
import type { Input } from './terminal/io/input.js';
import { openInput } from './terminal/io/open-input.js';
import { guardOutput, writeLines } from './terminal/io/output.js';
import { forTerminal as words } from './words/en/index.js';
import { describeProblem } from './words/problems.js';
import { describePrompt } from './words/prompts.js';

/** What `getGuess` rejects with when there is no more input. */
export class EndOfInputError extends Error {
  override readonly name = 'EndOfInputError';

  constructor() {
    super('The input ended before a guess was made.');
  }
}

/** Shared by all calls, since one read can bring in the lines for several. */
let sharedInput: Input | undefined;

/** Prompts until the player types a whole number from `first` to `last`, both included. */
export async function getGuess(first: number, last: number): Promise<number> {
  const range = { min: first, max: last };
  if (!isValidRange(range)) {
    throw new RangeError('getGuess needs two whole numbers within ±10^15, the lower one first.');
  }

  guardOutput(words);
  sharedInput ??= await openInput();
  try {
    for (;;) {
      const line = await sharedInput.read(describePrompt(words, { kind: 'guess', range }));
      if (line === null) throw new EndOfInputError();
      const guess = exceedsBytes(line, MAX_LINE_BYTES) ? null : parseNumber(line, range);
      if (typeof guess === 'number') return guess;
      await writeLines([
        describeProblem(
          words,
          guess
            ? { kind: 'bad-guess', fault: guess, range, clamps: false }
            : { kind: 'line-too-long' },
        ),
      ]);
    }
  } finally {
    sharedInput.release();
  }
}

/** Prints "Too High ...", "Too Low ..." or congratulations, and tells whether the guess is right. */
export function guessWin(number: number, guess: number): boolean {
  // A forgotten `await` hands over a promise, which would be "too low" for ever.
  if (!Number.isFinite(number) || !Number.isFinite(guess)) {
    throw new TypeError('guessWin needs two numbers. Did you forget to await getGuess?');
  }
  const answer = compare(guess, number);
  guardOutput(words);
  writeLines([answer === 'correct' ? words.game.found : words.game.miss[answer]]);
  return answer === 'correct';
}
