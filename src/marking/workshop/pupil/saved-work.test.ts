import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../assignment/built-in.js';
import { SavedWork } from './saved-work.js';

const [CLASSIC, MARATHON] = BUILT_IN;
const WEEK_1 = { ...CLASSIC, task: 'Write a game that your family can play, and test it well.' };
const VERSION_1 = JSON.parse(readFileSync('test/samples/workshop-v1.json', 'utf8'));

function savedIn(items = {}) {
  const storage = Object.assign(
    Object.create({
      getItem: (key) => storage[key] ?? null,
      setItem: (key, value) => Object.assign(storage, { [key]: value }),
      removeItem: (key) => delete storage[key],
    }),
    items,
  );
  let time = 0;
  return Object.assign(
    new SavedWork(
      () => storage,
      () => ++time,
    ),
    { items: storage },
  );
}
const offered = (saved, assignment) => saved.earlier(assignment).map(({ source }) => source);

test.each([
  { task: 'Write a game that your familly can play, and test it well!' },
  { task: undefined },
  { guesses: 8, file: 'game.py' },
  { requirements: WEEK_1.requirements.map((row) => ({ ...row, points: 1, text: 'Other' })) },
  { requirements: WEEK_1.requirements.slice(1) },
])('a corrected copy has the work, and cannot spoil it: %#', (correction) => {
  const [saved, corrected] = [savedIn(), { ...WEEK_1, ...correction }];
  saved.set(WEEK_1, 'mine');
  expect([saved.get(corrected), saved.namesakeOf(corrected)]).toEqual(['mine', 'is-shown']);
  saved.set(corrected, 'started again');
  expect([saved.get(corrected), saved.namesakeOf(corrected)]).toEqual(['started again', undefined]);
  expect([saved.get(WEEK_1), saved.namesakeOf(WEEK_1)]).toEqual(['mine', 'is-newer']);
});

test.each([
  [{ task: 'This week, add a high score that lasts from game to game.' }, 'is-apart'],
  [{ range: { min: 1, max: 50 }, guesses: 6 }, 'is-apart'],
  [{ ...MARATHON, name: 'classic' }, 'is-apart'],
  [{ requirements: BUILT_IN.at(-1).requirements }, 'is-apart'],
  [{ name: 'Week 2' }, undefined],
])('another assignment starts afresh, and is offered the work: %#', (change, namesake) => {
  const [saved, week2] = [savedIn(), { ...WEEK_1, ...change }];
  saved.set(WEEK_1, 'first');
  expect([saved.get(week2), saved.namesakeOf(week2)]).toEqual([null, namesake]);
  expect(offered(saved, week2)).toEqual(['first']);
  saved.set(week2, 'second');
  expect([saved.get(WEEK_1), saved.namesakeOf(WEEK_1)]).toEqual(['first', undefined]);
});

test('the order of its fields makes no other assignment', () => {
  const saved = savedIn();
  saved.set(WEEK_1, 'first');
  saved.set(Object.fromEntries(Object.entries(WEEK_1).reverse()), 'second');
  expect(saved.get(WEEK_1)).toBe('second');
});

test('work of version 1 opens, stays as it was, and goes with the rest', () => {
  const saved = savedIn(VERSION_1);
  const own = { ...CLASSIC, name: 'Week 1: Größe' };
  expect(saved.get(own)).toBe('# Größe\nprint("Week 1")\n');
  const first = saved.get(CLASSIC);
  expect(first).toBe(VERSION_1['hilo:workshop:1:classic']);
  saved.set(CLASSIC, 'more');
  expect(saved.get({ ...MARATHON, name: 'classic' })).toBe(null);
  expect(offered(saved, CLASSIC)).toContain(first);
  expect({ ...saved.items }).toMatchObject(VERSION_1);
  saved.keepReplaced(CLASSIC, 'old');
  saved.clear();
  expect({ ...saved.items }).toEqual({});
});

test('the last eight replaced programs are offered once each, in a corrected copy too', () => {
  const saved = savedIn();
  saved.set(WEEK_1, 'now');
  for (const source of '123456789997') saved.keepReplaced(WEEK_1, source);
  expect(offered(saved, WEEK_1).join('')).toBe('79865432');
  expect(offered(saved, { ...WEEK_1, guesses: 8 }).join('')).toBe('79865432');
});

test('a damaged record hides no other', () => {
  const saved = savedIn({ 'hilo:workshop:2:program:0': '{"source":' });
  saved.set(CLASSIC, 'mine');
  expect([saved.get(CLASSIC), offered(saved, MARATHON)]).toEqual(['mine', ['mine']]);
});
