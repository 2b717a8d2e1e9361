// Works out how to answer a guesser, by trying on its first guess each line that it may take.

import type { Answer } from '../../../core/engine/answer.js';
import type { Reply, Runner } from '../../run/runner.js';
import { FLOOD_LENGTH } from '../crash-findings.js';
import { type SetupStep, takeSteps, textsAlong } from '../learning/setup.js';
import { piecesOf } from '../reading/output-text.js';
import { offersAnotherGame, yesAndNoIn } from '../reading/questions.js';
import { answersOffered, guessIn, type Hint, legendOf, statedHint } from './reading.js';

/** The lines that give each answer. "No" and then "higher" are two. */
export type Protocol = Readonly<Record<Answer, readonly string[]>>;

interface Tried {
  readonly lines: readonly string[];
  /** The last of them, and the text that it answers. */
  readonly answer: string;
  readonly asked: string;
  readonly reply: Reply;
  /** Nonsense gets another reply. */
  readonly isKnown: boolean;
  /** The source has it too, so the program means to compare with it. */
  readonly isInSource: boolean;
  /** Which way the next guess went: -1, 0 or 1. Undefined if it made none. */
  readonly move: number | undefined;
}

export const NONSENSE = 'z';
/** A bare protocol names no answers, and its source need not have them all. */
const USUAL = ['lower', 'higher', 'correct', 'h', 'l', 'c', 'y', 'n'];
const SHORT = /^(?:[\p{L}\d]{1,12}(?: \p{L}{1,8})?|-?[^\s\p{P}]|-)$/u;
const MOST_ANSWERS = 40;
const MOST_FOLLOWED_UP = 4;
/** An endless loop that prints nothing takes seconds to see. */
const MOST_SPINS = 2;
const RIGHT = /^(?:[cyre=]|yes)$|\b(?:correct(?:ly)?|right|equal|same|got it|found|guessed)\b/i;
const HINTING = /^[hl<>+-]$|high|low|great|less|big|small|larg|more|^up|^down/i;
const NO = /^(?:n|no|nope|wrong|incorrect)$/i;
const KINDS = [/^-?\d$/, /^(?:y|n|yes|no)$/i, /^\p{L}$/u, /^\W$/];
const LEAVING = /^(?:q|x|quit|exit|stop)$/i;

/** It waits for an answer to a guess. */
export function nextGuess({ status, text }: Reply, before?: number): number | undefined {
  return status === 'waits' && !offersAnotherGame(text) ? guessIn(text, before)?.guess : undefined;
}

export function endsGame({ status, text }: Reply): boolean {
  return status === 'exits' || offersAnotherGame(text);
}

export async function learnProtocol(
  runner: Runner,
  seed: number,
  steps: readonly SetupStep[],
  question: string,
): Promise<Protocol | undefined> {
  const literals =
    runner.outline?.strings.flatMap(({ text }) => (SHORT.test(text) ? text : [])) ?? [];
  const said = textsAlong(steps, question).join('\n');
  const attempt = (lines: readonly string[]): Promise<Pick<Tried, 'reply' | 'move'>> =>
    runner.run({ seed }, async (run) => {
      await takeSteps(run, steps);
      const first = nextGuess(run.reply) ?? 0;
      for (const line of lines) await run.say(line);
      const next = nextGuess(run.reply, first);
      // A game in which the player guesses may repeat the number that was typed.
      const isGuess = next !== undefined && (next === first || `${next}` !== lines.at(-1));
      return { reply: run.reply, move: isGuess ? Math.sign(next - first) : undefined };
    });
  const tried: Tried[] = [];
  const tryAfter = async (before: readonly string[], asked: string): Promise<void> => {
    const nonsense = await attempt([...before, NONSENSE]);
    for (const answer of answersToTry(asked, literals)) {
      if (tried.filter(({ reply }) => hasSpun(reply)).length >= MOST_SPINS) return;
      const lines = [...before, answer];
      const { reply, move } = await attempt(lines);
      const isKnown = !isAlike(reply, nonsense.reply);
      tried.push({
        lines,
        answer,
        asked,
        reply,
        move,
        isKnown,
        isInSource: isAmong(literals, answer),
      });
    }
  };

  await tryAfter([], said);
  const isNew = (piece: string): boolean => !piecesOf(question).includes(piece);
  const asksMore = tried.filter(
    ({ reply: { status, text }, move }) =>
      status === 'waits' && !move && piecesOf(text).some(isNew),
  );
  const isPlain = guessIn(question)?.isPlain;
  if (!oppositesIn(tried) && (isPlain || yesAndNoIn(question)))
    for (const { lines, reply } of preferring(asksMore, isNo).slice(0, MOST_FOLLOWED_UP))
      await tryAfter(lines, reply.text);

  const [high, low] = hintsIn(tried, isPlain) ?? [];
  if (!high || !low) return undefined;
  const isHint = (one: Tried): boolean =>
    [high, low].some(
      (hint) => hint === one || (hint.move && hint.isKnown && isAlike(hint.reply, one.reply)),
    );
  const others = tried.filter((one) => !isHint(one) && !(high === low && one.move));
  const right = rightIn(preferring(others, (one) => kindOf(one) === kindOf(high)));
  return right && { 'too-high': high.lines, 'too-low': low.lines, correct: right.lines };
}

