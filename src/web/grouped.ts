/** Five digits or more that stand alone, and so are no part of a date, a code or a decimal. */
const LONG_NUMBER = /(?<![\p{L}\d]|\w-|\d[.,])\d{5,}(?![\p{L}\d]|-\w)/gu;

/** Sets long numbers in groups of three. The terminal keeps plain digits, which scripts rely on. */
export function grouped(text: string | number): string {
  if (`${text}`.length < 5) return `${text}`;
  return `${text}`.replace(LONG_NUMBER, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}
