"""Custom: the player chooses both bounds, and gets just enough guesses to be sure of a win."""
import random
import sys


def ask(prompt):
    """Every prompt goes through here, so exit works at all of them."""
    line = input(prompt).strip().lower()
    if line == "exit":
        sys.exit()
    return line


def ask_number(prompt):
    """Ask until the line is a whole number."""
    while True:
        try:
            return int(ask(prompt))
        except ValueError:
            print("That is not a whole number.")


def ask_bounds():
    """Return the two bounds, the lower one first."""
    return sorted([ask_number("Lower bound: "), ask_number("Upper bound: ")])


def play(low, high):
    """Play one game between the bounds."""
    secret = random.randint(low, high)
    # Each guess can halve what is left, so the count's binary digits are enough.
    budget = (high - low + 1).bit_length()
    print(f"I have a number from {low} to {high}. You have {budget} guesses.")
    for left in reversed(range(budget)):
        guess = ask_number("Your guess: ")
        if guess == secret:
            print("Well done, you found it!")
            return
        print("Too high." if guess > secret else "Too low.")
        if left > 0:
            print(f"Guesses left: {left}")
    print(f"You are out of guesses. The number was {secret}.")


bounds = ask_bounds()
while True:
    play(*bounds)
    if ask("Press Enter to play again, or type reset or exit: ") == "reset":
        bounds = ask_bounds()
