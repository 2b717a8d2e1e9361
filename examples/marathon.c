/* Marathon: the player sets the upper bound, and has 15 guesses. All the code is in main. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define GUESSES 15
#define LEAST_BOUND 100

int main(void) {
  /* Whole lines are read, so that a typo is never left waiting for the next read. */
  char line[100], name[100], answer;
  srand(time(NULL)); /* Once, or games in the same second would share a secret. */

  do {
    int bound = 0;
    while (bound < LEAST_BOUND) {
      printf("Upper bound (%d or more): ", LEAST_BOUND);
      if (!fgets(line, sizeof line, stdin)) return 0;
      bound = atoi(line); /* Text gives 0, which is asked again. */
    }
    printf("Your name: ");
    if (!fgets(name, sizeof name, stdin)) return 0;
    name[strcspn(name, "\n")] = '\0';

    int secret = rand() % bound + 1; /* The remainder starts at 0. */
    int used = 0, guess = 0;
    printf("I have a number from 1 to %d. You have %d guesses.\n", bound, GUESSES);
    while (guess != secret && used < GUESSES) {
      printf("Your guess: ");
      if (!fgets(line, sizeof line, stdin)) return 0;
      guess = atoi(line);
      if (guess < 1 || guess > bound) {
        printf("Please stay between 1 and %d.\n", bound);
        continue;
      }
      used++;
      if (guess > secret) puts("Too high.");
      if (guess < secret) puts("Too low.");
    }
    /* The guess decides, not the count: the last guess may be right. */
    if (guess == secret) printf("Good job, %s! It took you %d guesses.\n", name, used);
    else printf("You are out of guesses. The number was %d.\n", secret);

    do {
      printf("Play again? (y/n) ");
      if (!fgets(line, sizeof line, stdin)) return 0;
      answer = line[0];
    } while (answer != 'y' && answer != 'n');
  } while (answer == 'y');
  return 0;
}
