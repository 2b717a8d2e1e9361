import { fitsSomeNumber, type Game, isHint, shortestOf, type Turn } from '../game.js';
import { isPlainHint } from '../reading/phrases.js';
import type { Outcome, Said } from '../report.js';
import { type Evidence, failed, firstGames, PASSED } from './evidence.js';
import { ordinaryTurns } from './ordinary.js';

interface Clash {
  readonly low: Turn;
  readonly high: Turn;
  readonly transcript: readonly Said[];
}

const KIND = 'contradictory-hints';

/** Two hints in one game that no secret fits. */
export function judgeHints(evidence: Evidence): Outcome {
  const swapped = swappedHints(evidence);
  if (swapped)
    return failed({ kind: KIND, ...describe(swapped), cause: 'The two hints are swapped.' });

  const oneSided = oneSidedWin(evidence);
  if (oneSided) {
    const sentence =
      'It gives the same hint to every miss, even to one on the other side of the secret.';
    return failed({
      kind: KIND,
      sentence,
      cause: 'Both branches print the same words.',
      transcript: oneSided.transcript,
    });
  }

  const ordinary = ordinaryTurns(evidence);
  const clashes = firstGames(evidence).flatMap((game) => {
    // The reply that ends a game may say more, as long as its hint comes first.
    const count = ordinary(game);
    const isLast = count === game.turns.length - 1 && game.ending === 'lost';
    return firstClash(game.turns.slice(0, isLast ? undefined : count)) ?? [];
  });
  const clash = shortestOf(clashes);
  if (!clash) return PASSED;
  const cause = clashes.every(
    ({ low, high }) => high.guess === low.guess + 1 || high.guess === low.guess,
  )
    ? 'A right guess gets a hint (<= or >= where < or > was meant), or the secret is not a whole number.'
    : 'The secret is drawn again inside the loop, or the numbers are compared as text.';
  return failed({ kind: KIND, ...describe(clash), cause });
}

/** Play follows what the program does, so here its words are taken at face value again. */
function swappedHints({ reader, games }: Evidence): Clash | undefined {
  if (!reader.hints.isSwapped) return undefined;
  const asWorded = (turn: Turn): Turn[] =>
    (['low', 'high'] as const).flatMap((answer) =>
      isHint(turn) && isPlainHint(turn.reply, answer) ? [{ ...turn, answer }] : [],
    );
  return shortestOf(games.flatMap(({ turns }) => firstClash(turns.flatMap(asWorded)) ?? []));
}

/** A game won by a guess that the program's only hint had ruled out. */
function oneSidedWin({ games }: Evidence): Game | undefined {
  const sides = new Set(
    games.flatMap(({ turns }) => turns.filter(isHint).map(({ answer }) => answer)),
  );
  return shortestOf(
    games.filter(
      ({ ending, turns }) => sides.size === 1 && ending === 'won' && !fitsSomeNumber(turns),
    ),
  );
}

function describe({ low, high, transcript }: Clash): {
  sentence: string;
  transcript: readonly Said[];
} {
  const sentence = `In one game it said that ${low.guess} was too low and that ${high.guess} was too high. No whole number fits both.`;
  return { sentence, transcript };
}

function firstClash(turns: readonly Turn[]): Clash | null {
  for (const [place, last] of turns.entries()) {
    for (const earlier of turns.slice(0, place)) {
      const [low, high] = last.answer === 'low' ? [last, earlier] : [earlier, last];
      if (low.answer === 'low' && high.answer === 'high' && high.guess <= low.guess + 1)
        return { low, high, transcript: last.transcript };
    }
  }
  return null;
}
