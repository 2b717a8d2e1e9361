// What slides and web pages do to Python, and a mix of tabs and spaces. A parser would misread such
// text, so this only tells strings and comments from code.
import { countColumn } from '@codemirror/state';

export interface Mend {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

const SPACES = '    ';
const SINGLE = '‘’‚';
const DOUBLE = '“”„';

const stringsIn = (straight: string, curly: string): string[] => {
  const any = `[${straight}${curly}]`;
  const inLine = String.raw`(?:\\[^]|[^\\\n])*?`;
  // An apostrophe inside a word closes nothing, as in ‘It’s low’.
  const closing = straight === "'" ? String.raw`(?:(?<!\p{L})${any}|${any}(?!\p{L}))` : any;
  return [
    String.raw`${straight}{3}(?:\\[^]|[^\\])*?${straight}{3}`,
    `${any}{3}[^]*?${any}{3}`,
    String.raw`${straight}(?:\\[^]|[^\\\n${straight}])*${straight}`,
    `${any}${inLine}${closing}`,
  ];
};

const PIECE = new RegExp(
  [
    '(?<comment>#.*)',
    `(?<text>${[...stringsIn('"', DOUBLE), ...stringsIn("'", SINGLE)].join('|')})`,
    String.raw`(?<indent>^[\t\p{Zs}\p{Cf}]+(?=[^\s#\p{Cf}]))`,
    String.raw`[()[\]{}${SINGLE}${DOUBLE}–−\p{Cf}]|(?! )\p{Zs}`,
  ].join('|'),
  'gmu',
);

/** As Python wants them, whatever they are in. An iPad curls each quote as it is typed. */
export function straightened(typed: string): string {
  return typed
    .replace(/[‘’‚]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\p{Zs}/gu, ' ');
}

const asCode = (text: string): string =>
  straightened(text)
    .replace(/[–−]/g, '-')
    .replace(/\p{Cf}/gu, '');

export interface Reading {
  /** Of characters that Python does not know. The insides of strings and comments have none. */
  readonly characters: readonly Mend[];
  /** Where the program has both kinds of indentation: from each with a tab to spaces. */
  readonly tabs: readonly Mend[];
  /** One level, as the program has it. */
  readonly unit: string;
}

export function readingOf(source: string): Reading {
  const characters: Mend[] = [];
  const indents: Mend[] = [];
  let depth = 0;
  for (const { 0: piece, index, groups: { comment, text, indent } = {} } of source.matchAll(
    PIECE,
  )) {
    if (comment) continue;
    const quotes = /^("""|''').*\1$/s.test(straightened(piece)) ? 3 : 1;
    for (const { 0: was, index: place } of piece.matchAll(/[^ -~\s]|\p{Zs}|\ufeff/gu)) {
      const isInside = text && place >= quotes && place < piece.length - quotes;
      const [from, insert] = [index + place, asCode(was)];
      if (!isInside && insert !== was) characters.push({ from, to: from + was.length, insert });
    }
    if (text) continue;
    // Inside brackets, a line may start anywhere.
    if (indent && depth === 0 && asCode(indent))
      indents.push({ from: index, to: index + indent.length, insert: asCode(indent) });
    depth = Math.max(0, depth + Number('([{'.includes(piece)) - Number(')]}'.includes(piece)));
  }
  const tabbed = indents.filter(({ insert }) => insert.includes('\t'));
  const isMixed = tabbed.length > 0 && indents.some(({ insert }) => insert.includes(' '));
  const tabs = (isMixed ? tabbed : []).map((one) => ({
    ...one,
    insert: ' '.repeat(countColumn(one.insert, SPACES.length)),
  }));
  const isApart = ({ from }: Mend): boolean =>
    !tabs.some((tab) => tab.from <= from && from < tab.to);
  return {
    characters: characters.filter(isApart),
    tabs,
    unit: tabbed.length > 0 && !isMixed ? '\t' : SPACES,
  };
}
