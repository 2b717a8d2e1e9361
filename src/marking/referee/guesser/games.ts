// Plays a guesser, as a host that holds a secret, one that dodges, and one that lies.

import { type Answer, type Clue, compare } from '../../../core/engine/answer.js';
import { draw, GAME_SEEDS } from '../../../core/engine/generator.js';
import { contains, countOf, LIMIT, middleOf, type Range } from '../../../core/engine/range.js';
import { startRound } from '../../../core/engine/round.js';
import { adversaryAnswer } from '../../../core/strategy/hosts.js';
import type { Reply, Run, Runner } from '../../run/runner.js';
import type { Shown } from '../checks/check.js';
import { hasCrashed } from '../crash-findings.js';
import { ALL_NUMBERS, type Deal } from '../game.js';
import { takeSteps } from '../learning/setup.js';
import { isOffer, offersAnotherGame, roleOf, yesAndNoIn } from '../reading/questions.js';
import { USUAL_RANGE } from '../reading/stated-range.js';
import { NONSENSE, nextGuess } from './protocol.js';
import { numbersNamed } from './reading.js';
import type { Guesser } from './way-in.js';

export interface Turn extends Clue {
  /** What the earlier answers had left. */
  readonly left: Range;
  /** Those answers, or the range, had ruled it out. */
  readonly isWasted: boolean;
  /** The one that made the guess. */
  readonly reply: Reply;
}

/** One game, in which the program hunts for a secret. */
export interface Hunt extends Shown {
  readonly secret: number;
  readonly seed: number;
  readonly turns: readonly Turn[];
  /** A secret that is `named` came with no question. A hunt that hilo `left` was still getting closer. */
  readonly ending: 'found' | 'named' | 'gave-up' | 'stuck' | 'crashed' | 'left' | 'unclear';
  readonly last: Reply;
}

export interface GuesserGames {
  readonly hunts: readonly Hunt[];
  /** Each has its secret between two whole numbers, so the answers come to contradict each other. */
  readonly lies: readonly Hunt[];
  readonly nonsense: readonly { line: string; guess: number | undefined; reply: Reply }[];
  readonly isRandom: boolean;
  /** Otherwise it hears only right or wrong. */
  readonly hasHints: boolean;
}

/** Each may take two lines, and a replayed run has 250. */
const MOST_GUESSES = 120;
/** A random guesser that is left with three numbers misses so often once in ten million games. */
const MOST_WASTED = 40;
const MOST_SECRETS = 5000;
/** The games of a random guesser share no beginnings, so each of their guesses costs a replay. */
const MOST_TURNS = { steady: 80_000, random: 3000 };
/** How many secrets, evenly spread, stand for all. */
const SAMPLE = { huge: 20, random: 101 };
const RANDOM_ROUNDS = 3;
/** Several, since a program that names the last number without asking meets no lie there. */
const GAPS = [0.5, 1.5, 2.5];

export const isFound = ({ ending }: Hunt): boolean => ending === 'found' || ending === 'named';
export const isOnCourse = (hunt: Hunt): boolean => isFound(hunt) || hunt.ending === 'left';

export class Answerer {
  private readonly hasHints: boolean;

  constructor(
    private readonly runner: Runner,
    private readonly guesser: Guesser,
    private readonly seed = '',
  ) {
    this.hasHints = guesser.protocol['too-high'] !== guesser.protocol['too-low'];
  }

  /** For a program that states no range: how far it goes when every answer sends it one way. */
  async reach(): Promise<Range> {
    const [down = [], up = []] = await oneByOne([-Infinity, Infinity], async (far) => {
      const { turns, ending } = await this.hunt(ALL_NUMBERS, far);
      return ending === 'left' ? [] : turns.map(({ guess }) => Math.round(guess));
    });
    // A search from 1 often steps to 0 once nothing is left.
    const min = down.length > 0 ? Math.max(1, Math.min(...down, ...up)) : 1;
    const max = Math.max(...down, ...up);
    return up.length > 0 && min < max && max <= LIMIT ? { min, max } : USUAL_RANGE;
  }

  async play(range: Range): Promise<GuesserGames> {
    const { hasHints, guesser } = this;
    const paths = await oneByOne([...'01234567'], async (luck) =>
      (await this.hunt(range, middleOf(range) - 1, luck)).turns.map(({ guess }) => guess).join(),
    );
    const isRandom = new Set(paths).size > 1;
    const hunts = await this.everySecret(range, isRandom);
    const gaps = hasHints ? GAPS.map((gap) => middleOf(range) + gap) : [];
    const lies = await oneByOne(
      gaps.filter((gap) => gap < range.max),
      (gap) => this.hunt(range, gap),
    );
    const isByDigits = /^\d$/.test(guesser.protocol.correct.join());
    const nonsense = await oneByOne(isByDigits ? ['9', NONSENSE] : [NONSENSE], (line) =>
      this.begin(undefined, '0', async (run) => ({
        line,
        guess: nextGuess(run.reply),
        reply: await run.say(line),
      })),
    );
    return { hunts, lies, nonsense, isRandom, hasHints };
  }

