// Plays a guesser, as a host that holds a secret or as one that dodges.

import { type Answer, type Clue, compare } from '../../../core/engine/answer.js';
import { draw, GAME_SEEDS } from '../../../core/engine/generator.js';
import { contains, countOf, middleOf, type Range } from '../../../core/engine/range.js';
import { startRound } from '../../../core/engine/round.js';
import { adversaryAnswer } from '../../../core/strategy/hosts.js';
import type { Reply, Run, Runner } from '../../run/runner.js';
import { ALL_NUMBERS } from '../game.js';
import { takeSteps } from '../learning/setup.js';
import { isOffer } from '../reading/questions.js';
import { nextGuess } from './protocol.js';
import { numbersNamed } from './reading.js';
import type { Guesser } from './way-in.js';

export interface Turn extends Clue {
  /** What the earlier answers had left. */
  readonly left: Range;
  /** The one that made the guess. */
  readonly reply: Reply;
}

export interface Hunt {
  readonly secret: number;
  readonly seed: number;
  readonly turns: readonly Turn[];
  /** A secret that is `named` came with no question. A hunt that hilo `left` was still getting closer. */
  readonly ending: 'found' | 'named' | 'gave-up' | 'stuck' | 'crashed' | 'left' | 'unclear';
  readonly last: Reply;
}

/** Each may take two lines, and a replayed run has 250. */
const MOST_GUESSES = 120;
/** A random guesser that is left with three numbers misses so often once in ten million games. */
const MOST_WASTED = 40;
const MOST_SECRETS = 5000;
/** The games of a random guesser share no beginnings, so each of their guesses costs a replay. */
const MOST_TURNS = { steady: 60_000, random: 4000 };
const RANDOM_ROUNDS = 5;

export const isFound = ({ ending }: Hunt): boolean => ending === 'found' || ending === 'named';

export class Host {
  readonly hasHints: boolean;

  constructor(
    private readonly runner: Runner,
    readonly guesser: Guesser,
    private readonly seed = '',
  ) {
    this.hasHints = guesser.protocol['too-high'] !== guesser.protocol['too-low'];
  }

  /** Without a secret it dodges. `round` decides the program's own draws. */
  play(range: Range, secret?: number, round = '0'): Promise<Hunt> {
    return this.begin(round, Math.round(secret ?? middleOf(range)), async (run, seed) => {
      const turns: Turn[] = [];
      let [left, wasted] = [range, 0];
      const end = (ending: Hunt['ending']): Hunt => ({
        secret: secret ?? left.min,
        seed,
        turns,
        ending,
        last: run.reply,
      });
      for (;;) {
        const { reply } = run;
        const guess = nextGuess(reply, turns.at(-1)?.guess);
        if (guess === undefined) {
          const held = secret ?? (left.min === left.max ? left.min : Number.NaN);
          const ending = endingAt(reply, held);
          if (ending === 'named') turns.push({ guess: held, answer: 'correct', left, reply });
          return end(ending);
        }
        if (wasted === MOST_WASTED) return end('stuck');
        if (turns.length === MOST_GUESSES) return end('left');
        const answer =
          secret === undefined
            ? adversaryAnswer(startRound(left, MOST_GUESSES), guess, turns.length)
            : compare(guess, secret);
        const isRepeat = turns.some((turn) => turn.guess === guess);
        wasted = isRepeat || !contains(left, guess) ? wasted + 1 : 0;
        turns.push({ guess, answer, left, reply });
        if (this.hasHints) left = narrowed(left, { guess, answer });
        await this.say(run, answer, guess);
        if (answer === 'correct') return end('found');
      }
    });
  }

  /** The ends first. A range that is too big gets those, and the host that dodges. */
  async playEverySecret(range: Range): Promise<{ hunts: Hunt[]; isRandom: boolean }> {
    const [one, ...others] = await inTurn(['0', '1', '2'], (round) =>
      this.play(range, range.min, round),
    );
    const path = (hunt?: Hunt): string => `${hunt?.turns.map(({ guess }) => guess)}`;
    const isRandom = others.some((other) => path(other) !== path(one));
    const count = countOf(range);
    const inner = Array.from({ length: count > MOST_SECRETS ? 0 : count }, (_, n) => range.min + n);
    const secrets = [...new Set([range.min, range.max, ...inner])];
    const hunts: Hunt[] = [];
    let turnsLeft = isRandom ? MOST_TURNS.random : MOST_TURNS.steady;
    for (let round = 0; round < (isRandom ? RANDOM_ROUNDS : 1); round++)
      for (const secret of [...(this.hasHints ? [undefined] : []), ...secrets]) {
        if (turnsLeft <= 0 || this.runner.isSpent) break;
        const hunt = await this.play(range, secret, isRandom ? `${round} ${secret}` : '0');
        turnsLeft -= hunt.turns.length;
        if (secret !== undefined || isFound(hunt)) hunts.push(hunt);
      }
    return { hunts, isRandom };
  }

  /** For a program that states no range: how far it goes when every answer sends it one way. */
  async reach(): Promise<Range> {
    const hunts = await inTurn([-Infinity, Infinity], (far) => this.play(ALL_NUMBERS, far));
    const guesses = hunts.flatMap(({ turns }) => turns.map(({ guess }) => Math.round(guess)));
    return { min: Math.min(...guesses), max: Math.max(...guesses) };
  }

  /** Types a line in place of the first answer. */
  answerWith(line: string, range: Range): Promise<{ asked: Reply; reply: Reply }> {
    return this.begin('0', middleOf(range), async (run) => ({
      asked: run.reply,
      reply: await run.say(line),
    }));
  }

  private begin<T>(
    round: string,
    typed: number,
    use: (run: Run, seed: number) => Promise<T>,
  ): Promise<T> {
    const seed = draw(this.seed, round, GAME_SEEDS);
    return this.runner.run({ seed }, async (run) => {
      await takeSteps(run, this.guesser.steps, { typed });
      return use(run, seed);
    });
  }

  /** With one number left, a program may skip its second question. */
  private async say(run: Run, answer: Answer, guess: number): Promise<void> {
    for (const line of this.guesser.protocol[answer]) {
      const reply = await run.say(line);
      if (reply.status !== 'waits' || (nextGuess(reply, guess) ?? guess) !== guess) return;
    }
  }
}

/** A guess may be no whole number. */
export function narrowed({ min, max }: Range, { guess, answer }: Clue): Range {
  return {
    min:
      answer === 'too-high'
        ? min
        : Math.max(min, answer === 'correct' ? guess : Math.floor(guess) + 1),
    max:
      answer === 'too-low'
        ? max
        : Math.min(max, answer === 'correct' ? guess : Math.ceil(guess) - 1),
  };
}

function endingAt({ status, text, obstacle }: Reply, secret: number): Hunt['ending'] {
  if (status === 'crashes' || status === 'loops') return 'crashed';
  if (status === 'hangs' || (obstacle && text.trim() === '')) return 'unclear';
  if (numbersNamed(text).includes(secret)) return 'named';
  return status === 'exits' || isOffer(text) ? 'gave-up' : 'unclear';
}

async function inTurn<T, U>(all: readonly T[], use: (one: T) => Promise<U>): Promise<U[]> {
  const results: U[] = [];
  for (const one of all) results.push(await use(one));
  return results;
}
