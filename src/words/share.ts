import { MODES } from '../game/modes.js';
import type { GameResult } from '../game/result.js';
import { gradeGame } from '../game/review.js';
import type { Grade } from '../strategy/coach.js';
import type { Words } from './language.js';
import { type Line, say } from './message.js';

/** Different shapes, so that colour is not the only signal. */
const GRADE_SYMBOLS: Readonly<Record<Grade, string>> = {
  best: '🟩',
  fine: '🟡',
  mistake: '🔻',
  wasted: '❌',
};

/** Lines to send to a friend. They give away no guess, direction or secret. */
export function describeShare({ game, modes, coach }: Words, result: GameResult): Line[] {
  const { mode, date, outcome, rounds, budget } = result;
  const tries = `${outcome === 'lost' ? game.sharedLoss : rounds[0]?.turns.length}/${budget}`;
  const title = say([
    game.title(modes[mode].name),
    date ?? false,
    rounds.length > 1 ? game.outcomes[outcome] : tries,
    result.helped && game.sharedHelped,
    result.replayed && (MODES[mode].isDaily ? game.sharedPractice : game.sharedReplay),
  ]);
  const grades = gradeGame(result).turns.flatMap((turn) => turn.grade ?? []);
  if (grades.length === 0) return [title];
  const symbols = grades.map((grade) => GRADE_SYMBOLS[grade]).join('');
  return [title, say(symbols, 'picture'), say(grades.map((grade) => coach.review.grades[grade]))];
}
