// Everything here is a promise to other people's programs, so each export is chosen on purpose.

export type { Answer } from './engine/answer.js';
export type { Range } from './engine/range.js';
export type { GameEvent } from './game/events.js';
export { type ParsedRecord, parseRecord } from './game/history/parse-record.js';
export { formatRecord, type GameRecord, makeRecord } from './game/history/record.js';
export { type Statistics, statisticsOf } from './game/history/statistics.js';
export { startGame, step } from './game/machine.js';
export { MODE_NAMES, type ModeName } from './game/mode-names.js';
export type { GameResult } from './game/result.js';
export { type Review, reviewGame } from './game/review.js';
export { type GameOptions, OptionError } from './game/start.js';
export type { Game, Step } from './game/state.js';
export { type Prompt, type View, viewOf } from './game/view.js';
export { describeEvent } from './game/words/events.js';
export type { Message } from './game/words/phrasing.js';
export { describePrompt } from './game/words/prompts.js';
export type { Grade } from './strategy/coach.js';
export { type Solution, solve } from './strategy/solver.js';
