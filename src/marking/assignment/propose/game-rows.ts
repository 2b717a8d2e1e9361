// The rules that an answer was seen to have, and the requirements that are worth trying on it.

import { type Evidence, isSecretTyped, probesOf } from '../../referee/evidence.js';
import { steadyLimit } from '../../referee/facts/constants.js';
import type { SetupStep } from '../../referee/learning/setup.js';
import { PLAYER_NAME } from '../../referee/reading/questions.js';
import type { Assignment, Requirement } from '../assignment.js';
import { type TestedId, textOf } from '../requirements.js';

export const POINTS = 5;
const QUIT_WORDS = ['quit', 'exit', 'stop', 'q'];

export function rulesOf(
  evidence: Evidence,
): Pick<Assignment, 'range' | 'guesses' | 'asks' | 'setup'> {
  const { steps, range } = evidence;
  const guesses = fixedLimit(evidence);
  return {
    range: { min: range.min, max: range.max },
    ...(guesses !== undefined && { guesses }),
    ...wayInOf(steps),
  };
}

export function wayInOf(steps: readonly SetupStep[]): Pick<Assignment, 'asks' | 'setup'> {
  // hilo gets past "Press Enter" and "Ready?" by itself, and a pupil need not ask them.
  const leading = steps.findLastIndex(
    (step) => step.isGiven || (askedIn(step).length === 0 && !['enter', 'yes'].includes(step.role)),
  );
  return {
    asks: [...new Set(steps.flatMap(askedIn))],
    ...(leading >= 0 && { setup: steps.slice(0, leading + 1).map(({ answer }) => answer) }),
  };
}

function askedIn({ role, answer }: SetupStep): Assignment['asks'] {
  if (role === 'bounds') return ['min', 'max'];
  if (role === 'min' || role === 'max' || role === 'secret') return [role];
  return role === 'name' || answer === PLAYER_NAME ? ['name'] : [];
}

/** What it promises comes before what it does. Undefined also where the bounds decide it. */
function fixedLimit(evidence: Evidence): number | undefined {
  const { limit, games } = evidence;
  const guesses = limit?.isPromise ? limit.guesses : steadyLimit(evidence);
  return games.some((game) => game.limit && game.limit.guesses !== guesses) ? undefined : guesses;
}

/** It leaves out those that a game could pass without meaning to, such as `quit` by giving up on any word. */
export function gameRows(evidence: Evidence): Requirement[] {
  const { guesses, asks } = rulesOf(evidence);
  const row = (id: TestedId, own: Partial<Requirement> = {}): Requirement => ({
    id,
    points: POINTS,
    text: textOf(id),
    ...own,
  });
  const named = new Set(evidence.outline?.strings.map(({ text }) => text.toLowerCase()));
  const quitWords = QUIT_WORDS.filter((word) => named.has(word));
  const playsOnEnter = probesOf(evidence, 'yes').some(
    ({ line, effect }) => line === '' && effect === 'new-game',
  );
  const asksOnlyMax = asks.includes('max') && !asks.includes('min');
  const rows = [
    row('runs'),
    row('hints'),
    row('win', guesses === undefined && !evidence.limit ? { text: 'A right guess wins.' } : {}),
    guesses !== undefined && row('limit'),
    guesses === undefined &&
      evidence.limit &&
      row('limit', { text: 'It announces a number of guesses, and keeps to it.' }),
    row(isSecretTyped(evidence) ? 'clamps' : 'secret'),
    asks.includes('name') && row('name'),
    asks.includes('min') && row('bounds'),
    asksOnlyMax && row('bounds', { text: 'It asks for an upper bound, and uses it.' }),
    asksOnlyMax &&
      row('bound', { text: `An upper bound below ${evidence.range.max} is asked again.` }),
    row('range'),
    row('text'),
    row('guesses-left'),
    row('count'),
    playsOnEnter
      ? row('again', { text: 'After a game, Enter plays a fresh one.', type: [''] })
      : row('again'),
    !playsOnEnter && row('again-answer'),
    named.has('reset') && row('reset'),
    quitWords.length > 0 &&
      row('quit', {
        text: `Typing ${quitWords.join(' or ')} leaves, at any prompt.`,
        type: quitWords,
      }),
  ];
  return rows.flatMap((one) => one || []);
}
