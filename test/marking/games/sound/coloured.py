import random

from colorama import Back, Fore, Style, init

init(autoreset=True)
secret = random.randint(1, 100)
print(Style.BRIGHT + "I am thinking of a number from 1 to 100. You have 7 guesses.")
for _ in range(7):
    line = input(Fore.CYAN + "Your guess: ")
    while not line.isdecimal():
        line = input(Fore.YELLOW + "Please type a whole number: ")
    if int(line) == secret:
        print(Back.GREEN + "You win!")
        break
    print(Fore.RED + "Too high" if int(line) > secret else Fore.BLUE + "Too low")
else:
    print(f"{Fore.MAGENTA}You lose. It was {secret}.")
