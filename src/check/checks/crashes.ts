import { excerpt } from '../../run/output.js';
import type { Reply } from '../../run/runner.js';
import { type Game, isFair, shortestOf } from '../game.js';
import type { Finding, FindingKind, Outcome } from '../report.js';
import { type Evidence, firstGames, PASSED, probesOf, TOO_SLOW, untested } from './evidence.js';

type Crash = Pick<Reply, 'status' | 'errors' | 'text' | 'transcript'>;

/** Less than this came before the loop, and not from it. */
const FLOOD_LENGTH = 2000;

/** `when` finishes the sentence "It crashed". */
export function crashFinding(kind: FindingKind, when: string, crash: Crash): Finding {
  const { status, errors, text, transcript } = crash;
  if (status === 'crashes')
    return { kind, sentence: `It crashed ${when}.`, cause: causeIn(errors), transcript };
  const does = text.length > FLOOD_LENGTH ? 'printed' : 'ran';
  const cause = 'A loop goes round and round without reading another line.';
  return { kind, sentence: `It ${does} without stopping ${when}.`, cause, transcript };
}

export function compileFinding(errors: string): Finding {
  const [, line] = /(?:line |[:(])(\d+)(?:[:,)\n]|$)/.exec(errors) ?? [];
  return {
    kind: 'does-not-compile',
    sentence: 'The source does not compile.',
    cause: line ? `The first error is on line ${line}. Later ones often follow from it.` : '',
    transcript: [{ by: 'program', text: excerpt(errors) }],
  };
}

/** Undefined where it may have had a reason to end. */
export function neverAsksFinding(source: string, { text, transcript }: Reply): Finding | undefined {
  const uncalled = [...source.matchAll(/^def (\w+)/gm)]
    .map(([, name = '']) => name)
    .findLast((name) => source.match(new RegExp(`\\b${name}\\b`, 'g'))?.length === 1);
  if (!/\binput\s*\(/.test(source) || (!uncalled && text.trim() !== '')) return undefined;
  return {
    kind: 'never-asks',
    sentence: 'It ended without asking for a guess.',
    cause: uncalled ? `The function ${uncalled} is defined, but nothing calls it.` : '',
    transcript,
  };
}

/** As Python gives it. Other languages' traces are left to the transcript. */
function causeIn(errors: string): string {
  const [, file = '', line] = [...errors.matchAll(/File "([^"]+)", line (\d+)/g)].at(-1) ?? [];
  const error = errors.trim().split('\n').at(-1) ?? '';
  const [, module] = /module '(\w+)'|from '(\w+)'/.exec(error)?.filter(Boolean) ?? [];
  if (module && errors.includes(`"${module}.py"`))
    return `The file ${module}.py is imported in place of Python's own module ${module}. Change the file's name.`;
  return line ? `Line ${line} of ${file} raises ${excerpt(error)}` : '';
}

export function judgeCrashes(evidence: Evidence): Outcome {
  const games = firstGames(evidence).filter(
    (game) => game.isRangeKnown === evidence.isKnown && isFair(game),
  );
  const crashes = games.filter(({ ending }) => ending === 'crashed');
  const game = shortestOf(crashes);
  const last = game?.turns.at(-1);
  if (!game || !last) {
    const hasHung = games.some(({ turns }) => turns.at(-1)?.next === 'hangs');
    return hasHung ? untested(`Whether every guess gets a reply: once ${TOO_SLOW}`) : PASSED;
  }
  if (crashes.length === 1 && !evidence.known)
    return untested('One game ended in a crash, which did not come again.');
  const status = last.next === 'loops' ? 'loops' : 'crashes';
  const crash = { ...last, status, text: last.reply } as const;
  return {
    status: 'failed',
    finding: crashFinding('guess-crashes', whenOf(evidence, game, crashes), crash),
  };
}

function whenOf({ reader }: Evidence, game: Game, crashes: readonly Game[]): string {
  const guess = game.turns.at(-1)?.guess;
  const isHit = ({ turns, secret }: Game): boolean => turns.at(-1)?.guess === secret;
  const last = reader.endings.missesSurvived + 1;
  if (crashes.every(isHit)) return `on the right guess, ${guess}`;
  return last > 2 && crashes.every(({ turns }) => turns.length === last)
    ? 'when the guesses ran out'
    : `on the valid guess ${guess}`;
}

/** A program may raise an error of its own at a number that it does not take. */
export function judgeOutsideCrashes(evidence: Evidence): Outcome {
  const probe = probesOf(evidence, 'outside', 'outside-again').find(
    ({ effect, reply }) =>
      effect === 'loops' ||
      (effect === 'crashes' && !/^\s*(?:raise|assert|throw)\b/m.test(reply.errors)),
  );
  if (!probe) return PASSED;
  const when = `on the guess ${probe.line}, which is outside the range`;
  return { status: 'failed', finding: crashFinding('outside-crashes', when, probe.reply) };
}
