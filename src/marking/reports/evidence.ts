// The lines and labels of a fault's cause and transcript. Each medium only draws them.
import type { Said } from '../run/runner.js';

interface TranscriptLine extends Said {
  readonly margin: string;
}

export const CAUSE_LABEL = 'Likely cause:';
export const TYPED_LABEL = 'Player types:';
export const NOTHING_TYPED = 'just Enter';

/** No line if the cause is not known. */
export function causeLines(cause: string): string[] {
  return cause ? [`${CAUSE_LABEL} ${cause}`] : [];
}

/** The margin keeps the program's words from passing for hilo's. */
export function transcriptLines(transcript: readonly Said[]): TranscriptLine[] {
  return transcript.flatMap(({ by, text }): TranscriptLine[] =>
    by === 'player'
      ? [{ by, text, margin: '>' }]
      : printedLines(text).map((line) => ({ by, text: line, margin: '|' })),
  );
}

/** What went wrong, why, and how to see it, as plain text. */
export function faultInWords(what: string, cause: string, transcript: readonly Said[]): string {
  const lines = transcriptLines(transcript).map(({ margin, text }) => `${margin} ${text}`);
  return [what, ...causeLines(cause), ...lines].join('\n');
}

export function printedLines(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trimEnd())
    .filter((line) => line !== '');
}

/** Lines that are typed, such as: "n" and then Enter. */
export function inQuotes(lines: readonly string[], between = 'and then'): string {
  return lines.map((line) => (line ? `"${line}"` : 'Enter')).join(` ${between} `);
}
