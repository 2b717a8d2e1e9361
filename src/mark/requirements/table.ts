import type { CheckName } from '../../check/checks/table.js';
import type { TestedId } from '../assignment.js';
import type { Judgement } from '../marks.js';
import { judgeAgain, judgeAgainAnswer, judgeReset } from './again.js';
import { type Context, PASSED } from './context.js';
import { judgeClamps, judgeQuit, judgeRange, judgeText } from './input.js';
import { judgeCount, judgeGuessesLeft, judgeHints, judgeLimit, judgeWin } from './play.js';
import { judgeBound, judgeName, judgeSecret, judgeUse, SECRET_CHECKS } from './secret.js';

export interface Test {
  /** The referee's checks whose findings fail it. No check is in two rows, so one slip fails one. */
  readonly failsWith?: readonly CheckName[];
  /** Those that it weighs itself. Findings of any other check are remarks. */
  readonly weighs?: readonly CheckName[];
  readonly judge: (context: Context) => Judgement | Promise<Judgement>;
}

export const TESTS: Readonly<Record<TestedId, Test>> = {
  runs: { failsWith: ['crashes'], judge: () => PASSED },
  hints: { failsWith: ['hints', 'hintWithWin'], judge: judgeHints },
  win: { failsWith: ['winning', 'lastGuess', 'firstWin', 'playingOn'], judge: judgeWin },
  limit: { failsWith: ['limit'], judge: judgeLimit },
  again: { failsWith: ['secondSecret', 'secondCount', 'secondBudget'], judge: judgeAgain },
  secret: { weighs: SECRET_CHECKS, judge: judgeSecret },
  range: { judge: judgeRange },
  bound: { judge: judgeBound },
  bounds: { judge: judgeUse },
  name: { judge: judgeName },
  count: { failsWith: ['count'], judge: judgeCount },
  'again-answer': { judge: judgeAgainAnswer },
  clamps: { judge: judgeClamps },
  text: { failsWith: ['text'], judge: judgeText },
  'guesses-left': { judge: judgeGuessesLeft },
  reset: { judge: judgeReset },
  quit: { judge: judgeQuit },
};
