// Counts the games in a pupil's record of their program's output.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { counted } from '../../../common/text/english.js';
import { couldNot, failed, NOTHING_SHOWN, PASSED, untested } from '../../referee/checks/check.js';
import type { Evidence } from '../../referee/evidence.js';
import { isHint } from '../../referee/game.js';
import { textsAlong } from '../../referee/learning/setup.js';
import { clausesOf, pieceOf, piecesOf, shapesOf } from '../../referee/reading/output-text.js';
import type { Outcome } from '../../referee/report.js';
import { plainText } from '../../run/output.js';
import { bytesIfSound, type OwnFile } from '../../run/program.js';

const MOST_BYTES = 2 ** 20;

export async function judgeGamesShown(
  file: OwnFile,
  wanted: number,
  evidence: Evidence | undefined,
): Promise<Outcome> {
  const what = `count the games in ${file.name}`;
  const bytes = file.size <= MOST_BYTES && (await bytesIfSound(file));
  if (!bytes) return couldNot(what, 'it is too long or damaged');
  const text = plainText(legacyHookDecode(bytes));
  if (text.trim() === '') return failed('unmet', `${file.name} is empty.`, NOTHING_SHOWN);
  if (!evidence) return couldNot(what, 'the program could not be played');
  const { least, most } = gamesIn(text, evidence);
  if (least >= wanted) return PASSED;
  if (least === 0) return couldNot(what, "it found no whole game in the program's own words");
  const shown = counted(least, 'game');
  return most < wanted
    ? failed('unmet', `${file.name} shows ${shown}, and should show ${wanted}.`, NOTHING_SHOWN)
    : untested(`hilo found ${shown} played to the end in ${file.name}, but there may be more.`);
}

/** `least` were guessed at and then won or lost. There may be `most`, by what is said once a game. */
function gamesIn(text: string, evidence: Evidence): { least: number; most: number } {
  const { reader, steps, opening, games } = evidence;
  const { hints, endings, book } = reader;
  const isOwn = (piece: string): boolean => /\p{L}/u.test(piece) && !hints.usual.has(piece);
  // The rules may speak of winning, and of too high.
  const opens = new Set(textsAlong(steps, opening).flatMap(piecesOf));
  const lastReplies = games
    .filter(({ ending }) => ending === 'won' || ending === 'lost')
    .map(({ turns }) => piecesOf(turns.at(-1)?.reply ?? '').filter(isOwn));
  const closes = new Set(lastReplies.flat());
  const isGuess = (clause: string): boolean => {
    const piece = pieceOf(clause);
    if (hints.prompts.has(piece)) return /\p{L}/u.test(piece);
    if (opens.has(piece) || closes.has(piece)) return false;
    return !!reader.byMarker(clause) || isHint(book.read(clause));
  };
  const isEnd = (clause: string): boolean => {
    const piece = pieceOf(clause);
    if (opens.has(piece) || hints.usual.has(piece)) return false;
    const isSaid = book.meaningsIn(clause).some((one) => one === 'win' || one === 'lose');
    return isSaid || endings.win.has(piece) || endings.loss.has(piece);
  };

  let [least, isUnderWay] = [0, false];
  const heard = new Map<string, number>();
  for (const line of text.split('\n')) {
    const clauses = clausesOf(line);
    const isPrompt = hints.promptLine !== '' && shapesOf(line)[0]?.startsWith(hints.promptLine);
    if (isPrompt || clauses.some(isGuess)) isUnderWay = true;
    if (isUnderWay && clauses.some(isEnd)) [least, isUnderWay] = [least + 1, false];
    for (const piece of clauses.map(pieceOf))
      if (isOwn(piece) && (opens.has(piece) || closes.has(piece)))
        heard.set(piece, (heard.get(piece) ?? 0) + 1);
  }
  // A game that ends without a word runs into the next.
  if (lastReplies.some((pieces) => pieces.length === 0)) return { least, most: Infinity };
  return { least, most: Math.max(least + Number(isUnderWay), ...heard.values()) };
}
