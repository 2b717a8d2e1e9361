import { piecesOf, shapesOf } from '../reading/output-text.js';
import type { Finding, Outcome } from '../report.js';
import type { Reply } from '../running/dialogue.js';
import { type Evidence, failed, firstGames, PASSED } from './evidence.js';

export const TEXT = 'abc';
/** One line printed this often, with no input between, is a loop however slowly it runs. */
const FLOOD_REPEATS = 20;
/** One line of input that draws the same hint this often is being read again and again. */
const REREAD_HINTS = 3;
const UNREAD =
  'A failed read leaves the text waiting, so every later read fails too. Check the read, and discard the line.';

/** Only a fault that comes every time is reported. */
export function judgeText(evidence: Evidence): Outcome {
  const [first, ...others] = evidence.probes
    .filter(({ line }) => line === TEXT)
    .map(({ reply }) => textFaultIn(evidence, reply));
  return first && others.length > 0 && others.every((other) => other?.kind === first.kind)
    ? failed(first)
    : PASSED;
}

export function textFaultIn(evidence: Evidence, reply: Reply): Finding | undefined {
  const { reader } = evidence;
  const { text, status, transcript } = reply;
  const found = (kind: Finding['kind'], effect: string, cause: string): Finding => ({
    kind,
    sentence: `Typing ${TEXT} ${effect}.`,
    cause,
    transcript,
  });
  if (isFlooding(reply)) return found('text-floods', 'made it print without stopping', UNREAD);
  if (status === 'crashes')
    return found(
      'text-crashes',
      'crashed it',
      'The text is turned into a number with no check. Catch the failure, and ask again.',
    );

  const [meanings, pieces] = [reader.book.meaningsIn(text), piecesOf(text)];
  const rereads = (['high', 'low'] as const).some(
    (side) =>
      meanings.filter((meaning) => meaning === side).length >= REREAD_HINTS ||
      [...reader.hints.markers[side]].some(
        (marker) => pieces.filter((piece) => piece === marker).length >= REREAD_HINTS,
      ),
  );
  if (rereads && (status === 'exits' || meanings.includes('lose')))
    return found('text-floods', 'used up every guess at once', UNREAD);

  const wins = firstGames(evidence).filter(
    ({ ending, turns }) => ending === 'won' && turns.length > 1,
  );
  const winLines = new Set(wins.flatMap(({ turns }) => shapesOf(turns.at(-1)?.reply ?? '')));
  const isWinLine = (line: string): boolean =>
    winLines.has(line) && reader.byPhrase(line).answer === 'win';
  const lines = shapesOf(text.replace(/abc|\bnan\b/gi, '0'));
  const isLikeAWin = wins.some(({ turns }) => {
    const said = shapesOf(turns.at(-1)?.reply ?? '');
    return said.length > 0 && said.every((line) => lines.includes(line));
  });
  if (reader.turnOf(0, reply, 1).answer !== 'win' || !(isLikeAWin || lines.some(isWinLine)))
    return undefined;
  return found(
    'text-wins',
    'won the game',
    'Text is neither above nor below the secret and reaches the last "else", or it is read as 0. Refuse it before comparing.',
  );
}

export function judgeEndOfInput({ probes }: Evidence): Outcome {
  const { reply } = probes.find(({ line }) => line === null) ?? {};
  if (!reply || reply.status === 'exits' || reply.status === 'crashes') return PASSED;
  return failed({
    kind: 'loops-at-end-of-input',
    sentence: `When its input ended, it ${isFlooding(reply) ? 'printed without stopping' : 'kept running'}.`,
    cause:
      'End of input is taken for a bad guess, and it asks again. Stop when a read finds nothing.',
    transcript: reply.transcript,
  });
}

function isFlooding({ status, text }: Reply): boolean {
  const lines = shapesOf(text).filter((line) => /\p{L}/u.test(line));
  return (
    status === 'floods' ||
    (status === 'hangs' && lines.filter((line) => line === lines.at(-2)).length >= FLOOD_REPEATS)
  );
}
