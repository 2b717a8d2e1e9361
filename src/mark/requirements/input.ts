import { TEXT } from '../../check/checks/bad-input.js';
import { limitSeen } from '../../check/checks/limit.js';
import { isHint, type Turn } from '../../check/game.js';
import type { Sitting } from '../../check/playing/sitting.js';
import { inching } from '../../check/playing/strategies.js';
import { piecesOf } from '../../check/reading/output-text.js';
import type { Run } from '../../check/running/dialogue.js';
import type { Judgement } from '../marks.js';
import { type Context, failed, PASSED, untested, worstOf } from './context.js';
import { afterGame, atStep, hasLeft } from './prompts.js';

// What a program does with lines that are no fair guess.

const TRIES = 12;
const BEYOND = 50;

export async function judgeRange(context: Context): Promise<Judgement> {
  const { trial, evidence, assignment } = context;
  // Its own range, unless refusing the ends kept hilo from learning that.
  const { min, max } = evidence.isKnown ? evidence.range : assignment.range;
  const first = (guess: number): Promise<Turn> =>
    trial.sit(async ({ run }) => evidence.reader.turnOf(guess, await run.say(`${guess}`), 1));
  const accepts = async (end: number): Promise<Judgement> => {
    const turn = await first(end);
    const isRefused =
      turn.answer === 'none' &&
      ['guess', 'unknown'].includes(turn.next) &&
      (await first(end)).answer === 'none';
    return isRefused
      ? failed(`The guess ${end} is in the range, but was refused.`, 'Check < against <=.', turn)
      : PASSED;
  };
  return worstOf(
    await Promise.all([
      ...[min - 1, max + 1].map((guess) => refuses(context, guess)),
      accepts(min),
      accepts(max),
    ]),
  );
}

async function refuses({ trial, evidence }: Context, guess: number): Promise<Judgement> {
  const { reader } = evidence;
  const limit = limitSeen(evidence);
  const cause = 'Ask again in a loop of its own, before the guess is counted or compared.';
  const attempt = async (sitting: Sitting): Promise<Judgement | null> => {
    const turn = reader.turnOf(guess, await sitting.run.say(`${guess}`), 1);
    // "Too high, the top is 100" is a refusal, which the usual words for a miss are not.
    const isTaken =
      isHint(turn) && piecesOf(turn.reply).every((piece) => reader.hints.usual.has(piece));
    if (turn.answer === 'win') return null;
    if (isTaken || !['guess', 'unknown'].includes(turn.next))
      return failed(
        `The guess ${guess} is outside the range, but was not asked again.`,
        cause,
        turn,
      );
    if (limit === undefined) return PASSED;
    const game = await sitting.play(inching);
    if (game.ending !== 'lost') return null;
    return game.turns.length >= limit
      ? PASSED
      : failed(`The guess ${guess} was refused, but cost one of the ${limit}.`, cause, game);
  };
  for (let tries = 0; tries < TRIES; tries++) {
    const judgement = await trial.sit(attempt, {}, true);
    if (judgement) return judgement;
  }
  return untested('No game could be lost, to count what a guess outside the range costs.');
}

export async function judgeText({ trial, evidence }: Context): Promise<Judgement> {
  const cause = 'Check that the line is a number before using it, and ask again if not.';
  const atGuess = trial.sit(
    async ({ run }) => {
      const turn = evidence.reader.turnOf(0, await run.say(TEXT), 1);
      const isAsked = ['guess', 'unknown'].includes(turn.next) && turn.answer === 'none';
      return isAsked
        ? PASSED
        : failed(`Typing ${TEXT} as a guess was not asked again.`, cause, turn);
    },
    {},
    true,
  );
  const atNumbers = evidence.steps.flatMap(({ role }, place) =>
    ['secret', 'min', 'max', 'bounds'].includes(role)
      ? atStep(trial, place, async ({ run, isAskedAgain }) => {
          const reply = await run.say(TEXT);
          return (await isAskedAgain())
            ? PASSED
            : failed(`Typing ${TEXT} here was not asked again.`, cause, reply);
        })
      : [],
  );
  return worstOf(await Promise.all([...atNumbers, atGuess]));
}

export async function judgeClamps({
  trial,
  evidence,
  assignment,
  outcomes,
}: Context): Promise<Judgement> {
  if (!evidence.steps.some(({ role }) => role === 'secret'))
    return untested('Its question for the secret was not found.');
  if (outcomes.winning?.status !== 'passed') return untested('That needs a game that can be won.');
  const { min, max } = assignment.range;
  const clamps = (secret: number, guess: number, end: number): Promise<Judgement> =>
    trial.sit(
      async (sitting) => {
        const mayGuess = sitting.asksForGuess;
        const turn = evidence.reader.turnOf(
          guess,
          mayGuess ? await sitting.run.say(`${guess}`) : sitting.run.reply,
          1,
        );
        // Whether a win is worded well is another requirement's business.
        if (
          mayGuess &&
          (turn.answer === 'win' ||
            (!isHint(turn) && turn.next !== 'guess' && turn.next !== 'unknown'))
        )
          return PASSED;
        const what = secret === end ? `The guess ${guess}` : `The secret ${secret}`;
        return failed(
          `${what} did not count as ${end}.`,
          `Replace a number below ${min} with ${min}, and one above ${max} with ${max}.`,
          turn,
        );
      },
      { secret },
    );
  const ends = [
    [min, min - BEYOND],
    [max, max + BEYOND],
  ] as const;
  return worstOf(
    await Promise.all(
      ends.flatMap(([end, beyond]) => [clamps(beyond, end, end), clamps(end, beyond, end)]),
    ),
  );
}

export async function judgeQuit({ trial, evidence, requirement }: Context): Promise<Judgement> {
  const judgements: Judgement[] = [];
  for (const word of requirement.type ?? ['quit']) {
    const leaves = async (run: Run): Promise<Judgement> => {
      if (run.reply.status !== 'waits') return PASSED;
      const reply = await run.say(word);
      return (await hasLeft(run))
        ? PASSED
        : failed(
            `Typing ${word} here did not end the program.`,
            'Read every line through one function that looks for it.',
            reply,
          );
    };
    const afterMiss = async (sitting: Sitting): Promise<Judgement> => {
      await sitting.play((turns, range) => (turns.length === 0 ? inching(turns, range) : null));
      return leaves(sitting.run);
    };
    const tries = [
      ...evidence.steps.map((_, place) => atStep(trial, place, ({ run }) => leaves(run))),
      trial.sit(({ run }) => leaves(run), {}, true),
      trial.sit(afterMiss, {}, true),
      afterGame(trial, 'won', ({ run }) => leaves(run)),
    ];
    judgements.push(...(await Promise.all(tries)).map((judgement) => judgement ?? PASSED));
  }
  return worstOf(judgements);
}
