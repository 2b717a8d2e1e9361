import type { TerminalWords } from '../language.js';
import { bounds, guesses, span } from './numbers.js';

export const friends: TerminalWords['friends'] = {
  secretPrompt: (range) => `عددك السري (${span(range)})`,
  badSecret: (range) => `يجب أن يكون العدد السري عددًا صحيحًا ${bounds(range)}.`,
  rules: (range, budget) => `خمّن العدد ${bounds(range)} في ${guesses(budget)}.`,
  link: (link) => `الرابط: ${link}`,
  resultCode: (code) => `رمز النتيجة: ${code}`,
  playedBefore: (name) => `هذه نتيجة سابقة في هذه اللعبة باسم ${name}.`,
  playedUnnamed:
    'أنهى أحدهم هذه اللعبة هنا دون أن يذكر اسمه. إن كنت أنت فهذه نتيجتك، وإلا فتابع اللعب.',
  playingOn:
    'إذا تابعت فستُحسب لعبة معادة. اكتب «خروج» للتوقف. يستطيع لاعب آخر أن يعطي اسمه بالخيار \u200e--name.',

  challenge: 'التحدي',
  game: (title, range, code) => `${title}، ${span(range)}، الرمز: ${code}`,
  headings: {
    code: 'رمز اللعبة',
    name: 'الاسم',
    stars: 'النجوم',
    guesses: 'المحاولات',
    outcome: 'النتيجة',
    notes: 'ملاحظات',
    title: 'العنوان',
    date: 'التاريخ',
  },
  helped: 'بتلميحات',
  again: 'لعبة معادة',
  practice: 'تدريب',
  namesake: 'اسم مكرر',
  twoNames: 'اللعبة نفسها باسم آخر',
  notes: (notes) => notes.join('، '),
  chart: 'الألعاب الأولى حسب عدد المحاولات، مقارنةً بأفضل خطة',
  players: 'اللاعبون',
  bestPlay: 'أفضل خطة',
  notWon: 'بلا فوز',
  againstBest: (players, best) => `${players} (أفضل خطة: ${best})`,
  none: 'لم أجد أي رمز نتيجة.',
  added: (count) => `النتائج الجديدة التي أُضيفت: ${count}.`,
  nothingNew: 'لا جديد: كل ذلك في الجدول من قبل.',
  named: (count) => `النتائج التي أُضيف إليها اسمها: ${count}.`,
  damaged: (line, start) => `في السطر ${line} رمز تالف أو ناقص، فلم يُحسب. بدايته: ${start}…`,
  newer: (line, start) => `في السطر ${line} رمز من إصدار أحدث من hilo، فلم يُحسب. بدايته: ${start}…`,
  moreDamaged: (count) => `الرموز التالفة الأخرى التي لم تُحسب: ${count}.`,
  zip: 'هذا ملف مضغوط. فك ضغطه واستخدم الملف النصي الذي فيه، أو انسخ النص من المستند.',
  tooLong: (megabytes) => `هذا النص أكبر من ${megabytes} ميغابايت، فلم يُقرأ.`,
};
