import { formatCode, parseCode } from '../game/codes.js';
import { codeInPlay } from '../game/phases/ending.js';
import type { GameOptions } from '../game/start.js';
import type { Step } from '../game/state.js';
import type { Message } from '../game/words/phrasing.js';
import { describeCodeFault } from '../game/words/problems.js';
import { randomText } from './random.js';
import { Run } from './run.js';
import { StoredHistory } from './storage/history.js';
import { ProgressSlot } from './storage/progress.js';
import { Shelf } from './storage/shelf.js';

export type ScreenName = 'play' | 'explore' | 'stats' | 'code';

const PAUSE_MS = { frame: 16, turn: 1100, round: 3000 };
const NOT_SAVING =
  'This browser’s storage is blocked or full, so new games last only until you close this page. You can still export them from Stats.';
const DAMAGED = 'The stored game is damaged or from a newer hilo. It has been left as it is.';

/** The page's state, and all that a control can do to it. */
export class Page {
  screen: ScreenName = 'play';
  notice: string | null = null;
  /** What was wrong with the last code that was tried. */
  codeFault: string | null = null;
  /** What saving the last game had to tell. */
  news: readonly Message[] = [];
  run: Run = new Run({ seed: randomText() });

  /** The speech sets this while it is on the screen. */
  redrawSpeech: () => void = () => {};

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
    const [, inText = text] = /.*(?:#|code:)(.*)/i.exec(text) ?? [];
    const parsed = parseCode(inText.replaceAll('%20', ' '));
    const code = parsed.ok ? formatCode(parsed.deal) : null;
    if (!parsed.ok) this.show('code', `That code ${describeCodeFault(parsed.fault)}.`);
    else if (code === codeInPlay(this.run.game)) this.show('play');
    else this.start({ code: code ?? undefined });
  }

  /** Throws an OptionError on options that the machine refuses, and then changes nothing. */
  start(options: Omit<GameOptions, 'seed'>): void {
    this.run = new Run({ ...options, seed: randomText() });
    this.news = [];
    this.store();
    this.show('play');
    this.pace();
  }

  /** False if the line was not taken, because the round that it was meant for has ended. */
  send(line: string): boolean {
    const asked = this.run.scene.view.prompt?.kind;
    const isTaken = !this.run.waiting.some((frame) => has(frame, 'round-over'));
    this.run.skipAhead();
    if (isTaken) {
      for (const event of this.run.send(line).flatMap((frame) => frame.events)) {
        if (event.type !== 'finished') continue;
        this.news = this.history.save(event.result);
        this.run.scene = { ...this.run.scene, spoken: [...this.run.scene.spoken, ...this.news] };
      }
    }
    this.pace();
    if (asked === 'guess' && this.run.scene.view.prompt?.kind === asked) this.answerFirst();
    else this.catchUp();
    return isTaken;
  }

  takeOver(): void {
    this.run.scene = { ...this.run.scene, isHandingOver: false };
    this.redraw();
  }

  show(screen: ScreenName, codeFault: string | null = null): void {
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
    this.redrawSpeech();
    this.isBehind = true;
    requestAnimationFrame(() => setTimeout(() => this.catchUp(), PAUSE_MS.frame));
  }

  private catchUp(): void {
    this.isBehind = false;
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
      has(next, 'round') ? PAUSE_MS.round : PAUSE_MS.turn,
    );
  }

  private store(): void {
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

function has(frame: Step, type: 'round' | 'round-over'): boolean {
  return frame.events.some((event) => event.type === type);
}
