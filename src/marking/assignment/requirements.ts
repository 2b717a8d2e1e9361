// Every requirement that hilo tests, by the id that an assignment gives it.

import { textSurvived } from '../referee/checks/bad-input.js';
import {
  assignedRange,
  boundsUsed,
  inOrder,
  nameAsked,
  smallBound,
} from '../referee/checks/bounds.js';
import { namedLimit } from '../referee/checks/constant.js';
import {
  countdownGiven,
  countGiven,
  rightCount,
  rightCountdown,
} from '../referee/checks/counts.js';
import { crashes, outsideSurvived } from '../referee/checks/crashes.js';
import { endsDrawn, endsWin } from '../referee/checks/ends.js';
import { hintDirection, hints, hintWords, missAnswered } from '../referee/checks/hints.js';
import { lastGuess } from '../referee/checks/last-guess.js';
import { earlyEnd, guessLimit, limitKept } from '../referee/checks/limit.js';
import { missWins, secondGuess, steadySecret } from '../referee/checks/misses.js';
import { gameOffered, nonsenseRefused, noTaken, yesTaken } from '../referee/checks/offers.js';
import {
  clamping,
  endsAccepted,
  outsideRefused,
  quitting,
  textRefused,
} from '../referee/checks/refusals.js';
import { resetting } from '../referee/checks/reset.js';
import { secondBudget, secondCount, secondSecret } from '../referee/checks/second-games.js';
import { secretChanges, secretInRange } from '../referee/checks/secrets.js';
import { lossTold, winReached } from '../referee/checks/unreached.js';
import {
  everyWin,
  falseLoss,
  firstWin,
  hintWithWin,
  playingOn,
  winning,
} from '../referee/checks/wins.js';
import {
  findsAll,
  isQuick,
  namesSecret,
  stopsWhenRight,
  survives,
} from '../referee/guesser/checks.js';
import { countsRight, tellsCount } from '../referee/guesser/counts.js';
import { noticesLies, refusesNonsense } from '../referee/guesser/manners.js';
import { judgeDocumentation } from './by-eye.js';
import { HANDED_IN } from './handed-in/kinds.js';
import type { RequirementKind, Row, WantedFunction } from './requirement-kind.js';
import { ALL_IN_MAIN, commentOn, withExamples } from './requirement-kind.js';
import { STRUCTURE } from './structure.js';

/** Its bounds are far from 1 to 100. */
const GET_GUESS: WantedFunction = {
  name: 'getGuess',
  parameters: ['first', 'last'],
  examples: [
    { args: [150, 250], types: ['200'], returns: 200 },
    { args: [150, 250], types: ['50', '200'], returns: 200 },
    { args: [150, 250], types: ['300', '200'], returns: 200 },
  ],
};

const GUESS_WIN: WantedFunction = {
  name: 'guessWin',
  parameters: ['number', 'guess'],
  examples: [
    { args: [40, 20], returns: false, prints: true },
    { args: [40, 60], returns: false, prints: true },
    { args: [40, 40], returns: true, prints: true },
  ],
};

