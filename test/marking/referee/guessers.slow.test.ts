// A guesser with a bare protocol, in each language that is replayed. Each keeps its guess among the numbers left.
import { expect, test } from 'vitest';
import { fileOf, reportOn } from '../../support/referee.js';
import { canRun } from '../../support/toolchains.js';

const loop = (print, read, is) => `int low = 1, high = 100;
for (;;) {
  int guess = (low + high) / 2;
  ${print};
  ${read};
  if (${is('correct')}) break;
  if (${is('lower')}) high = guess; else low = guess;
}`;
const equals = (word) => `answer == "${word}"`;

const SOURCES = {
  'guess.py': `low, high = 1, 100
while (answer := input(f"{(guess := (low + high) // 2)}\\n")) != "correct":
    low, high = (low, guess) if answer == "lower" else (guess, high)`,
  'guess.js': `let [low, high, guess] = [1, 100, 50];
console.log(guess);
require('readline').createInterface({ input: process.stdin }).on('line', (answer) => {
  if (answer === 'correct') process.exit();
  if (answer === 'lower') high = guess; else low = guess;
  console.log((guess = (low + high) >> 1));
});`,
  'guess.c': `#include <stdio.h>
#include <string.h>
int main(void) { ${loop('printf("%d\\n", guess)', 'char answer[9]; scanf("%8s", answer)', (word) => `!strcmp(answer, "${word}")`)} }`,
  'guess.cpp': `#include <iostream>
int main() { ${loop('std::cout << guess << std::endl', 'std::string answer; std::cin >> answer', equals)} }`,
  'Guess.java': `public class Guess { public static void main(String[] args) {
java.util.Scanner in = new java.util.Scanner(System.in);
${loop('System.out.println(guess)', 'String answer = in.next()', (word) => `answer.equals("${word}")`)} } }`,
  'Guess.cs': `using System;
class Guess { static void Main() { ${loop('Console.WriteLine(guess)', 'var answer = Console.ReadLine()', equals)} } }`,
};

test.runIf(canRun('.py'))(
  'with no range given, the top that it misses is named but is no bug',
  async () => {
    expect(await reportOn(fileOf('guess.py', SOURCES['guess.py']))).toMatchObject({
      findings: [],
      untested: [expect.stringMatching(/played 1 to 99.*never guesses 100/)],
    });
  },
);

test.for(Object.keys(SOURCES))('%s never finds 100', async (name, { skip }) => {
  skip(!canRun(name));
  const { findings, guesser } = await reportOn(fileOf(name, SOURCES[name]), { max: 100 });
  expect([findings.map(({ sentence }) => sentence), guesser.answers]).toEqual([
    ['It never finds 100. It guesses 99 again and again.'],
    { 'too-high': ['lower'], 'too-low': ['higher'], correct: ['correct'] },
  ]);
});
