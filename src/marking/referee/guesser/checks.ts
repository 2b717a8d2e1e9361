// What can be wrong with a guesser, judged from the games that were played against it.

import { counted, span } from '../../../common/text/english.js';
import { contains, type Range } from '../../../core/engine/range.js';
import type { Reply } from '../../run/runner.js';
import { couldNot, failed, PASSED, TOO_SLOW, untested } from '../checks/check.js';
import { crashFinding } from '../crash-findings.js';
import { shortestOf } from '../game.js';
import { claimedCounts } from '../reading/counts.js';
import { lastPieceOf, numbersIn, piecesOf } from '../reading/output-text.js';
import { offersAnotherGame } from '../reading/questions.js';
import type { Outcome } from '../report.js';
import { type Hunt, isFound, narrowed, type Turn } from './games.js';
import { groundLost, listed, slowestOf } from './pace.js';
import { nextGuess } from './protocol.js';

export interface GuesserEvidence {
  /** Where the secrets came from. */
  readonly range: Range;
  /** Where it may guess. Undefined if nobody has said. */
  readonly allowed: Range | undefined;
  /** The most guesses that it may take. */
  readonly budget: number;
  readonly hunts: readonly Hunt[];
  /** Its secret is between two whole numbers, so the answers come to contradict each other. */
  readonly lie: Hunt | undefined;
  readonly nonsense: readonly {
    readonly line: string;
    readonly asked: Reply;
    readonly reply: Reply;
  }[];
}

export type GuesserCheck = (evidence: GuesserEvidence) => Outcome;

/** With fewer of the secrets found, a short game shows nothing of its speed. */
const ENOUGH_FOUND = 0.9;
const IN_THE_WAY = untested(
  'hilo could not judge this, because the program misses too many secrets. Mend that first.',
);

const shortest = (hunts: readonly Hunt[]): Hunt | undefined =>
  shortestOf(hunts.map((hunt) => ({ ...hunt, transcript: hunt.last.transcript })));

export const survives: GuesserCheck = ({ hunts }) => {
  const hunt = shortest(
    hunts.filter(({ last }) => last.status === 'crashes' || last.status === 'loops'),
  );
  if (!hunt) return PASSED;
  const { secret, ending, last } = hunt;
  const when =
    ending === 'found'
      ? `when it was told that ${secret} was right`
      : `on honest answers, when the secret was ${secret}`;
  return { status: 'failed', finding: crashFinding('guess-crashes', when, last) };
};

export const findsAll: GuesserCheck = ({ hunts, range }) => {
  const missed = hunts.filter(({ ending }) => ending === 'gave-up' || ending === 'stuck');
  const hunt = shortest(missed);
  if (!hunt) {
    const open = hunts.find((one) => !isFound(one));
    if (!open) return PASSED;
    const because = {
      left: `it had not found it after ${open.turns.length} guesses`,
      crashed: 'it crashed first',
    }[open.ending as string];
    const why = open.last.status === 'hangs' ? TOO_SLOW : 'one of its questions was unclear';
    return couldNot(`tell whether it finds ${open.secret}`, because ?? why);
  }
  const { secret, turns, ending } = hunt;
  const secrets = missed.map((one) => one.secret);
  const isSure = hunts.every((one) => !(isFound(one) && secrets.includes(one.secret)));
  const what = `It ${isSure && ending === 'gave-up' ? 'never finds' : 'does not find'} ${listed(secrets)}.`;
  const game = new Set(secrets).size > 1 ? `With the secret ${secret}, it` : 'It';
  if (ending === 'gave-up')
    return failed(
      'never-found',
      `${what} ${game} stops after ${counted(turns.length, 'guess', 'guesses')}.`,
      hunt.last,
    );
  const from = turns.findLastIndex((turn, place) => !wasteIn(turns, place) && turn) + 1;
  const circle = [
    ...new Set(turns.slice(from + (turns.length - from) / 2).map(({ guess }) => guess)),
  ];
  const shown = turns[from + 2]?.reply ?? hunt.last;
  if (circle.length > 3)
    return failed(
      'never-found',
      `${what} ${game} made ${turns.length - from} guesses in a row that could not be right, and hilo stopped there.`,
      shown,
      causeOf(hunt, range),
    );
  const again = `${game} guesses ${circle.join(' and ')} again and again.`;
  return failed(
    'never-found',
    `${isSure ? what.replace('does not find', 'never finds') : what} ${again}`,
    shown,
    causeOf(hunt, range),
  );
};

