import type { TerminalWords } from '../language.js';
import { span } from './numbers.js';

export const friends: TerminalWords['friends'] = {
  secretPrompt: (range) => `你的秘密数（${span(range)}）`,
  badSecret: (range) => `秘密数必须是 ${span(range)} 的整数。`,
  rules: (range, budget) => `请在 ${budget} 次之内，猜中这个 ${span(range)} 的数。`,
  link: (link) => `链接：${link}`,
  resultCode: (code) => `成绩码：${code}`,

  challenge: '挑战',
  game: (title, range, code) => `${title}，${span(range)}：${code}`,
  headings: {
    code: '游戏码',
    name: '名字',
    stars: '星星',
    guesses: '次数',
    outcome: '结果',
    notes: '备注',
  },
  helped: '看了提示',
  again: '重玩',
  notes: (notes) => notes.join('，'),
  chart: '大家第一局猜了几次，和最佳猜法比一比',
  players: '人数',
  bestPlay: '最佳猜法',
  notWon: '没猜中',
  againstBest: (players, best) => `${players}（最佳猜法：${best}）`,
  none: '没有找到成绩码。',
  added: (count) => `添加了 ${count} 个新成绩。`,
  damaged: (line, start) => `第 ${line} 行的码（${start}…）有错或者不完整，没有添加。`,
  newer: (line, start) => `第 ${line} 行的码（${start}…）来自较新版本的 hilo，没有添加。`,
  moreDamaged: (count) => `另外还有 ${count} 个有错的码，也没有添加。`,
  tooLong: (megabytes) => `这段文字超过了 ${megabytes} MB，所以没有读取。`,
};
