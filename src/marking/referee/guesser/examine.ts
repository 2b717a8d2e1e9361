// Plays a guesser with every secret, and finds its faults.

import type { Range } from '../../../core/engine/range.js';
import type { Runner } from '../../run/runner.js';
import { explained, withCause } from '../causes/causes.js';
import { warned } from '../checks/check.js';
import { rangeFor, textsAlong } from '../learning/setup.js';
import { explainOpening, MOST_UNCLEAR, OUT_OF_TIME, stopAt } from '../learning/stops.js';
import type { TrialOptions } from '../playing/trial.js';
import { chooseRange, statedRanges } from '../reading/stated-range.js';
import type { Outcome, Stop } from '../report.js';
import {
  findsAll,
  type GuesserCheck,
  type GuesserEvidence,
  heedsAnswers,
  namesSecret,
  neverRepeats,
  staysInRange,
  stopsWhenRight,
  survives,
} from './checks.js';
import { countsRight } from './counts.js';
import { Answerer, type Hunt } from './games.js';
import { noticesLies, refusesNonsense } from './manners.js';
import { type Pace, paceOf } from './pace.js';
import type { Guesser, Search } from './way-in.js';

export interface Examined extends GuesserEvidence {
  readonly guesser: Guesser;
  readonly pace: Pace;
}

/** What is a fault in any guesser, in the order of the report. */
const FAULTS = [
  survives,
  findsAll,
  stopsWhenRight,
  namesSecret,
  staysInRange,
  neverRepeats,
  heedsAnswers,
  countsRight,
];
/** An honest player never meets these, so they are only warnings. */
const MANNERS = [refusesNonsense, noticesLies];
const SPELL_THE_ANSWERS =
  'hilo needs a question with a number in it, and three answers: too high, too low and right. If something comes before the first guess, answer it with --setup LINE.';

export async function examineGuesser(
  runner: Runner,
  search: Search,
  options: TrialOptions,
): Promise<Examined | Stop> {
  const { found: guesser } = search;
  if (typeof guesser !== 'object') return whyNoGuesser(runner, search);
  const host = new Answerer(runner, guesser, options.seed);
  const stated = rangeStated(guesser, options);
  const own = options.expected?.range ?? stated ?? (await host.reach());
  const { min = own.min, max = Math.max(min, own.max) } = options;
  const range = { min: Math.min(min, max), max };
  const played = await host.play(range);
  const { hunts } = played;
  if (runner.isSpent) return { confusion: OUT_OF_TIME };
  // As in "My guess -50", where the dash is no sign.
  const isMisread = ({ turns: [first] }: Hunt): boolean =>
    range.min >= 0 && Number(first?.guess) < -1;
  const unclear = hunts.filter((hunt) => hunt.ending === 'unclear' || isMisread(hunt));
  if (unclear[0] && unclear.length > MOST_UNCLEAR * hunts.length)
    return (
      stopAt(unclear[0].last) ?? {
        confusion: {
          reason: 'In one of its replies, it is not clear which number is the guess.',
          advice: SPELL_THE_ANSWERS,
          transcript: unclear[0].last.transcript,
        },
      }
    );
  return {
    guesser,
    range,
    allowed: stated && {
      min: Math.min(range.min, stated.min),
      max: Math.max(range.max, stated.max),
    },
    budget: options.guesses,
    ...played,
    pace: paceOf(played, range),
  };
}

/** A bare "1 to 100" will do, since a guesser speaks of little else. */
function rangeStated({ steps, opening }: Guesser, options: TrialOptions): Range | undefined {
  const { range, isKnown } = rangeFor(options, steps, opening);
  if (isKnown) return range;
  const said = textsAlong(steps, opening).join('\n');
  const [loose, other] = statedRanges(said, true).filter(({ min, max }) => min <= 1 && max >= 10);
  if (!loose || other || steps.some(({ role }) => role === 'max')) return undefined;
  const chosen = chooseRange(options, said, [loose]);
  return chosen.isKnown ? chosen.range : undefined;
}

/** With the line to change, where the source shows it. */
export function faultsOf(
  evidence: GuesserEvidence,
  { outline }: Runner,
  except: readonly GuesserCheck[] = [],
): Map<GuesserCheck, Outcome> {
  const wanted = [...FAULTS, ...MANNERS].filter((check) => !except.includes(check));
  return new Map(
    wanted.map((check) => {
      const outcome = explained(check(evidence), outline);
      return [check, MANNERS.includes(check) ? warned(outcome) : outcome];
    }),
  );
}

function whyNoGuesser({ outline }: Runner, { opening, unanswered, crash, found }: Search): Stop {
  const { status, transcript } = (!found && unanswered) || opening;
  const confused = (reason: string): Stop => ({
    confusion: { reason, advice: SPELL_THE_ANSWERS, transcript },
  });
  const blamed = (stop: Stop): Stop =>
    'finding' in stop ? { finding: withCause(stop.finding, outline) } : stop;
  if (found) return confused('It asks the player to guess, and makes no guess of its own.');
  if (unanswered)
    return confused(
      'It seems to guess a number, but hilo found no way to tell it too high, too low and right.',
    );
  if (status === 'waits' || status === 'hangs')
    return crash ? blamed({ finding: crash }) : confused('It made no guess while hilo waited.');
  if (status !== 'exits' || opening.obstacle) return blamed(explainOpening(opening, outline));
  return {
    finding: {
      kind: 'never-asks',
      sentence: 'It ended without asking about a guess.',
      cause: '',
      transcript,
    },
  };
}
