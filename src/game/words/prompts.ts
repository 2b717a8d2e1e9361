import { LIMIT } from '../../engine/range.js';
import type { Prompt } from '../view.js';

/** The question alone, for a front end with fields and buttons. */
export function questionFor(prompt: Prompt): string {
  switch (prompt.kind) {
    case 'min':
      return 'Lower bound';
    case 'max':
      if (prompt.current !== null) return `Upper bound (Enter keeps ${prompt.current})`;
      return prompt.range.min === -LIMIT
        ? 'Upper bound'
        : `Upper bound (over ${prompt.range.min - 1})`;
    case 'name':
      return 'Your name';
    case 'secret':
      return `Player 1, your secret (${prompt.range.min} to ${prompt.range.max})`;
    case 'guess':
      return 'Your guess';
    case 'answer':
      return `Is it ${prompt.guess}?`;
    case 'again':
      return 'Play again?';
  }
}

/** The question with the words that may be typed, ending in "> ". */
export function describePrompt(prompt: Prompt): string {
  return `${questionFor(prompt)}${choicesFor(prompt)} > `;
}

function choicesFor(prompt: Prompt): string {
  if (prompt.kind === 'answer') return ' (higher/lower/yes)';
  if (prompt.kind !== 'again') return '';
  return prompt.canReset ? ' (Enter, reset, review or exit)' : ' (y/n/review)';
}
