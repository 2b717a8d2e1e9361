import { crashFinding } from '../crash-findings.js';
import { type Game, hasEnded, isPinned, shortestOf } from '../game.js';
import { type Confusion, NotUnderstood, Unplayable } from '../report.js';
import { CannotStart, DoesNotCompile, isSyntaxError, lackIn } from '../running/blame.js';
import type { Reply } from '../running/dialogue.js';
import type { Sample } from './hints.js';

export const NAME_THE_RANGE = 'Give its range with --min and --max, as it tells the player.';
const NAME_THE_PHRASES =
  'Say what it prints with --high TEXT (for a guess that is too high), --low TEXT, --win TEXT and --lose TEXT.';
const ANSWER_THE_QUESTIONS =
  'If it asks something before the first guess, answer with --setup LINE.';
const RAISE_THE_TIMEOUT = 'If it is slow, raise --timeout.';
/** With more of its games unclear than this, silence about a program would mislead. */
const MOST_UNCLEAR = 0.15;

/** For a program that never came to a question. */
export function explainOpening({ status, errors, transcript }: Reply): Error {
  const lack = lackIn(errors);
  if (lack) return new CannotStart('it', `this machine lacks something: ${lack}`);
  if (isSyntaxError(errors)) return new DoesNotCompile(errors);
  const [reason, advice] =
    status === 'crashes'
      ? ['The program crashed before the first guess.', 'Run it yourself to see why.']
      : status === 'floods'
        ? ['The program printed without stopping before the first guess.', ANSWER_THE_QUESTIONS]
        : [
            'The program ended before the first guess.',
            'Check the command, and any --setup lines.',
          ];
  return new NotUnderstood({ reason, advice, transcript }, status === 'crashes');
}

export function explainSetup({ transcript }: Reply): Confusion {
  const reason = 'No answer to this question led to a game that hilo could follow.';
  return { reason, advice: `${ANSWER_THE_QUESTIONS} ${NAME_THE_PHRASES}`, transcript };
}

/** For replies to the two ends of the range that were no hints. */
export function explainSamples(
  samples: readonly Sample[],
  isRangeKnown: boolean,
  hasStdbuf: boolean,
): Confusion {
  const replies = samples.map(({ reply }) => reply);
  const { status, text, errors, transcript } = replies.find(
    (_, place) => samples[place]?.isFirst === false,
  ) ??
    replies[0] ?? { status: 'hangs', text: '', errors: '', transcript: [] };
  const say = (reason: string, ...advice: string[]): Confusion => ({
    reason,
    advice: advice.join(' '),
    transcript,
  });
  const lack = lackIn(errors);
  if (lack) throw new CannotStart('it', `this machine lacks something: ${lack}`);
  if (!transcript.some(({ by }) => by === 'program')) {
    return say(
      'The program printed nothing at all.',
      'It may be holding its output in a buffer, as many programs do in a pipe: flush after each print (in C, fflush(stdout)).',
      ...(hasStdbuf ? [] : ['For C programs, stdbuf from GNU coreutils does that.']),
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
      'The program printed nothing after a guess.',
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

/** Where it plainly asks for a guess, and neither end of its own range gets an answer. */
export function throwIfGuessesCrash(samples: readonly Sample[]): void {
  const replies = samples.map(({ reply }) => reply);
  const isFault = ({ status, errors }: Reply): boolean =>
    status === 'floods' || (status === 'crashes' && !/unpack|IndexError/.test(errors));
  const [first] = replies;
  if (first && replies.every(isFault))
    throw new Unplayable(crashFinding(first.status === 'floods', first.transcript));
}

/** Why these games, which were all played fairly, are too poorly understood to pass a program. */
export function confusionIn(games: readonly Game[]): Confusion | null {
  // A game that ends on the only number left is no mystery, whatever it says.
  const endsOnSecret = ({ range, turns }: Game): boolean =>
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
