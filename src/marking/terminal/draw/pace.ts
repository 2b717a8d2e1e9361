import type { Screen } from '../../../common/terminal/screen.js';
import { say } from '../../../common/text/message.js';
import { barsWithin } from '../../referee/guesser/pace.js';
import type { GuesserFacts } from '../../referee/report.js';

const MOST_COLUMNS = 50;
const MOST_ROWS = 10;

/** A column for each secret or few secrets, as high as their most guesses. */
export function drawPace(screen: Screen, { secrets, enough, sentences }: GuesserFacts): string[] {
  const said = screen.lines(sentences.map((sentence) => say(sentence)));
  const [first, last] = [secrets[0]?.secret, secrets.at(-1)?.secret];
  const margin = 12;
  const bars = barsWithin(secrets, Math.min(MOST_COLUMNS, screen.width - margin));
  if (bars.length < MOST_ROWS) return said;
  const top = Math.max(enough, ...bars.map(({ guesses }) => guesses ?? 0));
  const step = Math.ceil(top / MOST_ROWS);
  const rows = Array.from({ length: Math.ceil(top / step) }, (_, row) => {
    const [floor, height] = [row * step, (row + 1) * step];
    const cells = bars.map(({ guesses }) => {
      if (guesses === null) return screen.paint('X', 'bad');
      return guesses > floor ? screen.paint('█', floor >= enough ? 'notice' : 'plain') : ' ';
    });
    const label = floor < enough && enough <= height ? ` ${enough} are enough` : '';
    return `${`${height}`.padStart(4)} ${cells.join('')}${label}`.trimEnd();
  });
  const ends = `${first}`.padEnd(bars.length - `${last}`.length) + last;
  const key = bars.some(({ guesses }) => guesses === null) ? ' X was not found.' : '';
  return [...said, '', `Guesses for each secret.${key}`, ...rows.reverse(), `     ${ends}`];
}
