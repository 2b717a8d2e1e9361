// Answers a program's first questions until it makes a guess, or asks for one.

import type { Reply, Runner } from '../../run/runner.js';
import { crashOnArrival } from '../learning/first-departure.js';
import { type Given, type SetupStep, stepsFor, takeSteps } from '../learning/setup.js';
import type { Place } from '../learning/way.js';
import { movesOn } from '../learning/way-in.js';
import { asksForGuess, questionIn, type Role, roleOf } from '../reading/questions.js';
import type { Finding } from '../report.js';
import { learnProtocol, type Protocol } from './protocol.js';
import { guessIn } from './reading.js';

export interface Guesser extends Place {
  readonly protocol: Protocol;
}

export interface Search {
  readonly guesser?: Guesser;
  /** It asks the player to guess, in a game that it offers. */
  readonly isHost: boolean;
  readonly opening: Reply;
  /** A guess that hilo found no way to answer. */
  readonly unanswered?: Reply;
  /** On the likeliest answer to a question before the first guess. */
  readonly crash?: Finding;
}

const MOST_PLACES = 24;
/** A random first guess may leave no room on one side. */
const SEEDS = [1, 2, 3];
const BEFORE_THE_GAME: readonly Role[] = ['enter', 'name', 'min', 'max', 'bounds'];
const ASKS_FOR_SECRET = /\b(?:your|a|any) (?:\w+ )?number\b/i;

export async function findGuesser(runner: Runner, given: Given): Promise<Search> {
  const visit = (steps: readonly SetupStep[]): Promise<Reply[]> =>
    runner.run({ seed: SEEDS[0] ?? 0 }, (run) => takeSteps(run, steps));
  const lines = (given.setup ?? []).map(
    (answer): SetupStep => ({ asked: '', role: 'other', answer, isGiven: true }),
  );
  const stages = await visit(lines);
  const opening = stages.at(-1) as Reply;
  let [places, isHost] = [0, false];
  let unanswered: Reply | undefined;
  let crash: Finding | undefined;

  async function searchFrom(steps: SetupStep[], here: Reply): Promise<Guesser | undefined> {
    const { text, draws } = here;
    const offer = guessIn(text);
    const role = roleIn(text);
    const wantsGuess = (role === 'other' || role === 'secret') && !offer?.isPlain;
    if (wantsGuess && (asksForGuess(text) || (!offer && draws.length > 0))) {
      isHost = true;
      if (!given.expected) return undefined;
    }
    for (const seed of offer ? SEEDS.slice(0, draws.length > 0 ? undefined : 1) : []) {
      const protocol = await learnProtocol(runner, seed, steps, text);
      if (protocol) return { steps, opening: text, protocol };
    }
    // Answers to a guess must not pass for a way in.
    if (offer?.isPlain && !BEFORE_THE_GAME.includes(role)) {
      unanswered ??= here;
      return undefined;
    }
    let found: Guesser | undefined;
    const keys = role === 'choice' ? ['1', '2', '3'] : [];
    const answers = [
      ...stepsFor(text, role, steps, given).slice(0, role === 'choice' ? 3 : undefined),
      ...keys.map((answer) => ({ asked: text, role, answer })),
    ];
    for (const step of answers) {
      // A menu may offer both games.
      if ((found && role !== 'choice') || (isHost && !given.expected)) break;
      if (++places > MOST_PLACES) break;
      const further = [...steps, step];
      const reply = (await visit(further)).at(-1) as Reply;
      if (step === answers[0]) crash ??= crashOnArrival({ steps: further, reply });
      if (!movesOn(further, reply) && !(reply.status === 'waits' && guessIn(reply.text)?.isPlain))
        continue;
      const guesser = await searchFrom(further, reply);
      found ??= guesser;
    }
    return found;
  }

  const steps = lines.map((step, place) => ({ ...step, asked: stages[place]?.text ?? '' }));
  const guesser = opening.status === 'waits' ? await searchFrom(steps, opening) : undefined;
  return { guesser, isHost, opening, unanswered, crash };
}

/** Some guessers are told the secret, and promise not to look. */
function roleIn(text: string): Role {
  const role = roleOf(text);
  return role === 'other' && ASKS_FOR_SECRET.test(questionIn(text)) ? 'secret' : role;
}
