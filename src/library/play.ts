import type { GameEvent } from '../game/events.js';
import { settle, takeLine } from '../game/machine.js';
import { type GameOptions, openGame } from '../game/start.js';
import type { Game, Step } from '../game/state.js';
import type { Prompt } from '../game/view.js';
import { shared as english } from '../words/en/index.js';
import { describeEvent as describeEventIn } from '../words/events.js';
import type { Message } from '../words/message.js';
import { describeOptionFault } from '../words/problems.js';
import { describePrompt as describePromptIn } from '../words/prompts.js';

/** Thrown by `startGame`. `option` and `fault` together make a sentence for the player. */
export class OptionError extends RangeError {
  override readonly name = 'OptionError';

  constructor(
    readonly option: keyof GameOptions,
    readonly fault: string,
  ) {
    super(`${option} ${fault}`);
  }
}

/** Starts a run of games. Throws an OptionError if the options make no sense. */
export function startGame(options: GameOptions): Step {
  const opened = openGame(options);
  if (!('reason' in opened)) return settle(opened);
  // `fault` is the sentence without its subject.
  throw new OptionError(opened.option, describeOptionFault(english, '', opened).trim());
}

/** Takes one line as a player would type it. Bad input is an event, never an exception. */
export function step(game: Game, line: string): Step {
  if (typeof line !== 'string') throw new TypeError("step takes a line of text, such as '50'.");
  return settle(takeLine(game, line));
}

/** An event in the terminal's words. */
export function describeEvent(event: GameEvent): Message[] {
  return describeEventIn(english, event).map(({ tone, text }) => ({ tone, text }));
}

/** The question with the words that may be typed, ending in "> ". */
export function describePrompt(prompt: Prompt): string {
  return describePromptIn(english, prompt);
}
