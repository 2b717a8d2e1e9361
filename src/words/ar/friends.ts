import type { TerminalWords } from '../language.js';
import { bounds, guesses, span } from './numbers.js';

export const friends: TerminalWords['friends'] = {
  secretPrompt: (range) => `عددك السري (${span(range)})`,
  badSecret: (range) => `يجب أن يكون العدد السري عددًا صحيحًا ${bounds(range)}.`,
  rules: (range, budget) => `خمّن العدد ${bounds(range)} في ${guesses(budget)}.`,
  link: (link) => `الرابط: ${link}`,
  resultCode: (code) => `رمز النتيجة: ${code}`,

  challenge: 'التحدي',
  game: (title, range, code) => `${title}، ${span(range)}، الرمز: ${code}`,
  headings: {
    code: 'رمز اللعبة',
    name: 'الاسم',
    stars: 'النجوم',
    guesses: 'المحاولات',
    outcome: 'النتيجة',
    notes: 'ملاحظات',
  },
  helped: 'بتلميحات',
  again: 'لعبة معادة',
  notes: (notes) => notes.join('، '),
  chart: 'الألعاب الأولى حسب عدد المحاولات، مقارنةً بأفضل خطة',
  players: 'اللاعبون',
  bestPlay: 'أفضل خطة',
  notWon: 'بلا فوز',
  againstBest: (players, best) => `${players} (أفضل خطة: ${best})`,
  none: 'لم أجد أي رمز نتيجة.',
  added: (count) => `النتائج الجديدة التي أُضيفت: ${count}.`,
  damaged: (line, start) => `في السطر ${line} رمز تالف أو ناقص، فلم يُحسب. بدايته: ${start}…`,
  newer: (line, start) => `في السطر ${line} رمز من إصدار أحدث من hilo، فلم يُحسب. بدايته: ${start}…`,
  moreDamaged: (count) => `الرموز التالفة الأخرى التي لم تُحسب: ${count}.`,
  tooLong: (megabytes) => `هذا النص أكبر من ${megabytes} ميغابايت، فلم يُقرأ.`,
};
