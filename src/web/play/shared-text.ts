import type { GameResult } from '../../game/result.js';
import { formatResult } from '../../game/result-codes.js';
import { identityOf } from '../../game/saved.js';
import type { PageWords } from '../../words/language.js';
import { describeShare } from '../../words/share.js';
import { linkTo } from '../address.js';
import type { GameOnScreen } from '../use-game.js';

export interface SharedText {
  readonly lines: readonly string[];
  /** Null for a page that is a file, and for a game with no code. */
  readonly link: string | null;
}

/** A game from a code, or a daily, shares its result under a name. Any other shares the game. */
export function sharesResult({ kept: { saved } }: GameOnScreen, { code }: GameResult): boolean {
  return code !== undefined && saved.first !== undefined && saved.dealt === 0;
}

/** It ends in a link, or in one code where there can be no link. */
export function sharedTextOf(
  words: PageWords,
  game: GameOnScreen,
  result: GameResult,
  name: string | null,
): SharedText {
  const { history } = game.stores;
  const { code } = result;
  const identity = identityOf(game.kept.saved);
  const isNamed = code !== undefined && sharesResult(game, result);
  const first = isNamed ? history.firstOf(code) : undefined;
  // An attempt that came by import is known by its record alone.
  const { id = identity } = history.find(identity)?.record ?? first ?? {};
  const again = first !== undefined && first.id !== id;
  const lines = describeShare(words, result, again).map(({ text }) => text);
  if (code === undefined) return { lines, link: null };

  const resultCode = isNamed ? formatResult(result, id, name ?? result.names[0], again) : null;
  const link = linkTo(resultCode ?? code);
  const spelledOut = resultCode ? words.friends.resultCode(resultCode) : words.game.gameCode(code);
  return { lines: [...lines, link ?? spelledOut], link };
}
