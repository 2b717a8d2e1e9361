// What a guesser does with answers that no honest player gives.

import { excerpt } from '../../run/output.js';
import { couldNot, failed, PASSED, TOO_SLOW, worstOf } from '../checks/check.js';
import { crashFinding, hasCrashed } from '../crash-findings.js';
import { isWorded, piecesOf } from '../reading/output-text.js';
import type { Outcome } from '../report.js';
import type { GuesserCheck, GuesserEvidence } from './checks.js';
import { type Hunt, isFound, narrowed } from './games.js';
import { findsMost } from './pace.js';
import { endsGame, nextGuess } from './protocol.js';

export const refusesNonsense: GuesserCheck = ({ nonsense, hunts }) =>
  worstOf(
    nonsense.map(({ line, guess, reply }): Outcome => {
      const what = 'try an answer that means nothing';
      if (reply.status === 'hangs') return couldNot(what, TOO_SLOW);
      if (
        hasCrashed(reply) &&
        hunts.some(({ last }) => last.status === reply.status && last.errors === reply.errors)
      )
        return couldNot(what, 'honest answers crash it too');
      const when = `on the answer ${line}, which means nothing`;
      if (hasCrashed(reply))
        return { status: 'failed', finding: crashFinding('nonsense-taken', when, reply) };
      const hasEnded = endsGame(reply);
      const next = nextGuess(reply, guess) ?? guess;
      const did = hasEnded ? 'ended the game' : `went on from ${guess} to ${next}`;
      if (!hasEnded && next === guess) return PASSED;
      return findsMost(hunts)
        ? failed('nonsense-taken', `The answer ${line} means nothing, but it ${did}.`, reply)
        : couldNot(what, 'honest ones go wrong too');
    }),
  );

/** The place of the answer that leaves no number. */
const clashIn = ({ turns }: Hunt): number =>
  turns.map((turn) => narrowed(turn.left, turn)).findIndex(({ min, max }) => min > max);

/** The first line after a contradiction that no honest game has. */
export function protestIn(
  { lies, hunts }: GuesserEvidence,
  lie = lies.find((one) => clashIn(one) >= 0),
): string | undefined {
  const repliesOf = ({ turns, last }: Hunt, from = 0): string[] =>
    [...turns.slice(from).map(({ reply }) => reply), last].map(({ text }) => text);
  const usual = new Set(
    hunts
      .filter(isFound)
      .flatMap((hunt) => repliesOf(hunt))
      .flatMap(piecesOf),
  );
  const lines = lie ? repliesOf(lie, clashIn(lie) + 1).flatMap((text) => text.split('\n')) : [];
  const line = lines.find((one) =>
    piecesOf(one).some((piece) => isWorded(piece) && !usual.has(piece)),
  );
  return line && excerpt(line.trim());
}

export const noticesLies: GuesserCheck = (evidence) => {
  const what = 'try answers that contradict each other';
  // The slip that loses a secret often hides a contradiction too.
  if (evidence.hunts.some(({ ending }) => ['gave-up', 'stuck', 'crashed'].includes(ending)))
    return couldNot(what, 'honest ones go wrong too');
  const outcomes = evidence.lies.flatMap((lie): Outcome | [] => {
    const place = clashIn(lie);
    const turn = lie.turns[place];
    if (!turn) return [];
    const { min, max } = narrowed(turn.left, turn);
    const when = `it was told that ${max} is too low and that ${min} is too high`;
    if (hasCrashed(lie.last))
      return { status: 'failed', finding: crashFinding('lie-unnoticed', `when ${when}`, lie.last) };
    if (protestIn(evidence, lie)) return PASSED;
    const next = lie.turns[place + 1];
    const does = next
      ? `goes on, and guesses ${next.guess}`
      : 'ends, and does not say that this cannot be';
    return failed('lie-unnoticed', `When ${when}, it ${does}.`, next?.reply ?? lie);
  });
  const why = evidence.hasHints ? 'no game came to that' : 'it asks only whether a guess is right';
  return outcomes.length > 0 ? worstOf(outcomes) : couldNot(what, why);
};
