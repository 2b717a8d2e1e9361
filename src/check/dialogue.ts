import { Child } from './child.js';
import type { Launch } from './launch.js';
import { endsLikePrompt, shapesOf } from './output-text.js';
import type { PhraseBook, Reading } from './phrases.js';

/** How long the program must be quiet before it counts as having finished speaking. */
const QUIET_MS = { afterPrompt: 1000, afterNewEnding: 200, afterKnownEnding: 25 };
/** An opening may be slow, and several programs start at once. */
const OPENING_TIMEOUTS = 5;

/**
 * Knows when this program has finished speaking, which a pipe does not tell. The first run waits
 * out the opening and remembers it, so that later runs can go on as soon as they have seen it.
 */
export class Dialogue {
  runs = 0;
  /** All that the first run printed before its first guess. */
  opening = '';
  /** The lines before each set-up answer, and before the first guess. */
  private readonly stages: string[][] = [];
  /** Last lines after which the program has gone on to answer a guess. */
  private readonly knownEndings = new Set<string>();

  constructor(
    readonly launch: Launch,
    readonly book: PhraseBook,
    private readonly setup: readonly string[],
    readonly timeoutMs: number,
  ) {}

  /** Runs the program up to its first guess, hands it to `use`, and ends it whatever happens. */
  async run<T>(use: (child: Child) => Promise<T>): Promise<T> {
    this.runs++;
    const child = new Child(this.launch);
    try {
      for (let stage = 0; stage <= this.setup.length && !child.exit; stage++) {
        await this.hearStage(child, stage);
        const line = this.setup[stage];
        if (line !== undefined && !child.exit) child.send(line);
      }
      return await use(child);
    } finally {
      child.stop();
    }
  }

  /** Waits for a phrase or the time-out, never for silence alone: programs pause before they answer. */
  async ask(child: Child, guess: number): Promise<Reading> {
    const ending = shapesOf(child.reply).at(-1);
    child.send(`${guess}`);
    const isRecognised = (reply: string): boolean => {
      const { answer, saysLost } = this.read(reply);
      return answer !== 'none' || saysLost;
    };
    await child.wait(this.timeoutMs, (reply) => (isRecognised(reply) ? 0 : Infinity));
    if (isRecognised(child.reply))
      await child.wait(this.timeoutMs, (reply) => this.quietAfter(reply));
    const reading = this.read(child.reply);
    if (ending && (reading.answer === 'high' || reading.answer === 'low'))
      this.knownEndings.add(ending);
    return reading;
  }

  /** Gives a slow program time to add to its reply, unless it is plainly asking for a guess. */
  async linger(child: Child, quietMs: number): Promise<Reading> {
    await child.wait(this.timeoutMs, (reply) =>
      this.endsWithPrompt(reply) ? QUIET_MS.afterNewEnding : quietMs,
    );
    return this.read(child.reply);
  }

  /** The guess prompt is left out, since it may quote the phrases. */
  read(reply: string): Reading {
    const prompt = this.guessPrompt;
    return this.book.read(
      reply
        .split('\n')
        .filter((line) => shapesOf(line)[0] !== prompt)
        .join('\n'),
    );
  }

  endsWithPrompt(reply: string): boolean {
    const prompt = this.guessPrompt;
    return prompt !== undefined && shapesOf(reply).at(-1)?.endsWith(prompt) === true;
  }

  private get guessPrompt(): string | undefined {
    return this.stages.at(-1)?.at(-1);
  }

  private quietAfter(reply: string): number {
    if (!this.knownEndings.has(shapesOf(reply).at(-1) ?? '')) {
      return endsLikePrompt(reply) ? QUIET_MS.afterKnownEnding : QUIET_MS.afterNewEnding;
    }
    return this.endsWithPrompt(reply) ? 0 : QUIET_MS.afterKnownEnding;
  }

  private async hearStage(child: Child, stage: number): Promise<void> {
    const known = this.stages[stage];
    await child.wait(OPENING_TIMEOUTS * this.timeoutMs, (text) => {
      const lines = shapesOf(text);
      if (known && lines.length >= known.length && lines.at(-1) === known.at(-1)) return 0;
      if (known && lines.length === 0) return Infinity;
      return endsLikePrompt(text) ? Math.min(QUIET_MS.afterPrompt, this.timeoutMs) : this.timeoutMs;
    });
    if (known) return;
    this.stages[stage] = shapesOf(child.reply);
    this.opening += `${child.reply}\n`;
  }
}
