// The types stop a wrong argument in TypeScript. These name it for a caller in JavaScript.

/** Throws a TypeError that names the function and the argument, and says what it must be. */
export function demand(
  isRight: boolean,
  caller: string,
  argument: string,
  what: string,
): asserts isRight {
  if (!isRight) throw new TypeError(`${caller}: ${argument} must be ${what}.`);
}

export function hasFields(value: unknown, ...fields: string[]): boolean {
  return typeof value === 'object' && value !== null && fields.every((field) => field in value);
}

export function demandGame(game: unknown, caller: string): void {
  demand(
    hasFields(game, 'session', 'phase'),
    caller,
    'game',
    'the `game` that startGame, step or restoreGame gave',
  );
}

export function demandResult(result: unknown, caller: string): void {
  demand(
    hasFields(result, 'mode', 'range', 'rounds'),
    caller,
    'result',
    "a finished game's result, or a record",
  );
}
