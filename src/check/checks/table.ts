import type { Experiment } from '../playing/experiments.js';
import type { Outcome } from '../report.js';
import { judgeEndOfInput, judgeText } from './bad-input.js';
import { judgeCrashes } from './crashes.js';
import { judgeEnds } from './ends.js';
import type { Evidence } from './evidence.js';
import { judgeHints } from './hints.js';
import { judgeLastGuess } from './last-guess.js';
import { judgeLimit } from './limit.js';
import {
  judgePlayingOn,
  judgeSecondBudget,
  judgeSecondCount,
  judgeSecondSecret,
} from './second-games.js';
import { judgeChange, judgePrinting, judgeRange } from './secrets.js';
import { judgeCount, judgeFirstWin, judgeHintWithWin, judgeWinning } from './wins.js';

export type CheckName =
  | 'crashes'
  | 'hints'
  | 'range'
  | 'change'
  | 'ends'
  | 'printing'
  | 'limit'
  | 'winning'
  | 'lastGuess'
  | 'firstWin'
  | 'hintWithWin'
  | 'count'
  | 'playingOn'
  | 'secondSecret'
  | 'secondCount'
  | 'secondBudget'
  | 'text'
  | 'endOfInput';

export interface Check {
  /** The games that it needs, beyond those that hilo learnt from. */
  readonly needs: readonly Experiment[];
  /** If one of these earlier checks fails, its evidence means nothing, and it is left out. */
  readonly relies: readonly CheckName[];
  readonly judge: (evidence: Evidence) => Outcome;
  /** Its failure leaves the verdict alone. */
  readonly isWarning?: boolean;
}

/** In the order of judging and of the report. */
export const CHECKS: Readonly<Record<CheckName, Check>> = {
  crashes: { needs: ['survey'], relies: [], judge: judgeCrashes },
  hints: { needs: ['survey', 'crossExamination'], relies: [], judge: judgeHints },
  range: { needs: ['survey', 'tinyRange'], relies: ['hints'], judge: judgeRange },
  change: { needs: ['pacedGames'], relies: ['hints'], judge: judgeChange },
  ends: { needs: ['survey', 'tinyRange'], relies: ['hints', 'range', 'change'], judge: judgeEnds },
  printing: { needs: ['printedNumbers'], relies: ['hints'], judge: judgePrinting },
  limit: { needs: ['survey'], relies: [], judge: judgeLimit },
  winning: { needs: ['survey'], relies: ['hints', 'crashes'], judge: judgeWinning },
  lastGuess: { needs: ['lastGuesses'], relies: ['hints', 'winning'], judge: judgeLastGuess },
  firstWin: { needs: ['firstGuesses'], relies: ['hints', 'winning'], judge: judgeFirstWin },
  hintWithWin: { needs: [], relies: ['hints', 'winning'], judge: judgeHintWithWin },
  count: { needs: [], relies: ['hints', 'winning'], judge: judgeCount },
  playingOn: { needs: ['secondGames'], relies: ['hints', 'winning'], judge: judgePlayingOn },
  secondSecret: {
    needs: ['secondGames'],
    relies: ['hints', 'winning', 'change'],
    judge: judgeSecondSecret,
  },
  secondCount: { needs: ['secondGames'], relies: ['hints', 'winning'], judge: judgeSecondCount },
  secondBudget: { needs: ['secondGames'], relies: ['hints', 'winning'], judge: judgeSecondBudget },
  text: { needs: ['text'], relies: [], judge: judgeText },
  endOfInput: { needs: ['endOfInput'], relies: [], judge: judgeEndOfInput, isWarning: true },
};