function causeOf({ secret, turns }: Hunt, { min, max }: Range): string {
  const { guess, answer } = turns.at(-1) as Turn;
  if (!Number.isInteger(guess))
    return 'Its guesses are not whole numbers. Divide so that the fraction is dropped: in Python, write // for /.';
  if (Math.abs(guess - secret) !== 1 || guess !== turns.at(-2)?.guess) return '';
  const mend =
    answer === 'too-low'
      ? 'the lowest number left is the guess + 1'
      : 'the highest number left is the guess - 1';
  const edge =
    secret === min || secret === max
      ? ` If it has that right, then its search begins without ${secret}.`
      : '';
  return `After a guess that is ${answer.replace('-', ' ')}, ${mend}, and not the guess itself.${edge}`;
}

/** Why a guess could not be right. */
function wasteIn(turns: readonly Turn[], place: number): 'repeat' | 'ruled-out' | undefined {
  const { guess, left } = turns[place] as Turn;
  if (turns.findIndex((turn) => turn.guess === guess) < place) return 'repeat';
  return contains(left, guess) ? undefined : 'ruled-out';
}

/** A secret that is missed explains the guesses of its own game, so only the other games count. */
function firstWaste(
  hunts: readonly Hunt[],
  isWaste: (turns: readonly Turn[], place: number) => boolean,
): (Turn & { before: readonly Turn[]; transcript: Reply['transcript'] }) | undefined {
  return shortestOf(
    hunts.filter(isFound).flatMap(({ turns }) => {
      const place = turns.findIndex((_, at) => isWaste(turns, at));
      const turn = turns[place];
      return turn
        ? { ...turn, before: turns.slice(0, place), transcript: turn.reply.transcript }
        : [];
    }),
  );
}

export const staysInRange: GuesserCheck = ({ hunts, allowed }) => {
  const turn =
    allowed && firstWaste(hunts, (turns, at) => !contains(allowed, turns[at]?.guess ?? 0));
  return turn
    ? failed('guess-outside', `It guesses ${turn.guess}, which is outside ${span(allowed)}.`, turn)
    : PASSED;
};

export const neverRepeats: GuesserCheck = ({ hunts }) => {
  const turn = firstWaste(hunts, (turns, at) => wasteIn(turns, at) === 'repeat');
  return turn
    ? failed('guess-repeated', `It guesses ${turn.guess} twice in one game.`, turn)
    : PASSED;
};

export const heedsAnswers: GuesserCheck = ({ hunts }) => {
  const against = (turns: readonly Turn[], guess: number): Turn | undefined =>
    turns.findLast((turn) => (turn.answer === 'too-low' ? guess < turn.guess : guess > turn.guess));
  const turn = firstWaste(
    hunts,
    (turns, at) =>
      wasteIn(turns, at) === 'ruled-out' && !!against(turns.slice(0, at), turns[at]?.guess ?? 0),
  );
  const told = turn && against(turn.before, turn.guess);
  return turn && told
    ? failed(
        'answer-ignored',
        `It was told that ${told.guess} is ${told.answer.replace('-', ' ')}, and later guesses ${turn.guess}.`,
        turn,
      )
    : PASSED;
};

export const stopsWhenRight: GuesserCheck = ({ hunts }) => {
  const asksAgain = ({ secret, turns, last, ending }: Hunt): boolean =>
    ending === 'found' &&
    turns.length > 1 &&
    nextGuess(last) === secret &&
    lastPieceOf(last.text) === lastPieceOf(turns.at(-1)?.reply.text ?? '');
  const hunt = shortest(hunts.filter(asksAgain));
  return hunt && hunts.filter(asksAgain).length > hunts.length / 2
    ? failed(
        'plays-on-after-win',
        `It was told that ${hunt.secret} is right, and asks about it again.`,
        hunt.last,
      )
    : PASSED;
};

export const isQuick: GuesserCheck = ({ hunts, budget }) => {
  const hunt = slowestOf(hunts);
  if (!hunt || hunt.turns.length <= budget)
    return hunts.filter(isFound).length < ENOUGH_FOUND * hunts.length ? IN_THE_WAY : PASSED;
  const takes = `${hunt.ending === 'left' ? 'over ' : ''}${hunt.turns.length} guesses`;
  const sentence = `It takes ${takes} to find ${hunt.secret}, and may take ${budget}.`;
  return failed('unmet', sentence, hunt.last, groundLost(hunt, budget));
};

