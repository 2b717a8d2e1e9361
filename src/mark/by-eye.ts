import type { Judgement } from './marks.js';

const MOST_LINES = 4;

/** What a pupil handed in. A command has no source to look at. */
export interface Work {
  readonly pupil: string;
  readonly files: readonly string[];
  /** The program's text. */
  readonly source?: string;
  readonly file?: string;
}

/** Says where the words to look for are, among the program's lines and the files' names. */
export function whereToLook(look: readonly string[], { files, source, file }: Work): Judgement {
  // getGuess is get_guess to some, and "= 7" is "=7".
  const bare = (text: string): string => text.toLowerCase().replace(/[\s_]/g, '');
  const isWanted = (text: string): boolean =>
    look.some((words) => bare(text).includes(bare(words)));
  const lines = source?.split('\n') ?? [];
  const numbers = lines
    .flatMap((line, place) => (isWanted(line) ? [place + 1] : []))
    .slice(0, MOST_LINES);
  const places = [
    ...(numbers.length > 0
      ? [`${file}, line${numbers.length > 1 ? 's' : ''} ${numbers.join(', ')}`]
      : []),
    ...files.filter((other) => other !== file && isWanted(other)).slice(0, MOST_LINES),
  ];
  return {
    status: 'by-eye',
    detail: `Look at ${places.join('; ') || (file ?? 'what was handed in')}.`,
  };
}
