import { middleOf, type Range } from '../../../core/engine/range.js';
import type { Reply, Run } from '../../run/runner.js';
import type { Deal } from '../game.js';
import { countedTo, hasOwnCounting, type StatedLimit, statedLimits } from '../reading/counts.js';
import { lastLineOf } from '../reading/output-text.js';
import {
  asksForGuess,
  choicesIn,
  describingOption,
  optionsIn,
  PLAYER_NAME,
  type Role,
  waysToChoose,
  waysToSayYes,
  withoutOptions,
} from '../reading/questions.js';
import {
  type ChosenRange,
  chooseRange,
  statedRanges,
  USUAL_RANGE,
} from '../reading/stated-range.js';

/** A question before the first guess, and an answer that gets past it. */
export interface SetupStep {
  /** All that was printed since the step before. */
  readonly asked: string;
  readonly role: Role;
  readonly answer: string;
  /** By --setup, so it is never varied. */
  readonly isGiven?: boolean;
}

/** What the user says of a program. The flags override it, and an assignment only fills its silences. */
export interface Given extends Partial<Range> {
  readonly setup?: readonly string[];
  readonly guesses?: number;
  readonly expected?: Expected;
}

/** What an assignment asks for. */
export interface Expected {
  readonly range: Range;
  readonly asks: readonly Role[];
  /** The lines that lead into its game. Unlike the flag's, each waits for a question that it may answer. */
  readonly setup?: readonly string[];
  /** What the hints must say. */
  readonly words?: readonly string[];
  readonly quitWords?: readonly string[];
  /** The one line that must play again. */
  readonly againLine?: string;
  /** It asks that the guesses run out. */
  readonly hasLimit?: boolean;
}

/** Enough to win on 1 to 1,000. */
const ENOUGH_GUESSES = '10';
const MOST_CHOICES = 10;
/** For a menu that lists none. */
const USUAL_LEVELS = ['easy', 'medium', 'hard', '1', '2', '3'];
const IN_MOST_RANGES = 7;
/** As either bound, or as a number of guesses, it leaves a game worth playing. */
const GOOD_FOR_ANYTHING = 10;
/** Without a limit to expect, a game that lasts the usual walk is taken to have none. */
const WALK = { usual: 25, longest: 1002 };

/** What to try, the likeliest first. */
export function stepsFor(
  asked: string,
  worded: Role,
  before: readonly SetupStep[],
  flags: Given,
): SetupStep[] {
  const wanted = flags.expected?.range ?? chooseRange(flags, '').range;
  const awaited =
    flags.expected?.asks.filter((one) => before.every((step) => step.role !== one)) ?? [];
  const isVague = ['other', 'secret', 'min', 'max'].includes(worded) && !awaited.includes(worded);
  const role = (isVague && awaited[0]) || worded;
  const as = (part: Role, ...answers: (string | number)[]): SetupStep[] =>
    answers.map((answer) => ({ asked, role: part, answer: `${answer}` }));
  const [min, max] = [as('min', wanted.min), as('max', wanted.max)];
  const stated = rangeFor(flags, before, asked).range;
  const secret = as('secret', middleOf({ min: middleOf(stated), max: stated.max }), IN_MOST_RANGES);
  const bounds = as('bounds', ...[' ', ',', '-'].map((mark) => wanted.min + mark + wanted.max));
  const likeliest: Record<Role, SetupStep[]> = {
    name: as('name', PLAYER_NAME),
    enter: as('enter', ''),
    yes: as('yes', ...waysToSayYes(asked).slice(0, 3), 'n', 'no'),
    choice: as('choice', ...optionsIn(asked), '1', 'easy'),
    bounds,
    guesses: as('guesses', ENOUGH_GUESSES, 5),
    min,
    max: [...max, ...as('max', 1000), ...bounds],
    secret,
    other: [],
  };
  // A number tried blindly is not known to be a bound, so it is never held against the program.
  const follows = /^\d+$/.test(before.at(-1)?.answer ?? '');
  const numbers = follows ? [wanted.max, wanted.min] : [GOOD_FOR_ANYTHING, wanted.min, wanted.max];
  const blind = as('other', PLAYER_NAME, ...numbers, IN_MOST_RANGES, 'y', 'yes', '');
  const named = as(role, ...namedAnswers(asked, role, before, flags));
  // A pupil may have left the menu out, and then its answer must not be typed as a guess.
  const next = asksForGuess(asked) && role === 'other' ? [] : linesLeft(before, flags).slice(0, 1);
  const assigned = as(role, ...next).map((step) => ({ ...step, isGiven: role === 'other' }));
  const isOpen =
    role === 'guesses'
      ? /^\d+$/.test(next[0] ?? '')
      : role === 'other' || (role === 'choice' && choicesIn(asked).length === 0);
  const all = [
    ...named,
    ...(isOpen ? assigned : []),
    ...likeliest[role],
    ...assigned,
    ...(flags.expected && role === 'choice'
      ? as(role, ...choicesIn(asked).slice(0, MOST_CHOICES))
      : []),
    ...as('choice', ...optionsIn(asked)),
    ...blind,
  ];
  return all.filter(
    (step, place) => all.findIndex(({ answer }) => answer === step.answer) === place,
  );
}

