import type { Game } from '../../check/game.js';
import { takeSteps } from '../../check/learning/setup.js';
import type { Sitting } from '../../check/playing/sitting.js';
import { halving, inching, type Strategy } from '../../check/playing/strategies.js';
import type { Trial } from '../../check/playing/trial.js';
import { lastPieceOf } from '../../check/reading/output-text.js';
import { roleOf } from '../../check/reading/questions.js';
import type { Run } from '../../check/running/dialogue.js';
import { middleOf } from '../../engine/range.js';

// Ways to bring a program to one of its prompts.

const MOST_TRIES = 40;

interface AtStep {
  readonly run: Run;
  /** After a wrong answer: whether the right one, and the steps after it, still lead to a first guess. */
  isAskedAgain(): Promise<boolean>;
}

export function atStep<T>(
  { dialogue, way }: Trial,
  place: number,
  use: (prompt: AtStep) => Promise<T>,
): Promise<T> {
  const { steps, opening, reader } = way;
  const nextQuestion = lastPieceOf(steps[place + 1]?.asked ?? opening);
  const isSameWording = nextQuestion === lastPieceOf(steps[place]?.asked ?? '');
  return dialogue.run(
    async (run) => {
      await takeSteps(run, steps.slice(0, place));
      const isAskedAgain = async (): Promise<boolean> => {
        if (
          run.reply.status !== 'waits' ||
          (!isSameWording && lastPieceOf(run.reply.text) === nextQuestion)
        )
          return false;
        const stages = await takeSteps(run, steps.slice(place));
        // Had it moved on, the last of these answers would have been a guess.
        return (
          reader.nextOf(run.reply) === 'guess' &&
          stages
            .slice(1)
            .every((text) => reader.read(text, 'guess', 1).answer === 'none' || text === opening)
        );
      };
      return use({ run, isAskedAgain });
    },
    { isPatient: true },
  );
}

/** Plays until a game ends that way, and hands its run to `use`. Undefined if none did. */
export async function afterGame<T>(
  trial: Trial,
  ending: 'won' | 'lost',
  use: (sitting: Sitting, game: Game) => Promise<T>,
): Promise<T | undefined> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    // Where a first player types the secret, hilo knows it.
    const secret = ending === 'won' ? middleOf(trial.way.range) : trial.way.range.max;
    const strategy: Strategy = ending === 'won' ? halving : inching;
    const found = await trial.sit(
      async (sitting) => {
        const game = await sitting.play((turns, range) =>
          turns.length < MOST_TRIES ? strategy(turns, range) : null,
        );
        return game.ending === ending
          ? [await use(sitting, game)]
          : game.ending === 'left'
            ? []
            : null;
      },
      { secret },
      true,
    );
    if (found) return found[0];
  }
  return undefined;
}

/** Whether the program has ended in good order, if need be after a last "press Enter". */
export async function hasLeft(run: Run): Promise<boolean> {
  const { status, text } = run.reply;
  if (
    status === 'waits' &&
    roleOf(text) === 'enter' &&
    /exit|close|quit|continue|leave/i.test(text) &&
    !/again/i.test(text)
  )
    await run.say('');
  return run.reply.status === 'exits';
}
