import type { Child } from '../child.js';
import { hasCrashed } from '../game.js';
import { shapesOf } from '../output-text.js';
import type { Finding, Outcome } from '../report.js';
import type { Trial } from '../trial.js';

const TEXT = 'abc';
/** One line printed this often, with no input between, is a loop however slowly it runs. */
const FLOOD_REPEATS = 20;
/** One line of input that draws the same hint this often is being read again and again. */
const REREAD_HINTS = 3;
/** After its prompt, a program that is going to loop does so at once. */
const QUIET_AFTER_PROMPT_MS = 300;

export async function findTextFault(trial: Trial): Promise<Outcome> {
  const first = await typeText(trial);
  // Only a fault that comes twice is reported.
  const second = first && (await typeText(trial));
  return first?.kind === second?.kind ? { finding: first } : {};
}

function typeText({ dialogue, games }: Trial): Promise<Finding | undefined> {
  return dialogue.run(async (child) => {
    child.send(TEXT);
    await child.wait(dialogue.timeoutMs, (reply) =>
      dialogue.endsWithPrompt(reply) && !repeatsItself(reply, 2) ? QUIET_AFTER_PROMPT_MS : Infinity,
    );
    const { reply, transcript } = child;
    const found = (kind: Finding['kind'], effect: string, cause: string): Finding => ({
      kind,
      sentence: `Typing ${TEXT} ${effect}.`,
      cause,
      transcript,
    });
    const unread =
      'A failed read leaves the text waiting, so every later read fails too. Check the read, and discard the line.';
    if (isFlooding(child)) return found('text-floods', 'made it print without stopping', unread);
    if (hasCrashed(child)) {
      return found(
        'text-crashes',
        'crashed it',
        'The text is turned into a number with no check. Catch the failure, and ask again.',
      );
    }
    const meanings = dialogue.book.meaningsIn(reply);
    const rereads = ['high', 'low'].some(
      (hint) => meanings.filter((meaning) => meaning === hint).length >= REREAD_HINTS,
    );
    if (rereads && (child.exit || meanings.includes('lose')))
      return found('text-floods', 'used up every guess at once', unread);

    const wins = games.flatMap(({ ending, turns }) => (ending === 'won' ? turns.slice(-1) : []));
    const [winLines, lines] = [
      wins.map((turn) => shapesOf(turn.reply)),
      shapesOf(reply.replace(/abc|\bnan\b/gi, '0')),
    ];
    const isWinLine = (line: string): boolean =>
      dialogue.read(line).answer === 'win' && winLines.some((known) => known.includes(line));
    if (dialogue.read(reply).answer !== 'win' || !lines.some(isWinLine)) return undefined;
    return found(
      'text-wins',
      'won the game',
      'Text is neither above nor below the secret and reaches the last "else", or it is read as 0. Refuse it before comparing.',
    );
  });
}

export function findLoopAtEndOfInput({ dialogue }: Trial): Promise<Finding | undefined> {
  return dialogue.run(async (child) => {
    child.send(null);
    await child.wait(dialogue.timeoutMs);
    const floods = isFlooding(child);
    if (child.exit && !floods) return undefined;
    return {
      kind: 'loops-at-end-of-input',
      sentence: `When its input ended, it ${floods ? 'printed without stopping' : 'kept running'}.`,
      cause:
        'End of input is taken for a bad guess, and it asks again. Stop when a read finds nothing.',
      transcript: child.transcript,
    };
  });
}

function isFlooding(child: Child): boolean {
  return child.hasFlooded || (!child.exit && repeatsItself(child.reply, FLOOD_REPEATS));
}

function repeatsItself(reply: string, times: number): boolean {
  const lines = shapesOf(reply).filter((line) => /\p{L}/u.test(line));
  return lines.filter((line) => line === lines.at(-2)).length >= times;
}
