import type { Range } from '../../../core/engine/range.js';
import type { Reply, Runner } from '../../run/runner.js';
import { isHint } from '../game.js';
import { shapesOf } from '../reading/output-text.js';
import type { PhraseBook } from '../reading/phrases.js';
import { asksForGuess, questionIn, roleOf } from '../reading/questions.js';
import type { Reader } from '../reading/reader.js';
import type { Confusion, Finding, Stop } from '../report.js';
import { HintLearner } from './by-behaviour.js';
import { answerAsAssigned, crashOnArrival, firstDeparture } from './first-departure.js';
import { nearestLevel } from './menus.js';
import { askerFor } from './scout.js';
import { isGuessLike, SecretFinder } from './secret-finder.js';
import {
  type Given,
  givenSteps,
  linesLeft,
  otherChoices,
  rangeFor,
  rangesMentioned,
  type SetupStep,
  stepsFor,
  takeSteps,
  textsAlong,
} from './setup.js';
import { explainOpening, explainSamples, explainSetup, stopAt, stopIfAllCrash } from './stops.js';
import type { Found, Place, WayIn } from './way.js';

const MOST_STEPS = 8;
const MOST_PLACES = { process: 40, replay: 80 };
/** A few lucky draws can hide the hints: from 1 to 5, both ends win in one pair of 25. */
const TRIES_AT_A_KNOWN_RANGE = 3;
/** One secret in several may end a faulty program at once. */
const TRIES_AT_THE_OPENING = 3;
const DEAD_ENDS_SWEPT = 3;
const OTHER_TOPS = [1000, 10, 20, 50];

/** Answers the program's questions until it answers guesses, going back where an answer leads nowhere. */
export class WayFinder {
  private places = 0;
  private hasMetGuess = false;
  /** One alone may be about a bound: "That is too small". */
  private readonly hintsHeard = new Set<string>();
  /** The higher its rank, the more a dead end is like a guess prompt. */
  private readonly deadEnds: (Place & { confusion: Confusion; rank: number })[] = [];

  private readonly secrets: SecretFinder;

  constructor(
    private readonly runner: Runner,
    private readonly nextSeed: () => number,
    private readonly book: PhraseBook,
    private readonly given: Given,
  ) {
    this.secrets = new SecretFinder(runner, nextSeed, book, given);
  }

  /** An assignment says what the way in should be, and so what is wrong where there is none. */
  async find(): Promise<WayIn | Stop> {
    const { runner, nextSeed, book } = this;
    const { expected } = this.given;
    if (!expected || runner.kind !== 'replay') return this.search();
    const crash = async (): Promise<Finding | undefined> =>
      crashOnArrival(await answerAsAssigned(runner, nextSeed(), expected));
    // Twice, since a crash on one secret leaves a game to play.
    const atOnce = (await crash()) && (await crash());
    if (atOnce) return { finding: atOnce };
    const found = await this.search();
    const finding =
      'confusion' in found &&
      (await firstDeparture(
        runner,
        nextSeed(),
        expected,
        book,
        this.hasMetGuess || this.hintsHeard.size > 1,
      ));
    return finding ? { finding } : found;
  }

  private async search(): Promise<WayIn | Stop> {
    const lines = givenSteps(this.given);
    let stages = await this.visit(lines);
    for (let tries = 1; tries < TRIES_AT_THE_OPENING && hasStopped(stages[0]); tries++)
      stages = await this.visit(lines);
    const [reply] = stages;
    if (hasStopped(reply))
      return explainOpening(reply, lines.length === 0 ? this.runner.outline : undefined);
    const steps = lines.map((step, place) => {
      const asked = stages.at(-1 - place)?.text ?? '';
      return { ...step, asked, role: roleOf(asked) };
    });
    const found = await this.searchFrom(steps, reply);
    const ranked = this.deadEnds.toSorted((a, b) => b.rank - a.rank);
    const confusion = ranked[0]?.confusion ?? explainSetup(reply);
    return found ?? (await this.secrets.sweep(ranked.slice(0, DEAD_ENDS_SWEPT))) ?? { confusion };
  }

  private async searchFrom(steps: readonly SetupStep[], here: Reply): Promise<Found> {
    const place = { steps, opening: here.text };
    this.hasMetGuess ||= asksForGuess(here.text) && roleOf(here.text) !== 'secret';
    const byDraw = (await this.secrets.tryDraws(place)) ?? (await this.secrets.tryTyped(place));
    if (byDraw) return byDraw;
    const role = roleOf(here.text);
    const isQuestion =
      role === 'guesses' || (role !== 'other' && role !== 'secret' && !asksForGuess(here.text));
    let guessing: Promise<Found> | undefined;
    const guessHere = (): Promise<Found> => {
      guessing ??= this.tryGuessing(place);
      return guessing;
    };
    const way = !isQuestion || steps.at(-1)?.isGiven ? await guessHere() : undefined;
    const isAssigned =
      steps.length < (this.given.expected?.asks.length ?? 0) ||
      linesLeft(steps, this.given).length > 0;
    if (way || (here.text.trim() === '' && !isAssigned)) return way;

    const toNumbers: Reply[] = [];
    let isPassable = false;
    for (const step of stepsFor(here.text, role, steps, this.given)) {
      if (++this.places > MOST_PLACES[this.runner.kind] || steps.length >= MOST_STEPS) break;
      const further = [...steps, step];
      const [reply] = await this.visit(further);
      if (/^\d+$/.test(step.answer)) toNumbers.push(reply);
      isPassable ||= reply.status !== 'crashes';
      // A hint suggests that this was no question, but a rule such as "I say if it is too high".
      const said = this.book.read(reply.text);
      const isHinted = isHint(said);
      if (isHinted) this.hintsHeard.add(said.answer);
      const guessed = isHinted ? await guessHere() : undefined;
      // The same question again may be the second player's, or may follow a guess that was ignored.
      const next = { steps: further, opening: reply.text };
      const found =
        guessed ??
        stopAt(reply) ??
        (movesOn(further, reply)
          ? await this.searchFrom(further, reply)
          : ((isGuessLike(step) ? await this.secrets.tryDraws(next) : undefined) ??
            (await this.secrets.tryTyped(next))));
      const isChosen =
        role === 'choice' && found && 'reader' in found && found.steps.length > steps.length;
      if (isChosen && this.given.expected) return this.nearestGame(found, steps, step);
      if (found) return found;
    }
    if (isQuestion) this.deadEnds.push({ ...place, confusion: explainSetup(here), rank: 1 });
    return (isPassable ? undefined : stopIfAllCrash(here.text, false, toNumbers)) ?? guessHere();
  }

