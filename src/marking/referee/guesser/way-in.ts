// Answers a program's first questions until it makes a guess, or asks for one.

import type { Reply, Runner } from '../../run/runner.js';
import { crashOnArrival } from '../learning/first-departure.js';
import { type Given, givenSteps, type SetupStep, stepsFor, takeSteps } from '../learning/setup.js';
import type { Place } from '../learning/way.js';
import { movesOn } from '../learning/way-in.js';
import { asksForGuess, questionIn, type Role, roleOf } from '../reading/questions.js';
import type { Finding } from '../report.js';
import { learnProtocol, type Protocol } from './protocol.js';
import { answersOffered, guessIn } from './reading.js';

export interface Guesser extends Place {
  readonly protocol: Protocol;
}

export interface Search {
  readonly opening: Reply;
  /** A `host` asks the player to guess. Of a menu with both games, that is the one that counts. */
  found?: Guesser | 'host';
  /** A guess that hilo found no way to answer. */
  unanswered?: Reply;
  /** On the likeliest answer to a question before the first guess. */
  crash?: Finding;
}

const MOST_PLACES = 30;
/** A random first guess may leave no room on one side. */
const SEEDS = [1, 2, 3];
const BEFORE_THE_GAME: readonly Role[] = ['enter', 'name', 'min', 'max', 'bounds'];
/** A question with "high" in it looks like one for a bound. */
const NAMES_ANSWERS = /\b(?:too|correct|right|yes|higher)\b/i;
/** Some guessers are told the secret, and promise not to look. */
const ASKS_FOR_SECRET = /\b(?:your|a|any) (?:\w+ )?number\b/i;

export async function findGuesser(runner: Runner, given: Given): Promise<Search> {
  const visit = (steps: readonly SetupStep[]): Promise<Reply[]> =>
    runner.run({ seed: 1 }, (run) => takeSteps(run, steps));
  const lines = givenSteps(given);
  const stages = await visit(lines);
  const search: Search = { opening: stages.at(-1) as Reply };
  let places = 0;

  async function searchFrom(
    steps: SetupStep[],
    here: Reply,
    isPastHost = false,
  ): Promise<Search['found']> {
    const { text, draws } = here;
    const worded = roleOf(text);
    const role = worded === 'other' && ASKS_FOR_SECRET.test(questionIn(text)) ? 'secret' : worded;
    const offer = guessIn(text);
    const isPlain = offer?.isPlain && `${offer.guess}` !== steps.at(-1)?.answer;
    const isHost =
      !isPlain &&
      (role === 'other' || role === 'secret') &&
      (asksForGuess(text) || (!offer && draws.length > 0));
    if (isPlain || (offer && !isHost && !isPastHost))
      for (const seed of isPlain && draws.length > 0 ? SEEDS : [1]) {
        const protocol = await learnProtocol(runner, seed, steps, text);
        if (protocol) return { steps, opening: text, protocol };
      }
    if (isPastHost) return undefined;
    // Answers to a guess must not pass for a way in.
    if (isPlain && (NAMES_ANSWERS.test(questionIn(text)) || !BEFORE_THE_GAME.includes(role))) {
      search.unanswered ??= here;
      return undefined;
    }
    const spelt = answersOffered(questionIn(text)).map((answer) => ({ asked: text, role, answer }));
    const usual = stepsFor(text, isHost ? 'secret' : role, steps, given);
    const answers = isHost
      ? usual.slice(0, 1)
      : role === 'choice'
        ? menuKeys(usual)
        : [...usual, ...spelt];
    const all: Search['found'][] = isHost ? ['host'] : [];
    for (const step of answers) {
      if (++places > MOST_PLACES) break;
      const further = [...steps, step];
      const reply = (await visit(further)).at(-1) as Reply;
      if (step === answers[0]) search.crash ??= crashOnArrival({ steps: further, reply });
      if (!movesOn(further, reply) && (reply.status !== 'waits' || !guessIn(reply.text)?.isPlain))
        continue;
      const found = await searchFrom(further, reply, isHost);
      if (found && role !== 'choice') return found;
      all.push(found);
    }
    const guesser = all.find((one) => typeof one === 'object');
    return all.includes('host') && !(given.expected && guesser) ? 'host' : guesser;
  }

  const steps = lines.map((step, place) => ({ ...step, asked: stages[place]?.text ?? '' }));
  if (search.opening.status === 'waits') search.found = await searchFrom(steps, search.opening);
  return search;
}

/** The usual answers to a menu leave out a game in which the computer plays. */
function menuKeys(usual: readonly SetupStep[]): SetupStep[] {
  const keys = new Set([...usual.slice(0, 3).map(({ answer }) => answer), '1', '2', '3']);
  return [...keys].map((answer) => ({ ...(usual[0] as SetupStep), answer }));
}