  /** The ends come first. A huge range gets those, the secret of a host that dodges, and a few more. */
  private async everySecret(range: Range, isRandom: boolean): Promise<Hunt[]> {
    const isHuge = countOf(range) > MOST_SECRETS;
    const count = isHuge
      ? SAMPLE.huge
      : Math.min(countOf(range), isRandom ? SAMPLE.random : Infinity);
    const inner = Array.from(
      { length: count },
      (_, place) => range.min + Math.floor(place * (countOf(range) / count)),
    );
    const hunts: Hunt[] = [];
    let turnsLeft = isRandom ? MOST_TURNS.random : MOST_TURNS.steady;
    for (let round = 0; round < (isRandom ? RANDOM_ROUNDS : 1); round++) {
      const dodged = isHuge ? (await this.hunt(range, undefined, `${round}`)).secret : range.min;
      for (const secret of new Set([dodged, range.min, range.max, ...inner])) {
        if (turnsLeft <= 0 || this.runner.isSpent) return hunts;
        const luck = isRandom && secret !== dodged ? `${round} ${secret}` : `${round}`;
        const hunt = await this.hunt(range, secret, luck);
        turnsLeft -= hunt.turns.length;
        hunts.push(hunt);
      }
    }
    return hunts;
  }

  /** Without a secret it dodges. `luck` decides the program's own draws. */
  private hunt(range: Range, secret: number | undefined, luck = '0'): Promise<Hunt> {
    return this.begin(secret, luck, async (run, seed) => {
      const turns: Turn[] = [];
      const guessed = new Set<number>();
      let [left, wasted] = [range, 0];
      const end = (ending: Hunt['ending']): Hunt => {
        const { reply: last } = run;
        // Three wasted guesses show that it is stuck.
        const { transcript } = (ending === 'stuck' && turns.at(2 - MOST_WASTED)?.reply) || last;
        return { secret: secret ?? left.min, seed, turns, ending, last, transcript };
      };
      for (;;) {
        const { reply } = run;
        const guess = nextGuess(reply, turns.at(-1)?.guess);
        if (guess === undefined) {
          const held = secret ?? (left.min === left.max ? left.min : Number.NaN);
          const ending = endingAt(reply, held);
          if (ending === 'named')
            turns.push({ guess: held, answer: 'correct', left, isWasted: false, reply });
          return end(ending);
        }
        if (wasted === MOST_WASTED) return end('stuck');
        if (turns.length === MOST_GUESSES) return end('left');
        const answer =
          secret === undefined
            ? adversaryAnswer(startRound(left, MOST_GUESSES), guess, turns.length)
            : compare(guess, secret);
        const isWasted = guessed.has(guess) || !contains(left, guess);
        wasted = isWasted ? wasted + 1 : 0;
        guessed.add(guess);
        turns.push({ guess, answer, left, isWasted, reply });
        if (this.hasHints) left = narrowed(left, { guess, answer });
        await this.say(run, answer, guess);
        if (answer === 'correct') return end('found');
      }
    });
  }

  private begin<T>(
    secret: number | undefined,
    luck: string,
    use: (run: Run, seed: number) => Promise<T>,
  ): Promise<T> {
    const seed = draw(this.seed, luck, GAME_SEEDS);
    const typed = secret !== undefined && Number.isFinite(secret) ? Math.round(secret) : undefined;
    const deal: Deal = { seed, secret, typed };
    return this.runner.run(deal, async (run) => {
      await takeSteps(run, this.guesser.steps, deal);
      return use(run, seed);
    });
  }

  /** With one number left, a program may skip its second question, or ask only for yes or no. */
  private async say(run: Run, answer: Answer, guess: number): Promise<void> {
    const { protocol, opening } = this.guesser;
    const { yes, no } = (!yesAndNoIn(opening) && yesAndNoIn(run.reply.text)) || {};
    for (const line of yes && no ? [answer === 'correct' ? yes : no] : protocol[answer]) {
      const reply = await run.say(line);
      if (reply.status !== 'waits' || (nextGuess(reply, guess) ?? guess) !== guess) break;
    }
    // What it has to say of the game may come after a pause.
    const { status, text } = run.reply;
    if (
      answer === 'correct' &&
      status === 'waits' &&
      roleOf(text) === 'enter' &&
      !offersAnotherGame(text)
    ) {
      const more = await run.say('');
      run.reply = { ...more, text: `${text}\n${more.text}` };
    }
  }
}

/** A guess may be no whole number. */
export function narrowed({ min, max }: Range, { guess, answer }: Clue): Range {
  if (answer === 'correct') return { min: guess, max: guess };
  return answer === 'too-low'
    ? { min: Math.max(min, Math.floor(guess) + 1), max }
    : { min, max: Math.min(max, Math.ceil(guess) - 1) };
}

function endingAt(reply: Reply, secret: number): Hunt['ending'] {
  const { status, text, obstacle } = reply;
  if (hasCrashed(reply)) return 'crashed';
  if (numbersNamed(text).includes(secret)) return 'named';
  return !obstacle && (status === 'exits' || isOffer(text)) ? 'gave-up' : 'unclear';
}

async function oneByOne<T, U>(all: readonly T[], use: (one: T) => Promise<U>): Promise<U[]> {
  const results: U[] = [];
  for (const one of all) results.push(await use(one));
  return results;
}
