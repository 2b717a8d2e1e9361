// Everything here is a promise to other people's programs, so each export is chosen on purpose.

export type { Answer } from './engine/answer.js';
export type { Range } from './engine/range.js';
export type { GameEvent } from './game/events.js';
export { MODE_NAMES, type ModeName } from './game/modes.js';
export type { GameResult } from './game/result.js';
export { type Review, reviewGame } from './game/review.js';
export type { GameOptions } from './game/start.js';
export type { Game, Step } from './game/state.js';
export { type Prompt, type View, viewOf } from './game/view.js';
export { type ParsedRecord, parseRecord } from './history/parse-record.js';
export { formatRecord, type GameRecord, makeRecord } from './history/record.js';
export { type Statistics, statisticsOf } from './history/statistics.js';
export { describeEvent, describePrompt, OptionError, startGame, step } from './library/play.js';
export type { Grade } from './strategy/coach.js';
export { type Solution, solve } from './strategy/solver.js';
export type { Message } from './words/message.js';
