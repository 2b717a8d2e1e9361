"""Guess the number: find a secret from 1 to 100 in 7 guesses.

IPO chart (input, process, output)

  Function  | Input            | Process                      | Output
  ----------+------------------+------------------------------+---------------------
  getGuess  | first, last, and | Ask until the line is a      | The guess
            | typed lines      | whole number in that range   |
  guessWin  | number, guess    | Compare them                 | A hint on the screen;
            |                  |                              | whether it was right
  main      | The constants,   | For each game, draw a number | A win or a loss on
            | and typed y or n | and take up to GUESSES       | the screen
            |                  | guesses. Go on while it is y |
"""
import random

FIRST = 1
LAST = 100
GUESSES = 7


def getGuess(first, last):
    """Return a whole number from first to last, asking as often as that takes."""
    while True:
        try:
            guess = int(input(f"Your guess ({first} to {last}): "))
            if first <= guess <= last:
                return guess
        except ValueError:
            pass
        print(f"Please type a whole number from {first} to {last}.")


def guessWin(number, guess):
    """Print how the guess compares with the number, and return True if it is right."""
    if guess > number:
        print("Too High ...")
    elif guess < number:
        print("Too Low ...")
    else:
        print("Congratulations, you found it!")
    return guess == number


def main():
    """Play as many games as the player wishes, each with a new number."""
    again = "y"
    while again.startswith("y"):
        number = random.randint(FIRST, LAST)  # randint includes both ends
        print(f"I am thinking of a number. You have {GUESSES} guesses.")
        for _ in range(GUESSES):
            if guessWin(number, getGuess(FIRST, LAST)):
                break
        else:  # Only if no guess was right
            print(f"You are out of guesses. The number was {number}.")
        again = input("Play again? (y/n) ").strip().lower()


main()