function answersToTry(text: string, literals: readonly string[]): string[] {
  const all = [...new Set([...answersOffered(text), ...literals, ...USUAL])];
  const isLikely = (one: string): boolean =>
    [HINTING, RIGHT, NO, /^\d$/].some((like) => like.test(one));
  const isInSource = (one: string): boolean => isAmong(literals, one);
  return [...preferring(preferring(all, isLikely), isInSource).slice(0, MOST_ANSWERS), ''];
}

/** Too high, and too low. What the program says of them comes before what it does with them. */
function hintsIn(tried: readonly Tried[], isPlain = false): [Tried, Tried] | undefined {
  const stated = (one: Tried, other: Tried): Hint | undefined =>
    statedHint(one.answer, other.answer, one.asked);
  const [down, up] = oppositesIn(tried) ?? [];
  if (down && up) return stated(down, up) === 'too-low' ? [up, down] : [down, up];
  if (!isPlain) return undefined;
  // A fault has kept it from moving both ways, or it asks only whether it is right.
  for (const one of tried) {
    const other = tried.find(
      (each) => each.asked === one.asked && stated(one, each) === 'too-high',
    );
    if (other && [one, other].every((each) => each.move || each.isKnown || each.isInSource))
      return [one, other];
  }
  const givesUp = ({ answer, asked, reply }: Tried): boolean =>
    reply.status === 'exits' && answersOffered(asked).includes(answer);
  const no = tried.find((one) => isNo(one) && (one.move || givesUp(one)));
  return no && !/too (?:high|big)|higher|greater|bigger/i.test(no.asked) ? [no, no] : undefined;
}

/** One that sends the next guess down, and one that sends it up. An "else" takes any line for one of them. */
function oppositesIn(tried: readonly Tried[]): [Tried, Tried] | undefined {
  const likeliest = preferring(
    preferring(tried, ({ answer }) => HINTING.test(answer)),
    ({ isKnown }) => isKnown,
  );
  const first = likeliest.find(({ move }) => move);
  if (!first?.move) return undefined;
  const isOpposite = ({ move, lines }: Tried): boolean =>
    move === -Number(first.move) && `${lines}`.toLowerCase() !== `${first.lines}`.toLowerCase();
  const second = preferring(likeliest, (one) => kindOf(one) === kindOf(first)).find(isOpposite);
  return second && (first.move < 0 ? [first, second] : [second, first]);
}

function rightIn(tried: readonly Tried[]): Tried | undefined {
  const ends = ({ reply }: Tried): boolean => endsGame(reply);
  const isNamed = ({ answer, asked }: Tried): boolean =>
    RIGHT.test(answer) || RIGHT.test(legendOf(answer, asked).at(-1) ?? '');
  const taken = tried.filter((one) => !LEAVING.test(one.answer) && (one.isKnown || ends(one)));
  const [named] = preferring(preferring(taken.filter(isNamed), ends), ({ isKnown }) => isKnown);
  // Last, one that it offers and then fails to take.
  const offered = tried.find(
    ({ answer, asked, isInSource }) =>
      isInSource && RIGHT.test(answer) && answersOffered(asked).includes(answer),
  );
  return named ?? taken.find((one) => ends(one) && !isNo(one)) ?? offered;
}

/** A program's answers are mostly of one kind, such as all digits. */
const kindOf = ({ answer }: Tried): number => KINDS.findIndex((kind) => kind.test(answer));
const isAmong = (all: readonly string[], line: string): boolean =>
  all.some((one) => one.toLowerCase() === line.toLowerCase());
const isNo = ({ lines }: Tried): boolean => NO.test(lines.join());
const hasSpun = ({ status, text }: Reply): boolean =>
  (status === 'loops' || status === 'hangs') && text.length < FLOOD_LENGTH;

/** A refusal may quote the line that it refuses. */
function isAlike(one: Reply, other: Reply): boolean {
  const bare = ({ text, transcript }: Reply): string =>
    text.replace(/[^\s'".,:!]+/g, (word) => (word === transcript.at(-2)?.text ? '' : word));
  return one.status === other.status && (one.text === other.text || bare(one) === bare(other));
}

function preferring<T>(all: readonly T[], isBetter: (one: T) => boolean): T[] {
  return all.toSorted((a, b) => Number(isBetter(b)) - Number(isBetter(a)));
}
