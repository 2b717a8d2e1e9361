import type { Range } from '../../engine/range.js';
import { lastLineOf, shapesOf } from '../reading/output-text.js';
import type { PhraseBook } from '../reading/phrases.js';
import { asksForGuess, roleOf } from '../reading/questions.js';
import { Reader, type Side } from '../reading/reader.js';
import type { ChosenRange } from '../reading/stated-range.js';
import { type Confusion, NotUnderstood } from '../report.js';
import type { Dialogue, Reply } from '../running/dialogue.js';
import { explainOpening, explainSamples, explainSetup, throwIfGuessesCrash } from './confusion.js';
import { hintsFrom, mayBeVaried, type Sample } from './hints.js';
import { rangeFor, rangesMentioned, type Step, stepsFor, takeSteps } from './setup.js';

const MOST_STEPS = 8;
const MOST_PLACES = 40;
const SEARCH_MS = 60_000;
/** Pairs of runs, each of which tries both ends of the range. */
const PAIRS = { quick: 1, usual: 4, varied: 20, atOnce: 4 };
const OTHER_TOPS = [1000, 10];

/** How to get to the first guess, and how to read the replies. */
export interface WayIn extends ChosenRange {
  readonly steps: readonly Step[];
  /** What it prints after the last step. */
  readonly opening: string;
  readonly reader: Reader;
}

export interface Given extends Partial<Range> {
  readonly setup?: readonly string[];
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
    const role =
      asksForGuess(here.text) && roleOf(here.text) !== 'guesses' ? 'other' : roleOf(here.text);
    const guessesFirst = role === 'other' || role === 'secret' || steps.at(-1)?.isGiven;
    const way = guessesFirst ? await this.tryGuessing(steps, here) : null;
    if (way || here.text.trim() === '') return way;

    for (const step of stepsFor(
      here.text,
      guessesFirst ? roleOf(here.text) : role,
      steps,
      this.given,
    )) {
      if (
        steps.length >= MOST_STEPS ||
        ++this.places > MOST_PLACES ||
        performance.now() > this.deadline
      )
        break;
      const further = [...steps, step];
      const { reply } = await this.visit(further);
      const found = movesOn(further, reply) ? await this.searchFrom(further, reply) : null;
      if (found) return found;
    }
    if (role !== 'other') this.note(explainSetup(here), 1);
    return guessesFirst ? null : this.tryGuessing(steps, here);
  }

  private async tryGuessing(steps: readonly Step[], here: Reply): Promise<WayIn | null> {
    const chosen = rangeFor(this.given, steps, here.text);
    const isFree = !chosen.isKnown && this.given.max === undefined;
    const others = [
      ...rangesMentioned(steps, here.text),
      ...OTHER_TOPS.map((max) => ({ min: chosen.range.min, max })),
    ];
    for (const range of [
      chosen.range,
      ...(isFree ? others.filter(({ min, max }) => min < max) : []),
    ]) {
      const samples = await this.sample(steps, range, PAIRS.quick);
      const isGuessPrompt = asksForGuess(here.text);
      if (isGuessPrompt && chosen.isKnown) throwIfGuessesCrash(samples);
      const reader = await this.learn(steps, here.text, range, samples, isGuessPrompt);
      // A hint to a set-up answer shows that it was a guess, which would spoil every count.
      const wasGuessing = [...steps.slice(1).map(({ asked }) => asked), here.text].some(
        (text, place) =>
          steps[place] &&
          !steps[place].isGiven &&
          reader?.byMarker(text) &&
          !reader.byMarker(steps[0]?.asked ?? ''),
      );
      if (reader && !wasGuessing && (chosen.isKnown || tellsApart(reader, samples)))
        return { steps, opening: here.text, reader, range, isKnown: chosen.isKnown };
      this.note(
        explainSamples(samples, chosen.isKnown, this.dialogue.launch.hasStdbuf),
        isGuessPrompt ? 2 : 0,
      );
      if (samples.every(({ reply }) => reply.status === 'hangs')) break;
    }
    return null;
  }

  private async learn(
    steps: readonly Step[],
    opening: string,
    range: Range,
    samples: Sample[],
    isGuessPrompt: boolean,
  ): Promise<Reader | null> {
    const isHopeless = samples.every(
      ({ reply }) => reply.status === 'hangs' || reply.status === 'floods',
    );
    const wordings = new Set(
      samples.filter(({ isFirst }) => isFirst).map(({ reply }) => shapesOf(reply.text).join()),
    );
    if (isHopeless || (wordings.size === 1 && !isGuessPrompt)) return null;
    samples.push(...(await this.sample(steps, range, PAIRS.usual - PAIRS.quick)));
    let hints = hintsFrom(this.book, opening, samples, false);
    if ((!hints || hints.markers.low.size === 0) && mayBeVaried(samples)) {
      samples.push(...(await this.sample(steps, range, PAIRS.varied)));
      hints = hintsFrom(this.book, opening, samples, true);
    }
    return hints && new Reader(this.book, hints);
  }

  private async sample(steps: readonly Step[], range: Range, pairs: number): Promise<Sample[]> {
    const ends = { low: range.min, high: range.max };
    const tryBoth = (...sides: Side[]): Promise<Sample[]> =>
      this.dialogue.run(async (run) => {
        await takeSteps(run, steps);
        const samples: Sample[] = [];
        for (const side of sides) {
          if (samples.length > 0 && run.reply.status !== 'waits') break;
          samples.push({
            side,
            isFirst: samples.length === 0,
            reply: await run.say(`${ends[side]}`),
          });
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