const KINDS = {
  runs: {
    name: 'Runs',
    text: 'It runs, and no valid guess crashes it.',
    passes: [crashes],
    guesserText: 'It runs, and no honest answer crashes it.',
    ofGuesser: [survives],
  },
  hints: {
    name: 'Hints',
    text: 'Each miss is told whether it was too high or too low.',
    passes: [hints, hintDirection],
    avoids: [steadySecret, missAnswered, hintWithWin],
  },
  win: {
    name: 'Win',
    text: 'A right guess wins, on the last turn too.',
    passes: [winning, lastGuess],
    avoids: [missWins, firstWin, everyWin, falseLoss, winReached, playingOn],
    // Where the secret cannot be seen, a right first guess is luck.
    mayGoUntested: [firstWin],
  },
  limit: {
    name: 'Guess limit',
    text: 'The game ends when the guesses run out.',
    expects: () => ({ hasLimit: true }),
    passes: [limitKept],
    avoids: [secondGuess, guessLimit, earlyEnd],
    // A limit may be announced in words that only limitKept reads.
    mayGoUntested: [guessLimit],
    remarks: [lossTold],
  },
  again: {
    name: 'Play again',
    text: 'It offers another game, which is a fresh one. Declining ends the program.',
    expects: ({ type }) => ({ againLine: type?.[0] }),
    passes: [gameOffered],
    avoids: [yesTaken, noTaken, secondSecret, secondCount, secondBudget],
  },
  secret: {
    name: 'Random secret',
    text: 'The secret is random, and in the range.',
    passes: [assignedRange, secretInRange, secretChanges, endsDrawn],
  },
  range: {
    name: 'Range check',
    text: 'A guess outside the range is asked again until it is valid, and costs nothing. Both ends are accepted.',
    passes: [outsideRefused, endsAccepted],
    avoids: [outsideSurvived, endsWin],
  },
  bound: {
    name: 'Asks top number',
    text: 'It asks for an upper bound, asks again if that is too small, and uses it.',
    passes: [boundsUsed, smallBound],
  },
  bounds: {
    name: 'Asks range',
    text: 'It asks for both bounds, and uses them.',
    passes: [boundsUsed],
  },
  name: {
    name: 'Asks name',
    text: "It asks for the player's name.",
    passes: [nameAsked],
  },
  order: {
    name: 'Order',
    text: 'It asks its questions before the game in the order given.',
    passes: [inOrder],
  },
  count: {
    name: 'Guess count',
    text: 'The winner is told how many guesses it took.',
    passes: [countGiven],
    avoids: [rightCount],
    guesserText: 'At the end it says how many guesses it took.',
    ofGuesser: [countsRight, tellsCount],
  },
  'again-answer': {
    name: 'Only y or n',
    text: 'An answer other than y or n is asked again.',
    passes: [nonsenseRefused],
  },
  clamps: {
    name: 'Nearer end',
    text: 'A number outside the range counts as the nearer end, for both players.',
    passes: [clamping],
  },
  text: {
    name: 'Refuses text',
    text: 'Text in place of a number is asked again.',
    passes: [textRefused],
    avoids: [textSurvived],
  },
  'guesses-left': {
    name: 'Guesses left',
    text: 'Each miss but the last is told how many guesses are left.',
    passes: [countdownGiven],
    avoids: [rightCountdown],
  },
  reset: {
    name: 'Reset',
    text: 'After a game, reset asks for new bounds, and they are used.',
    passes: [resetting],
  },
  quit: {
    name: 'Quit',
    text: 'Both quit and exit leave, at every prompt.',
    expects: ({ type = ['quit'] }) => ({ quitWords: type }),
    passes: [quitting],
  },
  words: {
    name: 'Hint words',
    text: 'The hints are "Too High ..." and "Too Low ...".',
    expects: ({ says = ['Too High', 'Too Low'] }) => ({ words: says }),
    passes: [hintWords],
  },
  constant: {
    name: 'Named limit',
    text: 'The number of guesses is a named constant.',
    passes: [namedLimit],
    look: (_, { guesses }) => (guesses ? [`${guesses}`] : []),
  },
  'get-guess': {
    name: 'Guess function',
    text: 'The game calls getGuess(first, last), which returns a guess from first to last.',
    needsPlayer: true,
    ...withExamples(GET_GUESS),
  },
  'get-guess-doc': {
    name: 'Guess function comment',
    text: 'getGuess has a docstring or a comment of its own.',
    needsPlayer: true,
    ...commentOn(GET_GUESS, 'get-guess'),
  },
  'guess-win': {
    name: 'Hint function',
    text: 'The game calls guessWin(number, guess), which prints the hint or the congratulation, and returns True or False.',
    needsPlayer: true,
    ...withExamples(GUESS_WIN),
  },
  'guess-win-doc': {
    name: 'Hint function comment',
    text: 'guessWin has a docstring or a comment of its own.',
    needsPlayer: true,
    ...commentOn(GUESS_WIN, 'guess-win'),
  },
  main: {
    name: 'Main',
    text: 'All the code is in main.',
    ...ALL_IN_MAIN,
  },
  documentation: {
    name: 'IPO chart',
    text: 'It is documented, with an IPO chart.',
    byEye: judgeDocumentation,
  },
  finds: {
    name: 'Finds it',
    text: 'It finds every secret in the range, and stops when it is right.',
    ofGuesser: [findsAll, stopsWhenRight, namesSecret],
  },
  quick: {
    name: 'Quick',
    text: 'It finds each secret within the guesses that it is allowed.',
    ofGuesser: [isQuick],
  },
  nonsense: {
    name: 'Asks again',
    text: 'After an answer that means nothing, it asks again.',
    ofGuesser: [refusesNonsense],
  },
  contradiction: {
    name: 'Notices a lie',
    text: 'When the answers contradict each other, it says so.',
    ofGuesser: [noticesLies],
  },
  ...STRUCTURE,
  ...HANDED_IN,
} satisfies Record<string, RequirementKind>;

export type TestedId = keyof typeof KINDS;

export const REQUIREMENTS: ReadonlyMap<string, RequirementKind> = new Map(Object.entries(KINDS));

/** How a row is judged. One for the eye has no kind. One that describes a function is its own kind. */
export function kindOf(row: Row): RequirementKind | undefined {
  if (row.look) return undefined;
  const known = REQUIREMENTS.get(row.id);
  const { function: name, parameters = [], examples = [] } = row;
  if (name === undefined || (known && !row.parameters && !row.examples)) return known;
  return { name, text: `The game calls ${name}.`, ...withExamples({ name, parameters, examples }) };
}

/** Who does the guessing in a program that can meet it. Undefined where that does not matter. */
export function guessingIn(kind: RequirementKind | undefined): 'program' | 'player' | undefined {
  if (kind?.ofGuesser) return kind.passes ? undefined : 'program';
  return kind?.passes || kind?.needsPlayer ? 'player' : undefined;
}

export function isForGuesser({ requirements }: { readonly requirements: readonly Row[] }): boolean {
  return requirements.some((row) => guessingIn(kindOf(row)) === 'program');
}

export function textOf(id: string, isGuesser = false): string {
  const { text = '', guesserText = text } = REQUIREMENTS.get(id) ?? {};
  return isGuesser ? guesserText : text;
}
