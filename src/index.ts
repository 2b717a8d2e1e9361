// Everything here is a promise to other people's programs, so each export is chosen on purpose.

export type { Answer } from './engine/answer.js';
export type { Range } from './engine/range.js';
export type { GameEvent } from './game/events.js';
export { MODE_NAMES, type ModeName } from './game/modes.js';
export type { GameResult } from './game/result.js';
export type { ParsedResult } from './game/result-codes.js';
export type { Review } from './game/review.js';
export type { GameOptions } from './game/start.js';
export type { Game, Step } from './game/state.js';
export type { Player, Prompt, View } from './game/view.js';
export type { ParsedRecord } from './history/parse-record.js';
export type { GameRecord } from './history/record.js';
export type { Statistics } from './history/statistics.js';
export { type PricedOptions, reviewGame, solve, solvePriced } from './library/coach.js';
export { type ChallengeOptions, makeChallenge, readResult } from './library/friends.js';
export { formatRecord, makeRecord, parseRecord, statisticsOf } from './library/history.js';
export {
  describeEvent,
  describePrompt,
  OptionError,
  startGame,
  step,
  viewOf,
} from './library/play.js';
export { restoreGame, saveGame } from './library/saving.js';
export type { Grade } from './strategy/coach.js';
export type { PricedSolution, Purse } from './strategy/priced-play.js';
export type { Solution } from './strategy/solver.js';
export type { Message } from './words/message.js';
