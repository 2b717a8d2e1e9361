import { excerpt } from '../run/output.js';
import { type Evidence, firstGames } from './evidence.js';
import type { PlayedTurn } from './game.js';
import { limitFor, type SetupStep } from './learning/setup.js';
import { piecesOf } from './reading/output-text.js';
import { optionsIn, questionIn } from './reading/questions.js';
import type { Learnt } from './report.js';

/** A menu is quoted from the line that was chosen, since its last line is often the way out. */
function questionOf({ asked, role, answer }: SetupStep): string {
  const lines = asked.trim().split(/\s*\n\s*/);
  const chosen = lines.findLastIndex((line) => optionsIn(line).includes(answer));
  return role === 'choice' && chosen >= 0 ? lines.slice(chosen).join(' ') : questionIn(asked);
}

export function setupLearnt(steps: readonly SetupStep[]): Learnt['setup'] {
  return steps.map((step) => ({ question: excerpt(questionOf(step)), answer: step.answer }));
}

export function learntFrom(evidence: Evidence): Learnt {
  const { steps, opening, reader, known } = evidence;
  const turns = firstGames(evidence)
    .flatMap((game) => game.turns)
    .toSorted((a, b) => Number(!reader.byMarker(a.reply)) - Number(!reader.byMarker(b.reply)));
  const example = (answer: PlayedTurn['answer']): string | null => {
    const { reply = '' } = turns.find((turn) => turn.answer === answer && turn.reply.trim()) ?? {};
    const lines = reply.split('\n').filter((line) => line.trim());
    const line =
      lines.find((one) => reader.read(one, 'guess', 1).answer === answer) ??
      lines.find((one) => piecesOf(one).some((piece) => reader.endings.win.has(piece))) ??
      lines[0];
    return line === undefined ? null : excerpt(line.trim());
  };
  return {
    setup: setupLearnt(steps),
    low: example('low'),
    high: example('high'),
    win: example('win'),
    guesses: limitFor(steps, opening)?.guesses ?? null,
    draw: known?.draw ? { line: known.draw.line, ...known.draw.range } : null,
  };
}
