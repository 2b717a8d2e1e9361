import { setTimeout } from 'node:timers/promises';
import type { Range } from '../../engine/range.js';
import { type Deal, type Game, hasEnded, isHint, isPinned, type Turn } from '../game.js';
import { answerTo, type Given, rangeFor, type Step, takeSteps } from '../learning/setup.js';
import type { WayIn } from '../learning/way-in.js';
import { shapesOf } from '../reading/output-text.js';
import { isOffer, roleOf, waysToSayYes } from '../reading/questions.js';
import { CLOCK_TICK_MS } from '../running/clock.js';
import type { Run } from '../running/dialogue.js';
import type { Strategy } from './strategies.js';

const MOST_TURNS = 1100;
const MOST_WITHOUT_A_HINT = 12;
const MOST_QUESTIONS_BETWEEN = 10;

/** One run of the program, in which one game after another can be played. */
export class Sitting {
  opening = '';
  private range: Pick<Game, 'range' | 'isRangeKnown'>;
  private after: Game['after'];
  private last: Game | undefined;

  constructor(
    readonly run: Run,
    private readonly way: WayIn,
    private readonly deal: Deal,
    private readonly isExact: boolean,
    private readonly given: Given = {},
  ) {
    this.range = { range: way.range, isRangeKnown: way.isKnown };
  }

  /** Goes through the set-up questions. */
  async begin(): Promise<void> {
    const { steps } = this.way;
    const stages = await takeSteps(this.run, steps, this.deal);
    this.opening = stages.join('\n');
    if (this.deal.range) this.readRange(this.deal.range, stages);
  }

  get asksForGuess(): boolean {
    const { reply } = this.run;
    return (
      this.way.reader.nextOf(reply) === 'guess' ||
      (reply.status === 'hangs' && this.way.opening.trim() === '')
    );
  }

  async play(strategy: Strategy, purpose?: Game['purpose']): Promise<Game> {
    if (purpose === 'paced') await setTimeout(CLOCK_TICK_MS);
    const { run, opening, deal, isExact, after, range } = this;
    const turns: Turn[] = [];
    // An opening may end in a greeting picked at random.
    const mayGuess =
      this.asksForGuess || (!deal.range && this.way.reader.nextOf(run.reply) === 'unknown');
    let ending: Game['ending'] | null = mayGuess ? null : 'unclear';
    while (!ending) {
      const guess = turns.length < MOST_TURNS ? strategy(turns, range.range) : null;
      if (guess === null) break;
      turns.push(this.way.reader.turnOf(guess, await run.say(`${guess}`), turns.length + 1));
      ending = endingOf(turns, range.range);
    }
    const { transcript } = run.reply;
    this.last = {
      ...range,
      opening,
      deal,
      turns,
      ending: ending ?? 'left',
      isExact,
      purpose,
      after,
      transcript,
    };
    return this.last;
  }

  /** Takes up an offer of another game. False if that did not lead to a first guess. */
  async playAgain(
    yes: (offer: string) => string | undefined = (offer) => waysToSayYes(offer)[0],
  ): Promise<boolean> {
    const { run, last } = this;
    const stages: string[] = [];
    while (
      run.reply.status === 'waits' &&
      !this.asksForGuess &&
      stages.length < MOST_QUESTIONS_BETWEEN
    ) {
      const step = this.stepAsked();
      const answer = step ? answerTo(step, this.deal) : yes(run.reply.text);
      if (answer === undefined || (await run.say(answer)).text.trim() === '') return false;
      if (stages.includes(run.reply.text)) return false;
      stages.push(run.reply.text);
    }
    this.opening = stages.join('\n');
    this.after = last && { game: last, hasAsked: stages.length > 0 };
    return this.asksForGuess;
  }

  /** The set-up question that the program is asking now. */
  stepAsked(): Step | undefined {
    const question = shapesOf(this.run.reply.text).at(-1);
    const { steps } = this.way;
    const role = roleOf(this.run.reply.text);
    const isSetup = role !== 'other' && !isOffer(this.run.reply.text);
    // It may be asked in other words the second time.
    return (
      steps.find(({ asked }) => shapesOf(asked).at(-1) === question) ??
      steps.find((step) => isSetup && step.role === role)
    );
  }

  private readRange(typed: Range, stages: readonly string[]): void {
    const steps = this.way.steps.map((step, place) => ({
      ...step,
      asked: stages[place] ?? '',
      answer: answerTo(step, this.deal),
    }));
    const { range, isKnown } = rangeFor(this.given, steps, stages.at(-1) ?? '');
    this.range = { range, isRangeKnown: isKnown && range.max === typed.max };
  }
}

/** Null while the game goes on. */
export function endingOf(turns: readonly Turn[], range: Range): Game['ending'] | null {
  const turn = turns.at(-1);
  if (!turn) return null;
  const { answer, saysLost, next, guess } = turn;
  if (next === 'crashes' || next === 'floods') return 'crashed';
  if (answer === 'win') return 'won';
  if (answer === 'unclear') return 'unclear';
  if (saysLost || (isHint(turn) && hasEnded(turn))) return 'lost';
  if (isHint(turn)) return next === 'hangs' ? 'unclear' : null;
  const withoutHint = turns.filter((one) => !isHint(one)).length;
  const goesOn =
    next === 'guess' &&
    withoutHint < MOST_WITHOUT_A_HINT &&
    !isPinned(range, turns.slice(0, -1), guess);
  return goesOn ? null : 'unclear';
}
