"""You think of a number, and the program finds it by binary search."""

FIRST = 1
LAST = 100


def ask_about(guess):
    """Return h, l or c, asking as often as that takes."""
    while True:
        answer = input(f"Is it {guess}? ").strip().lower()
        if answer in ("h", "l", "c"):
            return answer
        print("Please type h, l or c.")


def main():
    print(f"Think of a number from {FIRST} to {LAST}.")
    print("Type h if my guess is too high, l if it is too low, or c if it is correct.")
    low, high = FIRST, LAST
    guesses = 0
    while low <= high:
        # The middle rules out half of what is left, whatever the answer.
        guess = (low + high) // 2
        guesses += 1
        answer = ask_about(guess)
        if answer == "c":
            print(f"Your number is {guess}. Guesses: {guesses}")
            return
        if answer == "h":
            high = guess - 1
        else:
            low = guess + 1
    print("No number fits all your answers.")


main()
