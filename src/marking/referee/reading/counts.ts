// Sentences that count guesses: the limit that an opening states, and what a winner is told.

const NUMBER_WORDS = [
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
];
const ONE_TRY = 'attempt|try|turn|intento|tentativa|tentative|essai|versuch|попытка';
const TRIES = String.raw`(?:guess(?:es)?|tr(?:y|ys|ies)|attempts?|turns?|chances?|lives|goes|shots?|moves?|steps?|times|intentos?|oportunidades|tentativ[aeio]s?|essais?|coups?|versuchen?|försök|pogingen|попыт\p{L}*|次)(?![a-z])`;
const N = String.raw`(?<![\d.])(\d{1,4})`;
const SOME =
  '(?:(?:only|just|maximum|exactly|a total of|up to|at most|a maximum of|got|seulement|solo|sólo|apenas|nur|всего) )*';

const patterns = (...sources: string[]): RegExp[] =>
  sources.map((source) => new RegExp(source, 'giu'));

const PROMISES = patterns(
  String.raw`(?:\b(?:have|has|gets?|got|allowed|given|give you|maximum of|max|tienes|tiene|tem|terá|avez|as|hast|haben|har|hai|hebt)|'ve|есть|вас|тебя|有|给你) ?${SOME}${N} ?${TRIES}`,
  `${N} ${TRIES} (?:left|remain|allowed)`,
  `(?:${TRIES} (?:left|remaining|allowed)|remaining ${TRIES}|max(?:imum)? ${TRIES})(?: is| are|:)? ?${N}`,
  String.raw`(?:${ONE_TRY}|guess) (?:#|no\.? ?|number )?1 ?(?:of|/|out of) ?${N}`,
  `(?:${ONE_TRY}) 1 (?:de|sur|von|из) ${N}`,
);
const LEFT = patterns(
  `${N} (?:more )?${TRIES} (?:left|remain|restant|übrig)`,
  `(?:${TRIES} (?:left|remaining|restant\\p{L}*)|remaining ${TRIES})(?: is| are)?[ :=]+${N}`,
  `(?:quedan|restam|reste|noch|осталось|还剩|还有) ?${N} ?${TRIES}`,
);
const TARGETS = patterns(String.raw`\b(?:in|within) ${SOME}${N} ${TRIES}`);
const USED_UP = patterns(String.raw`\ball (?:of )?(?:your |the )?${N} ${TRIES}`);
const ON_A_MENU = patterns(`${N} ?${TRIES}`);
const NO_PROMISE =
  /\?|\b(?:if|can you|bonus|stars?|prize|points?|par|record|best|before|until|after|hints?|clues?|ask|need|each|per|por|pro|wrong|should|usually|most people)\b/i;

const CLAIMS = patterns(
  String.raw`(?:\b(?:in|took(?: you)?|after|used|guessed|made|needed|en|em|nach|på)|за|猜了|用了) ?${SOME}${N} ?${TRIES}`,
  String.raw`\b(?:on|at|in) (?:your |the )?(?:(?:${ONE_TRY}) (?:#|no\.? ?|number )?${N}|${N} ?(?:st|nd|rd|th) ${TRIES})`,
  String.raw`(?:number of |no of |^\W*(?:your )?)(?:guesses|tries|attempts|turns)(?: taken| used| made| needed| you took)?(?: was| is| were| are)?[ :=]+${N}`,
);
const NOT_THIS_GAMES =
  /left|remain|spare|wrong|incorrect|miss|mistake|fail|total|overall|so far|games|rounds|best|record|average|less|fewer|under|within|more|extra|before|session|could|possible|optimal|should|would|need only|rest|qued|übrig|fall|erra|fehl|остал|всего|剩|错/i;

export interface StatedLimit {
  readonly guesses: number;
  /** "You have 7 guesses" is one. "Try to find it in 7" may be only a target. */
  readonly isPromise: boolean;
}

/** Rules under which guesses are not simply counted, one each, from zero in every game. */
export function hasOwnCounting(opening: string): boolean {
  return /\b(?:free|extra|earn|gain|bonus|penalty|(?:costs?|lose)\b[^.]*\b(?:two|three|[2-9])|all (?:the )?(?:rounds|games)|add up|carry|carried)\b/i.test(
    opening,
  );
}

/** Empty unless the text states one. */
export function statedLimits(text: string, isMenuLine = false): StatedLimit[] {
  const sentences = sentencesOf(text).filter((sentence) => !NO_PROMISE.test(sentence));
  const promised = countsIn(sentences, isMenuLine ? ON_A_MENU : PROMISES);
  const counts = promised.length > 0 ? promised : countsIn(sentences, TARGETS);
  return counts
    .filter((guesses) => guesses > 0)
    .map((guesses) => ({ guesses, isPromise: promised.length > 0 }));
}

/** "Round 1 of 7" and then "Round 2 of 7" count the guesses, whatever they call them. */
export function countedTo(opening: string, afterMiss: string): StatedLimit | null {
  const [, link, guesses] =
    /(?<![\d.])1 ?(of|out of|\/|de|sur|von|из) ?(\d{1,3})\b/i.exec(opening) ?? [];
  const movesOn = guesses && new RegExp(`(?<![\\d.])2 ?${link} ?${guesses}\\b`).test(afterMiss);
  return movesOn ? { guesses: Number(guesses), isPromise: true } : null;
}

/** "You have used all 7 guesses" states the limit too. */
export function limitToldToLoser(reply: string): StatedLimit | null {
  const [guesses] = countsIn(sentencesOf(reply), USED_UP);
  return guesses ? { guesses, isPromise: true } : null;
}

/** The numbers that a text gives as the guesses still to come. */
export function countsLeft(text: string): number[] {
  return countsIn(sentencesOf(text), LEFT);
}

/** Whether the sentence may be counting something other than all of this game's guesses. */
export function countsOtherThings(sentence: string): boolean {
  return NOT_THIS_GAMES.test(sentence.replace(/total|всего/gi, ''));
}

/** Whether it has a word for guesses. */
export function namesGuesses(sentence: string): boolean {
  return new RegExp(`\\d ?${TRIES}|${TRIES}\\W{0,3}\\d`, 'iu').test(sentence);
}

/** The numbers that a text gives as the guesses that this game took. */
export function claimedCounts(text: string): number[] {
  return countsIn(
    sentencesOf(text).filter((sentence) => !NOT_THIS_GAMES.test(sentence)),
    CLAIMS,
  );
}

/** The same, in any wording that has a word for guesses. */
export function countsNamed(text: string): number[] {
  return countsIn(
    sentencesOf(text).filter((sentence) => !countsOtherThings(sentence)),
    [...CLAIMS, ...ON_A_MENU],
  );
}

export function withDigits(text: string): string {
  return text.replace(
    /[a-z]+/gi,
    (word) => `${NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || word}`,
  );
}

export function sentencesOf(text: string): string[] {
  return text.split(/\n|(?<=[.!?]) |(?<=[。！？])/);
}

function countsIn(sentences: readonly string[], wordings: readonly RegExp[]): number[] {
  const counts = sentences
    .map((sentence) => withDigits(sentence).replace(/\s+/g, ' '))
    .flatMap((sentence) => wordings.flatMap((wording) => [...sentence.matchAll(wording)]))
    .map(([, one, other]) => Number(one ?? other));
  return [...new Set(counts)];
}
