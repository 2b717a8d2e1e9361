// Quoting is all that writing takes, and a CSV library would put its parser into the game's page.

/** Null is a cell that hilo leaves empty. */
export type Cell = string | number | null;

/** What a spreadsheet takes for the start of a formula, in the wide forms too. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;
/**
 * A spreadsheet that splits at semicolons or tabs heeds only the quotes of a row's first cell. In
 * the others, it begins a new cell after each of those and after each line end.
 */
const INNER_FORMULA = /(?<=[;\t\r\n])(?="*[=+\-@＝＋－＠])/g;

/** Every CSV that hilo writes. It begins with the mark that tells Excel that it is UTF-8. */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  return textOf(rows, (cell) => {
    if (typeof cell !== 'string') return cell === null ? '' : quoted(`${cell}`);
    return quoted(cell.replace(INNER_FORMULA, "'").replace(FORMULA, "'$&"));
  });
}

/**
 * Somebody else's sheet, which its owner will read again: no cell is changed. Plain words are not
 * quoted, since a reader that keeps the mark at the start would not see a quote after it.
 */
export function unchangedCsvOf(rows: readonly (readonly string[])[]): string {
  return textOf(rows, (cell) => (/[^\w.-]/.test(cell) ? quoted(cell) : cell));
}

function textOf<Value>(
  rows: readonly (readonly Value[])[],
  write: (cell: Value) => string,
): string {
  return `\ufeff${rows.map((row) => row.map(write).join(',')).join('\r\n')}\r\n`;
}

function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}
