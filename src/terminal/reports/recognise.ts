// Knows mark's reports by what they hold. Reports that a release has written must stay known.
import { readFileSync, statSync } from 'node:fs';

const MOST_BYTES = 64 * 2 ** 20;

const PAGE =
  /^<!doctype html>\s*<html lang="en">.{0,400}"default-src 'none'; style-src 'unsafe-inline'">\s*<title>(?:Marks for|Feedback on) /s;
const JUNIT =
  /^<\?xml [^>]*>\s*<testsuites name="[^"]*" tests="\d+" failures="\d+" errors="0">\s*(?:<testsuite name="[^"]*" tests="\d+" failures="\d+" errors="0" skipped="\d+">|<\/testsuites>)/;
const GRADESCOPE = /^\{\s+"score": [\d.]+,\s+"output": "[^"]{0,40}\d points?\b.*"tests": \[/s;

/** The class's page, or a pupil's. */
export const isMarksPage = (path: string): boolean => PAGE.test(textOf(path));
export const isJunitReport = (path: string): boolean => JUNIT.test(textOf(path));
export const isGradescopeReport = (path: string): boolean => GRADESCOPE.test(textOf(path));

/** Empty for what cannot be a report. Reading a pipe would wait for ever. */
export function textOf(path: string): string {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MOST_BYTES ? readFileSync(path, 'utf8') : '';
  } catch {
    return '';
  }
}
