import { basename } from 'node:path';
import { hasMain, languageOf, sourceOf } from '../../run/sources.js';
import type { Item } from './tree.js';

const SET_ASIDE = /(?<![a-z])(?:old|backup|bak|copy|draft|tests?|starter|template)(?![a-z])/i;

export function looksLikeGame({ kind, name, path }: Item): boolean {
  return kind === 'file' && languageOf(name) !== undefined && /guess|rand/i.test(sourceOf(path));
}

/** Of equals, the nearest to the top of the pupil's folder. */
export function likeliestGame(programs: readonly Item[]): Item | undefined {
  return programs
    .map((item) => ({ item, score: scoreOf(item), depth: item.name.split('/').length }))
    .sort((a, b) => b.score - a.score || a.depth - b.depth)[0]?.item;
}

function scoreOf({ name, path }: Item): number {
  const text = sourceOf(path);
  const signs: readonly (readonly [boolean, number])[] = [
    [hasMain(path, text), 6],
    [/guess/i.test(text), 4],
    [/rand/i.test(text), 3],
    [/guess|game|hi.?lo|number/i.test(basename(name)), 2],
    [/main|final/i.test(basename(name)), 1],
    [SET_ASIDE.test(name), -4],
  ];
  return signs.reduce((sum, [present, weight]) => sum + (present ? weight : 0), 0);
}
