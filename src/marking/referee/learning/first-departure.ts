// Plays the game that an assignment describes, for a program that leads to no game of its own.

import { span } from '../../../common/text/english.js';
import type { Range } from '../../../core/engine/range.js';
import { contains, middleOf } from '../../../core/engine/range.js';
import type { Reply, Runner, Said } from '../../run/runner.js';
import { crashFinding, hasCrashed } from '../crash-findings.js';
import { takesArguments } from '../facts/source.js';
import type { PhraseBook } from '../reading/phrases.js';
import { asksForGuess, offersAnotherGame, questionIn, roleOf } from '../reading/questions.js';
import type { Finding } from '../report.js';
import { groupGuesses, numbersToTry } from './odd-one-out.js';
import { askerFor } from './scout.js';
import type { Ask } from './secrets.js';
import { sequelOf } from './secrets.js';
import type { Expected, SetupStep } from './setup.js';
import { rangeFor, stepsFor } from './setup.js';

const MOST_QUESTIONS = 8;
/** The program may have wanted another kind of answer than hilo gave. */
const UNREADABLE =
  /invalid literal|could not convert|to unpack|NumberFormat|FormatException|InputMismatch|invalid_argument/;

/** Where the assignment's own answers lead. */
interface Arrival {
  readonly steps: readonly SetupStep[];
  readonly reply: Reply;
  readonly wantsGuess: boolean;
}

/** Gives the answers that the assignment names, and the likeliest to any other question. */
export function answerAsAssigned(
  runner: Runner,
  seed: number,
  expected: Expected,
): Promise<Arrival> {
  return runner.run({ seed }, async (run) => {
    const steps: SetupStep[] = [];
    while (run.reply.status === 'waits' && steps.length < MOST_QUESTIONS) {
      const { text } = run.reply;
      const role = roleOf(text);
      const again = steps.find(({ asked }) => questionIn(asked) === questionIn(text));
      const hasAll = expected.asks.every((one) => steps.some((step) => step.role === one));
      const isGuess = role === 'other' ? hasAll || asksForGuess(text) : role === 'secret' && hasAll;
      const step = again ?? (isGuess ? undefined : stepsFor(text, role, steps, { expected })[0]);
      if (!step) return { steps, reply: run.reply, wantsGuess: true };
      steps.push(step);
      await run.say(step.answer);
    }
    return { steps, reply: run.reply, wantsGuess: false };
  });
}

export function crashOnArrival({ steps, reply }: Omit<Arrival, 'wantsGuess'>): Finding | undefined {
  const last = steps.at(-1);
  return last && ownCrash(`on the answer ${last.answer || 'Enter'}`, reply);
}

/** Undefined unless the program is plainly at fault. `hasMetGuess`: other answers led to a guess. */
export async function firstDeparture(
  runner: Runner,
  seed: number,
  expected: Expected,
  book: PhraseBook,
  hasMetGuess: boolean,
): Promise<Finding | undefined> {
  const { steps, reply, wantsGuess } = await answerAsAssigned(runner, seed, expected);
  const { status, text, transcript, obstacle } = reply;
  if (wantsGuess)
    return firstGuessesFail(
      askerFor(runner, steps),
      seed,
      rangeFor({ expected }, steps, text).range,
      book,
    );
  const mayWantArguments = steps.length === 0 && runner.outline && takesArguments(runner.outline);
  const wasAnswered = transcript.some(
    (said) => said.by === 'program' && book.read(said.text).answer === 'win',
  );
  const last = steps.at(-1);
  // Other answers may get past it, but the assignment allows this one.
  const isRefused =
    status === 'waits' &&
    last === steps.at(-2) &&
    expected.asks.some((role) => role === last?.role);
  if (obstacle || (hasMetGuess && !isRefused) || wasAnswered || mayWantArguments) return undefined;
  const neverAsks = (sentence: string, shown: readonly Said[]): Finding => ({
    kind: 'never-asks',
    sentence,
    cause: '',
    transcript: shown,
  });
  if (status === 'exits') return neverAsks('It ended without asking for a guess.', transcript);
  return status === 'waits'
    ? neverAsks(
        isRefused
          ? `It keeps asking again after the valid answer ${last?.answer}, and never asks for a guess.`
          : 'It keeps asking other questions, and never asks for a guess.',
        transcript.slice(0, MOST_QUESTIONS - 1),
      )
    : undefined;
}

async function firstGuessesFail(
  ask: Ask,
  seed: number,
  range: Range,
  book: PhraseBook,
): Promise<Finding | undefined> {
  const [opening] = await ask({ seed }, []);
  const [drawn] = (opening?.draws ?? []).flatMap(({ result }) => result ?? []);
  const guess = drawn !== undefined && contains(range, drawn) ? drawn : middleOf(range);
  const [, reply] = await ask({ seed }, [guess]);
  if (!opening || !reply || reply.obstacle || (drawn === undefined && !asksForGuess(opening.text)))
    return undefined;
  const crash = ownCrash(`on the valid guess ${guess}`, reply);
  if (crash) return crash;

  const groups = await groupGuesses(ask, seed, numbersToTry(range));
  const endsGame = ({ text, status }: Reply): boolean =>
    status === 'exits' || offersAnotherGame(text) || book.read(text).answer === 'win';
  const asksAgain = (one: Reply): boolean =>
    sequelOf(one) === sequelOf(opening) || (one.status === 'waits' && asksForGuess(one.text));
  const ending = groups.filter((group) => endsGame(group.reply));
  const ends = ending.flatMap(({ guesses }) => guesses).length;
  const found = (kind: Finding['kind'], what: string, { transcript }: Reply): Finding => ({
    kind,
    sentence: `hilo tried every number from ${span(range)} as the first guess, and ${what}.`,
    cause: '',
    transcript,
  });
  // One is the secret, and a second may be the way to quit.
  if (ending[0] && ends > 2)
    return found('miss-wins', `${ends} of them ended the game at once`, ending[0].reply);
  return groups.length > 0 && ends === 0 && groups.every((group) => asksAgain(group.reply))
    ? found('cannot-be-won', 'none of them won', reply)
    : undefined;
}

function ownCrash(when: string, reply: Reply): Finding | undefined {
  return hasCrashed(reply) && !UNREADABLE.test(reply.errors)
    ? crashFinding('guess-crashes', when, reply)
    : undefined;
}
