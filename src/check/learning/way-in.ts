import { setTimeout } from 'node:timers/promises';
import { countOf, type Range } from '../../engine/range.js';
import { isHint } from '../game.js';
import { lastLineOf, shapesOf } from '../reading/output-text.js';
import type { PhraseBook } from '../reading/phrases.js';
import { asksForGuess, isOffer, roleOf } from '../reading/questions.js';
import { Reader, type Side } from '../reading/reader.js';
import type { ChosenRange } from '../reading/stated-range.js';
import { type Confusion, NotUnderstood } from '../report.js';
import { CLOCK_TICK_MS } from '../running/clock.js';
import type { Dialogue, Reply } from '../running/dialogue.js';
import { explainOpening, explainSamples, explainSetup, throwIfGuessesCrash } from './confusion.js';
import { hintsFrom, mayBeVaried, type Sample } from './hints.js';
import { type Given, rangeFor, rangesMentioned, type Step, stepsFor, takeSteps } from './setup.js';

const MOST_STEPS = 8;
const MOST_PLACES = 40;
const SEARCH_MS = 60_000;
/** Pairs of runs, each of which tries both ends of the range. */
const PAIRS = { quick: 1, usual: 4, varied: 20, atOnce: 4 };
const ROOMY = 30;
/** A few lucky draws can hide the hints: from 1 to 5, both ends win in one pair of 25. */
const TRIES_AT_A_KNOWN_RANGE = 3;
const OTHER_TOPS = [1000, 10, 20, 50];

/** How to get to the first guess, and how to read the replies. */
export interface WayIn extends ChosenRange {
  readonly steps: readonly Step[];
  /** What it prints after the last step. */
  readonly opening: string;
  readonly reader: Reader;
}

/** Answers the program's questions until it answers guesses, going back where an answer leads nowhere. */
export class WayFinder {
  private places = 0;
  private readonly deadline = performance.now() + SEARCH_MS;
  /** Of the dead ends, the one most like a guess prompt is the one to report. */
  private deadEnd: { readonly confusion: Confusion; readonly rank: number } | null = null;

  constructor(
    private readonly dialogue: Dialogue,
    private readonly book: PhraseBook,
    private readonly given: Given,
  ) {}

  async find(): Promise<WayIn> {
    const { setup = [] } = this.given;
    const lines = setup.map(
      (answer): Step => ({ asked: '', role: 'other', answer, isGiven: true }),
    );
    const { stages, reply } = await this.visit(lines);
    if (reply.status !== 'waits' && reply.status !== 'hangs') throw explainOpening(reply);
    const steps = lines.map((step, place) => ({
      ...step,
      asked: stages[place] ?? '',
      role: roleOf(stages[place] ?? ''),
    }));
    const way = await this.searchFrom(steps, reply);
    if (way) return way;
    throw new NotUnderstood(this.deadEnd?.confusion ?? explainSetup(reply));
  }

  private async searchFrom(steps: readonly Step[], here: Reply): Promise<WayIn | null> {
    const role = roleOf(here.text);
    const isQuestion =
      role === 'guesses' || (role !== 'other' && role !== 'secret' && !asksForGuess(here.text));
    let guessing: Promise<WayIn | null> | undefined;
    const guessHere = (): Promise<WayIn | null> => {
      guessing ??= this.tryGuessing(steps, here.text);
      return guessing;
    };
    const way = !isQuestion || steps.at(-1)?.isGiven ? await guessHere() : null;
    if (way || here.text.trim() === '') return way;

    for (const step of stepsFor(here.text, role, steps, this.given)) {
      const isTired = ++this.places > MOST_PLACES || performance.now() > this.deadline;
      if (isTired || steps.length >= MOST_STEPS) break;
      const further = [...steps, step];
      const { reply } = await this.visit(further);
      // A hint suggests that this was no question, but a rule such as "I say if it is too high".
      const guessed = isHint(this.book.read(reply.text)) ? await guessHere() : null;
      if (guessed) return guessed;
      const found = movesOn(further, reply) ? await this.searchFrom(further, reply) : null;
      if (found) return found;
    }
    if (isQuestion) this.note(explainSetup(here), 1);
    return guessHere();
  }

  private async tryGuessing(steps: readonly Step[], opening: string): Promise<WayIn | null> {
    const chosen = rangeFor(this.given, steps, opening);
    const { isKnown } = chosen;
    const tops = OTHER_TOPS.map((max) => ({ min: chosen.range.min, max }));
    const inner = { min: chosen.range.min + 1, max: chosen.range.max - 1 };
    const isFree = !isKnown && this.given.max === undefined;
    const others = isFree ? [...rangesMentioned(steps, opening), ...tops] : [inner];
    // One hint for both ends is the program's fault only if hilo typed nothing that could be the secret.
    const trustsRange =
      isKnown &&
      steps.every(({ role, answer }) => !['secret', 'other'].includes(role) || !/\d/.test(answer));
    const own = Array<Range>(isKnown ? TRIES_AT_A_KNOWN_RANGE : 1).fill(chosen.range);
    for (const range of [...own, ...others.filter(({ min, max }) => min < max)]) {
      const samples = await this.sample(steps, range, PAIRS.quick);
      const isTrusted = trustsRange && range !== inner;
      if (asksForGuess(opening) && isTrusted) throwIfGuessesCrash(samples);
      const reader = await this.learn(steps, opening, range, samples);
      if (
        reader &&
        !wasGuessing(reader, steps, opening) &&
        (isTrusted || tellsApart(reader, samples))
      )
        return { steps, opening, reader, range, isKnown: isKnown && range !== inner };
      const confusion = explainSamples(samples, isKnown, this.dialogue.launch.hasStdbuf);
      this.note(confusion, asksForGuess(opening) || isKnown ? 2 : 0);
      if (samples.every(({ reply }) => reply.status === 'hangs')) break;
    }
    return null;
  }

