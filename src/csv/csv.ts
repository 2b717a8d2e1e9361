import Papa from 'papaparse';

/** Null is a cell that hilo leaves empty. */
export type Cell = string | number | null;

/** Papa Parse's own pattern misses the wide forms, and any cell with a second line. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;
/**
 * A spreadsheet that splits at semicolons or tabs heeds only the quotes of a row's first cell. In
 * the others, it begins a new cell after each of those and after each line end.
 */
const INNER_FORMULA = /(?<=[;\t\r\n])(?="*[=+\-@＝＋－＠])/g;

/** Every CSV that hilo writes. It begins with the mark that tells Excel that it is UTF-8. */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? cell.replace(INNER_FORMULA, "'") : cell)),
  );
  return `\ufeff${Papa.unparse(cells, { quotes: true, escapeFormulae: FORMULA })}\r\n`;
}

/**
 * Somebody else's sheet, which its owner will read again: no cell is changed. Plain words are not
 * quoted, since a reader that keeps the mark at the start would not see a quote after it.
 */
export function unchangedCsvOf(rows: readonly (readonly string[])[]): string {
  const quotes = (cell: string): boolean => /[^\w.-]/.test(cell);
  return `\ufeff${Papa.unparse([...rows], { quotes })}\r\n`;
}