/** The lines of --setup, whose questions are not known yet. */
export function givenSteps({ setup = [] }: Given): SetupStep[] {
  return setup.map((answer) => ({ asked: '', role: 'other', answer, isGiven: true }));
}

/** All that a program prints on its way in. */
export function textsAlong(steps: readonly SetupStep[], opening: string): string[] {
  return [...steps.map(({ asked }) => asked), opening];
}

/** Of the assignment's way in. */
export function linesLeft(before: readonly SetupStep[], { expected }: Given): readonly string[] {
  return before.reduce(
    (lines, { answer }) => lines.slice(lines.indexOf(answer) + 1),
    expected?.setup ?? [],
  );
}

/** The ways to give an answer that the assignment names and this question offers. */
function namedAnswers(
  asked: string,
  role: Role,
  before: readonly SetupStep[],
  given: Given,
): string[] {
  const lines = linesLeft(before, given);
  if (role === 'yes')
    return lines
      .slice(0, 1)
      .filter((line) => /^(?:y|yes|n|no)$/i.test(line) || waysToChoose(asked, line).length > 0);
  if (role !== 'choice') return [];
  return lines.map((line) => waysToChoose(asked, line)).find((ways) => ways.length > 0) ?? [];
}

/** Where one answer to a menu has been taken, the others that may lead to the assignment's game. */
export function otherChoices(
  taken: SetupStep,
  before: readonly SetupStep[],
  given: Given,
): SetupStep[] {
  const { asked } = taken;
  const named = namedAnswers(asked, 'choice', before, given);
  const offered = choicesIn(asked).slice(0, MOST_CHOICES);
  const unnamed = offered.length > 0 ? offered : USUAL_LEVELS;
  return (named.includes(taken.answer) ? named : unnamed)
    .filter((answer) => answer !== taken.answer)
    .map((answer) => ({ asked, role: 'choice', answer }));
}

export function answerTo(
  { role, answer, isGiven }: SetupStep,
  { range, typed }: Partial<Deal>,
): string {
  if (isGiven) return answer;
  if (role === 'secret') return `${typed ?? answer}`;
  if (range && role === 'bounds')
    return answer.replace(/^-?\d+(\D)-?\d+$/, `${range.min}$1${range.max}`);
  return range && (role === 'min' || role === 'max') ? `${range[role]}` : answer;
}

/** Gives what was printed before each step, and last what came after them. */
export async function takeSteps(
  run: Run,
  steps: readonly SetupStep[],
  deal: Partial<Deal> = {},
): Promise<Reply[]> {
  const stages = [run.reply];
  for (const step of steps) {
    if (run.reply.status !== 'waits' && run.reply.status !== 'hangs') break;
    stages.push(await run.say(answerTo(step, deal)));
  }
  return stages;
}

