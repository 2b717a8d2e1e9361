// Works out how to answer a guesser, by trying on its first guess each line that it may take.

import type { Answer } from '../../../core/engine/answer.js';
import type { Reply, Runner } from '../../run/runner.js';
import { FLOOD_LENGTH } from '../crash-findings.js';
import { type SetupStep, takeSteps } from '../learning/setup.js';
import { offersAnotherGame } from '../reading/questions.js';
import { answersOffered, guessIn, legendOf, statedHint } from './reading.js';

/** The lines that give each answer. "No" and then "higher" are two. */
export type Protocol = Readonly<Record<Answer, readonly string[]>>;

interface Tried {
  readonly lines: readonly string[];
  readonly reply: Reply;
  /** Which way the next guess went: -1, 0 or 1. Undefined if it made none. */
  readonly move: number | undefined;
}

export const NONSENSE = 'z';
/** A bare protocol names no answers, and its source need not have them all. */
const USUAL = ['lower', 'higher', 'correct', 'h', 'l', 'c', 'y', 'n'];
const SHORT = /^[\p{L}\d<>=+-]{1,12}(?: \p{L}{1,8})?$/u;
const MOST_ANSWERS = 40;
const MOST_FOLLOWED_UP = 4;
/** An endless loop that prints nothing takes seconds to see. */
const MOST_ENDLESS = 2;
const RIGHT = /^(?:[cyre=]|yes)$|\b(?:correct(?:ly)?|right|equal|same|got it|found|guessed)\b/i;
const HINTING = /^[hl<>+-]$|high|low|great|less|big|small|larg|more|^up|^down/i;
const NO = /^(?:n|no|nope|wrong|incorrect)$/i;
const LEAVING = /^(?:q|x|quit|exit|stop)$/i;

/** It waits for an answer to a guess. */
export function nextGuess({ status, text }: Reply, before?: number): number | undefined {
  return status === 'waits' && !offersAnotherGame(text) ? guessIn(text, before)?.guess : undefined;
}

export async function learnProtocol(
  runner: Runner,
  seed: number,
  steps: readonly SetupStep[],
  question: string,
): Promise<Protocol | undefined> {
  const literals = runner.outline?.strings.map(({ text }) => text) ?? [];
  const said = [...steps.map(({ asked }) => asked), question].join('\n');
  let endless = 0;
  const attempt = (lines: readonly string[]): Promise<Tried> =>
    runner.run({ seed }, async (run) => {
      await takeSteps(run, steps);
      const first = nextGuess(run.reply) ?? 0;
      for (const line of lines) await run.say(line);
      const { reply } = run;
      if (['loops', 'hangs'].includes(reply.status) && reply.text.length < FLOOD_LENGTH) endless++;
      const next = nextGuess(reply, first);
      // A game in which the player guesses may repeat the number that was typed.
      const isEcho = next === undefined || (next !== first && `${next}` === lines.at(-1));
      return { lines, reply, move: isEcho ? undefined : Math.sign(next - first) };
    });
  const tried: Tried[] = [];
  const tryAfter = async (before: readonly string[], text: string): Promise<void> => {
    for (const answer of answersToTry(text, literals))
      if (endless < MOST_ENDLESS) tried.push(await attempt([...before, answer]));
  };

  await tryAfter([], said);
  const nonsense = (await attempt([NONSENSE])).reply;
  const asksMore = tried.filter(({ reply, move }) => reply.status === 'waits' && !move);
  if (!oppositesIn(tried, nonsense))
    for (const { lines, reply } of preferring(asksMore, isNo).slice(0, MOST_FOLLOWED_UP))
      await tryAfter(lines, reply.text);

  const isPlain = guessIn(question)?.isPlain;
  const hints = hintsIn(tried, nonsense, said, isPlain);
  const others = tried.filter(({ reply }) => !hints?.some((hint) => isAlike(hint.reply, reply)));
  const right = rightIn(others, nonsense, said);
  return (
    hints &&
    right && { 'too-high': hints[0].lines, 'too-low': hints[1].lines, correct: right.lines }
  );
}

