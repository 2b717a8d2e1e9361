// Why no game could be played.

import type { Reply } from '../../run/runner.js';
import type { Outline } from '../../source/outline.js';
import { compileFinding, crashFinding, neverAsksFinding } from '../crash-findings.js';
import { takesArguments } from '../facts/source.js';
import { hasEnded, isPinned, type PlayedGame, shortestOf } from '../game.js';
import { asksForGuess } from '../reading/questions.js';
import type { Confusion, Stop } from '../report.js';
import { NAME_THE_RANGE, RAISE_THE_TIMEOUT } from '../report.js';
import type { Sample } from './hints.js';

const NAME_THE_PHRASES =
  'Say what it prints with --high TEXT (for a guess that is too high), --low TEXT, --win TEXT and --lose TEXT.';
const ANSWER_THE_QUESTIONS =
  'If it asks something before the first guess, answer with --setup LINE.';
/** With more of its games unclear than this, silence about a program would mislead. */
export const MOST_UNCLEAR = 0.15;

export const OUT_OF_TIME: Confusion = {
  reason: 'It had used all its time before hilo could learn to play it.',
  advice: RAISE_THE_TIMEOUT,
  transcript: [],
};

export function stopAt({ obstacle }: Reply): Stop | undefined {
  if (!obstacle) return undefined;
  return obstacle.blames === 'source'
    ? { finding: compileFinding(obstacle.text) }
    : { reason: obstacle.text };
}

/** For a program that never came to a question. Only a source that was started plainly is blamed. */
export function explainOpening(reply: Reply, outline: Outline | undefined): Stop {
  const { status, transcript } = reply;
  const isPlain = !takesArguments(outline);
  const finding =
    outline &&
    isPlain &&
    (status === 'exits'
      ? neverAsksFinding(outline, reply)
      : crashFinding('crashes-at-start', 'before its first question', reply));
  const [reason, advice] =
    status === 'crashes'
      ? ['The program crashed before the first guess.', 'Run it yourself to see why.']
      : status === 'loops'
        ? ['The program printed without stopping before the first guess.', ANSWER_THE_QUESTIONS]
        : [
            'The program ended before the first guess.',
            'Check the command, and any --setup lines.',
          ];
  return stopAt(reply) ?? (finding ? { finding } : { confusion: { reason, advice, transcript } });
}

export function explainSetup({ transcript }: Reply): Confusion {
  const reason = 'No answer to this question led to a game that hilo could follow.';
  return { reason, advice: `${ANSWER_THE_QUESTIONS} ${NAME_THE_PHRASES}`, transcript };
}

export function explainReversal({ transcript }: Reply): Confusion {
  return {
    reason: 'The hints make sense only if read the other way round.',
    advice:
      '--high is what it prints when the guess was too high, and --low when it was too low. If it was read rightly, the program has its hints swapped.',
    transcript,
  };
}

/** For replies to the two ends of the range that were no hints. */
export function explainSamples(samples: readonly Sample[], isRangeKnown: boolean): Confusion {
  const { reply } = samples.find(({ isFirst }) => !isFirst) ?? samples[0] ?? {};
  const { status, text = '', transcript = [] } = reply ?? {};
  const say = (reason: string, ...advice: string[]): Confusion => ({
    reason,
    advice: advice.join(' '),
    transcript,
  });
  if (!transcript.some(({ by }) => by === 'program')) {
    return say(
      'The program printed nothing at all.',
      'It may be holding its output in a buffer, as many programs do in a pipe: flush after each print (in C, fflush(stdout)), or give hilo the source file.',
      RAISE_THE_TIMEOUT,
    );
  }
  if (status === 'crashes')
    return say(
      'The program crashed on what hilo took for a guess.',
      'Run it yourself to see why.',
      ANSWER_THE_QUESTIONS,
    );
  if (text.trim() === '')
    return say(
      'The program printed nothing after a guess, within the time limit.',
      RAISE_THE_TIMEOUT,
      ANSWER_THE_QUESTIONS,
    );
  return say(
    'No reply said that a guess was too high or too low.',
    ANSWER_THE_QUESTIONS,
    NAME_THE_PHRASES,
    ...(isRangeKnown ? [] : [NAME_THE_RANGE]),
  );
}

/**
 * Where no number gets an answer. Unless the question plainly asks for a guess, the error must be
 * one that a better answer could not have avoided.
 */
export function stopIfAllCrash(
  question: string,
  isRangeKnown: boolean,
  replies: readonly Reply[],
): Stop | undefined {
  const isGuess = asksForGuess(question);
  const isFault = ({ status, errors }: Reply): boolean => {
    if (status === 'loops') return isGuess;
    if (status !== 'crashes') return false;
    if (isGuess && isRangeKnown) return !/unpack|IndexError/.test(errors);
    if (isGuess) return /^(?:Name|UnboundLocal|Type|Attribute)Error/m.test(errors);
    return /^(?:Type|Attribute)Error(?!.*NoneType)/m.test(errors);
  };
  const [first] = replies;
  if (!first || !replies.every(isFault)) return undefined;
  const line = first.transcript.findLast(({ by }) => by === 'player')?.text;
  const when = isGuess ? `on the valid guess ${line}` : `on the answer ${line}`;
  return { finding: crashFinding('guess-crashes', when, first) };
}

/** Why these games, which were all played fairly, are too poorly understood to pass a program. */
export function confusionIn(games: readonly PlayedGame[]): Confusion | null {
  // A game that ends on the only number left is no mystery, whatever it says.
  const endsOnSecret = ({ range, turns }: PlayedGame): boolean =>
    turns
      .slice(-1)
      .some((last) => hasEnded(last) && isPinned(range, turns.slice(0, -1), last.guess));
  const unclear = games.filter((game) => game.ending === 'unclear' && !endsOnSecret(game));
  const game = shortestOf(unclear);
  const last = game?.turns.at(-1);
  if (!game || unclear.length <= MOST_UNCLEAR * games.length) return null;
  const isSilent = last?.next === 'hangs';
  const reason = last
    ? `The reply to the guess ${last.guess} ${isSilent ? 'did not come' : 'was unclear'}.`
    : 'The program does not begin in the same way every time.';
  return {
    reason,
    advice: isSilent ? RAISE_THE_TIMEOUT : NAME_THE_PHRASES,
    transcript: game.transcript,
  };
}