  /** One answer to a menu has led to a game. Another may lead to one more like the assignment's. */
  private nearestGame(first: WayIn, steps: readonly SetupStep[], taken: SetupStep): Promise<WayIn> {
    const others = otherChoices(taken, steps, this.given).map((step) => async () => {
      const further = [...steps, step];
      const [reply] = await this.visit(further);
      const found = movesOn(further, reply) ? await this.searchFrom(further, reply) : undefined;
      return found && 'reader' in found ? found : undefined;
    });
    return nearestLevel(this.runner, this.given, first, others);
  }

  private async tryGuessing(place: Place): Promise<Found> {
    const { steps, opening } = place;
    const chosen = rangeFor(this.given, steps, opening);
    const { isKnown } = chosen;
    const tops = OTHER_TOPS.map((max) => ({ min: chosen.range.min, max }));
    const inner = { min: chosen.range.min + 1, max: chosen.range.max - 1 };
    const isFree = !isKnown && this.given.max === undefined;
    const others = isFree ? [...rangesMentioned(steps, opening), ...tops] : [inner];
    // One hint for both ends is the program's fault only if hilo typed nothing that could be the secret.
    const typedNoSecret = steps.every(
      ({ role, answer }) => !['secret', 'other'].includes(role) || !/\d/.test(answer),
    );
    const own = Array<Range>(isKnown ? TRIES_AT_A_KNOWN_RANGE : 1).fill(chosen.range);
    for (const range of [...own, ...others.filter(({ min, max }) => min < max)]) {
      const ask = askerFor(this.runner, steps);
      const learner = new HintLearner(this.runner, ask, this.nextSeed, range);
      const { samples } = learner;
      await learner.glance();
      const replies = samples.map(({ reply }) => reply);
      const isTrusted = isKnown && typedNoSecret && range !== inner;
      const crash =
        asksForGuess(opening) && typedNoSecret && stopIfAllCrash(opening, isTrusted, replies);
      if (crash) return crash;
      const reader = await learner.learn(this.book, opening);
      if (reader && !wasGuessing(reader, place) && (isTrusted || learner.tellsApart(reader))) {
        const tooLow = samples.find(
          ({ side, reply }) => side === 'low' && reply.status === 'waits',
        );
        const way = { ...place, reader, range, isKnown: isKnown && range !== inner };
        return this.secrets.stopIfReversed(reader, tooLow?.reply) ?? way;
      }
      const [obstacle] = replies.flatMap((reply) => stopAt(reply) ?? []);
      if (obstacle) return obstacle;
      const rank = asksForGuess(opening) || isKnown ? 2 : 0;
      if (range === chosen.range && !this.deadEnds.some((one) => one.steps === steps))
        this.deadEnds.push({ ...place, confusion: explainSamples(samples, isKnown), rank });
      if (replies.every(({ status }) => status === 'hangs')) break;
    }
    return undefined;
  }

  /** The replies, the latest first. */
  private visit(steps: readonly SetupStep[]): Promise<[Reply, ...Reply[]]> {
    return this.runner.run({ seed: this.nextSeed(), isPatient: true }, async (run) => {
      const stages = await takeSteps(run, steps);
      return [run.reply, ...stages.slice(0, -1).reverse()];
    });
  }
}

function hasStopped({ status }: Reply): boolean {
  return status !== 'waits' && status !== 'hangs';
}

/** Not if the answer ended it, or the question came again. Two names or two bounds may look alike. */
export function movesOn(steps: readonly SetupStep[], { text, status }: Reply): boolean {
  const question = questionIn(text);
  const alike = steps
    .map(({ asked }) => questionIn(asked))
    .filter((asked) => shapesOf(asked)[0] === shapesOf(question)[0]);
  return status === 'waits' && question !== '' && alike.length < 2 && !alike.includes(question);
}

/** A hint to a set-up answer shows that it was a guess, which would spoil every count. */
function wasGuessing(reader: Reader, { steps, opening }: Place): boolean {
  const [first = '', ...replies] = textsAlong(steps, opening);
  return (
    !reader.byMarker(first) &&
    replies.some((text, place) => !steps[place]?.isGiven && reader.byMarker(text))
  );
}
