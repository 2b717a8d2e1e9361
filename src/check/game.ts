import type { Range } from '../engine/range.js';
import type { Child } from './child.js';
import type { Dialogue } from './dialogue.js';
import { rewinds } from './output-text.js';
import type { Reading } from './phrases.js';
import type { Said } from './report.js';

export interface Turn extends Reading {
  readonly guess: number;
  readonly reply: string;
  /** A counter in the reply went back to an earlier value, as at the start of a new round. */
  readonly rewinds: boolean;
  /** The whole exchange up to and including this reply. */
  readonly transcript: readonly Said[];
}

export interface Game {
  readonly turns: readonly Turn[];
  /** `left` means that the player had nothing more to try. */
  readonly ending:
    | 'won'
    | 'lost'
    | 'left'
    | 'unclear'
    | 'silent'
    | 'flooded'
    | 'crashed'
    | 'exited';
  readonly transcript: readonly Said[];
}

/** The next guess, or null to leave. */
export type Strategy = (turns: readonly Turn[]) => number | null;

/** How long to wait, after the reply to one turn, in case the program has more to say. */
export interface Patience {
  readonly afterTurn: number;
  readonly quietMs: number;
}

export function playGame(
  dialogue: Dialogue,
  strategy: Strategy,
  patience?: Patience,
): Promise<Game> {
  return dialogue.run(async (child) => {
    const turns: Turn[] = [];
    const texts = [child.reply];
    let ending = endingOf(child, undefined);
    while (!ending) {
      const guess = strategy(turns);
      if (guess === null) break;
      let reading = await dialogue.ask(child, guess);
      if (patience?.afterTurn === turns.length + 1)
        reading = await dialogue.linger(child, patience.quietMs);
      const { reply, transcript } = child;
      turns.push({ ...reading, guess, reply, transcript, rewinds: rewinds(texts, reply) });
      texts.push(reply);
      ending = endingOf(child, turns.at(-1));
    }
    return { turns, ending: ending ?? 'left', transcript: child.transcript };
  });
}

function endingOf(child: Child, turn: Turn | undefined): Game['ending'] | null {
  if (child.hasFlooded) return 'flooded';
  if (turn?.answer === 'unclear') return 'unclear';
  if (turn?.answer === 'win') return 'won';
  if (turn?.saysLost) return 'lost';
  if (hasCrashed(child)) return 'crashed';
  if (turn && isHint(turn)) return child.exit ? 'lost' : null;
  if (child.exit) return 'exited';
  if (!turn) return null;
  return turn.reply.trim() === '' ? 'silent' : 'unclear';
}

const STACK_TRACE =
  /traceback|exception|panic|terminate called|runtime error|\bline \d+|\.\w+:\d+|^\s+at /im;

/** A program that prints its own complaint and exits has not crashed, whatever its exit code. */
export function hasCrashed({ exit, errors, hasFlooded }: Child): boolean {
  if (!exit || hasFlooded || exit.code === 0) return false;
  return exit.signal !== null || STACK_TRACE.test(errors);
}

export function isHint({ answer }: Reading): boolean {
  return answer === 'high' || answer === 'low';
}

/** Lost with no word on whether the last guess was too high or too low. */
export function isBareLoss({ ending, turns }: Game): boolean {
  return ending === 'lost' && !turns.every(isHint);
}

/** The numbers in `range` that fit every answer. With none, `min` is above `max`. */
export function numbersFitting(range: Range, turns: readonly Turn[]): Range {
  let { min, max } = range;
  for (const { guess, answer } of turns) {
    if (answer === 'low' || answer === 'win')
      min = Math.max(min, answer === 'win' ? guess : guess + 1);
    if (answer === 'high' || answer === 'win')
      max = Math.min(max, answer === 'win' ? guess : guess - 1);
  }
  return { min, max };
}

export const ALL_NUMBERS: Range = { min: -Infinity, max: Infinity };

export function fitsSomeNumber(turns: readonly Turn[]): boolean {
  const { min, max } = numbersFitting(ALL_NUMBERS, turns);
  return min <= max;
}
