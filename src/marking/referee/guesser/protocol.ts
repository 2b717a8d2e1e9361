// Works out how to answer a guesser, by trying on its first guess each line that it may take.

import type { Answer } from '../../../core/engine/answer.js';
import type { Reply, Runner } from '../../run/runner.js';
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
const MOST_ANSWERS = 40;
const MOST_FOLLOWED_UP = 4;
/** An endless loop can take seconds to see. */
const MOST_ENDLESS = 2;
const RIGHT = /^(?:[cyre=]|yes)$|\b(?:correct(?:ly)?|right|equal|got it|found|guessed)\b/i;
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
      if (reply.status === 'loops' || reply.status === 'hangs') endless++;
      const next = nextGuess(reply, first);
      return { lines, reply, move: next === undefined ? next : Math.sign(next - first) };
    });
  const tried: Tried[] = [];
  const tryAfter = async (before: readonly string[], answers: string[]): Promise<void> => {
    for (const answer of answers.slice(0, MOST_ANSWERS))
      if (endless < MOST_ENDLESS) tried.push(await attempt([...before, answer]));
  };

  await tryAfter([], answersOffered(said, literals));
  const nonsense = (await attempt([NONSENSE])).reply;
  const asksMore = tried.filter(({ reply, move }) => reply.status === 'waits' && !move);
  if (!oppositesIn(tried, nonsense))
    for (const { lines, reply } of preferring(asksMore, isNo).slice(0, MOST_FOLLOWED_UP))
      await tryAfter(lines, [...answersOffered(reply.text, literals), '']);

  const isPlain = guessIn(question)?.isPlain;
  const hints = hintsIn(tried, nonsense, said, isPlain);
  const others = tried.filter(({ reply }) => !hints?.some((hint) => isAlike(hint.reply, reply)));
  const right = rightIn(others, nonsense, said);
  return (
    hints &&
    right && { 'too-high': hints[0].lines, 'too-low': hints[1].lines, correct: right.lines }
  );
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
  return no && !tried.some(({ lines }) => HINTING.test(lines[0] ?? '') && said.includes('igh'))
    ? [no, no]
    : undefined;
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

function preferring(all: readonly Tried[], isBetter: (one: Tried) => boolean): Tried[] {
  return all.toSorted((a, b) => Number(isBetter(b)) - Number(isBetter(a)));
}
