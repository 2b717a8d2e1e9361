import { firstGames } from '../../check/checks/evidence.js';
import type { Turn } from '../../check/game.js';
import { PLAYER_NAME } from '../../check/reading/questions.js';
import { judgeAll } from '../../check/referee.js';
import { countOf, type Range } from '../../engine/range.js';
import type { Assignment } from '../assignment.js';
import type { Judgement } from '../marks.js';
import {
  type Context,
  failed,
  failureAmong,
  gapAmong,
  PASSED,
  untested,
  worstOf,
} from './context.js';
import { atStep } from './prompts.js';

// The secret, and the questions that decide it.

export const SECRET_CHECKS = ['range', 'change', 'ends', 'printing'] as const;
const GAMES = 6;
const FAR = 100;

export async function judgeSecret(context: Context): Promise<Judgement> {
  const { evidence, assignment } = context;
  const { range, isKnown } = evidence;
  const [game] = evidence.games;
  if (
    game &&
    isKnown &&
    (range.min !== assignment.range.min || range.max !== assignment.range.max)
  ) {
    const detail = `It plays from ${range.min} to ${range.max}, not from ${assignment.range.min} to ${assignment.range.max}.`;
    return failed(detail, 'Check the bounds against the assignment.', game.turns[0] ?? game);
  }
  // Bounds that are ignored are another requirement's fault.
  const ignoresBounds =
    assignment.asks.includes('max') && (await judgeUse(context)).status === 'failed';
  const outcomes = ignoresBounds
    ? judgeAll({ ...evidence, games: evidence.games.filter(({ deal }) => !deal.range) })
    : context.outcomes;
  const worst =
    failureAmong(outcomes, SECRET_CHECKS) ??
    gapAmong(outcomes, isKnown ? ['range', 'change'] : ['change']);
  if (worst || (isKnown && outcomes.ends?.status === 'passed')) return worst ?? PASSED;
  return {
    status: 'passed',
    detail: 'Whether both ends of the range are drawn went untested.',
  };
}

export async function judgeBound(context: Context): Promise<Judgement> {
  const { trial, evidence, assignment } = context;
  const least = assignment.range.max;
  const place = evidence.steps.findIndex(({ role }) => role === 'max');
  const step = evidence.steps[place];
  if (!step) return judgeUse(context);
  const tooSmall = await atStep(trial, place, async (prompt): Promise<Judgement> => {
    const reply = await prompt.run.say(`${least - 1}`);
    if (await prompt.isAskedAgain()) return PASSED;
    return failed(
      `The bound ${least - 1} was not asked again.`,
      `Loop until the bound is at least ${least}.`,
      reply,
    );
  });
  const enough = await atStep(trial, place, async ({ run, isAskedAgain }): Promise<Judgement> => {
    const reply = await run.say(`${least}`);
    return step.answer === `${least}` || !(await isAskedAgain())
      ? PASSED
      : failed(`The bound ${least} was refused.`, 'Check < against <=.', reply);
  });
  return worstOf([tooSmall, enough, await judgeUse(context)]);
}

export function farRange({ range, asks }: Assignment): Range {
  const span = FAR * countOf(range);
  return asks.includes('min')
    ? { min: range.max + span, max: range.max + 2 * span }
    : { min: range.min, max: range.max + span };
}

/** With bounds far from the usual ones, the secret must lie far off too. */
export async function judgeUse({
  trial,
  evidence,
  assignment,
  outcomes,
}: Context): Promise<Judgement> {
  const [game] = firstGames(evidence);
  const roles = evidence.steps.flatMap(({ role }) => (role === 'bounds' ? ['min', 'max'] : [role]));
  const unasked = assignment.asks.some(
    (role) => (role === 'min' || role === 'max') && !roles.includes(role),
  );
  if (game && unasked) {
    const typed = evidence.steps.filter(({ answer }) => /\d/.test(answer)).length;
    const isPlain = typed < assignment.asks.filter((role) => role !== 'name').length;
    return isPlain
      ? failed(
          'It does not ask for a bound.',
          'Read it before drawing the secret.',
          game.turns[0] ?? game,
        )
      : untested('Its questions for the bounds were not recognised.');
  }
  if (!outcomes.winning) return untested('That needs hints that can be trusted.');
  const { max } = assignment.range;
  const range = farRange(assignment);
  // Just inside the ends, since refusing an end is another requirement's fault.
  const probes = [
    [Math.max(range.min, max) + 1, 'low'],
    [range.max - 1, 'high'],
  ] as const;
  return worstOf(
    await Promise.all(
      probes.map(async ([guess, wanted]) => {
        const turns: Turn[] = [];
        while (turns.length < GAMES && turns.at(-1)?.answer !== wanted)
          turns.push(
            await trial.sit(
              async ({ run }) => evidence.reader.turnOf(guess, await run.say(`${guess}`), 1),
              { range },
            ),
          );
        const last = turns.at(-1);
        if (!last || last.answer === wanted) return PASSED;
        const detail = `With the range ${range.min} to ${range.max}, the guess ${guess} was never too ${wanted}.`;
        return failed(
          detail,
          'Draw the secret, and check each guess, with the bounds that were typed.',
          last,
        );
      }),
    ),
  );
}

export function judgeName({ evidence }: Context): Judgement {
  const [game] = evidence.games;
  if (!game || evidence.steps.some(({ answer }) => answer === PLAYER_NAME)) return PASSED;
  return failed(
    'It does not wait for a name.',
    'Ask for it before the first guess. In C, the line end left by an earlier read can pass for the answer.',
    game.turns[0] ?? game,
  );
}
