#!/usr/bin/env node
import { isModeName } from '../game/modes.js';
import { forTerminal as words } from '../words/en/index.js';
import { play } from './commands/play.js';
import { causeOf, exitCodeOf } from './exit.js';
import { guardOutput, warn } from './io/output.js';

async function main([word, ...rest]: readonly string[]): Promise<void> {
  guardOutput(words);
  // Loading the argument parser takes longer than starting a game, and most starts need none.
  if (word === undefined || (isModeName(word) && rest.length === 0)) {
    return play(words, { mode: word }, word === undefined);
  }
  return (await import('./program.js')).runProgram(words, play);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  warn(causeOf(words, error));
  process.exitCode = exitCodeOf(error);
});
