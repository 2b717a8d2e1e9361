import type { Answer } from '../../engine/answer.js';
import type { Knowledge } from '../../engine/knowledge.js';
import type { GameEvent } from '../events.js';
import { guesses, type Message, say, span } from './phrasing.js';

export const ANSWER_PHRASES: Readonly<Record<Answer, string>> = {
  'too-high': 'Too High ...',
  'too-low': 'Too Low ...',
  correct: 'Congratulations, you found it',
};

const SIZE_PHRASES: Readonly<Record<Answer, string>> = {
  'too-high': "It's smaller than you guessed.",
  'too-low': "It's larger than you guessed.",
  correct: "It's the number!",
};

export function describeMiss(miss: Extract<GameEvent, { type: 'miss' }>): Message {
  const { answer, guessesLeft, byComputer, voice } = miss;
  const parts = [ANSWER_PHRASES[answer]];
  if (voice === 'sized') parts.push(SIZE_PHRASES[answer]);
  if (guessesLeft > 0 && !byComputer) parts.push(`${guesses(guessesLeft)} left.`);
  return say(parts.join(' '), answer === 'too-high' ? 'high' : 'low');
}

export function describeHit(hit: Extract<GameEvent, { type: 'hit' }>): Message {
  const taken = guesses(hit.guesses);
  if (hit.byComputer) return say('The computer found it.', 'bad');
  if (hit.voice === 'named')
    return say(`Good job, ${hit.name}, you guessed my number in only ${taken}.`, 'good');
  const praise = `${ANSWER_PHRASES.correct} in ${taken}.`;
  return say(hit.voice === 'sized' ? `${SIZE_PHRASES.correct} ${praise}` : praise, 'good');
}

export function describePossible(possible: Knowledge): string {
  const needing = (lies: number): string =>
    possible
      .filter((stretch) => stretch.lies === lies)
      .map(span)
      .join(', ');
  const [honest, withLie] = [needing(0), needing(1)];
  if (!withLie) return honest;
  return honest ? `${honest} (or ${withLie} if I lied)` : `${withLie} (so I have lied)`;
}
