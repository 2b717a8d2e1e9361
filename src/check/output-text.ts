import { stripVTControlCharacters } from 'node:util';

const MOST_LINES = 14;
const LONGEST_LINE = 300;

/** Without colours, and without anything else that could steer a terminal. */
export function plainText(raw: string): string {
  return stripVTControlCharacters(raw)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u2028-\u202e\u2066-\u2069]/gu, '');
}

/** The start and the end of a long text. */
export function excerpt(raw: string): string {
  const lines = plainText(raw).replaceAll('\t', ' ').split('\n');
  const half = MOST_LINES / 2;
  const kept =
    lines.length > MOST_LINES + 1
      ? [...lines.slice(0, half), '[...]', ...lines.slice(-half)]
      : lines;
  return kept
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}[...]` : line))
    .join('\n');
}

/** A text's lines, in a form that is the same from game to game whatever its numbers. */
export function shapesOf(text: string): string[] {
  return text
    .toLowerCase()
    .replace(/-?\d+/g, '#')
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter((line) => line !== '');
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Stops in the middle of a line, with a mark that invites an answer. */
export function endsLikePrompt(text: string): boolean {
  return /[:?>=)\]»›][ \t]*$/.test(text.slice(-40));
}

/** Whether a sentence with a number in it comes back word for word, after a text without it. */
export function rewinds(earlier: readonly string[], text: string): boolean {
  // Cut at sentence ends too, so that a counter is compared apart from the hint beside it.
  const piecesOf = (whole = ''): string[] => whole.split(/[\n.!]/).map((piece) => piece.trim());
  const previous = piecesOf(earlier.at(-1));
  const older = earlier.slice(0, -1).flatMap((one) => piecesOf(one));
  return piecesOf(text).some(
    (piece) => /\d/.test(piece) && !previous.includes(piece) && older.includes(piece),
  );
}
