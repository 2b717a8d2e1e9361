import type { Clue } from '../../engine/answer.js';
import { LIMIT, type Range } from '../../engine/range.js';
import type { CodeFault } from '../codes.js';
import type { Problem } from '../events.js';
import type { NumberFault } from '../input/numbers.js';
import { MAX_LINE_BYTES, MAX_NAME_LENGTH } from '../input/text.js';

const ONLY_NUMBERS = 'Please stick to only numbers.';
const HOW_TO_ANSWER =
  'Say higher if your number is bigger, lower if it is smaller, or yes if I have it.';

// None of these quotes the line: it could be a secret, or hold a phrase that scripts rely on.
export function describeProblem(problem: Problem): string {
  switch (problem.kind) {
    case 'line-too-long':
      return `That line is too long: the limit is ${MAX_LINE_BYTES / 1024} KB.`;
    case 'name-too-long':
      return `That name is too long: the limit is ${MAX_NAME_LENGTH} characters.`;
    case 'bad-secret':
      return ONLY_NUMBERS;
    case 'bad-guess': {
      const { fault, range, clamps } = problem;
      const cause = `${describeNumberFault(fault)} The range is ${range.min} to ${range.max}.`;
      return clamps ? `${ONLY_NUMBERS} ${cause}` : cause;
    }
    case 'bad-bound':
      return `${describeNumberFault(problem.fault)} ${describeBounds(problem.range)}`;
    case 'not-yes-or-no':
      return problem.canReset
        ? 'Press Enter for the same range, or type reset for a new one, review or exit.'
        : 'Please answer y or n, or type review.';
    case 'not-an-answer':
      return `That is not an answer I know. ${HOW_TO_ANSWER}`;
    case 'ambiguous-answer':
      return `That is ambiguous: it could be about my guess or about your number. ${HOW_TO_ANSWER}`;
    case 'nothing-to-undo':
      return 'There is no answer to take back yet.';
    case 'review-too-early':
      return 'The review comes when the game is over.';
    case 'impossible-answer': {
      const { given, clash } = problem;
      const bound = `that is the ${given.answer === 'too-low' ? 'top' : 'bottom'} of the range`;
      const reason = clash
        ? `you said it is ${direction(clash)}. Undo takes back an answer`
        : bound;
      return `It can't be ${direction(given)}: ${reason}.`;
    }
  }
}

/** What a clue says about the secret. */
export function direction({ guess, answer }: Clue): string {
  return `${answer === 'too-low' ? 'higher' : 'lower'} than ${guess}`;
}

export function describeNumberFault(fault: NumberFault): string {
  switch (fault.reason) {
    case 'empty':
      return 'Nothing was typed.';
    case 'not-a-number':
      return 'That is not a number.';
    case 'not-whole':
      return 'That is not a whole number.';
    case 'several':
      return 'That is more than one number.';
    case 'badly-grouped':
      return 'Those digits are grouped wrongly.';
    case 'ambiguous':
      return `That is ambiguous: it could be ${fault.readings.join(' or ')}.`;
    case 'below-range':
    case 'above-range':
      return 'That is out of range.';
  }
}

function describeBounds({ min }: Range): string {
  const lowest = min === -LIMIT ? `at least ${min}` : `greater than ${min - 1}`;
  return `It must be a whole number ${lowest} and at most ${LIMIT} (10^15).`;
}

/** Completes a sentence that starts "That code". */
export function describeCodeFault(fault: CodeFault): string {
  switch (fault) {
    case 'empty':
      return 'is empty';
    case 'bad-character':
      return 'has a character that no game code has: check it for a typo';
    case 'mistyped':
      return 'has a wrong, missing or extra character: check it for a typo';
    case 'newer-version':
      return 'comes from a newer version of hilo: update to play it';
  }
}
