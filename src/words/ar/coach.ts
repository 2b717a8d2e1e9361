import type { Range } from '../../engine/range.js';
import { MOST_STARS } from '../../game/stars.js';
import type { Shortfall, Slip, Split } from '../facts.js';
import type { Words } from '../language.js';
import { bounds, figure, guesses, integers, percent, remaining, span } from './numbers.js';

type Coach = Words['coach'];

const choice = (best: Range): string =>
  best.min === best.max ? 'هذا أفضل تخمين' : `أفضل التخمينات ${span(best)}`;
const sure = (tries: number): string => `تستطيع أن تضمن الفوز في ${guesses(tries)} على الأكثر`;
const cover = ({ budget, covered }: Shortfall): string =>
  budget === 0
    ? 'وكانت تلك محاولتك الأخيرة'
    : `وفي ${guesses(budget)} لا يمكن البحث في أكثر من ${integers(covered)}`;
const cost = ({ guess, turn, count }: Slip): string =>
  `بعد تخمين ${figure(guess)} في الدور ${turn} كان يمكن أن يبقى ${remaining(count)}`;
const ifMissed = ({ most, middle, fewest }: Split): string =>
  `لو لم يصب لربما بقي ${remaining(most)}، أما بعد ${figure(middle)} فلا يبقى أكثر من ${fewest}.`;

const hint: Coach['hint'] = {
  compare: (guess) =>
    `تلميح: قارن عددك بالعدد ${figure(guess)}. إن كان عددك أكبر فقل «أكبر»، وإن كان أصغر فقل «أصغر»، وإن كان هو نفسه فقل «نعم».`,
  try: (guess) => `تلميح: جرّب ${figure(guess)}.`,
  onlyOne: 'إنه العدد الوحيد الباقي.',
  duel: 'هذه أفضل طريقة لتسبق حاسوبًا ذكيًا يتعلم من تخمينك بقدر ما تتعلم أنت.',
  sureDespiteLie: (best, tries) => `${choice(best)}: حتى لو كذبتُ، ${sure(tries)}.`,
  unsureAgainstLiar: (count) =>
    `لم يعد أي تخمين يضمن الفوز، فقد بقي ${remaining(count)}، ولا تخمين يقللها أسرع من هذا.`,
  sure: (best, count, tries) =>
    `${choice(best)}: بقي ${remaining(count)}، ولن يبقى بعد هذا التخمين إلا القليل، وعندها ${sure(tries)}.`,
  anyIsSure: (best, tries) => `يصلح أي عدد ${span(best)}: ${sure(tries)}.`,
  hopeless: (count) =>
    `لم يعد الفوز ممكنًا، فقد بقي ${remaining(count)} وهذا كثير. لكن هذا التخمين يستبعد نصفها تقريبًا.`,
  anyWillDo: (best, chance) => `كل الأعداد ${span(best)} سواء: فرصتك في الفوز ${percent(chance)}.`,
  bestChance: (best, count, chance) =>
    `${choice(best)}: بقي ${remaining(count)}، وبهذا تحتفظ بأفضل فرصة للفوز، وهي ${percent(chance)}.`,
};

const verdict: Coach['verdict'] = {
  perfect: 'لَعِبٌ مثالي: كل تخميناتك كانت من أفضل التخمينات.',
  perfectAndLucky: (count) => `لَعِبٌ مثالي، وقد حالفك الحظ أيضًا: كان قد بقي ${remaining(count)}.`,
  luckyHit: (count) => `حالفك الحظ فوجدت العدد: كان قد بقي ${remaining(count)}.`,
  luckyRisk: (slip) => `خاطرت ونجحت المخاطرة: ${cost(slip)}.`,
  safeWithSpare: 'أحسنت: لم تعرّض فوزك للخطر، وكانت عندك محاولة زائدة أيضًا.',
  safe: 'أحسنت: لم تعرّض فوزك للخطر.',
  badLuck: 'إنه سوء حظ فقط: ما كان لأحد فرصة أفضل من فرصتك.',
  keepToWhatIsLeft: (slip) =>
    `في المرة القادمة اختر من الأعداد الباقية: ${cost(slip)}، ${cover(slip)}.`,
  stayNearTheMiddle: (slip) =>
    `في المرة القادمة اقترب أكثر من منتصف الأعداد الباقية: ${cost(slip)}، ${cover(slip)}.`,
  cornered: 'لَعِبٌ مثالي: لقد حاصرتني، وهذا بمهارتك وحدها.',
  escaped: (slip) =>
    `تخمين ${figure(slip.guess)} في الدور ${slip.turn} سمح لي بالهرب: فقد بقي ${remaining(slip.count)}، ${cover(slip)}.`,
  unwinnable: (start) =>
    `ما كان لأحد أن يفوز بهذه اللعبة: كان فيها ${remaining(start.count)}، ${cover(start)}.`,
  lostToLiar: 'كشف الكذبة صعب، لكن من يلعب بانتباه يفوز دائمًا.',
  pastTheLie: 'لم تخدعك الكذبة.',
  allTrue: 'كانت كل الإجابات صادقة هذه المرة.',
  duel: (yours, computers) =>
    `عثرتَ على ${integers(yours)}، وعثر الحاسوب على ${integers(computers)}. الحظ في هذه اللعبة أهم من المهارة.`,
  hosting: 'ليس في الأمر سحر: أنا أسأل دائمًا عن منتصف ما بقي.',
};

