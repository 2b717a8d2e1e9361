const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/g;

/**
 * Columns on a terminal. It may count too many (an accent counts), which only wraps early.
 * Tables need the exact figure from string-width, which is too slow to load before a prompt.
 */
export function widthOf(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0);
}

/** Breaks at spaces, keeping the first line's indent and a prompt's "> " with its last word. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const words = text.trimStart();
  const indent = text.slice(0, text.length - words.length);
  const lines: string[] = [];
  for (const word of words.split(/ (?!> $|$)/)) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= width) {
      lines[lines.length - 1] = `${last} ${word}`;
    } else {
      lines.push(indent + word);
    }
  }
  return lines;
}