/** A secret that it names without asking may count as a guess, or not. */
const countsOf = ({ turns, ending }: Hunt): number[] =>
  ending === 'named' ? [turns.length, turns.length - 1] : [turns.length];
const endedWell = (hunt: Hunt): boolean => isFound(hunt) && hunt.last.status !== 'crashes';

export const countsRight: GuesserCheck = ({ hunts }) => {
  const hunt = shortest(
    hunts.filter(endedWell).filter((one) => {
      const claims = claimedCounts(one.last.text);
      return claims.length > 0 && !claims.some((claim) => countsOf(one).includes(claim));
    }),
  );
  if (!hunt) return PASSED;
  const [claim] = claimedCounts(hunt.last.text);
  return failed(
    'wrong-count-told',
    `It found ${hunt.secret} with guess number ${hunt.turns.length}, and says that it took ${claim}.`,
    hunt.last,
  );
};

export const tellsCount: GuesserCheck = ({ hunts }) => {
  const games = hunts.filter(endedWell);
  const others = ({ last, secret }: Hunt): number[] =>
    numbersIn(last.text).filter((one) => one !== secret);
  const isTold = (hunt: Hunt): boolean =>
    countsOf(hunt).some((count) => numbersIn(hunt.last.text).includes(count));
  const silent = shortest(
    games.filter(
      (hunt) =>
        !isTold(hunt) && others(hunt).length === 0 && !/\b(?:first|one)\b/i.test(hunt.last.text),
    ),
  );
  if (silent)
    return failed(
      'unmet',
      `It found ${silent.secret}, and did not say how many guesses that took.`,
      silent.last,
    );
  return games.length > 0 && games.every((hunt) => hunt.turns.length === 1 || isTold(hunt))
    ? PASSED
    : couldNot(
        'find the count',
        games.length > 0
          ? 'no number at the end of a game is always the guesses taken'
          : 'no game came to its end',
      );
};

export const refusesNonsense: GuesserCheck = ({ nonsense }) => {
  for (const { line, asked, reply } of nonsense) {
    const when = `on the answer ${line}, which means nothing`;
    const [guess, next] = [nextGuess(asked), nextGuess(reply, nextGuess(asked))];
    if (reply.status === 'hangs') return couldNot('try an answer that means nothing', TOO_SLOW);
    if (reply.status === 'crashes' || reply.status === 'loops')
      return { status: 'failed', finding: crashFinding('nonsense-taken', when, reply) };
    const hasEnded = reply.status === 'exits' || offersAnotherGame(reply.text);
    if (hasEnded || (next ?? guess) !== guess)
      return failed(
        'nonsense-taken',
        `The answer ${line} means nothing, but it ${hasEnded ? 'ended the game' : `went on from ${guess} to ${next}`}.`,
        reply,
      );
  }
  return PASSED;
};

export const noticesLies: GuesserCheck = ({ lie, hunts }) => {
  const what = 'try answers that contradict each other';
  if (!lie) return couldNot(what, 'it asks only whether a guess is right');
  const { turns, last, ending } = lie;
  const clash = turns.findIndex(
    (turn) => narrowed(turn.left, turn).min > narrowed(turn.left, turn).max,
  );
  const { min, max } =
    clash < 0 ? { min: 0, max: 0 } : narrowed((turns[clash] as Turn).left, turns[clash] as Turn);
  // One that names the last number without asking can never be contradicted.
  if (clash < 0)
    return hunts.some((hunt) => hunt.ending === 'named') && ending === 'gave-up'
      ? PASSED
      : couldNot(what, 'the game never came down to one number');
  const told = `it was told that ${max} is too low and that ${min} is too high`;
  if (ending === 'crashed')
    return { status: 'failed', finding: crashFinding('lie-unnoticed', `when ${told}`, last) };
  const usual = new Set(
    hunts
      .filter(isFound)
      .flatMap((hunt) => [hunt.last, ...hunt.turns.map(({ reply }) => reply)])
      .flatMap(({ text }) => piecesOf(text)),
  );
  const replies = [...turns.slice(clash + 1).map(({ reply }) => reply), last];
  if (
    replies.some(({ text }) =>
      piecesOf(text).some((piece) => /\p{L}/u.test(piece) && !usual.has(piece)),
    )
  )
    return PASSED;
  const does = replies.length > 1 ? 'goes on guessing' : 'ends, and does not say why';
  return failed('lie-unnoticed', `When ${told}, it ${does}.`, replies[1] ?? last);
};
