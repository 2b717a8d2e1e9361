// The terminal's CSV library needs Node's Buffer, whose stand-in would be a tenth of the page.
// A test holds this to that library's output.

/** What a spreadsheet would take for the start of a formula, in narrow and wide forms. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

/** With the mark that tells a spreadsheet that it is UTF-8. */
export function csvOf(rows: readonly (readonly (string | number | null)[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(cellOf).join(',')}\n`).join('')}`;
}

function cellOf(value: string | number | null): string {
  const text = `${value ?? ''}`.replace(FORMULA, "'$&");
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
