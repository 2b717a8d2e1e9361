import { fitsSomeNumber, type Game, isBareLoss, isHint } from './game.js';
import { NotUnderstood } from './report.js';
import type { Trial } from './trial.js';

export const NAME_THE_RANGE = 'Give its range with --min and --max, as it tells the player.';
const NAME_THE_PHRASES =
  'Say what it prints with --high TEXT (for a guess that is too high), --low TEXT, --win TEXT and --lose TEXT.';
const ANSWER_THE_QUESTIONS =
  'If it asks something before the first guess, answer with --setup LINE.';

export function isUnderstood({ ending }: Game): boolean {
  return ending === 'won' || ending === 'lost' || ending === 'left';
}

/** Throws unless every reply in these games, which were all played fairly, was understood. */
export function demandUnderstanding(trial: Trial, games: readonly Game[]): void {
  const [game] = games
    .filter((played) => !isUnderstood(played))
    .sort((a, b) => a.turns.length - b.turns.length);
  if (!game) return;
  const [reason, ...advice] = explain(trial, game);
  throw new NotUnderstood({ reason, advice: advice.join(' '), transcript: game.transcript });
}

/** A "win" that comes whatever is guessed is a misreading. */
export function demandHints(trial: Trial): void {
  const { games, range } = trial;
  if (range.min === range.max || games.some(({ turns }) => turns.some(isHint))) return;
  throw new NotUnderstood({
    reason: 'No reply said that a guess was too high or too low.',
    advice: `${ANSWER_THE_QUESTIONS} ${NAME_THE_PHRASES}`,
    transcript: games[0]?.transcript ?? [],
  });
}

/** Where hints never clash with each other, a win that clashes with them may have been misread. */
export function demandFittingWins({ games }: Trial): void {
  const game = games.find(({ ending, turns }) => ending === 'won' && !fitsSomeNumber(turns));
  if (!game) return;
  const reason =
    'It seemed to be won by a guess that the hints had ruled out. A win or a loss was misread.';
  throw new NotUnderstood({ reason, advice: NAME_THE_PHRASES, transcript: game.transcript });
}

/** "Bingo! Game over" reads as a loss. It gives itself away by coming while guesses remain. */
export function demandTimelyLosses({ games }: Trial): void {
  const longest = games.reduce((most, { turns }) => Math.max(most, turns.filter(isHint).length), 0);
  const game = games.find((played) => isBareLoss(played) && played.turns.length < longest);
  if (!game) return;
  const reason = 'A game ended early, in words that could be a win or a loss.';
  throw new NotUnderstood({ reason, advice: NAME_THE_PHRASES, transcript: game.transcript });
}

function explain(
  { dialogue, isRangeKnown }: Trial,
  { ending, turns, transcript }: Game,
): [string, ...string[]] {
  const guess = turns.at(-1)?.guess;
  const when = guess === undefined ? 'before the first guess' : `after the guess ${guess}`;
  const setup = turns.length <= 1 ? [ANSWER_THE_QUESTIONS] : [];
  const range = isRangeKnown ? [] : [NAME_THE_RANGE];
  const slow = 'If it is slow, raise --timeout.';
  if (ending === 'crashed')
    return [`The program crashed ${when}.`, 'Run it yourself to see why.', ...setup];
  if (ending === 'flooded')
    return [`The program printed without stopping ${when}.`, ...setup, ...range];
  if (guess === undefined)
    return [`The program ended ${when}.`, 'Check the command, and any --setup lines.'];
  if (ending !== 'silent')
    return [`The reply to the guess ${guess} was unclear.`, NAME_THE_PHRASES, ...setup, ...range];

  const hasSpoken = transcript.some(({ by }) => by === 'program');
  const buffering = [
    'It may be holding its output in a buffer, as many programs do in a pipe: flush after each print (in C, fflush(stdout)).',
    ...(dialogue.launch.hasStdbuf
      ? []
      : ['Installing stdbuf, from GNU coreutils, does that for C programs.']),
  ];
  return hasSpoken
    ? [`The program printed nothing to standard output ${when}.`, slow, ...setup]
    : ['The program printed nothing at all.', ...buffering, slow];
}
