import { firstGames } from '../../check/checks/evidence.js';
import { limitSeen } from '../../check/checks/limit.js';
import { type Game, isFair, isHint, shortestOf, type Turn } from '../../check/game.js';
import { withDigits } from '../../check/reading/counts.js';
import { numbersIn, piecesOf } from '../../check/reading/output-text.js';
import type { Judgement } from '../marks.js';
import { type Context, failed, gapAmong, PASSED, untested } from './context.js';

// Requirements that the referee's own games settle.

const ORDINAL = /\b(?:second|third|fourth|fifth|sixth|seventh|twice)\b/i;

export function judgeHints({ evidence }: Context): Judgement {
  const turns = firstGames(evidence).flatMap((game) => game.turns.slice(0, 1));
  const examples = (['low', 'high'] as const).flatMap(
    (side) => turns.find(({ answer }) => answer === side) ?? [],
  );
  const isConfirmed = ({ reply, answer }: Turn): boolean =>
    evidence.reader.byPhrase(reply).answer === answer;
  // A terse "Guess higher" may have been read the other way round.
  if (examples.length === 2 && examples.every(isConfirmed) && !evidence.reader.hints.isSwapped)
    return PASSED;
  const quoted = examples.map(
    ({ answer, reply }) =>
      `A guess that is too ${answer} gets "${reply.trim().split('\n')[0]?.slice(0, 80)}".`,
  );
  return { status: 'by-eye', detail: `Do its hints point the right way? ${quoted.join(' ')}` };
}

export function judgeWin({ outcomes, evidence }: Context): Judgement {
  // Without a limit there is no last turn, and that is the limit's fault.
  const hasLastTurn = limitSeen(evidence) !== undefined || outcomes.limit?.status !== 'failed';
  return gapAmong(outcomes, hasLastTurn ? ['winning', 'lastGuess'] : ['winning']) ?? PASSED;
}

export function judgeLimit({ outcomes, evidence }: Context): Judgement {
  const games = firstGames(evidence).filter(({ deal }) => !deal.range);
  const seen = limitSeen(evidence);
  const [game] = games;
  if (!evidence.limit && game) {
    const bounds = [evidence.range.min, evidence.range.max];
    const others = numbersIn(withDigits(evidence.opening)).filter(
      (number) => !bounds.includes(number),
    );
    if (others.length === 0)
      return failed(
        'It does not say how many guesses are allowed.',
        'Print the number before the first guess.',
        game.turns[0] ?? game,
      );
    if (seen === undefined || !others.includes(seen))
      return untested('The number of guesses that it announces could not be read.');
  }
  const gap = evidence.limit && gapAmong(outcomes, ['limit']);
  if (gap) return gap;

  const heardOtherwise = new Set(
    games.flatMap(({ ending, turns }) =>
      turns.slice(0, ending === 'lost' ? -1 : undefined).flatMap(({ reply }) => piecesOf(reply)),
    ),
  );
  const isAnnounced = ({ turns }: Game): boolean =>
    turns
      .slice(-1)
      .some(
        ({ saysLost, reply }) =>
          saysLost ||
          piecesOf(reply).some((piece) => !heardOtherwise.has(piece)) ||
          numbersIn(reply).includes(0),
      );
  const losses = games.filter(({ ending, turns }) => ending === 'lost' && turns.length === seen);
  const silent = shortestOf(losses);
  if (!silent || losses.some(isAnnounced)) return PASSED;
  return failed(
    'The guesses ran out, and it did not say that the game was lost.',
    'Print a message after the loop if no guess was right.',
    silent,
  );
}

export function judgeCount({ evidence }: Context): Judgement {
  const wins = firstGames(evidence).filter(
    (game) =>
      game.ending === 'won' &&
      game.turns.length > 1 &&
      isFair(game) &&
      game.turns.slice(0, -1).every(isHint),
  );
  const lastWords = ({ turns }: Game): string => turns.at(-1)?.reply ?? '';
  const untold = wins.filter(
    (game) => !numbersIn(withDigits(lastWords(game))).includes(game.turns.length),
  );
  const game = shortestOf(untold);
  if (wins.length === 0) return untested('No game was won.');
  if (!game || untold.length < wins.length / 2) return PASSED;
  if (untold.some((one) => ORDINAL.test(lastWords(one))))
    return untested('It may give the count in words.');
  return failed(
    `The winner was not told that it took ${game.turns.length} guesses.`,
    'Count every guess, the right one too, and print the count with the win.',
    game,
  );
}

export function judgeGuessesLeft({ evidence }: Context): Judgement {
  // If the limit itself is wrong, either count will do.
  const limits = [limitSeen(evidence), evidence.limit?.guesses].filter(
    (limit) => limit !== undefined,
  );
  const games = firstGames(evidence).filter((game) => !game.deal.range && isFair(game));
  const firstSlip = (limit: number, { turns }: Game): number =>
    turns.findIndex(({ reply, next, ...reading }, place) => {
      const left = limit - place - 1;
      const isTold =
        numbersIn(withDigits(reply)).includes(left) ||
        (left === 1 && /\b(?:last|final)\b/i.test(reply));
      return left > 0 && isHint(reading) && next === 'guess' && !isTold;
    });
  const [limit] = limits;
  if (limit === undefined) return untested('How many guesses it allows was not found.');
  if (limits.some((one) => games.every((game) => firstSlip(one, game) < 0))) return PASSED;
  const slip = shortestOf(
    games.flatMap((game) => {
      const place = firstSlip(limit, game);
      return game.turns[place] ? [{ ...game.turns[place], left: limit - place - 1 }] : [];
    }),
  );
  return slip
    ? failed(
        `After this miss it did not say that ${slip.left} of the guesses were left.`,
        'Print the limit minus the guesses made, after counting this one.',
        slip,
      )
    : PASSED;
}
