import { fitsSomeNumber, isHint, type Turn } from '../game.js';
import { isPlainHint } from '../phrases.js';
import { type Finding, NotUnderstood } from '../report.js';
import type { Trial } from '../trial.js';

interface Clash {
  readonly low: Turn;
  readonly high: Turn;
  readonly last: Turn;
}

/** Two hints in one game that no secret fits. */
export function findContradiction(trial: Trial): Finding | undefined {
  const isOrdinary = trial.ordinaryReplies();
  const clashes = trial.games.flatMap(({ turns }) => firstClash(turns, isOrdinary) ?? []);
  const [shortest] = clashes.sort((a, b) => a.last.transcript.length - b.last.transcript.length);
  if (!shortest) return undefined;

  const { low, high, last } = shortest;
  const isSwapped = trial.games.every(({ turns }) => fitsSomeNumber(turns.map(mirrored)));
  if (isSwapped && !(isPlainHint(low.reply, 'low') && isPlainHint(high.reply, 'high'))) {
    throw new NotUnderstood({
      reason: 'The hints make sense only if read the other way round.',
      advice:
        '--high is what it prints when the guess was too high, and --low when it was too low. If it was read rightly, the program has its hints swapped.',
      transcript: last.transcript,
    });
  }
  const onlyNeighbours = clashes.every((clash) => clash.high.guess === clash.low.guess + 1);
  return {
    kind: 'contradictory-hints',
    sentence: `In one game it said that ${low.guess} was too low and that ${high.guess} was too high. No whole number fits both.`,
    cause: isSwapped
      ? 'The two hints are swapped.'
      : onlyNeighbours
        ? 'A right guess gets a hint (<= or >= where < or > was meant), or the secret is not a whole number.'
        : 'The secret is drawn again inside the loop, or the numbers are compared as text.',
    transcript: last.transcript,
  };
}

function firstClash(turns: readonly Turn[], isOrdinary: (turn: Turn) => boolean): Clash | null {
  for (const [index, last] of turns.entries()) {
    // The reply that ends a game may say more, as long as its hint comes first.
    if (!isOrdinary(last) && !(isHint(last) && last.saysLost)) return null;
    for (const earlier of turns.slice(0, index)) {
      const [low, high] = last.answer === 'low' ? [last, earlier] : [earlier, last];
      if (low.answer === 'low' && high.answer === 'high' && high.guess <= low.guess + 1)
        return { low, high, last };
    }
  }
  return null;
}

function mirrored(turn: Turn): Turn {
  if (!isHint(turn)) return turn;
  return { ...turn, answer: turn.answer === 'low' ? 'high' : 'low' };
}
