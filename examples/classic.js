import { randomInt } from 'node:crypto';
import { EndOfInputError, getGuess, guessWin, playAgain } from 'hilo-game/classroom';

const FIRST = 1;
const LAST = 100;
const GUESSES = 7;

async function playGame() {
  const number = randomInt(FIRST, LAST + 1);
  console.log(`I am thinking of a number from ${FIRST} to ${LAST}. You have ${GUESSES} guesses.`);
  for (let turn = 1; turn <= GUESSES; turn++) {
    const guess = await getGuess(FIRST, LAST);
    if (guessWin(number, guess)) return;
  }
  console.log(`You are out of guesses, so the game is lost. The number was ${number}.`);
}

async function main() {
  do {
    await playGame();
  } while (await playAgain());
}

main().catch((error) => {
  if (!(error instanceof EndOfInputError)) throw error;
});
