import { formatCode, parseCode } from '../game/codes.js';
import type { ModeName } from '../game/mode-names.js';
import { codeInPlay } from '../game/phases/ending.js';
import type { GameOptions } from '../game/start.js';
import { type Message, say } from '../game/words/phrasing.js';
import { describeCodeFault } from '../game/words/problems.js';
import { focusMain } from './focus.js';
import { randomText } from './random.js';
import { Run } from './run.js';
import { StoredHistory } from './storage/history.js';
import { ProgressSlot } from './storage/progress.js';
import { Shelf } from './storage/shelf.js';

export type ScreenName = 'play' | 'explore' | 'stats' | 'code';

const PAUSE_MS = { frame: 16, turn: 1100, round: 3000 };
const NOT_SAVING =
  'Storage is blocked or full, so games are not being saved. Export them from Stats before you leave.';
const DAMAGED = 'The stored game is damaged or from a newer hilo. It has been left as it is.';

/** The page's state, and all that a control can do to it. */
export class Page {
  screen: ScreenName = 'play';
  notice: string | null = null;
  /** What was wrong with the last code that was tried. */
  codeFault: Message | null = null;
  /** What saving the last game had to tell. */
  news: readonly Message[] = [];
  run: Run = new Run({ seed: randomText() });

  /** Set while the play screen is up. */
  redrawAnswer: (() => void) | null = null;

  private hasWarned = false;
  private isBehind = false;
  private timer = 0;
  readonly shelf: Shelf = new Shelf(
    () => localStorage,
    () => this.warnOnce(),
  );
  readonly history: StoredHistory = new StoredHistory(this.shelf);
  /** A reload must find this tab's game, and a new tab the latest one of any. */
  private readonly ownSlot = new ProgressSlot(
    new Shelf(
      () => sessionStorage,
      () => this.warnOnce(),
    ),
  );
  private readonly sharedSlot = new ProgressSlot(this.shelf);

  constructor(readonly redraw: () => void) {}

  open(): void {
    const [own, shared] = [this.ownSlot.load(Run.resume), this.sharedSlot.load(Run.resume)];
    if (own === 'damaged' || shared === 'damaged') this.notice = DAMAGED;
    if (own instanceof Run) this.run = own;
    else if (shared instanceof Run && shared.scene.view.board && !shared.scene.view.result)
      this.run = shared;
    this.ownSlot.save(this.run);
    this.followAddress();
  }

  close(): void {
    if (this.isBehind) this.store();
  }

  followAddress(): void {
    if (location.hash.length > 1) this.playCode(location.hash);
    else this.redraw();
  }

  /** Takes a code, a link, or a whole shared result. */
  playCode(text: string): void {
    const typed = text.replaceAll('%20', ' ');
    const whole = parseCode(typed.replace(/^.*#/, ''));
    const parsed = [whole, ...typed.split(/[\s#]/).map(parseCode)].find(({ ok }) => ok) ?? whole;
    const code = parsed.ok ? formatCode(parsed.deal) : null;
    if (!parsed.ok) this.show('code', say(`That code ${describeCodeFault(parsed.fault)}.`));
    else if (code === codeInPlay(this.run.game)) this.show('play');
    else this.start({ code: code ?? undefined });
  }

  /** The mode in progress is kept: only "Start a new game" gives it up for another like it. */
  choose(mode: ModeName): void {
    const { view } = this.run.scene;
    if (view.mode === mode && view.board && !view.result) focusMain();
    else this.start({ mode });
  }

  /** Throws an OptionError on options that the machine refuses, and then changes nothing. */
  start(options: Omit<GameOptions, 'seed'>): void {
    this.run = new Run({ ...options, seed: randomText() });
    this.news = [];
    this.store();
    this.show('play');
    this.pace();
  }

  get isPaused(): boolean {
    return this.run.waiting.length > 0;
  }

  /** Any moves that are still to be shown come first. Null only skips to them. */
  send(line: string | null): void {
    const isGuess = this.run.scene.view.prompt?.kind === 'guess';
    const wasPaused = this.isPaused;
    // A guess typed before the end of the game was shown is no answer to "Play again?".
    if (this.isBehind && this.run.scene.view.result) return;
    // Words that have not reached the live region yet must stay for it.
    if (!this.isBehind) this.run.clearSpeech();
    this.run.skipAhead();
    const isTaken = line !== null && !(wasPaused && this.run.scene.view.result);
    if (isTaken) {
      for (const event of this.run.send(line).flatMap((frame) => frame.events)) {
        if (event.type !== 'finished') continue;
        this.news = this.history.save(event.result);
        this.run.scene = { ...this.run.scene, spoken: [...this.run.scene.spoken, ...this.news] };
      }
    }
    this.pace();
    if (isGuess) this.answerFirst();
    else this.catchUp();
  }

  takeOver(): void {
    this.run.scene = { ...this.run.scene, isHandingOver: false };
    this.redraw();
  }

  show(screen: ScreenName, codeFault: Message | null = null): void {
    this.screen = screen;
    this.codeFault = codeFault;
    // Left in the address, a code that is not this game's would take over on the next reload.
    if (codeFault === null) this.dropStaleAddress();
    this.redraw();
  }

  dismissNotice(): void {
    this.notice = null;
    this.redraw();
  }

  /** On a slow phone the whole screen takes several frames, and the answer alone takes one. */
  private answerFirst(): void {
    this.redrawAnswer?.();
    this.isBehind = true;
    requestAnimationFrame(() => setTimeout(() => this.catchUp(), PAUSE_MS.frame));
  }

  private catchUp(): void {
    this.store();
    this.redraw();
  }

  /** Lets the computer's moves appear one at a time. The machine has made them already. */
  private pace(): void {
    clearTimeout(this.timer);
    const [next] = this.run.waiting;
    if (!next) return;
    this.timer = setTimeout(
      () => {
        this.run.showNext();
        this.pace();
        this.redraw();
      },
      next.events.some((event) => event.type === 'round') ? PAUSE_MS.round : PAUSE_MS.turn,
    );
  }

  private store(): void {
    this.isBehind = false;
    this.ownSlot.save(this.run);
    this.sharedSlot.save(this.run);
    this.dropStaleAddress();
  }

  private dropStaleAddress(): void {
    if (location.hash === '') return;
    const parsed = parseCode(location.hash.slice(1));
    const isThisGame = parsed.ok && formatCode(parsed.deal) === codeInPlay(this.run.game);
    if (!isThisGame) history.replaceState(null, '', location.href.split('#')[0]);
  }

  private warnOnce(): void {
    if (!this.hasWarned) this.notice = NOT_SAVING;
    this.hasWarned = true;
  }
}