/** The flags come first, then what the program says last, then the bounds that were typed. */
export function rangeFor(flags: Given, steps: readonly SetupStep[], opening: string): ChosenRange {
  const bounds = steps.flatMap(({ role, answer }): [string, number][] => {
    if (role === 'min' || role === 'max') return [[role, Number(answer)]];
    const [min = 0, max = 0] = answer.split(/[ ,]|(?<=\d)-/).map(Number);
    return role === 'bounds'
      ? [
          ['min', min],
          ['max', max],
        ]
      : [];
  });
  const typed: Partial<Range> = Object.fromEntries(bounds);
  // A number tried blindly may have been a bound too, so nothing said before it holds.
  const maySetRange = ({ role, answer, isGiven }: SetupStep): boolean =>
    ['min', 'max', 'bounds'].includes(role) || (role === 'other' && !isGiven && /\d/.test(answer));
  const since = steps.slice(steps.findLastIndex(maySetRange) + 1);
  const stated = statedLast(since, opening, statedRanges);
  const whole = textsAlong(steps, opening).join('\n');
  if (flags.expected && stated.length !== 1)
    return { range: { ...flags.expected.range, ...typed }, isKnown: true };
  if (stated.length > 0 || bounds.length === 0) return chooseRange(flags, whole, stated);
  const chosen = chooseRange(flags, whole, [{ ...USUAL_RANGE, ...typed }]);
  // With only a top given, programs start from 0 as often as from 1.
  return { ...chosen, isKnown: chosen.isKnown && (typed.min ?? flags.min) !== undefined };
}

/** Ranges that the opening mentions, to try where it does not settle on one. */
export function rangesMentioned(steps: readonly SetupStep[], opening: string): Range[] {
  return statedLast(steps, opening, statedRanges);
}

/** How many misses it takes to be sure of running out, if the guesses ever do. */
export function longestWalk(given: Given, steps: readonly SetupStep[], opening: string): number {
  const limit = given.guesses ?? limitFor(steps, opening)?.guesses ?? 0;
  return Math.min(WALK.longest, Math.max(WALK.usual, limit + 2));
}

/** `afterMiss` is the reply to a first miss, in which a count of the guesses has moved on. */
export function limitFor(
  steps: readonly SetupStep[],
  opening: string,
  afterMiss = '',
): StatedLimit | null {
  if (hasOwnCounting(textsAlong(steps, opening).join('\n'))) return null;
  const asked = steps.findLast(({ role }) => role === 'guesses');
  if (asked && Number(asked.answer) > 0) return { guesses: Number(asked.answer), isPromise: true };
  // A level may change what was said before it.
  const since = steps.slice(
    Math.max(
      0,
      steps.findLastIndex(({ role }) => role === 'choice'),
    ),
  );
  const [limit, ...others] = statedLast(since, opening, statedLimits, true);
  return limit && others.length === 0 ? limit : countedTo(opening, afterMiss);
}

/** What the last stage to state anything states. Of a menu, only the chosen line counts. */
function statedLast<Stated>(
  steps: readonly SetupStep[],
  opening: string,
  read: (text: string, isMenuLine?: boolean) => Stated[],
  onlyChosenLine = false,
): Stated[] {
  const inStep = ({ asked, role, answer }: SetupStep): Stated[] => {
    const withoutQuestion = asked.slice(0, asked.lastIndexOf(lastLineOf(asked)));
    // The numbers in "How many guesses, from 1 to 10?" are about the answer.
    if (role === 'guesses')
      return read(withoutQuestion + (/\bnumber (?:from|between).*/i.exec(lastLineOf(asked)) ?? ''));
    if (role !== 'choice') return read(asked);
    const chosen = read(describingOption(asked, answer), true);
    return chosen.length > 0 || onlyChosenLine ? chosen : read(withoutOptions(withoutQuestion));
  };
  return [...steps.map(inStep), read(opening)].findLast((stated) => stated.length > 0) ?? [];
}