/** First those that the source has too, since the program may compare with them. */
function answersToTry(text: string, literals: readonly string[]): string[] {
  const words = literals.filter((one) => SHORT.test(one));
  const all = [...new Set([...answersOffered(text), ...words, ...USUAL])];
  const isLikely = (one: string): boolean =>
    [HINTING, RIGHT, NO, /^\d$/].some((like) => like.test(one));
  const isInSource = (one: string): boolean =>
    words.some((word) => word.toLowerCase() === one.toLowerCase());
  return [...preferring(preferring(all, isLikely), isInSource).slice(0, MOST_ANSWERS), ''];
}

/** Too high, and too low. What the program says of them comes before what it does with them. */
function hintsIn(
  tried: readonly Tried[],
  nonsense: Reply,
  said: string,
  isPlain = false,
): readonly [Tried, Tried] | undefined {
  const stated = (one: Tried, other: Tried): ReturnType<typeof statedHint> => {
    const followUp = one.reply.transcript.at(-3)?.text;
    return statedHint(lastOf(one), lastOf(other), one.lines.length > 1 ? `${followUp}` : said);
  };
  const [down, up] = oppositesIn(tried, nonsense) ?? [];
  if (down && up) return stated(down, up) === 'too-low' ? [up, down] : [down, up];
  if (!isPlain) return undefined;
  // A fault has kept it from moving both ways, or it asks only whether it is right.
  const isTaken = ({ reply, move }: Tried): boolean => !!move || !isAlike(reply, nonsense);
  for (const one of tried) {
    const other = tried.find((each) => stated(one, each) === 'too-high');
    if (other && [one, other].some(isTaken)) return [one, other];
  }
  const no = tried.find((one) => isNo(one) && one.move);
  return no && !/too (?:high|big)|higher|greater|bigger/i.test(said) ? [no, no] : undefined;
}

/** One that sends the next guess down, and one that sends it up. An "else" takes any line for one of them. */
function oppositesIn(tried: readonly Tried[], nonsense: Reply): [Tried, Tried] | undefined {
  const likeliest = preferring(
    preferring(tried, (one) => HINTING.test(lastOf(one))),
    ({ reply }) => !isAlike(reply, nonsense),
  );
  const first = likeliest.find(({ move }) => move);
  const second = likeliest.find(
    ({ move, lines }) =>
      first?.move === -Number(move) && `${lines}`.toLowerCase() !== `${first.lines}`.toLowerCase(),
  );
  if (!first || !second) return undefined;
  return first.move === -1 ? [first, second] : [second, first];
}

function rightIn(tried: readonly Tried[], nonsense: Reply, said: string): Tried | undefined {
  const ends = ({ reply }: Tried): boolean =>
    reply.status === 'exits' || offersAnotherGame(reply.text);
  const isNamed = (one: Tried): boolean =>
    [lastOf(one), legendOf(lastOf(one), said).at(-1) ?? ''].some((words) => RIGHT.test(words));
  const taken = tried.filter(
    (one) => !LEAVING.test(lastOf(one)) && (ends(one) || !isAlike(one.reply, nonsense)),
  );
  const named = preferring(taken.filter(isNamed), ends);
  return (
    preferring(named, ({ reply }) => !isAlike(reply, nonsense))[0] ??
    taken.find((one) => ends(one) && !isNo(one))
  );
}

const lastOf = ({ lines }: Tried): string => lines.at(-1) ?? '';
const isNo = ({ lines }: Tried): boolean => NO.test(lines.join());

/** A refusal may quote the line that it refuses. */
function isAlike(one: Reply, other: Reply): boolean {
  const bare = ({ text, transcript }: Reply): string =>
    text.replace(/[^\s'".,:!]+/g, (word) => (word === transcript.at(-2)?.text ? '' : word));
  return one.status === other.status && (one.text === other.text || bare(one) === bare(other));
}

function preferring<T>(all: readonly T[], isBetter: (one: T) => boolean): T[] {
  return all.toSorted((a, b) => Number(isBetter(b)) - Number(isBetter(a)));
}
