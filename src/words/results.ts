import { isChallenge } from '../game/codes.js';
import type { Found, ResultRow, ResultTable } from '../history/results.js';
import type { TerminalWords } from './language.js';
import { nameFor } from './names.js';

type Words = Omit<TerminalWords, 'terminal'>;

const MOST_REPORTED = 10;
const SHOWN_OF_A_CODE = 14;

export function titleOf({ friends, modes }: Words, { code, game }: ResultTable): string {
  const title = isChallenge(code) ? friends.challenge : modes[game.mode].title;
  return friends.game(game.date ? `${title} ${game.date}` : title, game.range, code);
}

export function cellsOf(
  words: Words,
  { name, guesses, again, result }: ResultRow,
): Record<'name' | 'guesses' | 'outcome' | 'notes', string> {
  const { friends, game } = words;
  const notes = [...(result.helped ? [friends.helped] : []), ...(again ? [friends.again] : [])];
  return {
    name: nameFor(words, name),
    guesses: `${guesses}`,
    outcome: game.outcomes[result.outcome],
    notes: friends.notes(notes),
  };
}

/** Every table in one, for a spreadsheet. */
export function sheetOf(
  words: Words,
  tables: readonly ResultTable[],
): (string | number | null)[][] {
  const rows = tables.flatMap(({ code, rows }) =>
    rows.map((row) => {
      const { name, outcome, notes } = cellsOf(words, row);
      return [code, name, row.stars, row.guesses, outcome, notes];
    }),
  );
  return [Object.values(words.friends.headings), ...rows];
}

export function describeDamage({ friends }: Words, damaged: Found['damaged']): string[] {
  const first = damaged
    .slice(0, MOST_REPORTED)
    .map(({ line, text, isNewer }) =>
      (isNewer ? friends.newer : friends.damaged)(line, text.slice(0, SHOWN_OF_A_CODE)),
    );
  return damaged.length > MOST_REPORTED
    ? [...first, friends.moreDamaged(damaged.length - MOST_REPORTED)]
    : first;
}

export function toTenths(value: number): number {
  return Number(value.toFixed(1));
}