const review: Coach['review'] = {
  answers: { 'too-high': 'جرّب أصغر', 'too-low': 'جرّب أكبر', correct: 'صحيح' },
  lie: (answer) => `${answer} (الكذبة)`,
  grades: { best: 'ممتاز', fine: 'جيد', mistake: 'خطأ', wasted: 'بلا فائدة', lucky: 'محظوظ' },
  headings: {
    round: 'الجولة',
    turn: 'الدور',
    who: 'اللاعب',
    range: 'الباقي',
    guess: 'التخمين',
    answer: 'الإجابة',
    best: 'الأفضل',
    before: 'قبل',
    after: 'بعد',
    grade: 'التقييم',
  },
  turn: (turn) => `الدور ${turn}`,
  turnInRound: (round, turn, name) => `الجولة ${round}، الدور ${turn}، ${name}`,
  move: (turn, range, guess, answer) => `${turn}: الباقي ${range}، التخمين ${guess}، ${answer}.`,
  didThis: (turn, sentence) => `${turn}: ${sentence}`,
  best: (best) => `الأفضل: ${best}.`,
  chance: (before, after) => `فرصة الفوز: ${before}، ثم ${after}.`,
  grade: (grade) => `التقييم: ${grade}.`,
  notes: {
    odds: 'النسب المئوية هي أفضل فرصة لك في الفوز، قبل اختيار كل تخمين وبعده.',
    'all-or-nothing': 'الفوز عليّ إما مضمون وإما مستحيل.',
    liar: 'لا تقييم في اللعب مع الكاذب. أفضل التخمينات هي التي تضمن الفوز في أقرب وقت.',
    duel: 'لا تقييم هنا: التخمين الذي يفيدك يفيد الحاسوب أيضًا.',
    hosting: 'لا تقييم هنا: أنا الذي كنت أخمّن.',
  },
  meanings: {
    best: 'ممتاز: لا يوجد تخمين أفضل منه',
    fine: 'جيد: فرصة الفوز نفسها، لكنه أبطأ',
    mistake: 'خطأ: تخمين قلّل فرصتك في الفوز',
    wasted: 'بلا فائدة: لم يكن ممكنًا أن يكون هو العدد السري',
    lucky: 'محظوظ: مخاطرة نجحت',
  },
  meaningsAgainstAdversary: {
    fine: 'جيد: لم يغيّر الفائز، لكن ما استبعده من الأعداد قليل',
    mistake: 'خطأ: تخمين أضاع فوزًا مضمونًا',
  },
};

const turns: Coach['turns'] = {
  halved: (guess, count, most) =>
    `العدد ${figure(guess)} في منتصف ${integers(count)}، فلا يبقى منها أكثر من ${most}.`,
  asGood: ({ guess, most }) =>
    `العدد ${figure(guess)} لا يترك أكثر من ${integers(most)}، وهو هنا جيد مثل المنتصف.`,
  lopsided: ({ guess, most, middle, fewest }) =>
    `بتخمين ${figure(guess)} قد يبقى ${remaining(most)}، وبتخمين ${figure(middle)} لا يبقى أكثر من ${fewest}.`,
  wasted: (guess, count) =>
    `لا يمكن أن يكون ${figure(guess)} هو العدد السري، فبقي ${remaining(count)} كما كان الحال قبله.`,
  onlyOne: (guess) => `كان ${figure(guess)} العدد الوحيد الباقي.`,
  found: (guess, count) => `كان ${figure(guess)} هو الصحيح من بين ${integers(count)}.`,
  foundOffCentre: (split) => `كان ${figure(split.guess)} هو الصحيح! ${ifMissed(split)}`,
  lucky: (split) => `كان ${figure(split.guess)} ضربة حظ! ${ifMissed(split)}`,
  left: (guess, left, count) => `بعد تخمين ${figure(guess)} بقي ${left} من أصل ${integers(count)}.`,
  leftByLiar: (guess, left) => `بعد تخمين ${figure(guess)} بقي ${remaining(left)}.`,
  theLie: 'هذه الإجابة كانت الكذبة.',
};

