import { limitSeen } from '../../check/checks/limit.js';
import { answerTo, type Step } from '../../check/learning/setup.js';
import type { Sitting } from '../../check/playing/sitting.js';
import { inching } from '../../check/playing/strategies.js';
import { waysToSayYes, yesAndNoIn } from '../../check/reading/questions.js';
import type { Judgement } from '../marks.js';
import { type Context, failed, PASSED, untested, worstOf } from './context.js';
import { afterGame, hasLeft } from './prompts.js';
import { farRange, judgeUse } from './secret.js';

// What happens after a game.

const WAYS_TO_SAY_NO = ['n', 'no', 'N', 'q', 'quit', 'exit', '0', '2'];
const NO_GAME = untested('No game could be played to its end.');
const NO_OFFER = untested('It does not offer another game.');

export async function judgeAgain(context: Context): Promise<Judgement> {
  const endings =
    limitSeen(context.evidence) === undefined ? (['won'] as const) : (['won', 'lost'] as const);
  const possible = endings.filter((ending) =>
    context.evidence.games.some((game) => game.ending === ending),
  );
  const accepted = (await Promise.all(possible.map((ending) => accepts(context, ending)))).filter(
    (one) => one !== undefined,
  );
  if (accepted.length === 0) return NO_GAME;
  // Where one line plays again, there is no "no", and leaving is another requirement.
  return worstOf([...accepted, context.requirement.type ? PASSED : await declines(context)]);
}

async function accepts(
  { trial, evidence, outcomes, requirement }: Context,
  ending: 'won' | 'lost',
): Promise<Judgement | undefined> {
  const cause = 'Put the whole game in a loop, and ask at the end of each pass.';
  const limit = limitSeen(evidence) ?? 0;
  for (let way = 0; ; way++) {
    const judgement = await afterGame(
      trial,
      ending,
      async (sitting, game): Promise<Judgement | null> => {
        const { run } = sitting;
        // Going on with the same secret is the win's fault.
        if (ending === 'won' && outcomes.playingOn?.status === 'failed') return PASSED;
        if (!isAsking(sitting) || (sitting.stepAsked() && !requirement.type))
          return failed(`After a game that was ${ending}, it did not offer another.`, cause, game);
        const named = requirement.type?.[0] ?? yesAndNoIn(run.reply.text)?.yes;
        const answer = named ?? waysToSayYes(run.reply.text)[way];
        if (answer === undefined) return untested('No answer to its question began another game.');
        const answers = [answer];
        const hasBegun = await sitting.playAgain(
          (offer) => answers.pop() ?? waysToSayYes(offer)[0],
        );
        if (!hasBegun)
          return named === undefined
            ? null
            : failed(
                `${named ? `The answer ${named}` : 'Enter'} did not begin another game.`,
                'Check the answer that the loop tests for, and set everything back for the new game.',
                run.reply,
              );
        if (ending === 'won') return PASSED;
        const second = await sitting.play(inching);
        const isShort = second.ending === 'lost' && second.turns.length < limit - 1;
        return isShort
          ? failed(
              `After a lost game, the next was lost on guess ${second.turns.length}.`,
              'Set the guesses back when a new game begins.',
              second,
            )
          : PASSED;
      },
    );
    if (judgement !== null) return judgement;
  }
}

async function declines({ trial }: Context): Promise<Judgement> {
  for (const fallback of WAYS_TO_SAY_NO) {
    const judgement = await afterAnyGame(trial, async (sitting): Promise<Judgement | null> => {
      if (!isAsking(sitting)) return NO_OFFER;
      const named = yesAndNoIn(sitting.run.reply.text)?.no;
      const reply = await sitting.run.say(named ?? fallback);
      if (await hasLeft(sitting.run)) return PASSED;
      return named === undefined
        ? null
        : failed(
            `The answer ${named} did not end the program.`,
            'Check the test that ends the outer loop.',
            reply,
          );
    });
    if (judgement !== null) return judgement ?? NO_GAME;
  }
  return untested('No answer to its question ended the program.');
}

export async function judgeAgainAnswer({ trial }: Context): Promise<Judgement> {
  const judgement = await afterAnyGame(trial, async (sitting) => {
    if (!isAsking(sitting)) return NO_OFFER;
    const reply = await sitting.run.say('x');
    return isAsking(sitting) && !sitting.stepAsked()
      ? PASSED
      : failed('The answer x was not asked again.', 'Loop until the answer is y or n.', reply);
  });
  return judgement ?? NO_GAME;
}

export async function judgeReset(context: Context): Promise<Judgement> {
  const { trial, evidence, assignment } = context;
  const range = farRange(assignment);
  const usesBounds = (await judgeUse(context)).status === 'passed';
  const judgement = await afterAnyGame(trial, async (sitting) => {
    const { run } = sitting;
    const boundAsked = (): Step | undefined => {
      const step = run.reply.status === 'waits' ? sitting.stepAsked() : undefined;
      return step && ['min', 'max', 'bounds'].includes(step.role) ? step : undefined;
    };
    if (!isAsking(sitting)) return NO_OFFER;
    const reply = await run.say('reset');
    if (!boundAsked())
      return failed(
        'Typing reset did not ask for new bounds.',
        'Test for it where the game offers another.',
        reply,
      );
    for (const _ of assignment.asks) {
      const step = boundAsked();
      if (step) await run.say(answerTo(step, { range }));
    }
    if (!usesBounds || !sitting.asksForGuess) return PASSED;
    const turn = evidence.reader.turnOf(range.min, await run.say(`${range.min}`), 1);
    const isIgnored = turn.answer === 'high' && range.min > assignment.range.max;
    return isIgnored
      ? failed(
          'The bounds typed after reset were not used.',
          'Store them where the next game reads them.',
          turn,
        )
      : PASSED;
  });
  return judgement ?? NO_GAME;
}

function isAsking(sitting: Sitting): boolean {
  return sitting.run.reply.status === 'waits' && !sitting.asksForGuess;
}

async function afterAnyGame<T>(
  trial: Context['trial'],
  use: (sitting: Sitting) => Promise<T>,
): Promise<T | undefined> {
  const canBeWon = trial.games.some(({ ending }) => ending === 'won');
  return afterGame(trial, canBeWon ? 'won' : 'lost', use);
}
