import { availableParallelism } from 'node:os';
import type { Range } from '../engine/range.js';
import type { Dialogue } from './dialogue.js';
import { type Game, isHint, type Patience, playGame, type Strategy, type Turn } from './game.js';
import { shapesOf, wordsOf } from './output-text.js';

const AT_ONCE = Math.min(8, Math.max(4, availableParallelism()));

/** Words that a countdown brings in only as the game goes on. */
const COUNTING_WORDS =
  wordsOf(`guess guesses try tries attempt attempts chance chances turn turns life lives
  left remaining remains is are only last final one two three st nd rd th second third fourth fifth`);

/** The games played against one program, which every test can add to and read. */
export class Trial {
  readonly games: Game[] = [];

  constructor(
    readonly dialogue: Dialogue,
    readonly range: Range,
    /** Whether the program or the user has confirmed the range, so that it may be held against it. */
    readonly isRangeKnown: boolean,
  ) {}

  async play(strategy: Strategy, patience?: Patience): Promise<Game> {
    const game = await playGame(this.dialogue, strategy, patience);
    this.games.push(game);
    return game;
  }

  /** Plays several at once for as long as `next` gives a strategy. Gives them in starting order. */
  async playWhile(next: (started: number) => Strategy | null): Promise<Game[]> {
    const games: Game[] = [];
    let started = 0;
    const playOn = async (): Promise<void> => {
      for (let strategy = next(started); strategy; strategy = next(started)) {
        const place = started++;
        games[place] = await this.play(strategy);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, playOn));
    return games;
  }

  /**
   * Gives a test for replies that say nothing but what replies to a first guess say. Anything more
   * could be a loss in unknown words, after which the answers are about a new secret.
   */
  ordinaryReplies(): (turn: Turn) => boolean {
    const firstTurns = this.games.flatMap(({ turns }) => turns.slice(0, 1)).filter(isHint);
    const known = new Set([
      ...COUNTING_WORDS,
      ...firstTurns.flatMap((turn) => wordsOf(turn.reply)),
    ]);
    // A game of one guess ends on its first turn, and only its opening coming round again shows it.
    const [greeting, ...more] = shapesOf(this.dialogue.opening);
    const restarts = (reply: string): boolean =>
      more.length > 0 && this.isGreeting(greeting) && shapesOf(reply).includes(greeting ?? '');
    return (turn) =>
      isHint(turn) &&
      !turn.saysLost &&
      !turn.rewinds &&
      !restarts(turn.reply) &&
      wordsOf(turn.reply).every((word) => known.has(word));
  }

  private isGreeting(line = ''): boolean {
    return /\b(?:welcome|new (?:game|round|number)|thinking of|picked|chosen)\b/.test(line);
  }
}