const starCost: Coach['starCost'] = {
  offCentre: (turn, guess, middle) =>
    `تخمين ${figure(guess)} في الدور ${turn} كلّفك نجمة. كان المنتصف ${figure(middle)}.`,
  wasted: (turn, guess) =>
    `تخمين ${figure(guess)} في الدور ${turn} كلّفك نجمة، إذ لم يكن ممكنًا أن يكون هو العدد السري.`,
};

const levels: Coach['levels'] = {
  name: (number) => `المرحلة ${number}`,
  advice: [
    'ابدأ من المنتصف، وستخبرك الإجابة بأي نصف تحتفظ.',
    'بعد كل إجابة، اختر منتصف الأعداد الباقية.',
    'كل تخمين في المنتصف يستبعد نصف الأعداد.',
    'ليست لديك محاولة زائدة، فابحث عن المنتصف بالضبط في كل مرة.',
    'سبع محاولات تكفي لمئة عدد، إذا قسمتها نصفين في كل مرة.',
    'لتجد المنتصف، اجمع الطرفين ثم اقسم المجموع على اثنين.',
    'الأعداد السالبة تُقسم نصفين بالطريقة نفسها، فابدأ من الصفر.',
    'إذا زادت الأعداد من مئة إلى ألف، فلن تحتاج إلا إلى ثلاث محاولات إضافية.',
    'اقسم مليون عدد نصفين عشرين مرة، ولن يبقى إلا عدد واحد.',
    'أنا أختبئ دائمًا في الجزء الأكبر، فاجعل الجزأين متساويين.',
    'الحظ لا ينفع معي، لكن القسمة نصفين تحاصرني دائمًا.',
    'قد تكون إحدى الإجابات كاذبة، فلا تستبعد عددًا حتى تستبعده إجابتان.',
  ],
};

const solution: Coach['solution'] = {
  size: (range, count, needed) =>
    `${bounds(range)} يوجد ${remaining(count)}. ولتضمن الفوز تحتاج إلى ${guesses(needed)}.`,
  alwaysWins: (budget) => `في ${guesses(budget)} تفوز أفضل خطة دائمًا (100%).`,
  finds: (budget, wins, chance) =>
    `في ${guesses(budget)} تجد أفضل خطة ${wins} من هذه الأعداد، ففرصة الفوز ${percent(chance)}.`,
  average: (average) => `وتحتاج في المتوسط إلى ${guesses(average)}.`,
  averageWithLosses: (average) =>
    `وتحتاج في المتوسط إلى ${guesses(average)}، مع حساب كل محاولات الألعاب التي انتهت بالخسارة.`,
  bestFirst: (guess) => `أفضل تخمين أول هو ${figure(guess)}.`,
  bestFirsts: (best) => `أفضل تخمين أول هو أي عدد ${span(best)}، فكلها سواء.`,
  raceTitle: 'الأعداد الباقية في أسوأ الأحوال',
  raceHeadings: { made: 'المحاولات', halving: 'بالأنصاف', counting: 'عددًا عددًا' },
  raceRow: (made, halving, counting) =>
    `بعد ${guesses(made)}: يبقى ${halving} بالقسمة نصفين، ويبقى ${counting} بالتجربة عددًا عددًا.`,
  raceEnd: (halving, counting) =>
    `في أسوأ الأحوال تنتهي القسمة نصفين بعد ${guesses(halving)}، أما التجربة عددًا عددًا فتنتهي بعد ${guesses(counting)}.`,
};

const stars = (count: number): string => `${count} من ${MOST_STARS} نجوم`;

export const coach: Coach = { hint, verdict, review, turns, stars, starCost, levels, solution };
