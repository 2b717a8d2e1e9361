import { countOf, findable } from '../engine/range.js';
import { parseCode } from '../game/codes.js';
import { STORED_NAMES } from '../game/input/names.js';
import type { GameResult } from '../game/result.js';
import { rulesOf } from '../game/result.js';
import { parseResult, type SharedResult } from '../game/result-codes.js';
import { starsOf } from '../game/stars.js';
import { coachingFor } from '../strategy/coach.js';

// Other people's results, which never enter the player's own history.

export const MAX_RESULTS_BYTES: number = 16 * 1024 * 1024;
const MOST_BARS = 60;

/** Begins as a result code does, or is as long as one and in groups. */
const CANDIDATE = /(?<![0-9A-Z])(?:[1-9IL]R[0-9A-Z-]{10,}|[0-9A-Z]{3,6}(?:-[0-9A-Z]{1,6}){6,})/gi;

/** In another language than English, the colon is all that is known of the label. */
const LABELLED = /(?:result code: *|: *(?=\dR[0-9A-Z -]{20}))(\d[0-9A-Z -]*)/i;

export interface Found {
  readonly results: readonly (SharedResult & { readonly text: string })[];
  readonly damaged: readonly {
    readonly line: number;
    readonly text: string;
    readonly isNewer: boolean;
  }[];
}

export interface ResultRow extends SharedResult {
  readonly text: string;
  readonly stars: number | null;
  /** The player's own. */
  readonly guesses: number;
}

export interface ResultTable {
  readonly code: string;
  /** Any one of them, for the mode, range and budget. */
  readonly game: GameResult;
  readonly rows: readonly ResultRow[];
}

/** Finds result codes and links in any text, such as a chat. */
export function findResults(text: string): Found {
  const found = {
    results: [] as Found['results'][number][],
    damaged: [] as Found['damaged'][number][],
  };
  for (const [place, line] of text.split(/\r\n?|\n/).entries()) {
    const plain = line.normalize('NFKC').replace(/[\u2010-\u2015\u2212]/g, '-');
    // After its label, a code may be typed in any way.
    const candidates = plain.match(CANDIDATE) ?? LABELLED.exec(plain)?.slice(1) ?? [];
    for (const candidate of candidates) {
      const parsed = parseResult(candidate);
      const [whole] = parsed.ok
        ? [{ ...parsed, text: candidate.replace(/\s+/g, '-') }]
        : joinedToWords(candidate);
      if (whole) found.results.push(whole);
      else if (/\d/.test(candidate) && !parseCode(candidate).ok)
        found.damaged.push({
          line: place + 1,
          text: candidate,
          isNewer: !parsed.ok && parsed.fault === 'newer-version',
        });
    }
  }
  return found;
}

/** As in "Bo-CODE-thanks". Only a code whose seal holds is taken, so nothing is guessed. */
function joinedToWords(candidate: string): Found['results'] {
  const fromStart = candidate.replace(/^[A-Z]+-/i, '');
  return [fromStart, fromStart.replace(/-[A-Z]*$/i, '')].flatMap((text) => {
    const parsed = parseResult(text);
    return parsed.ok ? [{ ...parsed, text }] : [];
  });
}

/** A table for each game, in the order that they first came. */
export function tablesOf(results: Found['results']): ResultTable[] {
  const games = new Map<string, Map<number, Found['results'][number]>>();
  for (const shared of results) {
    const attempts = games.get(shared.result.code) ?? new Map();
    games.set(shared.result.code, attempts);
    // One attempt may have been shared before its player gave a name.
    if ((attempts.get(shared.id)?.name ?? STORED_NAMES.unnamed) === STORED_NAMES.unnamed)
      attempts.set(shared.id, shared);
  }
  return [...games].flatMap(([code, attempts]) => {
    const rows = rank([...attempts.values()]);
    return rows[0] ? [{ code, game: rows[0].result, rows }] : [];
  });
}

function rank(attempts: Found['results']): ResultRow[] {
  const named = new Set<string>();
  const rows = attempts.map(({ id, name, again, result, text }): ResultRow => {
    const key = name.normalize().toLowerCase();
    const isLater = again || named.has(key);
    if (!again && name !== STORED_NAMES.unnamed) named.add(key);
    const guesses = result.rounds
      .flatMap(({ turns }) => turns)
      .filter(({ seat }) => seat === 0).length;
    return { id, name, result, text, again: isLater, stars: starsOf(result), guesses };
  });
  const place = ({ result }: ResultRow): number => ['won', 'drawn', 'lost'].indexOf(result.outcome);
  // Where there are no stars, as in Numble, the outcome stands in for them.
  const merit = (row: ResultRow): number => row.stars ?? -place(row);
  return rows.sort(
    (a, b) =>
      Number(a.again) - Number(b.again) ||
      merit(b) - merit(a) ||
      a.guesses - b.guesses ||
      place(a) - place(b),
  );
}

/** How many first attempts won on each guess, or (null) did not, and how many would with best play. */
export function spreadOf({
  game,
  rows,
}: ResultTable): { guesses: number | null; players: number; best: number | null }[] {
  const firsts = rows.filter(({ again }) => !again);
  const wins = firsts.filter(({ result }) => result.outcome === 'won');
  const count = countOf(game.range);
  const expected = (numbers: number): number | null =>
    coachingFor(rulesOf(game)) === 'odds' ? (firsts.length * numbers) / count : null;
  const isShown = (guesses: number): boolean =>
    (guesses <= game.budget && findable(count, guesses - 1) < count) ||
    wins.some((row) => row.guesses === guesses);
  const lengths = new Set([
    ...Array.from({ length: MOST_BARS }, (_, i) => i + 1),
    ...wins.map(({ guesses }) => guesses),
  ]);
  return [
    ...[...lengths]
      .filter(isShown)
      .sort((a, b) => a - b)
      .map((guesses) => ({
        guesses,
        players: wins.filter((row) => row.guesses === guesses).length,
        best: expected(findable(count, guesses) - findable(count, guesses - 1)),
      })),
    {
      guesses: null,
      players: firsts.length - wins.length,
      best: expected(count - findable(count, game.budget)),
    },
  ];
}
