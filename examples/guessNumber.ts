/*
 * Guess the number: find a secret from 1 to 100 in 7 guesses.
 *
 * IPO chart (input, process, output)
 *
 *   Function  | Input            | Process                      | Output
 *   ----------+------------------+------------------------------+---------------------
 *   getGuess  | first, last, and | Ask until the line is a      | The guess
 *             | typed lines      | whole number in that range   |
 *   guessWin  | number, guess    | Compare them                 | A hint on the screen;
 *             |                  |                              | whether it was right
 *   main      | The constants,   | For each game, draw a number | A win or a loss on
 *             | and typed y or n | and take up to GUESSES       | the screen
 *             |                  | guesses. Go on while it is y |
 */
import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';

const FIRST = 1;
const LAST = 100;
const GUESSES = 7;

const keyboard = createInterface({ input: process.stdin });
const lines = keyboard[Symbol.asyncIterator]();

/** Shows the prompt and gives the next line. The end of input ends the program. */
async function input(prompt: string): Promise<string> {
  process.stdout.write(prompt);
  const line = await lines.next();
  return line.done ? process.exit() : line.value.trim();
}

/** Gives a whole number from first to last, asking as often as that takes. */
async function getGuess(first: number, last: number): Promise<number> {
  while (true) {
    const text = await input(`Your guess (${first} to ${last}): `);
    const guess = Number(text);
    if (/^-?\d+$/.test(text) && first <= guess && guess <= last) return guess;
    console.log(`Please type a whole number from ${first} to ${last}.`);
  }
}

/** Prints how the guess compares with the number, and tells whether it is right. */
function guessWin(number: number, guess: number): boolean {
  if (guess > number) console.log('Too High ...');
  else if (guess < number) console.log('Too Low ...');
  else console.log('Congratulations, you found it!');
  return guess === number;
}

/** Plays as many games as the player wishes, each with a new number. */
async function main(): Promise<void> {
  do {
    const number = randomInt(FIRST, LAST + 1); // randomInt leaves out its upper bound
    console.log(`I am thinking of a number. You have ${GUESSES} guesses.`);
    let hasWon = false;
    for (let turn = 1; turn <= GUESSES && !hasWon; turn++)
      hasWon = guessWin(number, await getGuess(FIRST, LAST));
    if (!hasWon) console.log(`You are out of guesses. The number was ${number}.`);
  } while (/^y/i.test(await input('Play again? (y/n) ')));
  keyboard.close();
}

main();
