import type { GameResult } from '../../game/result.js';
import { formatResult } from '../../game/result-codes.js';
import type { GameOptions } from '../../game/start.js';
import { firstPlayed } from '../../history/attempts.js';
import type { GameRecord } from '../../history/record.js';
import type { TerminalWords } from '../../words/language.js';
import { historyPath } from '../history/location.js';
import { historyLines } from '../history/read.js';
import { secureSeed } from '../secure-seed.js';

/** Unwrapped, so that it can be copied. `record` is the game as it was saved, if it was. */
export function drawResultCode(
  words: TerminalWords,
  result: GameResult,
  record: GameRecord | null,
  { name, seed }: Pick<Partial<GameOptions>, 'name' | 'seed'>,
): string[] {
  const id = record?.id ?? secureSeed();
  const first = firstOf(words, result.code ?? '');
  // A run with --seed is the same every time, to its last line.
  const code = formatResult(
    result,
    seed ?? id,
    name ?? result.names[0],
    first !== undefined && first.id !== id,
  );
  return code ? [words.friends.resultCode(code)] : [];
}

function firstOf(words: TerminalWords, code: string): GameRecord | undefined {
  try {
    return firstPlayed(historyLines(words, historyPath()), code);
  } catch {
    // Saving the game has reported an unreadable history.
    return undefined;
  }
}
