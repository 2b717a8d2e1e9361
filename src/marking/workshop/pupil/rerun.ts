// "Run this game" for a program that has changed since it was checked. A second check says how the
// program draws its secret now, and whether the fault is gone.
import { contains, countOf } from '../../../core/engine/range.js';
import { barInWords } from '../../referee/guesser/pace.js';
import { dealOf, isRaw, type SecretDraw, secretFrom } from '../../referee/learning/secrets.js';
import { isOffer } from '../../referee/reading/questions.js';
import { HUNG } from '../../run/reply.js';
import type { Said } from '../../run/runner.js';
import { faultsIn } from './faults.js';
import type { Take } from './recorder.js';
import type { Checked } from './use-check.js';
import type { Rerun } from './use-console.js';

export function rerunOf(
  transcript: readonly Said[],
  sentence: string,
  then: Checked,
  now: Checked,
): Rerun {
  const verdict = verdictOn(sentence, then, now);
  const take = then.recorder.takeOf(transcript);
  if (!take) return { verdict };
  const again = withNewAnswers(take, now, verdict);
  if (again) return again;
  const fits = (place: number, printed: string): boolean =>
    offersGame(take.replies[place]?.text ?? '', then) === offersGame(printed, now);
  // `changed` is a copy of the old program.
  const script = { ...take.script, changed: undefined, fits };
  const [secret, later] = secretsIn(take, then);
  const draw = drawIn(take, now);
  if (secret === undefined || !draw) return { script, verdict };
  if (!contains(draw.range, secret)) {
    const note = `Its secret was ${secret}, which your program no longer picks. So it has another.`;
    return { script: { ...script, forced: undefined }, note, verdict };
  }
  const second = later !== undefined && contains(draw.range, later) ? later : undefined;
  const { forced } = dealOf(draw, script.seed, secret, second);
  return { script: { ...script, forced }, note: `Its secret is still ${secret}.`, verdict };
}

/** A guesser that has changed makes other guesses, which need other answers. */
function withNewAnswers(
  { deal }: Take,
  { pace, recorder }: Checked,
  verdict: Rerun['verdict'],
): Rerun | undefined {
  if (!pace || deal.secret === undefined) return undefined;
  const bar = pace.bars.find(({ secret }) => secret === deal.secret);
  // A game of lies has no bar.
  const take = bar
    ? recorder.takeOf(bar.transcript)
    : recorder.takes.find((one) => one.deal.secret === deal.secret);
  const note = bar && `With your program as it is now: ${barInWords(bar)}`;
  return take && { script: take.script, verdict, note };
}

/** A guess is no answer to "Play again?", and "y" is no guess. */
function offersGame(text: string, { evidence }: Checked): boolean {
  const reply = { ...HUNG, status: 'waits', text, transcript: [] } as const;
  return evidence ? evidence.reader.nextOf(reply) === 'offer' : isOffer(text);
}

/** Those of the take's games, as far as they can be told. */
function secretsIn(take: Take, checked: Checked): number[] {
  const draw = drawIn(take, checked);
  if (!draw) return take.deal.secret === undefined ? [] : [take.deal.secret];
  const { size, nth, before } = draw;
  const seen = take.replies.flatMap(({ draws }) => draws).filter((one) => one.size === size);
  return [seen[nth], seen[Math.max(before, nth + 1) + nth]].flatMap((one) =>
    one ? secretFrom(draw, one.value) : [],
  );
}

/** How the checked program draws in the take's game, where the player may have typed other bounds. */
function drawIn({ deal }: Take, { evidence, recorder }: Checked): SecretDraw | undefined {
  const learnt = evidence?.known?.draw;
  const typed = deal.range;
  if (!learnt || !typed) return learnt;
  const range = {
    min: learnt.range.min + typed.min - evidence.range.min,
    max: learnt.range.max + typed.max - evidence.range.max,
  };
  const moved = { ...learnt, range, size: isRaw(learnt.size) ? learnt.size : countOf(range) };
  const seen = recorder.takes
    .filter(({ deal }) => deal.range?.min === typed.min && deal.range.max === typed.max)
    .flatMap(({ replies }) => replies.flatMap(({ draws }) => draws));
  // A program that ignores the bounds draws as it always does.
  return [moved, learnt].find(({ size }) => seen.some((one) => one.size === size));
}

function verdictOn(
  sentence: string,
  { end: was }: Checked,
  { end: is }: Checked,
): Rerun['verdict'] {
  if (typeof was !== 'object' || typeof is !== 'object') return undefined;
  const before = faultsIn(was);
  const fault = before.find(({ detail }) => detail === sentence);
  const remark = was.remarks.find((one) => one.sentence === sentence);
  if (!fault && !remark) return undefined;
  const mark = is.requirements.find(({ id }) => id === fault?.id);
  const left =
    mark?.status === 'failed'
      ? mark.detail
      : is.remarks.find(({ kind }) => kind === remark?.kind)?.sentence;
  const notYet = (says: string): Rerun['verdict'] => ({ says, isMended: false });
  if (left) return notYet(`hilo ${left === sentence ? 'still' : 'now'} finds: ${left}`);
  const fresh = faultsIn(is).find(
    ({ id, transcript }) => transcript.length > 0 && before.every((one) => one.id !== id),
  );
  const isGone = fault ? mark?.status === 'passed' : is.problem === null && !fresh;
  if (!isGone)
    return notYet('hilo cannot tell yet whether that is mended. Press Check to see why.');
  const says = fresh
    ? `That fault is mended. Press Check for the next one: ${fresh.detail}`
    : 'This game now goes right. Press Check to see your points.';
  return { says, isMended: true };
}
