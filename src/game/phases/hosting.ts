import { contains } from '../../engine/range.js';
import { addTurn, cluesAgainst, type Round } from '../../engine/round.js';
import { parseAnswer } from '../input/replies.js';
import { enter, type Game, type Match, precede, refuse, type Step } from '../state.js';
import { endRound } from './ending.js';
import { narrowed } from './guessing.js';

/** The person holds the secret, and answers the computer's guess. */
export function takeAnswer(game: Game, match: Match, guess: number, command: string): Step {
  const { session } = game;
  const goOnFrom = (round: Round): Step => {
    const next = { ...match, round };
    return enter(session, { kind: 'turn', match: next }, narrowed(next));
  };
  if (command === 'undo') {
    const round = match.round.last?.before;
    if (!round) return refuse(game, { kind: 'nothing-to-undo' });
    return precede([{ type: 'undone' }], goOnFrom(round));
  }

  const answer = parseAnswer(command);
  if (answer === null) return refuse(game, { kind: 'not-an-answer' });
  if (answer === 'ambiguous') return refuse(game, { kind: 'ambiguous-answer' });

  const round = addTurn(match.round, { seat: 0, guess, answer });
  if (round.knowledge.length === 0) {
    const neighbour = answer === 'too-low' ? guess + 1 : guess - 1;
    const [clash = null] = contains(round.range, neighbour)
      ? cluesAgainst(match.round, neighbour)
      : [];
    return refuse(game, { kind: 'impossible-answer', given: { guess, answer }, clash });
  }
  if (answer !== 'correct') return goOnFrom(round);
  return precede(
    [{ type: 'guessed', guesses: round.used }],
    endRound(session, { ...match, round }),
  );
}
