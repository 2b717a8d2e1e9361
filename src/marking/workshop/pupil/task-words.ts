// An assignment as a pupil reads it. This part is made from its rules.

import { inGuesses } from '../../../common/text/english.js';
import { countOf, guessesNeeded } from '../../../core/engine/range.js';
import type { Assignment, Requirement } from '../../assignment/assignment.js';
import { isForGuesser, type TestedId } from '../../assignment/requirements.js';
import { exampleInWords } from '../../referee/functions.js';
import { PhraseBook } from '../../referee/reading/phrases.js';
import { inQuotes } from '../../reports/evidence.js';
import type { Said } from '../../run/runner.js';

type Asked = Assignment['asks'][number];

export const ASKED: Readonly<Record<Asked, { what: string; prompt: string }>> = {
  min: { what: 'the lowest number', prompt: 'Lowest number: ' },
  max: { what: 'the highest number', prompt: 'Highest number: ' },
  name: { what: "the player's name", prompt: 'Your name: ' },
  secret: { what: 'the secret', prompt: 'Player 1, choose the secret: ' },
};

export function summaryOf(assignment: Assignment): string {
  const { range, guesses, asks, setup = [], requirements } = assignment;
  const low = asks.includes('min') ? ASKED.min.what : range.min;
  const high = asks.includes('max') ? ASKED.max.what : range.max;
  const [picker, player] = asks.includes('secret')
    ? ['Player 1 types', 'Player 2']
    : ['The program picks', 'The player'];
  const ofHost = [
    `${picker} a secret whole number from ${low} to ${high}.`,
    guesses === undefined
      ? `${player} tries to find it, in as many guesses as the program allows.`
      : `${player} has ${inGuesses(guesses)} to find it.`,
  ];
  const isTimed = requirements.some(({ id }) => id === 'quick');
  const ofGuesser = [
    `The player thinks of a whole number from ${low} to ${high}, and the program guesses it.`,
    'The player says whether each guess is too high, too low or correct.',
    ...(isTimed
      ? [`The program may take ${inGuesses(guesses ?? guessesNeeded(countOf(range)))}.`]
      : []),
  ];
  const first = asks.filter((one) => one !== 'secret');
  return [
    ...(first.length > 0
      ? [`The program first asks for ${first.map((one) => ASKED[one].what).join(', then ')}.`]
      : []),
    ...(requirements.some(({ id }) => id === 'bound')
      ? [`The highest number must be ${range.max} or more.`]
      : []),
    ...(isForGuesser(assignment) ? ofGuesser : ofHost),
    ...(setup.length > 0
      ? [`To reach this game, hilo answers your first questions with ${inQuotes(setup)}.`]
      : []),
  ].join(' ');
}

/** What a row demands beyond its sentence, which the teacher may have reworded. */
export function detailsOf(row: Requirement): string[] {
  const { function: name, examples = [], says, type, files, pattern, file, games } = row;
  if (row.look) return [];
  const unsaid = (words: readonly string[] = []): boolean =>
    words.some((word) => !row.text.includes(word));
  return [
    ...(name ? examples.map((example) => exampleInWords(name, example)) : []),
    ...(says && unsaid(says) ? [`The words: ${inQuotes(says, 'and')}.`] : []),
    ...(type && unsaid(type) ? [`The player types ${inQuotes(type, 'or')}.`] : []),
    ...(files && unsaid(files) ? [`The files: ${files.join(', ')}`] : []),
    ...(pattern && unsaid([pattern]) ? [`The name: ${pattern}`] : []),
    ...(file && games && unsaid([file, `${games}`]) ? [`${file} shows ${games} or more.`] : []),
  ];
}

/** Too low, too high and right, as far as the range and the guesses allow. */
export function sampleGame(assignment: Assignment): Said[] {
  const { range, asks, requirements } = assignment;
  const { min, max } = range;
  const asked = (id: TestedId) => requirements.find((one) => one.id === id);
  const allowed = assignment.guesses ?? guessesNeeded(countOf(range));
  const tooLow = Math.floor((min + max) / 2);
  const tooHigh = Math.ceil((tooLow + max) / 2);
  const secret = Math.ceil((tooLow + tooHigh) / 2);
  const misses = [tooLow, tooHigh].filter((miss) => miss !== secret).slice(0, allowed - 1);
  const answers = { min, max, secret, name: 'Ada' };

  const said: Said[] = [];
  const print = (text: string): number => said.push({ by: 'program', text });
  const input = (prompt: string, typed: number | string): number =>
    said.push({ by: 'program', text: prompt }, { by: 'player', text: `${typed}` });
  for (const one of asks) input(ASKED[one].prompt, answers[one]);
  if (isForGuesser(assignment)) {
    print(`Think of a number from ${min} to ${max}.\n`);
    print('Type h if my guess is too high, l if it is too low, or c if it is correct.\n');
    for (const miss of misses) input(`Is it ${miss}? `, miss > secret ? 'h' : 'l');
    input(`Is it ${secret}? `, 'c');
    print(
      `Your number is ${secret}.${asked('count') ? ` It took me ${inGuesses(misses.length + 1)}.` : ''}\n`,
    );
    return said;
  }
  print(`The secret is from ${min} to ${max}. You have ${inGuesses(allowed)}.\n`);
  for (const [before, miss] of misses.entries()) {
    input('Your guess: ', miss);
    print(`${hintFor(miss > secret ? 'high' : 'low', asked('words')?.says)}\n`);
    if (asked('guesses-left')) print(`Guesses left: ${allowed - before - 1}\n`);
  }
  input('Your guess: ', secret);
  const count = asked('count') ? ` It took you ${inGuesses(misses.length + 1)}.` : '';
  print(`Congratulations, you found it!${count}\n`);

  const again = asked('again');
  const [yes] = again?.type ?? [];
  const [quit = 'quit'] = asked('quit')?.type ?? [];
  const offer = (more: string): string =>
    yes === undefined
      ? `Play again? (y/n${more && ', or reset'}) `
      : `${yes ? `Type ${yes}` : 'Press Enter'} to play again, ${more}or type ${quit}: `;
  if (asked('reset')) {
    input(offer('type reset for new bounds, '), 'reset');
    const wider = { ...answers, max: max + (max - min + 1) };
    for (const one of asks) if (one !== 'name') input(ASKED[one].prompt, wider[one]);
    print(`The secret is from ${min} to ${asks.includes('max') ? wider.max : max}. ...\n`);
  } else if (again) input(offer(''), yes === undefined ? 'n' : quit);
  return said;
}

/** The assignment's own words. Where hilo cannot tell which is which, too high comes first. */
function hintFor(answer: 'high' | 'low', says: readonly string[] = []): string {
  const [high = 'Too High', low = 'Too Low'] = says;
  const book = new PhraseBook();
  const isSwapped = book.read(high).answer === 'low' || book.read(low).answer === 'high';
  const words = (answer === 'high') === isSwapped ? low : high;
  return /[\p{L}\p{N}]$/u.test(words) ? `${words} ...` : words;
}
