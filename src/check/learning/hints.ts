import { lastLineOf, lastPieceOf, piecesOf, shapesOf, wordsOf } from '../reading/output-text.js';
import { isPlainHint, type PhraseBook } from '../reading/phrases.js';
import { isOffer } from '../reading/questions.js';
import type { Hints, Side } from '../reading/reader.js';
import { NotUnderstood } from '../report.js';
import type { Reply } from '../running/dialogue.js';

// What the lowest number usually gets means too low, and what the highest gets means too high.

/** A reply to one end of the range, tried first or straight after the other end. */
export interface Sample {
  readonly side: Side;
  readonly isFirst: boolean;
  readonly reply: Reply;
}

const SIDES = ['low', 'high'] as const;
/** An end is the secret now and then, so even a fixed wording is not in every sample. */
const USUALLY = 0.6;
/** With varied wording, a piece heard less often than this could be a win's. */
const LEAST_HEARD = 3;
const SAYS_SOMETHING = /[^\s.!?,:;#]/;
const REFUSAL = /\b(?:invalid|not valid|out of (?:range|bounds)|outside|must be|error)\b/i;

/** Null unless the replies are hints. `isVaried` settles for markers that only some replies have. */
export function hintsFrom(
  book: PhraseBook,
  opening: string,
  samples: readonly Sample[],
  isVaried: boolean,
): Hints | null {
  const promptLine = shapesOf(opening).at(-1) ?? '';
  const withoutPrompt = ({ reply }: Sample): string =>
    reply.text
      .split('\n')
      .filter((line) => shapesOf(line)[0] !== promptLine)
      .join('\n');
  const goingOn = samples.filter(
    ({ reply }) =>
      reply.status === 'waits' &&
      !(isOffer(reply.text) && shapesOf(reply.text).at(-1) !== promptLine),
  );
  const on = (side: Side, from: readonly Sample[] = goingOn): Sample[] =>
    from.filter((sample) => sample.side === side);
  const phrased = (side: Side): string | undefined =>
    usualOf(on(side, samples), (sample) => [book.read(withoutPrompt(sample)).answer]).find(
      (answer) => answer === 'low' || answer === 'high',
    );

  const piecesIn = ({ reply }: Sample): string[] => piecesOf(reply.text);
  const markersOf = (side: Side, other: Side): string[] => {
    const heard = isVaried ? oftenIn(on(side), piecesIn) : usualOf(on(side), piecesIn);
    const isOwn = (piece: string): boolean =>
      countIn(on(other), piecesIn, piece) * 5 < countIn(on(side), piecesIn, piece);
    // The next question, or a menu's complaint, would come in one order only.
    const comesInBothOrders = (piece: string): boolean =>
      isVaried ||
      [true, false].every((isFirst) =>
        on(side).some((sample) => sample.isFirst === isFirst && piecesIn(sample).includes(piece)),
      );
    return heard.filter(
      (piece) => SAYS_SOMETHING.test(piece) && isOwn(piece) && comesInBothOrders(piece),
    );
  };
  const hasOwnPhrases = book.own.low !== undefined || book.own.high !== undefined;
  const found = { low: markersOf('low', 'high'), high: markersOf('high', 'low') };
  const isMarked = (sample: Sample): boolean =>
    piecesIn(sample).some((piece) => found[sample.side].includes(piece));
  const isCovered = (side: Side): boolean =>
    [true, false].every((isFirst) => {
      const those = on(side).filter((sample) => sample.isFirst === isFirst);
      return those.filter(isMarked).length > those.length / 2;
    }) &&
    (phrased(side) !== undefined || !on(side).some(({ reply }) => REFUSAL.test(reply.text)));
  const hasMarkers = !hasOwnPhrases && SIDES.every(isCovered);
  const hasPhrases =
    SIDES.every(phrased) &&
    (goingOn.length > 0 || samples.some(({ reply }) => reply.status !== 'waits'));
  if (!hasMarkers && !hasPhrases) return null;

  const misses = goingOn.filter((sample) =>
    hasMarkers
      ? isMarked(sample)
      : book.read(withoutPrompt(sample)).answer !== 'none' &&
        !book.meaningsIn(withoutPrompt(sample)).includes('win'),
  );
  const wordsIn = ({ reply }: Sample): string[] => wordsOf(reply.text);
  const keyWordsOf = (side: Side, other: Side): string[] =>
    hasMarkers
      ? usualOf(on(side, misses), wordsIn, 1).filter(
          (word) => countIn(on(other, misses), wordsIn, word) === 0,
        )
      : [];
  const endings = misses.map(({ reply }) => lastPieceOf(reply.text));
  const isSwapped = phrased('low') === 'high' && phrased('high') === 'low';
  if (isSwapped && hasOwnPhrases) demandPlainWords(samples);
  return {
    markers: {
      low: new Set(hasMarkers ? found.low : []),
      high: new Set(hasMarkers ? found.high : []),
    },
    keyWords: { low: keyWordsOf('low', 'high'), high: keyWordsOf('high', 'low') },
    usual: new Set(
      misses.filter(({ reply }) => !book.read(reply.text).saysLost || hasMarkers).flatMap(piecesIn),
    ),
    prompts: new Set([lastPieceOf(opening), ...endings]),
    promptLine,
    isPromptless: misses.every(
      ({ reply }) =>
        reply.text.endsWith('\n') &&
        (book.read(lastLineOf(reply.text)).answer !== 'none' ||
          SIDES.some((side) => found[side].includes(lastPieceOf(reply.text)))),
    ),
    isSwapped,
  };
}

/** Whether the two ends get different replies at all, so that more samples could find the wording. */
export function mayBeVaried(samples: readonly Sample[]): boolean {
  const waiting = samples.filter(({ reply }) => reply.status === 'waits');
  const wordings = (side: Side): number =>
    new Set(
      waiting
        .filter((sample) => sample.side === side && sample.isFirst)
        .map(({ reply }) => piecesOf(reply.text).join()),
    ).size;
  return waiting.length > samples.length / 2 && SIDES.some((side) => wordings(side) > 1);
}

function demandPlainWords(samples: readonly Sample[]): void {
  const says = (side: Side, answer: Side): boolean =>
    samples.some((one) => one.side === side && isPlainHint(one.reply.text, answer));
  if (says('low', 'high') && says('high', 'low')) return;
  throw new NotUnderstood({
    reason: 'The hints make sense only if read the other way round.',
    advice:
      '--high is what it prints when the guess was too high, and --low when it was too low. If it was read rightly, the program has its hints swapped.',
    transcript: samples.findLast(({ isFirst }) => !isFirst)?.reply.transcript ?? [],
  });
}

type Features<Item> = (item: Item) => readonly string[];

function countIn<Item>(
  items: readonly Item[],
  featuresOf: Features<Item>,
  feature: string,
): number {
  return items.filter((item) => featuresOf(item).includes(feature)).length;
}

export function usualOf<Item>(
  items: readonly Item[],
  featuresOf: Features<Item>,
  share = USUALLY,
): string[] {
  return oftenIn(items, featuresOf, share * items.length);
}

function oftenIn<Item>(
  items: readonly Item[],
  featuresOf: Features<Item>,
  least = LEAST_HEARD,
): string[] {
  const times = new Map<string, number>();
  for (const feature of items.flatMap((item) => [...new Set(featuresOf(item))]))
    times.set(feature, (times.get(feature) ?? 0) + 1);
  return [...times].flatMap(([feature, heard]) => (heard >= least ? [feature] : []));
}
