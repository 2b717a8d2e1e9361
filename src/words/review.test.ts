import { expect, test } from 'vitest';
import { classicWith, Table } from '../../test/support/play.js';
import { reviewGame } from '../game/review.js';
import { shared as words } from './en/index.js';
import { describeStars, reviewRows } from './review.js';
import { describeShare } from './share.js';

const rowsOf = (table) => reviewRows(words, reviewGame(table.view.result));
const costOf = (table) => describeStars(words, reviewGame(table.view.result));

test('each guess is told by counts, and a winning gamble is lucky', () => {
  const rows = rowsOf(classicWith(52).send(50, 90, 95, 52));
  expect(rows.map((row) => [row.cells.grade, row.sentence])).toEqual([
    ['best', '50 cuts 100 numbers in half. It leaves at most 50.'],
    ['mistake', '90 could leave 39 numbers. 75 leaves at most 25.'],
    ['wasted', '95 could not be right, so it still left 39 numbers.'],
    ['lucky', '52 was a lucky hit! A miss could leave 37 numbers, and 70 leaves at most 19.'],
  ]);
  expect(rows[3]).toMatchObject({ look: 'lucky', turn: { grade: 'mistake' } });
});

test('modes without grades have sentences too', () => {
  expect(rowsOf(new Table({ mode: 'reverse' }).send('l', 'y'))).toMatchObject([
    { look: null, sentence: '50 left 49 of the 100 numbers.' },
    { look: null, sentence: '25 was right, out of 49 numbers.' },
  ]);
  const [first] = rowsOf(new Table({ mode: 'liar' }).finish());
  expect(first.sentence).toContain('After 50, 99 numbers could still be right.');
});

test('a lopsided guess is not praised once evil has escaped', () => {
  const [, lopsided] = rowsOf(new Table({ mode: 'evil' }).send(30, 40).finish());
  expect(lopsided).toMatchObject({ look: 'fine', cells: { best: '65 to 66' } });
  expect(lopsided.turn.grade).toBe('best');
});

test('a hint does not call every guess an even split', () => {
  expect(new Table({ mode: 'evil', max: 8 }).send('hint').said).toContain('Any of 1 to 8 will do');
});

test('the guess that cost a star is named', () => {
  expect(costOf(classicWith(75).send(50, 90, 75))).toContain('90 on turn 2 cost a star');
  expect(costOf(classicWith(75).send(50, 75))).toBeNull();
  expect(costOf(classicWith(75).send('hint', 5, 75))).toBeNull();
});

test('what is shared leads with the stars', () => {
  const shared = describeShare(words, classicWith(75).send(50, 75).view.result);
  expect(shared.map(({ text }) => text)).toEqual([
    '★★★',
    '3 stars of 3',
    'hilo classic 2/7',
    '🟩🟩',
  ]);
});
