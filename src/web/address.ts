import { type CodeFault, formatCode, parseCode } from '../game/codes.js';

export type FoundCode = { readonly code: string } | { readonly fault: CodeFault };

/** Takes a code, a link, or a whole shared result. */
export function findCode(text: string): FoundCode {
  const typed = text.replaceAll('%20', ' ');
  const whole = parseCode(typed.replace(/^.*#/, ''));
  const parsed = [whole, ...typed.split(/[\s#]/).map(parseCode)].find(({ ok }) => ok) ?? whole;
  return parsed.ok ? { code: formatCode(parsed.deal) ?? '' } : { fault: parsed.fault };
}

/** Left in the address, a code that is not this game's would take over on the next reload. */
export function dropStaleCode(codeInPlay: string | null): void {
  if (location.hash === '') return;
  const found = findCode(location.hash);
  if (!('code' in found) || found.code !== codeInPlay)
    history.replaceState(null, '', pageAddress());
}

/** Null for a file, whose address means nothing on another computer. */
export function linkTo(code: string): string | null {
  return location.protocol.startsWith('http') ? `${pageAddress()}#${code}` : null;
}

function pageAddress(): string {
  return location.href.replace(/#.*/, '');
}
