import {
  ALL_NUMBERS,
  fitsSomeNumber,
  type Game,
  hasEnded,
  isFair,
  isHint,
  isPinned,
  shortestOf,
  type Turn,
} from '../game.js';
import { claimedCounts, sentencesOf } from '../reading/counts.js';
import { piecesOf, shapesOf } from '../reading/output-text.js';
import type { Outcome } from '../report.js';
import { type Evidence, failed, firstGames, mayCountShort, PASSED, untested } from './evidence.js';
import { ordinaryTurns } from './ordinary.js';

/** Once could be a misreading. */
const TWICE = 2;
const GOODBYE = /thank|bye|game over|the end|again|^\W*$/i;

function winsIn(evidence: Evidence): (Turn & { readonly game: Game })[] {
  return firstGames(evidence).flatMap((game) => {
    const last = game.turns.at(-1);
    return last && game.ending === 'won' ? [{ ...last, game }] : [];
  });
}

export function judgeWinning(evidence: Evidence): Outcome {
  if (firstGames(evidence).some(({ turns }) => turns.at(-1)?.answer === 'win')) return PASSED;
  const { endings } = evidence.reader;
  const ordinary = ordinaryTurns(evidence);
  const unrewarded = firstGames(evidence).filter((game) => {
    const [last, before] = [game.turns.at(-1), game.turns.slice(0, -1)];
    if (
      !last ||
      isHint(last) ||
      game.turns.length > endings.missesSurvived ||
      ordinary(game) < before.length
    )
      return false;
    return (
      isPinned(ALL_NUMBERS, before, last.guess) &&
      last.answer === 'none' &&
      (last.next === 'guess' || last.saysLost)
    );
  });
  const game = shortestOf(unrewarded);
  if (!game || unrewarded.length < TWICE) return untested('A win: no game was won.');
  return failed({
    kind: 'cannot-be-won',
    sentence: `Its hints left only ${game.turns.at(-1)?.guess}, but that guess did not win.`,
    cause:
      'The test for a right guess is never true, as when text is compared with a number, or it is missing.',
    transcript: game.transcript,
  });
}

/** What a winner is told that this game took, apart from what the opening or any miss says. */
export function countsTold(evidence: Evidence): (game: Game) => number[] {
  const [sample] = firstGames(evidence);
  const routine = new Set(
    [sample?.opening ?? '', sample?.turns.find(isHint)?.reply ?? '']
      .flatMap(sentencesOf)
      .flatMap(shapesOf),
  );
  return (game) => {
    const isCounted =
      game.ending === 'won' && isFair(game) && game.turns.slice(0, -1).every(isHint);
    const sentences = isCounted ? sentencesOf(game.turns.at(-1)?.reply ?? '') : [];
    return claimedCounts(
      sentences.filter((one) => !routine.has(shapesOf(one)[0] ?? '')).join('\n'),
    );
  };
}

export function judgeCount(evidence: Evidence): Outcome {
  const [told, ordinary] = [countsTold(evidence), ordinaryTurns(evidence)];
  const wrong = firstGames(evidence).filter((game) => {
    const { length } = game.turns;
    return (
      told(game).length > 0 &&
      !told(game).includes(length) &&
      (ordinary(game) >= length - 1 || Number(told(game)[0]) > length)
    );
  });
  const game = shortestOf(wrong);
  if (!game || wrong.length < TWICE || mayCountShort(evidence)) return PASSED;
  // A record or a par is the same after any game. A count rises with the game, or was never raised.
  const claims = wrong.map((one) => ({ taken: one.turns.length, said: Number(told(one)[0]) }));
  const rises = claims.every((a) =>
    claims.every((b) => Math.sign(a.said - b.said) === Math.sign(a.taken - b.taken)),
  );
  const isCount = rises
    ? claims.some(({ taken }) => taken !== game.turns.length)
    : claims.every(({ said }) => said <= 1);
  if (!isCount) return PASSED;
  return failed({
    kind: 'wrong-count-told',
    sentence: `A game won on guess ${game.turns.length} was said to have taken ${told(game)[0]}.`,
    cause:
      'The count starts at the wrong number, or is not raised once for every guess, the right one included.',
    transcript: game.transcript,
  });
}

export function judgeFirstWin(evidence: Evidence): Outcome {
  const wins = winsIn(evidence);
  const later = wins.filter(({ game }) => game.turns.length > 1);
  const firsts = firstGames(evidence).flatMap(({ turns }) => turns.slice(0, 1));
  const missed = new Set(firsts.filter(isHint).map(({ guess }) => guess));
  const { reader } = evidence;
  const isWorded = ({ reply }: Turn): boolean => reader.byPhrase(reply).answer === 'win';
  const heardByWinners = new Set(later.flatMap(({ reply }) => piecesOf(reply)));
  const isSilent = (turn: Turn): boolean => {
    const pieces = piecesOf(turn.reply);
    if (pieces.length === 0) return later.every(({ reply }) => reply.trim() !== '');
    // Only known words tell a winner's from a goodbye.
    const hasOnlyGoodbyes = later.every(isWorded)
      ? !isWorded(turn)
      : sentencesOf(turn.reply.trim()).every((one) => GOODBYE.test(one));
    const hearMore = later.every(({ reply }) => piecesOf(reply).length > pieces.length);
    return hasOnlyGoodbyes && hearMore && pieces.every((piece) => heardByWinners.has(piece));
  };
  // A number that always ends the game, such as 0, may be its way to quit.
  const ended = firsts.filter(
    (turn) =>
      !isHint(turn) &&
      hasEnded(turn) &&
      (missed.has(turn.guess) || later.some(({ guess }) => guess === turn.guess)),
  );
  const silent = shortestOf(ended.filter(isSilent));
  if (!silent || later.length === 0 || !ended.every(isSilent)) {
    const wasSeen = wins.length > later.length || ended.length > 0;
    return wasSeen ? PASSED : untested('A right first guess: none came up.');
  }
  return failed({
    kind: 'first-win-silent',
    sentence: `The first guess, ${silent.guess}, was right, and the game ended without the words that other winners get.`,
    cause: "The winner's words are inside the loop, which a right first guess never enters.",
    transcript: silent.transcript,
  });
}

export function judgeHintWithWin(evidence: Evidence): Outcome {
  const { reader } = evidence;
  const misses = firstGames(evidence)
    .flatMap(({ turns }) => turns.slice(0, 1))
    .filter(isHint);
  const hintLines = new Set(
    misses
      .flatMap(({ reply }) =>
        reply.split('\n').filter((line) => reader.byMarker(line) || isHint(reader.byPhrase(line))),
      )
      .flatMap(shapesOf),
  );
  // A tally or a list of the turns has more such lines than one, and a banner has other words.
  const isHinted = ({ reply }: Turn): boolean =>
    shapesOf(reply).filter((line) => hintLines.has(line)).length === 1;
  const wins = winsIn(evidence).filter(({ game }) => fitsSomeNumber(game.turns));
  const hinted = wins.filter(isHinted);
  const win = shortestOf(hinted);
  if (!win || hinted.length < Math.max(TWICE, 0.8 * wins.length)) return PASSED;
  return failed({
    kind: 'hint-with-win',
    sentence: `The right guess, ${win.guess}, got a hint as well as the win.`,
    cause:
      'An "else" takes every guess that is not on one side, the right one too. Test for equality first.',
    transcript: win.transcript,
  });
}
