#!/usr/bin/env node
import { isModeName } from '../game/mode-names.js';
import { causeOf, exitCodeOf } from './exit.js';
import { warn } from './io/output.js';

async function main([word, ...rest]: readonly string[]): Promise<void> {
  // Loading the argument parser takes longer than starting a game, and most starts need none.
  if (word === undefined || (isModeName(word) && rest.length === 0)) {
    return (await import('./commands/play.js')).play({ mode: word }, word === undefined);
  }
  return (await import('./program.js')).runProgram();
}

main(process.argv.slice(2)).catch((error: unknown) => {
  warn(causeOf(error));
  process.exitCode = exitCodeOf(error);
});