  /** Adds to `samples` for as long as more could help. */
  private async learn(
    steps: readonly Step[],
    opening: string,
    range: Range,
    samples: Sample[],
  ): Promise<Reader | null> {
    const isHopeless = samples.every(({ reply }) => ['hangs', 'floods'].includes(reply.status));
    const firsts = samples.filter(({ isFirst }) => isFirst);
    const isAlike = new Set(firsts.map(({ reply }) => shapesOf(reply.text).join())).size === 1;
    if (isHopeless || (isAlike && !asksForGuess(opening))) return null;
    const readerFor = async (pairs: number, isVaried: boolean): Promise<Reader | null> => {
      samples.push(...(await this.sample(steps, range, pairs)));
      const hints = hintsFrom(this.book, opening, samples, isVaried);
      return hints && new Reader(this.book, hints);
    };
    let reader = await readerFor(PAIRS.usual - PAIRS.quick, false);
    // A secret from the clock may be that very end for the whole second.
    for (let tries = 0; !reader && tries < 2 && oneEndAlwaysEnds(samples); tries++) {
      await setTimeout(CLOCK_TICK_MS);
      samples.length = 0;
      reader = await readerFor(PAIRS.usual, false);
    }
    const isRead = ({ reply }: Sample): boolean =>
      reply.status !== 'waits' || reader?.turnOf(0, reply, 1).answer !== 'none';
    if (!mayBeVaried(samples) || (reader && samples.every(isRead))) return reader;
    return (await readerFor(PAIRS.varied, true)) ?? reader;
  }

  private async sample(steps: readonly Step[], range: Range, pairs: number): Promise<Sample[]> {
    // An end that is refused must not pass for a hint, so a second guess is the number beside it.
    const inset = countOf(range) >= ROOMY ? 1 : 0;
    const guessFor = (side: Side, isFirst: boolean): number =>
      side === 'low' ? range.min + (isFirst ? 0 : inset) : range.max - (isFirst ? 0 : inset);
    const tryBoth = (...sides: Side[]): Promise<Sample[]> =>
      this.dialogue.run(async (run) => {
        await takeSteps(run, steps);
        const samples: Sample[] = [];
        for (const side of sides) {
          if (samples.length > 0 && run.reply.status !== 'waits') break;
          const isFirst = samples.length === 0;
          samples.push({ side, isFirst, reply: await run.say(`${guessFor(side, isFirst)}`) });
        }
        return samples;
      });
    const samples: Sample[] = [];
    for (let done = 0; done < pairs; done += PAIRS.atOnce) {
      const batch = Array.from({ length: Math.min(PAIRS.atOnce, pairs - done) }, () => [
        tryBoth('low', 'high'),
        tryBoth('high', 'low'),
      ]);
      samples.push(...(await Promise.all(batch.flat())).flat());
    }
    return samples;
  }

  private visit(steps: readonly Step[]): Promise<{ stages: string[]; reply: Reply }> {
    return this.dialogue.run(
      async (run) => ({ stages: await takeSteps(run, steps), reply: run.reply }),
      { isPatient: true },
    );
  }

  private note(confusion: Confusion, rank: number): void {
    if (!this.deadEnd || rank > this.deadEnd.rank) this.deadEnd = { confusion, rank };
  }
}

/** Not if the answer ended it, or the question came again. Two names or two bounds may look alike. */
function movesOn(steps: readonly Step[], { text, status }: Reply): boolean {
  const alike = steps.filter(({ asked }) => shapesOf(asked).at(-1) === shapesOf(text).at(-1));
  const isRepeated =
    alike.length > 1 || alike.some(({ asked }) => lastLineOf(asked) === lastLineOf(text));
  return status === 'waits' && text.trim() !== '' && !isRepeated;
}

/** A hint to a set-up answer shows that it was a guess, which would spoil every count. */
function wasGuessing(reader: Reader, steps: readonly Step[], opening: string): boolean {
  const [first, ...replies] = [...steps.map(({ asked }) => asked), opening];
  return (
    !reader.byMarker(first) &&
    replies.some((text, place) => !steps[place]?.isGiven && reader.byMarker(text))
  );
}

function oneEndAlwaysEnds(samples: readonly Sample[]): boolean {
  const [low, high] = ['low', 'high'].map((side) =>
    samples.every(
      (one) => one.side !== side || one.reply.status === 'exits' || isOffer(one.reply.text),
    ),
  );
  return low !== high;
}

/** On a range that is only hilo's guess, both ends may get the same hint. */
function tellsApart(reader: Reader, samples: readonly Sample[]): boolean {
  return (['low', 'high'] as const).every((side) => {
    const replies = samples.filter((sample) => sample.side === side && sample.isFirst);
    return (
      replies.filter(({ reply }) => reader.turnOf(0, reply, 1).answer === side).length >
      replies.length / 2
    );
  });
}
