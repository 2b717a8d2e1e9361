import { randomInt } from 'node:crypto';
import { countOf } from '../../engine/range.js';
import type { Evidence, Probe } from '../checks/evidence.js';
import { type Deal, type Game, secretOf } from '../game.js';
import { endingsFrom } from '../learning/endings.js';
import { answerTo, type Given, limitFor } from '../learning/setup.js';
import { WayFinder, type WayIn } from '../learning/way-in.js';
import { PhraseBook, type Phrases } from '../reading/phrases.js';
import { Reader } from '../reading/reader.js';
import { randomTime } from '../running/clock.js';
import type { Dialogue } from '../running/dialogue.js';
import { repeat } from './crowd.js';
import { endingOf, Sitting } from './sitting.js';
import { halving, type Strategy, walking } from './strategies.js';

/** Without a limit to expect, a game that lasts this long is taken to have none. */
const LONGEST_WALK = 25;
const LEARNING = { walks: 6, mostWalks: 40, games: 8, mostGames: 80, wins: 4, ms: 8000, tries: 3 };

export interface TrialOptions extends Given, Phrases {
  readonly guesses?: number;
  /** How many games to survey the secrets with. By default, as many as a few seconds allow. */
  readonly games?: number;
  /** Seconds to wait for a reply. */
  readonly timeout: number;
}

interface PlayOptions extends Pick<Game, 'purpose'> {
  readonly deal?: Deal;
  readonly isPatient?: boolean;
}

/** One program, what has been learnt of it, and every game played against it. */
export class Trial {
  games: Game[] = [];
  readonly probes: Probe[] = [];

  private constructor(
    readonly dialogue: Dialogue,
    public way: WayIn,
    readonly options: TrialOptions,
  ) {}

  /** Learns to play the program. Throws NotUnderstood, or why it cannot be played at all. */
  static async open(dialogue: Dialogue, options: TrialOptions): Promise<Trial> {
    for (let tries = 1; ; tries++) {
      const way = await new WayFinder(dialogue, new PhraseBook(options), options).find();
      const trial = new Trial(dialogue, way, options);
      await trial.learnEndings();
      // By bad luck a win can pass for one of the wordings, and then no game seems to be won.
      const isDoubtful =
        way.reader.hints.isVaried && trial.games.every(({ ending }) => ending !== 'won');
      if (!isDoubtful || tries === LEARNING.tries) return trial;
    }
  }

  get evidence(): Evidence {
    const { way, options, games, probes } = this;
    const stated = limitFor(way.steps, way.opening);
    const limit =
      options.guesses === undefined ? stated : { guesses: options.guesses, isPromise: true };
    return { ...way, limit, games, probes };
  }

  /** Hands a run to `use` at its first guess. What `use` plays joins the evidence only by `keep`. */
  sit<T>(use: (sitting: Sitting) => Promise<T>, wanted: Deal = {}, isPatient = false): Promise<T> {
    const deal = this.dealFrom(wanted);
    const options = { time: deal.time, isPatient };
    return this.dialogue.run(async (run) => {
      const sitting = new Sitting(
        run,
        this.way,
        deal,
        this.dialogue.isExact(options),
        this.options,
      );
      await sitting.begin();
      return use(sitting);
    }, options);
  }

  keep(game: Game): Game {
    this.games.push(game);
    return game;
  }

  async play(strategy: Strategy, { deal, purpose, isPatient }: PlayOptions = {}): Promise<Game> {
    return this.keep(await this.sit((sitting) => sitting.play(strategy, purpose), deal, isPatient));
  }

  /** Its own clock, and its own secret where a first player types one. */
  private dealFrom(wanted: Deal): Deal {
    const { steps, range } = this.way;
    const typesSecret = steps.some(({ role, isGiven }) => role === 'secret' && !isGiven);
    const secret = typesSecret
      ? range.min + randomInt(Math.min(countOf(range), 2 ** 40))
      : undefined;
    return { time: randomTime(), secret, ...wanted };
  }

  private async learnEndings(): Promise<void> {
    const hasTime = timer(LEARNING.ms);
    const most = (this.evidence.limit?.guesses ?? 0) + 2;
    const wins = (): number =>
      this.games.filter(({ ending }) => ending === 'won' || ending === 'unclear').length;
    const hasRunOut = (): boolean =>
      this.games.some(({ ending }) => ending !== 'won' && ending !== 'unclear');
    await repeat((started) => {
      const wantsMore =
        started < LEARNING.walks || (started < LEARNING.mostWalks && !hasRunOut() && hasTime());
      return (
        wantsMore &&
        this.play(walking(started % 2 === 1, most > 2 ? most : LONGEST_WALK), { isPatient: true })
      );
    });
    await repeat((started) => {
      const wantsMore =
        started < LEARNING.games ||
        (started < LEARNING.mostGames && wins() < LEARNING.wins && hasTime());
      return wantsMore && this.play(halving);
    });
    const { book, hints } = this.way.reader;
    const reader = new Reader(book, hints, endingsFrom(this.way.reader, this.games));
    this.games = this.games.map((game) => reread(game, reader));
    this.way = { ...this.way, reader, steps: this.withSecretStep() };
  }

  /** A step is the secret's if its answer wins every game, whatever its question says. */
  private withSecretStep(): WayIn['steps'] {
    const won = this.games.filter(({ ending }) => ending === 'won');
    const isKnown = this.way.steps.some(({ role }) => role === 'secret');
    return this.way.steps.map((step) => {
      const decides = won.every((game) => `${secretOf(game)}` === answerTo(step, game.deal));
      if (step.role === 'secret') return decides ? step : { ...step, role: 'other' };
      return !isKnown && won.length > 1 && decides ? { ...step, role: 'secret' } : step;
    });
  }
}

function reread(game: Game, reader: Reader): Game {
  const all = game.turns.map((turn, place) => ({
    ...turn,
    ...reader.read(turn.reply, turn.next, place + 1),
  }));
  const end = all.findIndex((_, place) => endingOf(all.slice(0, place + 1), game.range));
  const turns = end < 0 ? all : all.slice(0, end + 1);
  const ending = turns.length === 0 ? game.ending : (endingOf(turns, game.range) ?? 'left');
  return { ...game, turns, ending, transcript: turns.at(-1)?.transcript ?? game.transcript };
}

/** Tells whether its time is still running. */
export function timer(ms: number): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() < end;
}
